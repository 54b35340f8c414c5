//! Creates scene files, and decides where the camera is when a scene is first opened.

use crate::store::{ContentStore, disk_path, scene_bytes};
use fyrox::{core::algebra::Vector3, scene::Scene};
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
    /// How far the camera looks down, in radians.
    pub pitch: f32,
    pub yaw: f32,
}

impl InitialView {
    pub const OF_ROOM: Self =
        Self { focus: Vector3::new(0.0, 0.0, 0.0), distance: 26.0, pitch: 1.03, yaw: 0.0 };
    /// From the front, and a little to one side.
    pub const OF_PREFAB: Self =
        Self { focus: Vector3::new(-0.5, 0.9, 0.0), distance: 0.5, pitch: 0.25, yaw: 2.55 };
}

/// Sets the camera for a scene that has never been opened, which would otherwise be seen from its own floor.
pub fn set_initial_view(settings: &mut Settings, scene: &Path, view: InitialView) {
    settings.scene_settings.entry(scene.to_owned()).or_insert_with(|| {
        let mut scene_settings = SceneSettings::default();
        let camera = &mut scene_settings.camera_settings;
        (camera.pitch, camera.yaw) = (view.pitch, view.yaw);
        let forward = Vector3::new(
            view.yaw.sin() * view.pitch.cos(),
            -view.pitch.sin(),
            view.yaw.cos() * view.pitch.cos(),
        );
        camera.position = view.focus - forward * view.distance;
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
    store.create(file, &scene_bytes(file, &mut scene)?)?;
    editor.engine.resource_manager.update_or_load_registry();
    set_initial_view(&mut editor.settings, &disk_path(file), view);
    editor.message_sender.send(Message::LoadScene(disk_path(file)));
    Ok(())
}
