//! Shows an open `.ui` file as the game would: scaled to fit, and with the textures that the game generates.

use ashroot::preview::screen_textures;
use fyrox::{
    core::algebra::{Matrix3, Vector2},
    graph::SceneGraph,
    gui::{UserInterface, image::Image},
    resource::texture::TextureResource,
};
use fyroxed_base::{Editor, ui_scene::UiScene};

/// The name of the widget that holds all the others in a screen.
const FRAME_WIDGET: &str = "frame";

pub struct ScreenPreview {
    /// Each generated texture, with the name of the widget that shows it.
    textures: Vec<(&'static str, TextureResource)>,
}

impl ScreenPreview {
    pub fn new() -> Self {
        Self { textures: screen_textures() }
    }

    /// Scales the open screen, if there is one, and gives it its textures.
    pub fn apply(&self, editor: &mut Editor) {
        let viewport_size = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).size;
        let Some(UiScene { ui, .. }) = editor.scenes.current_scene_controller_mut().downcast_mut() else {
            return;
        };
        let scale = scale_to_fit(ui, viewport_size).unwrap_or(1.0);
        set_frame_scale(ui, scale);
        for (name, texture) in &self.textures {
            if let Ok(image) = ui.try_get_mut_of_type::<Image>(ui.find_handle_by_name_from_root(name))
                && image.texture.is_none()
            {
                image.texture.set_value_silent(Some(texture.clone()));
                image.invalidate_visual();
            }
        }
    }

    /// Undoes [`apply`](Self::apply) on every open screen. Call this before a save, so that none of it is saved.
    pub fn revert(&self, editor: &mut Editor) {
        for entry in editor.scenes.iter_mut() {
            let Some(UiScene { ui, .. }) = entry.controller.downcast_mut() else { continue };
            set_frame_scale(ui, 1.0);
            for image in ui.linear_iter_mut().filter_map(|node| node.cast_mut::<Image>()) {
                if self.textures.iter().any(|(_, texture)| image.texture.as_ref() == Some(texture)) {
                    image.texture.set_value_silent(None);
                }
            }
        }
    }
}

fn scale_to_fit(ui: &UserInterface, viewport_size: Vector2<f32>) -> Option<f32> {
    let (_, frame) = ui.find_by_name_from_root(FRAME_WIDGET)?;
    let scale = viewport_size.component_div(&Vector2::new(frame.width(), frame.height())).min();
    scale.is_normal().then_some(scale)
}

fn set_frame_scale(ui: &mut UserInterface, scale: f32) {
    if let Ok(frame) = ui.try_get_node_mut(ui.find_handle_by_name_from_root(FRAME_WIDGET))
        && frame.render_transform()[0] != scale
    {
        frame.set_render_transform(Matrix3::new_scaling(scale));
    }
}
