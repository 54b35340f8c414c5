//! Parses only the files that have changed, and the scenes whose models or textures have.

use super::{
    content_files::{ContentFiles, REGISTRY_FILE},
    engine_loader::EngineLoader,
    folder::Files,
    manifest::Manifest,
    parser::{Asset, ParsedFile, ParsedFiles, Parser},
};
use std::{cell::OnceCell, rc::Rc};

#[derive(Default)]
pub(super) struct ParseCache {
    loader: OnceCell<EngineLoader>,
    /// How often the loader has been replaced.
    revision: u32,
}

impl ParseCache {
    /// The loader that sees the files of the last [`Self::parse`].
    pub fn loader(&self) -> &EngineLoader {
        self.loader.get_or_init(|| EngineLoader::new(Files::new()))
    }

    /// Parses `files`, and shares with `previous` those that would come out the same.
    pub fn parse(
        &mut self,
        files: &ContentFiles,
        previous: &ParsedFiles,
        manifest: &Manifest,
    ) -> ParsedFiles {
        let changed = self.renew_loader(files);
        let unchanged = |file: &str, bytes: &[u8]| {
            previous.get(file).filter(|old| *old.bytes == *bytes && !is_affected(old, &changed)).cloned()
        };
        let mut parsed_files = ParsedFiles::new();
        let mut to_parse = Vec::new();
        for (file, bytes) in &files.files {
            if let Some(parsed) = unchanged(file, bytes) {
                parsed_files.insert(file.clone(), parsed);
            } else {
                to_parse.push((file, bytes));
            }
        }
        for (file, parsed) in (Parser { loader: self.loader(), manifest }).parse_all(to_parse) {
            let revision = if parsed.scene().is_some() { self.revision } else { 0 };
            parsed_files.insert(file, Rc::new(ParsedFile { revision, ..parsed }));
        }
        if let Some(pool) = &files.pool_override {
            let bytes = pool.text.as_bytes();
            let parsed = unchanged(&pool.path, bytes).unwrap_or_else(|| {
                Rc::new(ParsedFile::new(bytes.into(), Asset::PoolOverride(pool.text.clone()), Vec::new()))
            });
            parsed_files.insert(pool.path.clone(), parsed);
        }
        parsed_files
    }

    /// Makes a new loader if any file that a scene could use has changed, and returns those files.
    fn renew_loader(&mut self, files: &ContentFiles) -> Vec<String> {
        let is_for_engine =
            |file: &str| !file.trim_end_matches(".meta").ends_with(".ron") && file != REGISTRY_FILE;
        let new: Files = files
            .iter()
            .filter(|(file, _)| is_for_engine(file))
            .map(|(file, bytes)| (file.to_owned(), bytes.clone()))
            .collect();
        let nothing = Files::new();
        let old = self.loader.get().map_or(&nothing, |loader| &loader.files);
        let changed: Vec<String> =
            old.keys().chain(new.keys()).filter(|file| old.get(*file) != new.get(*file)).cloned().collect();
        if !changed.is_empty() {
            self.loader = EngineLoader::new(new).into();
            self.revision += 1;
        }
        changed
    }
}

/// A model may name a texture, and a scene another scene, so this errs on the side of parsing again.
fn is_affected(parsed: &ParsedFile, changed_files: &[String]) -> bool {
    let Some(scene) = parsed.scene() else { return false };
    let uses_scene = scene.resources.iter().any(|file| file.ends_with(".rgs"));
    changed_files.iter().filter(|file| !file.ends_with(".ui")).any(|file| {
        !parsed.errors.is_empty()
            || if file.ends_with(".rgs") { uses_scene } else { !scene.resources.is_empty() }
    })
}
