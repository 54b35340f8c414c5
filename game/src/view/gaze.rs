//! Whose eyes the camera is, and where it looks.

use crate::settings::Camera;
use ashroot_sim::math::Vec3;

/// Where the camera looks.
#[derive(Clone, Copy)]
pub(crate) struct Gaze {
    pub yaw: f32,
    pub pitch: f32,
    /// Without it, the camera is nobody's eyes and holds no weapon.
    pub armed: bool,
    pub camera: Camera,
    /// In a replay, a camera that has left the player.
    pub apart: Option<Viewpoint>,
}

/// Where a camera is, and the way that it looks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Viewpoint {
    pub at: Vec3,
    pub yaw: f32,
    pub pitch: f32,
}
