//! What the view is told for each frame: the timing, the camera and the accessibility settings.

use super::accessibility::Accessibility;
use crate::settings::CameraPerspective;
use ashroot_core::{math::Vec3, time::DT};
use ashroot_sim::run::Run;

#[derive(Clone, Copy)]
pub(crate) struct FrameInfo {
    /// Seconds since the last frame, or 0 while paused.
    pub dt: f32,
    /// Where this frame lies between the previous tick (0) and the latest tick (1).
    pub tick_fraction: f32,
    pub camera: CameraRequest,
    pub accessibility: Accessibility,
}

/// Where the camera should look in this frame, and from where.
#[derive(Clone, Copy)]
pub(crate) struct CameraRequest {
    pub yaw: f32,
    pub pitch: f32,
    /// Whether this is the player's own view. If it is not, as behind the title, no weapon is shown.
    pub is_player_view: bool,
    pub perspective: CameraPerspective,
    /// The viewpoint of a replay's camera that has left the player.
    pub detached: Option<Viewpoint>,
}

/// The position of a camera, and the direction in which it looks.
#[derive(Clone, Copy, Default)]
pub(crate) struct Viewpoint {
    pub position: Vec3,
    pub yaw: f32,
    pub pitch: f32,
}

impl FrameInfo {
    /// The time of the run that this frame shows, in seconds. It is just below 0 before the first tick.
    pub(super) fn run_seconds(&self, run: &Run) -> f32 {
        run.world().now.seconds() - (1.0 - self.tick_fraction) * DT
    }
}
