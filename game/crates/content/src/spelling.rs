//! Names, as people write them.

use unicode_normalization::UnicodeNormalization;

/// `; did you mean "NAME"?` for the known name nearest to a wrong one, or nothing if none is known.
pub fn suggestion<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let wrong: String = wrong.to_lowercase().chars().take(64).collect();
    let nearest = known.into_iter().min_by_key(|name| strsim::osa_distance(&wrong, &name.to_lowercase()));
    nearest.map_or_else(String::new, |name| format!("; did you mean \"{name}\"?"))
}

/// With each accent joined to its letter. macOS keeps them apart in file names, and most editors do not.
pub fn composed(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

/// For a thing that has no title of its own: "moving_spikes" gives "Moving spikes".
pub fn title_of(stem: &str) -> String {
    let mut letters = stem.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
