//! A wall or a decoy that a player's shield has set down.

use ashroot_core::math::Vec3;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct PlacedShield {
    pub feet: Vec3,
    pub yaw: f32,
    pub is_decoy: bool,
}

impl PlacedShield {
    /// In metres.
    pub const WALL_WIDTH: f32 = 4.4;
    pub const WALL_HEIGHT: f32 = 2.6;
}
