//! The systems that outlive a session, and that most parts of the app use.

use super::{languages::Languages, messages::Messages};
use crate::{
    assets::AssetLibrary,
    audio::Soundtrack,
    input::{ButtonPrompts, InputCollector, InputDevices},
    render::RenderPasses,
    settings::Settings,
    ui::{Hud, IconCache, LoadedScreens},
};
use ashroot_language::Language;
use fyrox::plugin::PluginContext;

pub(super) struct Services {
    pub library: AssetLibrary,
    pub settings: Settings,
    pub messages: Messages,
    pub soundtrack: Soundtrack,
    pub passes: RenderPasses,
    pub devices: InputDevices,
    pub input_collector: InputCollector,
    /// The widgets of every screen, as loaded from `data/ui/`.
    pub loaded_screens: LoadedScreens,
    pub languages: Languages,
    pub icons: IconCache,
    pub hud: Hud,
}

impl Services {
    pub fn new(
        library: AssetLibrary,
        settings: Settings,
        messages: Messages,
        soundtrack: Soundtrack,
        languages: Languages,
        context: &mut PluginContext,
    ) -> Result<Self, String> {
        let renderer = &mut context.graphics_context.as_initialized_mut().renderer;
        let passes = RenderPasses::install(renderer)
            .map_err(|error| format!("cannot set up the renderer: {error}"))?;
        let loaded_screens = LoadedScreens::new(&library, context.user_interfaces);
        let icons = IconCache::default();
        icons.reload(&library);
        Ok(Self {
            languages,
            icons,
            library,
            settings,
            messages,
            soundtrack,
            passes,
            devices: InputDevices::new(),
            input_collector: InputCollector::default(),
            loaded_screens,
            hud: Hud::default(),
        })
    }

    /// The names of the player's keys or gamepad buttons, for use in text on screen.
    pub fn prompts(&self) -> ButtonPrompts<'_> {
        self.devices.prompts(&self.settings, self.language())
    }

    pub fn language(&self) -> &Language {
        &self.languages.current
    }

    /// Gives the screens the size of the window, and the settings for their scale, text and language.
    pub fn prepare_screens(&mut self, context: &PluginContext) {
        let size = context.graphics_context.as_initialized_ref().renderer.get_frame_bounds();
        self.loaded_screens.apply_settings(size, &self.settings, context.user_interfaces);
        if self.languages.follow(&self.settings) {
            self.loaded_screens.set_language(self.language(), context.user_interfaces);
        }
    }
}
