//! The patches of all mods. They are applied after every mod's whole files, so that none is lost under a later mod.

use super::folder::Files;
use ashroot_content::{Diagnostic, FileKind, Patch, PatchedFile, ron_text::decode};
use std::path::Path;

#[derive(Clone, Default)]
pub(super) struct Patches {
    /// Each patch after the path of its target, in the order of their mods.
    all: Vec<(String, Patch)>,
    /// The targets as they were before any patch.
    originals: Files,
}

impl Patches {
    /// Reads the patch at `origin`. Returns a message for each field that an earlier patch sets to something else.
    pub fn add(&mut self, target: String, origin: &Path, bytes: &[u8]) -> Result<Vec<String>, Diagnostic> {
        let file = origin.display().to_string();
        let patch = Patch::parse(&file, &decode(&file, bytes)?)?;
        let mut conflicts = Vec::new();
        for (_, earlier) in self.all.iter().filter(|(other, _)| *other == target) {
            conflicts.extend(patch.clashes_with(earlier).map(|field| {
                format!("Two mods set {field} of {target}: {file} wins over {}.", earlier.file)
            }));
        }
        self.all.push((target, patch));
        Ok(conflicts)
    }

    pub fn apply(&mut self, files: &mut Files) -> Result<(), Diagnostic> {
        for (file, patch) in &self.all {
            let (Some(bytes), Some(kind)) = (files.get_mut(file), FileKind::of(file)) else {
                let message =
                    format!("there is no {file} to patch; if another mod has it, load that mod first");
                return Err(Diagnostic::of_file(&patch.file, message));
            };
            let patched = patch.apply(PatchedFile { kind, file, text: &decode(file, bytes)? })?;
            let original = std::mem::replace(bytes, patched.into_bytes().into());
            self.originals.entry(file.clone()).or_insert(original);
        }
        Ok(())
    }

    /// Puts the targets back as they were before [`Self::apply`].
    pub fn undo(&mut self, files: &mut Files) {
        files.append(&mut self.originals);
    }

    /// The files of the patches that change a target.
    pub fn files_for(&self, target: &str) -> Vec<&str> {
        self.all.iter().filter(|(other, _)| other == target).map(|(_, patch)| patch.file.as_str()).collect()
    }
}
