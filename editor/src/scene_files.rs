//! Creates scene files, and decides where the camera is when a scene is first opened.

use crate::store::{ContentStore, disk_path};
use fyrox::{
    core::{algebra::Vector3, visitor::Visitor},
    scene::Scene,
};
use fyroxed_base::{
    Editor, Message,
    settings::{Settings, scene::SceneSettings},
};
use std::path::Path;

/// A view down on a point from a distance, in metres.
#[derive(Clone, Copy)]
pub struct InitialView {
    pub focus: Vector3<f32>,
    pub distance: f32,
}

impl InitialView {
    pub const OF_ROOM: Self = Self { focus: Vector3::new(0.0, 0.0, 0.0), distance: 25.0 };
}

/// Sets the camera for a scene that has never been opened, which would otherwise be seen from its own floor.
pub fn set_initial_view(settings: &mut Settings, scene: &Path, view: InitialView) {
    settings.scene_settings.entry(scene.to_owned()).or_insert_with(|| {
        let mut scene_settings = SceneSettings::default();
        let camera = &mut scene_settings.camera_settings;
        camera.pitch = 1.08;
        camera.position = view.focus + Vector3::new(0.0, 0.86, -0.58) * view.distance;
        scene_settings
    });
}

/// Saves a scene as a new file, and opens it.
pub fn create_and_open_scene(
    editor: &mut Editor,
    store: &ContentStore,
    file: &str,
    mut scene: Scene,
    view: InitialView,
) -> Result<(), String> {
    let mut visitor = Visitor::new();
    scene.save("Scene", &mut visitor).map_err(|error| format!("{file} cannot be saved: {error}"))?;
    store.create(file, visitor.save_ascii_to_string().as_bytes())?;
    editor.engine.resource_manager.update_or_load_registry();
    set_initial_view(&mut editor.settings, &disk_path(file), view);
    editor.message_sender.send(Message::LoadScene(disk_path(file)));
    Ok(())
}
