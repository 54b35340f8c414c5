//! Checks the parsed files of a content folder as a whole, and builds the rules' content from them.

use super::{
    manifest::Manifest,
    muzzles::check_muzzles,
    parser::{Asset, ParsedFiles},
};
use ashroot_content::{Content, Diagnostic, Diagnostics, Sources};
use ashroot_level::load_content;

/// Builds the content, or lists every error in sorted order.
pub(super) fn validate(files: &ParsedFiles, manifest: &Manifest) -> Result<Content, Vec<Diagnostic>> {
    let mut errors = Vec::new();
    for file in &manifest.required_files {
        if !files.contains_key(file) {
            errors.push(Diagnostic::of_file(file, "is missing"));
        }
    }
    for parsed in files.values() {
        errors.extend_from_slice(&parsed.errors);
    }
    match load_content(&content_sources(files)) {
        Ok(content) => {
            errors.extend(check_control_names(&content, manifest));
            // A prefab that cannot be read has been reported already, and its muzzles are unknown.
            if errors.is_empty() {
                errors = check_muzzles(&content);
            }
            if errors.is_empty() {
                return Ok(content);
            }
        }
        Err(Diagnostics(content_errors)) => errors.extend(content_errors),
    }
    errors.sort();
    Err(errors)
}

/// Arranges the files as the rules' loader takes them.
pub(super) fn content_sources(files: &ParsedFiles) -> Sources {
    let mut sources = Sources::default();
    for (file, parsed) in files {
        match &parsed.asset {
            Asset::Ron(Some(text)) => {
                sources.texts.insert(file.clone(), text.clone());
            }
            Asset::Ron(None) => sources.unread.push(file.clone()),
            Asset::PoolOverride(text) => sources.pool = Some((file.clone(), text.clone())),
            Asset::Scene(scene) => {
                sources.scenes.push(file.clone());
                let folder_and_id = file.strip_suffix(".rgs").and_then(|path| path.split_once('/'));
                let (Some((_, id)), Some(scene)) = (folder_and_id, scene) else { continue };
                if let Some(room) = &scene.room {
                    sources.rooms.insert(id.to_owned(), room.clone());
                } else if !scene.muzzles.is_empty() {
                    sources.muzzles.insert(id.to_owned(), scene.muzzles.clone());
                }
            }
            Asset::Language(_) | Asset::Other => {}
        }
    }
    sources
}

/// Finds the lessons, hints and answers whose text has a `{word}` that names no control.
fn check_control_names(content: &Content, manifest: &Manifest) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    let mut check = |file: String, field: &str, text: &str| {
        if let Some(word) = (manifest.unknown_control)(text) {
            errors.push(Diagnostic::of_file(file, format!("{{{word}}} names no control")).at(field));
        }
    };
    for (id, lesson) in &content.lessons {
        check(format!("lessons/{id}.ron"), "text", &lesson.text);
    }
    for (id, hint) in &content.hints {
        let text = hint
            .when
            .words()
            .iter()
            .fold(hint.text.clone(), |text, word| text.replace(&format!("{{{word}}}"), ""));
        check(format!("hints/{id}.ron"), "text", &text);
    }
    for (id, enemy) in &content.enemies {
        check(format!("enemies/{id}.ron"), "answer", &enemy.answer);
    }
    errors
}
