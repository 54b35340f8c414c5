//! Loads the content with as many of the installed mods as work, so that a broken one does not keep the game from starting.

use super::{content_files::ContentFiles, installed_mods::InstalledMods, library::AssetLibrary};
use ashroot_content::Diagnostics;
use std::path::PathBuf;

/// The mods that the game was started with.
#[derive(Clone, Default)]
pub struct ModChoice {
    /// `None` if the command line has turned them all off.
    pub installed: Option<InstalledMods>,
    /// The mods that the command line names. They load last, and an error in one is not passed over.
    pub given: Vec<PathBuf>,
}

impl ModChoice {
    pub fn paths(&self) -> Vec<PathBuf> {
        self.installed.iter().flat_map(InstalledMods::paths).chain(self.given.iter().cloned()).collect()
    }

    /// Fills the library, and returns the files that it now has. Each installed mod that is left out gets its `problem`.
    pub fn load(
        &mut self,
        base: &ContentFiles,
        library: &mut AssetLibrary,
    ) -> Result<ContentFiles, Diagnostics> {
        let mut load = |mods: &[PathBuf]| {
            let files = base.with_mods(mods)?;
            library.replace(&files).map(|()| files)
        };
        self.installed.iter_mut().flat_map(|installed| &mut installed.all).for_each(|it| it.problem = None);
        let errors = match load(&self.paths()) {
            Ok(files) => return Ok(files),
            Err(errors) => errors,
        };
        let Some(installed) = self.installed.as_mut().filter(|installed| !installed.paths().is_empty())
        else {
            return Err(errors);
        };
        // The mods are taken in one at a time. One may need a file of a later one, so it goes round until none is added.
        let mut waiting: Vec<usize> =
            (0..installed.all.len()).filter(|&index| installed.all[index].is_on).collect();
        waiting.iter().for_each(|&index| installed.all[index].problem = Some(String::new()));
        loop {
            let count_before = waiting.len();
            waiting.retain(|&index| {
                installed.all[index].problem = None;
                installed.all[index].problem =
                    load(&installed.paths()).err().map(|errors| summarize(&errors));
                installed.all[index].problem.is_some()
            });
            if waiting.is_empty() || waiting.len() == count_before {
                return load(&self.paths());
            }
        }
    }
}

fn summarize(Diagnostics(errors): &Diagnostics) -> String {
    match errors.as_slice() {
        [first, others @ ..] if !others.is_empty() => format!("{first} (and {} more)", others.len()),
        _ => errors.iter().map(ToString::to_string).collect(),
    }
}
