//! The spelling of names: suggestions for misspelt ones, accents, and titles.

use unicode_normalization::UnicodeNormalization;

/// The hint `; did you mean "NAME"?` for the known name nearest to a wrong one. Empty if no name is known.
pub fn suggestion<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let wrong: String = wrong.to_lowercase().chars().take(64).collect();
    let nearest = known.into_iter().min_by_key(|name| strsim::osa_distance(&wrong, &name.to_lowercase()));
    nearest.map_or_else(String::new, |name| format!("; did you mean \"{name}\"?"))
}

/// Joins each accent to its letter. macOS keeps them apart in file names, and most editors do not.
pub fn normalize_unicode(text: &str) -> String {
    if text.is_ascii() { text.to_owned() } else { text.nfc().collect() }
}

/// Makes a title from an id: "moving_spikes" gives "Moving spikes".
pub fn title_of(id: &str) -> String {
    let mut letters = id.chars().map(|letter| if letter == '_' { ' ' } else { letter });
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
