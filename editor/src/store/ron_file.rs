//! Parses and changes the text of one RON file.

use super::constraints::Constraints;
use ashroot_content::{
    AnyDefinition, Diagnostic, FileKind, KnownIds,
    ron_text::{decode, splice_without_defaults, tidy},
};

/// Parses a file without validating it.
pub(super) fn parse_file(file: &str, bytes: &[u8]) -> Result<Box<dyn AnyDefinition>, Diagnostic> {
    file_kind(file)?.parse(file, &decode(file, bytes)?)
}

/// The text of a file after a change to its definition, unless that leaves the value as it was.
pub(super) fn change_definition(
    file: &str,
    bytes: &[u8],
    change: impl FnOnce(&mut dyn AnyDefinition) -> Result<(), String>,
) -> Result<Option<String>, String> {
    let old_text = decode(file, bytes).map_err(|error| error.to_string())?;
    let mut definition = parse_file(file, bytes).map_err(|error| error.to_string())?;
    let old_value = definition.compact();
    change(&mut *definition)?;
    let new_value = definition.compact();
    (new_value != old_value).then(|| edited_text(file, &old_text, &old_value, &new_value)).transpose()
}

/// The text of a file after its value has changed. Both values are compact RON.
pub fn edited_text(file: &str, old_text: &str, old_value: &str, new_value: &str) -> Result<String, String> {
    let kind = file_kind(file).map_err(|error| error.message)?;
    let reread = |text: &str| kind.parse(file, text).map(|definition| definition.compact());
    let new_text = splice_without_defaults(old_text, old_value, new_value, &|text| reread(text).ok())
        .ok_or(format!("{file} is nested too deeply to be saved"))?;
    if reread(&new_text).map_err(|error| error.message)? != new_value {
        return Err(format!("This change does not fit the layout of {file}. Make it in a text editor."));
    }
    Ok(new_text)
}

/// The text of a definition with nothing filled in but what its constraints demand.
pub(super) fn blank_text(kind: &FileKind, known_ids: &KnownIds) -> String {
    let mut definition = kind.blank();
    Constraints::default().enforce(&mut *definition, known_ids);
    tidy(&definition.compact()).unwrap_or_default()
}

fn file_kind(file: &str) -> Result<&'static FileKind, Diagnostic> {
    FileKind::of(file).ok_or(Diagnostic::of_file(file, "is not in a content folder"))
}
