//! Shows an open `.ui` file as the game would: fitted to the viewport, and with the pictures that the game paints.

use ashroot::preview::screen_pictures;
use fyrox::{
    core::algebra::{Matrix3, Vector2},
    graph::SceneGraph,
    gui::{UserInterface, image::Image},
    resource::texture::TextureResource,
};
use fyroxed_base::{Editor, ui_scene::UiScene};

/// The widget that holds all others.
const FRAME: &str = "frame";

pub struct Screens {
    /// By the name of their widget.
    pictures: Vec<(&'static str, TextureResource)>,
}

impl Screens {
    pub fn new() -> Self {
        Self { pictures: screen_pictures() }
    }

    pub fn dress(&self, editor: &mut Editor) {
        let space = editor.scene_viewer.frame_bounds(editor.engine.user_interfaces.first()).size;
        let Some(UiScene { ui, .. }) = editor.scenes.current_scene_controller_mut().downcast_mut() else {
            return;
        };
        let size =
            ui.find_by_name_from_root(FRAME).map(|(_, frame)| Vector2::new(frame.width(), frame.height()));
        let scale = size.map(|size| space.component_div(&size).min()).filter(|scale| scale.is_normal());
        scale_frame(ui, scale.unwrap_or(1.0));
        for (name, picture) in &self.pictures {
            if let Ok(image) = ui.try_get_mut_of_type::<Image>(ui.find_handle_by_name_from_root(name))
                && image.texture.is_none()
            {
                image.texture.set_value_silent(Some(picture.clone()));
                image.invalidate_visual();
            }
        }
    }

    /// Call before a save, so that none of it gets into the file.
    pub fn undress(&self, editor: &mut Editor) {
        for entry in editor.scenes.iter_mut() {
            let Some(UiScene { ui, .. }) = entry.controller.downcast_mut() else { continue };
            scale_frame(ui, 1.0);
            for image in ui.linear_iter_mut().filter_map(|node| node.cast_mut::<Image>()) {
                if self.pictures.iter().any(|(_, picture)| image.texture.as_ref() == Some(picture)) {
                    image.texture.set_value_silent(None);
                }
            }
        }
    }
}

fn scale_frame(ui: &mut UserInterface, scale: f32) {
    if let Ok(frame) = ui.try_get_node_mut(ui.find_handle_by_name_from_root(FRAME))
        && frame.render_transform()[0] != scale
    {
        frame.set_render_transform(Matrix3::new_scaling(scale));
    }
}
