//! Reloads content, scenes and screens whose files change while the game runs.

use super::{screens::ScreenState, services::Services, session::Session};
use crate::{
    assets::{ContentFiles, FileWatcher, LibraryChanges},
    settings::Settings,
    terminal::warn,
    ui::NotificationBar,
};
use ashroot_content::{Content, Diagnostic};
use ashroot_level::dungeon::FloorError;
use fyrox::plugin::PluginContext;

/// More errors than this would cover the game.
const MAX_ERRORS_SHOWN: usize = 3;

pub(super) struct HotReload {
    data: ContentFiles,
    watcher: FileWatcher,
    banner: NotificationBar,
    /// How many times changed files have been put to use.
    pub reload_count: u32,
    /// The banner's text, which says why some changed file is not in use.
    pub error_text: Option<String>,
    /// Why the run has refused the library's content.
    run_error: Option<String>,
    /// Whether the library has been given other files, which are not yet in use.
    has_switched: bool,
}

impl HotReload {
    pub fn new(data: ContentFiles, services: &Services, context: &mut PluginContext) -> Self {
        let banner = NotificationBar::new(context.user_interfaces, 0.0, services.library.text_font());
        Self {
            watcher: data.watch(),
            data,
            banner,
            reload_count: 0,
            error_text: None,
            run_error: None,
            has_switched: false,
        }
    }

    pub fn files(&self) -> &ContentFiles {
        &self.data
    }

    /// Goes on with the files that the library has just been loaded from. The next update puts them to use.
    pub fn switch_to(&mut self, files: ContentFiles) {
        self.watcher = files.watch();
        self.data = files;
        self.has_switched = true;
    }

    /// Reloads whatever has changed on disk, and reports the result in the banner and on the terminal.
    pub fn update(
        &mut self,
        session: &mut Session,
        screens: &mut ScreenState,
        services: &mut Services,
        context: &mut PluginContext,
    ) {
        if std::mem::take(&mut self.has_switched) {
            let changes = LibraryChanges { any_file: true, definitions: true, scenes: true, screens: true };
            self.put_to_use(changes, session, screens, services, context);
        }
        if !self.watcher.take_changed() {
            return;
        }
        let read_error = self.data.reload().err();
        let changes = services.library.update(&self.data);
        let has_changed = self.put_to_use(changes, session, screens, services, context);

        let file_errors = read_error.iter().chain(services.library.diagnostics()).map(Diagnostic::to_string);
        let errors: Vec<String> = file_errors.chain(self.run_error.clone()).take(MAX_ERRORS_SHOWN).collect();
        let error_text = Some(errors.join("\n")).filter(|text| !text.is_empty());
        if has_changed || error_text != self.error_text {
            for error in &errors {
                warn(error);
            }
            self.banner.show_reload_result(context.user_interfaces, error_text.as_deref());
        }
        self.error_text = error_text;
    }

    /// Returns whether there was anything to put to use.
    fn put_to_use(
        &mut self,
        changes: LibraryChanges,
        session: &mut Session,
        screens: &mut ScreenState,
        services: &mut Services,
        context: &mut PluginContext,
    ) -> bool {
        if changes.screens || changes.scenes || changes.definitions {
            services.icons.reload(&services.library);
        }
        if changes.screens {
            reload_screens(screens, services, context);
        }
        if changes.definitions || changes.scenes {
            let result = reload_content(changes.scenes, session, screens, services, context);
            self.run_error = result.err().map(|error| error.to_string());
        }
        let has_changed = changes.definitions || changes.scenes || changes.screens;
        self.reload_count += u32::from(has_changed);
        has_changed
    }

    pub fn draw_banner(&mut self, context: &PluginContext) {
        let size = context.graphics_context.as_initialized_ref().renderer.get_frame_bounds();
        self.banner.update(context.user_interfaces, size, 1.0);
    }
}

fn reload_screens(screens: &mut ScreenState, services: &mut Services, context: &mut PluginContext) {
    services.loaded_screens.reload(&services.library, context.user_interfaces);
    services.languages.reload(&services.library);
    screens.menus.restore_seed();
    services.hud.reset();
}

/// Gives the library's content to the run and the sound. It fails if the run refuses the content.
fn reload_content(
    have_scenes_changed: bool,
    session: &mut Session,
    screens: &mut ScreenState,
    services: &mut Services,
    context: &mut PluginContext,
) -> Result<(), FloorError> {
    let old_content = session.run().content().clone();
    let result = session.reload_content(&services.library);
    services.soundtrack.reload(&services.library.content);
    forget_missing_choices(screens, services);
    let are_meshes_outdated = have_scenes_changed || !has_same_meshes(&old_content, session.run().content());
    session.refresh_view(are_meshes_outdated, services, context);
    result
}

/// The mode, the difficulty or the weapon that is chosen on the title screen may have gone with its mod.
fn forget_missing_choices(screens: &mut ScreenState, services: &mut Services) {
    let (content, settings, defaults) =
        (&services.library.content, &mut services.settings, Settings::default());
    for mode in [&mut screens.menus.mode, &mut settings.mode]
        .into_iter()
        .filter(|id| !content.modes.contains_key(*id))
    {
        mode.clone_from(&defaults.mode);
    }
    let difficulties = [&mut screens.menus.difficulty, &mut settings.difficulty];
    for difficulty in difficulties.into_iter().filter(|id| !content.difficulties.contains_key(*id)) {
        difficulty.clone_from(&defaults.difficulty);
    }
    settings.weapon.take_if(|id| !content.weapons.contains_key(id));
}

/// Whether the meshes that were built for the old content also serve the new.
fn has_same_meshes(old: &Content, new: &Content) -> bool {
    old.realms == new.realms
        && old.trees == new.trees
        && old.hazards == new.hazards
        && prefabs(old).eq(prefabs(new))
}

/// The prefabs of the heroes, their weapons and the enemies.
fn prefabs(content: &Content) -> impl Iterator<Item = &String> {
    let heroes =
        content.heroes.values().flat_map(|hero| [&hero.prefab, &content.weapons[&hero.weapon].prefab]);
    heroes.chain(content.enemies.values().map(|enemy| &enemy.prefab))
}
