//! Reads the last frame back as an image, with the UI's screens included.
//!
//! The window's own buffer cannot be read, and the scene's buffer holds no UI. So each screen is drawn
//! once over black and once over white, and the difference is how much of the scene shows through.

use fyrox::{
    core::{color::Color, pool::Handle},
    graphics::framebuffer::ReadTarget,
    gui::UserInterface,
    plugin::PluginContext,
    renderer::ui_renderer::UiRenderInfo,
    resource::texture::{TextureResource, TextureResourceExtension},
    scene::Scene,
};
use image::{RgbImage, imageops::flip_vertical};

/// Returns `None` if the renderer cannot read a buffer back.
pub(crate) fn capture_frame(context: &mut PluginContext, scene: Handle<Scene>) -> Option<RgbImage> {
    let renderer = &mut context.graphics_context.as_initialized_mut().renderer;
    let (width, height) = renderer.get_frame_size();
    let mut pixels = renderer
        .scene_data_map
        .get(&scene)?
        .scene_data
        .ldr_scene_framebuffer
        .read_pixels(ReadTarget::Color(0))?;
    // At a lower render scale, the scene's buffer is smaller, and the lowest screen covers all of it.
    pixels.resize(width as usize * height as usize * 4, 0);
    let target = TextureResource::new_render_target(width, height);
    for ui in context.user_interfaces.iter().filter(|ui| has_anything_to_draw(ui)) {
        let mut render_over = |clear_color: Color| {
            let render_target = Some(target.clone());
            renderer
                .render_ui(UiRenderInfo {
                    ui,
                    render_target,
                    clear_color,
                    resource_manager: context.resource_manager,
                })
                .ok()?;
            renderer.ui_frame_buffers.get(&target.key())?.read_pixels(ReadTarget::Color(0))
        };
        let over_black = render_over(Color::BLACK)?;
        let over_white = render_over(Color::WHITE)?;
        for ((channel, black), white) in pixels.iter_mut().zip(over_black).zip(over_white) {
            let transparency = u16::from(white.saturating_sub(black));
            *channel = black + (transparency * u16::from(*channel) / 255) as u8;
        }
    }
    let rgb = pixels.chunks_exact(4).flat_map(|pixel| [pixel[0], pixel[1], pixel[2]]).collect();
    Some(flip_vertical(&RgbImage::from_raw(width, height, rgb)?))
}

fn has_anything_to_draw(ui: &UserInterface) -> bool {
    !ui.drawing_context.render_data.command_buffer.is_empty()
}
