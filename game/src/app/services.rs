//! The systems that outlive a session, and that most parts of the app use.

use super::messages::Messages;
use crate::{
    assets::AssetLibrary,
    audio::Soundtrack,
    input::{ButtonPrompts, InputCollector, InputDevices},
    render::RenderPasses,
    settings::Settings,
    ui::{Hud, LoadedScreens},
};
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
    pub hud: Hud,
}

impl Services {
    pub fn new(
        library: AssetLibrary,
        settings: Settings,
        messages: Messages,
        soundtrack: Soundtrack,
        context: &mut PluginContext,
    ) -> Result<Self, String> {
        let renderer = &mut context.graphics_context.as_initialized_mut().renderer;
        let passes = RenderPasses::install(renderer)
            .map_err(|error| format!("cannot set up the renderer: {error}"))?;
        let loaded_screens = LoadedScreens::new(&library, context.user_interfaces);
        Ok(Self {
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
        self.devices.prompts(&self.settings)
    }

    pub fn fit_screens_to_window(&mut self, context: &PluginContext) {
        let size = context.graphics_context.as_initialized_ref().renderer.get_frame_bounds();
        self.loaded_screens.set_window_size(size, self.settings.ui_scale);
    }
}
