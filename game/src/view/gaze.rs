//! Whose eyes the camera is, and where it looks.

use ashroot_sim::math::Vec3;

/// Where the player watches from.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum_macros::EnumString,
    strum_macros::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Camera {
    /// Through the eyes.
    #[default]
    First,
    /// Over the right shoulder.
    Third,
}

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
