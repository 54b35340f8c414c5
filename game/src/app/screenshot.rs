//! Takes the image that `ashroot screenshot` asks for.

use super::{options::Options, services::Services, session::Session};
use crate::{assets::encode_png, render::capture_frame};
use fyrox::plugin::PluginContext;
use std::path::Path;

/// The frames that the engine needs to lay out and draw a change.
const SETTLE_FRAMES: u32 = 5;

#[derive(Default)]
pub(super) struct ScreenshotTaker {
    /// The frames drawn since the screenshot's tick was reached and its minimap and portraits were ready.
    ready_frames: u32,
}

impl ScreenshotTaker {
    /// Once the requested moment has been drawn, writes it to the file and closes the window.
    pub fn take_if_due(
        &mut self,
        options: &mut Options,
        session: &Session,
        services: &Services,
        context: &mut PluginContext,
    ) {
        let Some(screenshot) = &options.screenshot else { return };
        let has_images = services.hud.is_map_up_to_date() && !services.icons.has_wanted_models();
        if session.has_reached(screenshot.tick.unwrap_or_default()) && has_images {
            self.ready_frames += 1;
        }
        if self.ready_frames == SETTLE_FRAMES {
            if let Err(error) = write_png(&screenshot.file, session, context) {
                (options.on_failure)(format!("{}: {error}", screenshot.file.display()));
            }
            context.loop_controller.exit();
        }
    }
}

fn write_png(path: &Path, session: &Session, context: &mut PluginContext) -> Result<(), String> {
    let image = capture_frame(context, session.scene()).ok_or("the frame cannot be read back")?;
    std::fs::write(path, encode_png(&image)).map_err(|error| error.to_string())
}
