//! The animations with which enemies enter a room.

use ashroot_content::Entrance;
use ashroot_core::math::{Vec3, heading, up};
use std::f32::consts::{PI, TAU};

/// How an enemy that is entering differs from one that stands in its place.
pub(super) struct EntrancePose {
    pub offset: Vec3,
    /// In radians.
    pub extra_yaw: f32,
    pub height_scale: f32,
    pub width_scale: f32,
}

/// `progress` runs from 0 to 1, and `yaw` is the direction in which the enemy will face.
pub(super) fn entrance_pose(entrance: Entrance, progress: f32, yaw: f32) -> EntrancePose {
    let remaining = 1.0 - progress;
    let standing =
        EntrancePose { offset: Vec3::zeros(), extra_yaw: 0.0, height_scale: 1.0, width_scale: 1.0 };
    match entrance {
        Entrance::Rises => EntrancePose { height_scale: progress, width_scale: progress.sqrt(), ..standing },
        Entrance::Leaps => {
            let height = 9.0 * (remaining * 1.5 * PI).sin().abs() + 3.0 * remaining;
            EntrancePose { offset: heading(yaw) * -30.0 * remaining + up(height), ..standing }
        }
        Entrance::Uncoils => EntrancePose {
            offset: up(-7.0 * remaining * remaining),
            extra_yaw: remaining * remaining * 2.0 * TAU,
            ..standing
        },
        Entrance::Bursts => EntrancePose {
            offset: up(-4.0 * (1.0 - progress.powi(4))),
            extra_yaw: 0.25 * remaining * (progress * 50.0).sin(),
            ..standing
        },
        Entrance::Swoops => EntrancePose {
            offset: (heading(yaw + PI + remaining * 3.0) * 16.0 + up(15.0)) * remaining,
            extra_yaw: remaining * 2.5,
            ..standing
        },
        Entrance::Gathers => EntrancePose {
            height_scale: 1.0 + remaining * remaining,
            width_scale: progress * progress,
            ..standing
        },
    }
}
