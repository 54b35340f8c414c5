//! The designer's own prefabs, laid over a cave.

use super::Rock;
use ashroot_content::{Side, Tiles};
use ashroot_core::{
    math::{Vec3, distance_xz, right_of, yaw_of},
    seed::Rng,
};
use serde::{Deserialize, Serialize};

/// One prefab in its place.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tiling {
    pub prefab: String,
    pub at: Vec3,
    pub yaw: f32,
}

pub(super) fn lay(tiles: &Tiles, rock: &Rock, dice: &mut Rng) -> Vec<Tiling> {
    let mut tilings = Vec::new();
    if tiles.ground.is_empty() && tiles.walls.is_empty() {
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
            lay(&tiles.ground, tiles.ground_share, (square.corners[0] + square.corners[2]) / 2.0, turn, dice);
        }
        for &[from, to] in square.walls.iter().filter(|[from, to]| distance_xz(*from, *to) > 1.5) {
            lay(&tiles.walls, tiles.wall_share, (from + to) / 2.0, -right_of(to - from), dice);
        }
    }
    tilings
}
