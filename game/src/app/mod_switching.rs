//! Loads the content again as the player turns mods on and off, or opens the Mods screen after installing one.

use super::{hot_reload::HotReload, options::Options, screens::ScreenState, services::Services};
use crate::{
    assets::{ContentFiles, InstalledMods, ModChoice},
    ui::ScreenName,
};

#[derive(Default)]
pub(super) struct ModSwitcher {
    was_screen_open: bool,
}

/// What the title screen says of the mods: those that are left out, and those that undo each other.
pub(super) fn mod_errors(mods: &ModChoice, files: &ContentFiles) -> Vec<String> {
    mods.installed.iter().flat_map(InstalledMods::problems).chain(files.conflicts().iter().cloned()).collect()
}

impl ModSwitcher {
    /// Any new content is left to `hot_reload` to put to use.
    pub fn update(
        &mut self,
        options: &mut Options,
        screens: &mut ScreenState,
        hot_reload: &mut HotReload,
        services: &mut Services,
    ) {
        let is_open = screens.current() == ScreenName::Mods;
        let has_opened = is_open && !self.was_screen_open;
        self.was_screen_open = is_open;
        let screen = &mut screens.mods;
        if has_opened {
            screen.mods = options.mods.installed.as_ref().map(|_| InstalledMods::find(&options.home));
        }
        let has_changed = std::mem::take(&mut screen.has_changed);
        let Some(installed) = screen.mods.clone().filter(|_| has_opened || has_changed) else { return };
        if has_changed {
            services.messages.report_errors(installed.save(&options.home).err());
        }
        let mut choice = ModChoice { installed: Some(installed), given: options.mods.given.clone() };
        if choice.paths() == hot_reload.files().mods()
            && options.mods.installed.iter().all(|old| old.problems().count() == 0)
        {
            options.mods = choice;
            return;
        }
        let old_errors = mod_errors(&options.mods, hot_reload.files());
        match choice.load(hot_reload.files(), &mut services.library) {
            Ok(files) => {
                services.messages.title_errors.retain(|error| !old_errors.contains(error));
                services.messages.title_errors.extend(mod_errors(&choice, &files));
                hot_reload.switch_to(files);
                screen.mods.clone_from(&choice.installed);
                options.mods = choice;
            }
            // What fails is not an installed mod, but the content or a mod that the command line names.
            Err(errors) => {
                services.messages.report_errors(errors.0.first().map(ToString::to_string));
                if let Ok(files) = options.mods.load(hot_reload.files(), &mut services.library) {
                    hot_reload.switch_to(files);
                }
            }
        }
    }
}
