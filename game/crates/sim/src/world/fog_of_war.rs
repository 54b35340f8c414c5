//! The ground that the players have been near, for realms whose map has fog of war.

use ashroot_core::math::{Vec3, up};
use ashroot_level::space::CollisionWorld;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Metres along the side of the squares that are revealed.
const SQUARE_SIZE: f32 = 2.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FogOfWar {
    revealed: BTreeSet<[i32; 2]>,
}

impl FogOfWar {
    /// Metres round a player within which the map is revealed.
    pub const REVEAL_RADIUS: f32 = 16.0;

    pub fn is_revealed(&self, point: Vec3) -> bool {
        self.revealed.contains(&Self::square_at(point))
    }

    pub(crate) fn square_at(point: Vec3) -> [i32; 2] {
        [point.x, point.z].map(|metres| (metres / SQUARE_SIZE).floor() as i32)
    }

    /// Reveals the squares nearby that can be seen from an eye.
    pub(crate) fn reveal_around(&mut self, eye: Vec3, collision: CollisionWorld) {
        let [x, z] = Self::square_at(eye);
        let radius = (Self::REVEAL_RADIUS / SQUARE_SIZE) as i32;
        // Rays go from a little overhead and stop a little short, so that cover and the foot of a wall are seen.
        let from = eye + up(1.0);
        for dz in -radius..=radius {
            for dx in -radius..=radius {
                let square = [x + dx, z + dz];
                let offset = Vec3::new(dx as f32, 0.0, dz as f32) * SQUARE_SIZE;
                if dx * dx + dz * dz <= radius * radius
                    && !self.revealed.contains(&square)
                    && collision.is_clear(from, from + offset - offset.cap_magnitude(SQUARE_SIZE * 1.5))
                {
                    self.revealed.insert(square);
                }
            }
        }
    }
}
