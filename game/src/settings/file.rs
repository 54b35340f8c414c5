//! Loads and saves the settings file. People edit it by hand, so an error discards only the value that has it.

use super::{Settings, VERSION, bindings::Conflict};
use ashroot_content::{
    Diagnostic,
    ron_text::{Entry, MAX_TEXT_SIZE, parse, split_entries},
};
use ashroot_core::text;
use ashroot_language::Language;
use ashroot_save::{
    FileErrorKind, PlayerFolder,
    disk::{self, FileLock},
};
use std::collections::BTreeMap;

/// The most warnings about the file that the player is shown.
const MAX_WARNINGS: usize = 8;

impl Settings {
    /// Returns the stored settings, and warnings for the player. For a damaged file, see [`disk::load`].
    pub fn load(home: &PlayerFolder) -> (Self, Vec<String>) {
        let path = home.settings();
        let _lock = path.exists().then(|| FileLock::wait(&path));
        match disk::load(&path, Self::from_bytes) {
            Ok(stored) => {
                let (settings, warnings) = stored.unwrap_or_default();
                (settings, warnings.iter().map(|warning| format!("{}:{warning}", path.display())).collect())
            }
            Err(error) => (Self::default(), vec![error]),
        }
    }

    /// Returns the settings that [`load`](Self::load) would, but changes nothing on disk.
    pub fn peek(home: &PlayerFolder) -> Self {
        let stored = disk::read(&home.settings()).and_then(|bytes| Self::from_bytes(&bytes));
        stored.map(|(settings, _)| settings).unwrap_or_default()
    }

    /// Writes the settings file. Returns a warning for the player, if there is one.
    pub fn save(&self, home: &PlayerFolder) -> Option<String> {
        let path = home.settings();
        let check_old_file = |bytes: &[u8]| Self::from_bytes(bytes).map(drop);
        let text =
            ron::ser::to_string_pretty(self, Default::default()).expect("plain data always serialises");
        let written = FileLock::wait(&path)
            .and_then(|_lock| disk::write(&path, (text + "\n").as_bytes(), &check_old_file));
        match written {
            Ok(None) => None,
            Ok(Some(damaged)) => Some(format!("Damaged settings were set aside as {}.", damaged.display())),
            Err(error) => Some(format!("The settings were not saved: {error}.")),
        }
    }

    /// Parses a settings file. Each warning is about one value, and begins with the number of its line.
    /// The file counts as damaged only if it cannot be split into values.
    pub fn from_bytes(bytes: &[u8]) -> Result<(Self, Vec<String>), FileErrorKind> {
        // Decoding never fails, so a byte that is not text spoils only the value that has it.
        let text = text::decode(bytes).text;
        let mut entries = split_file(&text)?;
        check_version(&entries)?;

        let mut warnings = Vec::new();
        let mut bindings_line = 1;
        for bindings in entries.iter_mut().filter(|entry| entry.key == "bindings") {
            drop_invalid_bindings(bindings, &mut warnings);
            bindings_line = bindings.line;
        }
        let fields = join_valid_entries(entries, check_field, &mut warnings);
        let mut settings: Self = parse("", &format!("({fields})")).map_err(damage_cause)?;
        if warnings.is_empty() {
            warnings.extend(warning_outside_entries(&text));
        }
        for Conflict { source, kept_by, lost_by } in settings.bindings.resolve_conflicts() {
            warnings.push(format!(
                "{bindings_line}: bindings: {source:?} is bound to {}, which leaves {} unbound.",
                kept_by.label(Language::english()),
                lost_by.label(Language::english())
            ));
        }
        warnings.truncate(MAX_WARNINGS);
        Ok((Self { version: VERSION, ..settings }, warnings))
    }
}

/// Splits the file into its `name: value` entries, or says why it is damaged.
fn split_file(text: &str) -> Result<Vec<Entry>, FileErrorKind> {
    if text.len() <= MAX_TEXT_SIZE
        && let Some(entries) = split_entries(text)
    {
        return Ok(entries);
    }
    match parse::<Settings>("", text) {
        Ok(_) => Err(FileErrorKind::Damaged("it is not a list of settings".into())),
        Err(error) => Err(damage_cause(error)),
    }
}

/// Fails if a newer version of the game wrote the file.
fn check_version(entries: &[Entry]) -> Result<(), FileErrorKind> {
    let version =
        entries.iter().filter(|entry| entry.key == "version").find_map(|entry| entry.value.parse().ok());
    match version {
        Some(found) if found > VERSION => Err(FileErrorKind::Newer { found, known: VERSION }),
        _ => Ok(()),
    }
}

/// Joins the entries that pass `check` with commas. Of two with the same key, the later one is kept.
fn join_valid_entries(
    entries: Vec<Entry>,
    check: impl Fn(&str) -> Result<(), String>,
    warnings: &mut Vec<String>,
) -> String {
    let mut valid = BTreeMap::new();
    for Entry { key, value, line, lacks_comma } in entries {
        let entry = format!("{key}: {value}");
        if let Err(error) = check(&entry) {
            warnings.push(format!("{line}: {key}: {error} Only this value is ignored."));
            continue;
        }
        if lacks_comma {
            warnings.push(format!("{line}: {key}: a comma is missing. The value is used."));
        }
        if valid.insert(key.clone(), entry).is_some() {
            warnings.push(format!("{line}: {key}: is set twice. The later value is used."));
        }
    }
    valid.into_values().collect::<Vec<_>>().join(",")
}

/// Finds an error in a file whose entries are all valid, such as a value above the opening bracket.
fn warning_outside_entries(text: &str) -> Option<String> {
    let line = parse::<Settings>("", text).err()?.line.unwrap_or(1);
    Some(format!("{line}: what is not a `name: value` inside the brackets is ignored."))
}

/// Removes from the `bindings` entry each control whose keys are not valid.
fn drop_invalid_bindings(bindings: &mut Entry, warnings: &mut Vec<String>) {
    if !bindings.value.starts_with('{') {
        return;
    }
    let Some(mut controls) = split_entries(&bindings.value) else { return };
    for control in &mut controls {
        control.line += bindings.line - 1;
    }
    let check = |control: &str| check_field(&format!("bindings: {{{control}}}"));
    bindings.value = format!("{{{}}}", join_valid_entries(controls, check, warnings));
}

/// Checks one `name: value`. The error is the end of a sentence, with its full stop or question mark.
fn check_field(field: &str) -> Result<(), String> {
    let result = match parse::<Settings>("", &format!("({field})")) {
        Ok(settings) => settings.validate(),
        // The list of all fields or all keys is cut off, because it would fill the title screen.
        Err(error) => Err(error.message.split(" There are:").next().unwrap_or_default().to_owned()),
    };
    result.map_err(|message| if message.ends_with('?') { message } else { message + "." })
}

fn damage_cause(Diagnostic { line, field, message, .. }: Diagnostic) -> FileErrorKind {
    let line = line.map(|line| format!("line {line}")).unwrap_or_default();
    let parts: Vec<String> = [line, field, message].into_iter().filter(|part| !part.is_empty()).collect();
    FileErrorKind::Damaged(parts.join(": "))
}
