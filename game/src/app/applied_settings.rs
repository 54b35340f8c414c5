//! Notices changes to the settings, wherever they were made, and applies them to the window and the renderer.

use super::{messages::Messages, options::Options};
use crate::{
    platform::set_vsync,
    settings::{CameraPerspective, Quality, Settings},
};
use ashroot_language::{Language, tr};
use fyrox::{plugin::PluginContext, window::Fullscreen};

pub(super) struct AppliedSettings {
    /// The settings as they were last applied, or `None` before the first frame.
    last_applied: Option<Settings>,
    camera_override: Option<Override<CameraPerspective>>,
    quality_override: Option<Override<Quality>>,
    language_override: Option<Override<Option<String>>>,
}

/// A value that the command line has set for this launch, with the stored value that it hides.
struct Override<T> {
    requested: T,
    stored: T,
}

impl AppliedSettings {
    /// Puts the command line's choices into `settings`.
    pub fn new(settings: &mut Settings, options: &Options) -> Self {
        let quality = if options.uses_stored_quality { None } else { Some(options.quality) };
        Self {
            last_applied: None,
            language_override: options
                .language
                .clone()
                .map(|code| Override::apply(&mut settings.language, Some(code))),
            camera_override: options.camera.map(|camera| Override::apply(&mut settings.camera, camera)),
            quality_override: quality.map(|quality| Override::apply(&mut settings.quality, quality)),
        }
    }

    /// Applies whatever differs from the last call. If something has changed, it returns the settings to save.
    pub fn apply(
        &mut self,
        settings: &Settings,
        options: &Options,
        messages: &mut Messages,
        language: &Language,
        context: &mut PluginContext,
    ) -> Option<Settings> {
        if self.last_applied.as_ref() == Some(settings) {
            return None;
        }
        let previous = self.last_applied.replace(settings.clone());
        let graphics = context.graphics_context.as_initialized_mut();

        if previous.as_ref().is_none_or(|previous| previous.quality != settings.quality)
            && let Err(error) = graphics.renderer.set_quality_settings(&settings.quality.renderer_settings())
        {
            messages.report_error(format!("The graphics driver refused that quality: {error}"));
        }
        // The window opens with fullscreen off and vsync on.
        let was_fullscreen = previous.as_ref().is_some_and(|previous| previous.fullscreen);
        let had_vsync = previous.as_ref().is_none_or(|previous| previous.vsync);
        if settings.fullscreen != was_fullscreen && options.screenshot.is_none() {
            graphics.window.set_fullscreen(settings.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        if settings.vsync != had_vsync && !set_vsync(settings.vsync) {
            messages.show_info(tr!(language, "notice-vsync"));
        }
        previous.is_some().then(|| self.without_overrides(settings.clone()))
    }

    fn without_overrides(&mut self, mut settings: Settings) -> Settings {
        settings.camera = value_to_save(settings.camera, &mut self.camera_override);
        settings.quality = value_to_save(settings.quality, &mut self.quality_override);
        settings.language = value_to_save(settings.language, &mut self.language_override);
        settings
    }
}

impl<T: Clone> Override<T> {
    fn apply(setting: &mut T, requested: T) -> Self {
        Self { stored: std::mem::replace(setting, requested.clone()), requested }
    }
}

/// A value from the command line is not saved. Once the player changes the setting, the override ends.
fn value_to_save<T: Clone + PartialEq>(current: T, active_override: &mut Option<Override<T>>) -> T {
    match active_override {
        Some(Override { requested, stored }) if *requested == current => stored.clone(),
        _ => {
            *active_override = None;
            current
        }
    }
}
