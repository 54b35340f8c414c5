//! The designer's own prefabs, laid over a cave.

use super::Rock;
use crate::{
    content::prelude::*,
    dungeon::Side,
    math::{Vec3, distance_xz, right_of, yaw_of},
    seed::Rng,
};

/// Prefabs that are only seen; the rock stays as solid as it was.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "3b8e6d10-c4a7-4f92-9e53-1a7c5b9d2eaa")]
#[serde(deny_unknown_fields, default)]
pub struct Tiles {
    /// Each is 2 m square, and is laid in any of four turns.
    #[reflect(tag = "prefabs")]
    pub ground: Vec<String>,
    /// The share of the open squares that get one.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub ground_share: f32,
    /// Each is 2 m wide, stands at the foot of a wall and faces the open.
    #[reflect(tag = "prefabs")]
    pub walls: Vec<String>,
    /// The share of the stretches of wall that get one.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub wall_share: f32,
}

/// One prefab in its place.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tiling {
    pub prefab: String,
    pub at: Vec3,
    pub yaw: f32,
}

impl Default for Tiles {
    fn default() -> Self {
        Self { ground: Vec::new(), ground_share: 1.0, walls: Vec::new(), wall_share: 1.0 }
    }
}

impl Tiles {
    pub(super) fn lay(&self, rock: &Rock, dice: &mut Rng) -> Vec<Tiling> {
        let mut tilings = Vec::new();
        if self.ground.is_empty() && self.walls.is_empty() {
            return tilings;
        }
        let mut lay = |prefabs: &[String], share: f32, at: Vec3, towards: Vec3, dice: &mut Rng| {
            let prefab = dice.pick(prefabs).filter(|_| dice.chance(share));
            tilings.extend(prefab.map(|prefab| Tiling { prefab: prefab.clone(), at, yaw: yaw_of(towards) }));
        };
        let (min, max) = rock.bounds();
        for square in rock.squares(min, max).filter(|square| square.is_open) {
            if square.rock.is_empty() {
                let turn = dice.pick(&Side::ALL).copied().unwrap_or_default().outward();
                lay(
                    &self.ground,
                    self.ground_share,
                    (square.corners[0] + square.corners[2]) / 2.0,
                    turn,
                    dice,
                );
            }
            for &[from, to] in square.walls.iter().filter(|[from, to]| distance_xz(*from, *to) > 1.5) {
                lay(&self.walls, self.wall_share, (from + to) / 2.0, -right_of(to - from), dice);
            }
        }
        tilings
    }
}
