//! Which languages the content has, and which of them is in use.

use crate::{assets::AssetLibrary, settings::Settings};
use ashroot_language::{ENGLISH, Language, LanguageFile, PSEUDO};

pub(super) struct Languages {
    files: Vec<LanguageFile>,
    /// English first, and then the others in order.
    codes: Vec<String>,
    /// The system's languages, the favourite first, such as `ru-RU`.
    preferred: Vec<String>,
    pub current: Language,
    /// Whether the screens have yet to be given the current language.
    is_unapplied: bool,
}

impl Languages {
    /// A screenshot or a measurement does not follow the system, so that it is the same everywhere.
    pub fn new(library: &AssetLibrary, follows_system: bool) -> Self {
        let preferred = if follows_system { sys_locale::get_locales().collect() } else { Vec::new() };
        let current = Language::new(ENGLISH, &[]);
        let mut languages =
            Self { files: Vec::new(), codes: Vec::new(), preferred, current, is_unapplied: true };
        languages.reload(library);
        languages
    }

    pub fn reload(&mut self, library: &AssetLibrary) {
        self.files = library.language_files();
        self.codes = self.files.iter().map(|file| file.code.clone()).filter(|code| code != ENGLISH).collect();
        self.codes.dedup();
        self.codes.insert(0, ENGLISH.to_owned());
        self.current = Language::new(self.current.code(), &self.files);
        self.is_unapplied = true;
    }

    /// Switches to the language that the settings ask for. Returns whether the screens need to be translated.
    pub fn follow(&mut self, settings: &Settings) -> bool {
        let code = self.choose(settings);
        if code != self.current.code() {
            self.current = Language::new(code, &self.files);
            self.is_unapplied = true;
        }
        std::mem::take(&mut self.is_unapplied)
    }

    /// The code of the language that is so many places after the current one.
    pub fn step(&self, steps: isize) -> String {
        let index = self.codes.iter().position(|code| code == self.current.code()).unwrap_or(0) as isize;
        self.codes[(index + steps).rem_euclid(self.codes.len() as isize) as usize].clone()
    }

    /// A language whose mod is off stays in the settings, and is used again when the mod is back.
    fn choose(&self, settings: &Settings) -> &str {
        if settings.language.as_deref() == Some(PSEUDO) {
            return PSEUDO;
        }
        let wanted = settings.language.iter().chain(&self.preferred);
        let mut candidates =
            wanted.flat_map(|locale| [locale.as_str(), locale.split('-').next().unwrap_or_default()]);
        candidates
            .find_map(|candidate| self.codes.iter().find(|code| *code == candidate))
            .map_or(ENGLISH, String::as_str)
    }
}
