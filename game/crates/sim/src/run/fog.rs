//! The ground that the player has been near, for realms with fog of war.

use crate::{
    math::{Vec3, up},
    space::CollisionWorld,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// Metres along the side of the squares that are lifted from the fog.
const SQUARE: f32 = 2.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct FogOfWar {
    lifted: BTreeSet<[i32; 2]>,
    /// The square that the player was last in.
    last: Option<[i32; 2]>,
}

impl FogOfWar {
    /// Metres round the player that are clear.
    pub const REVEAL_RADIUS: f32 = 16.0;

    pub fn is_revealed(&self, point: Vec3) -> bool {
        self.lifted.contains(&square(point))
    }

    /// Lifts it from what can be seen nearby, as the player comes to each square.
    pub(super) fn lift(&mut self, eye: Vec3, terrain: CollisionWorld) {
        let ([x, z], reach) = (square(eye), (Self::REVEAL_RADIUS / SQUARE) as i32);
        if self.last.replace([x, z]) == Some([x, z]) {
            return;
        }
        for (dx, dz) in (-reach..=reach).flat_map(|dz| (-reach..=reach).map(move |dx| (dx, dz))) {
            let (place, line) = ([x + dx, z + dz], Vec3::new(dx as f32, 0.0, dz as f32) * SQUARE);
            // From a little overhead, and not quite all the way, so that cover and the foot of a wall are seen.
            let is_seen =
                || terrain.is_clear(eye + up(1.0), eye + up(1.0) + line - line.cap_magnitude(SQUARE * 1.5));
            if dx * dx + dz * dz <= reach * reach && !self.lifted.contains(&place) && is_seen() {
                self.lifted.insert(place);
            }
        }
    }
}

fn square(point: Vec3) -> [i32; 2] {
    [point.x, point.z].map(|metres| (metres / SQUARE).floor() as i32)
}
