//! Places a realm's decorative prefabs on the ground and along the walls of carved rock.

use crate::dungeon::{
    random::random_side,
    rock::{Decoration, Rock},
};
use ashroot_content::Tiles;
use ashroot_core::{
    math::{Vec3, distance_xz, right_of, yaw_of},
    rng::Rng,
};

/// A piece of wall must be longer than this to get a prefab, in metres.
const MIN_WALL_LENGTH: f32 = 1.5;

pub(super) fn place(tiles: &Tiles, rock: &Rock, rng: &mut Rng) -> Vec<Decoration> {
    let mut decorations = Vec::new();
    if tiles.ground.is_empty() && tiles.walls.is_empty() {
        return decorations;
    }
    let (min, max) = rock.bounds();
    for square in rock.squares(min, max).filter(|square| square.is_open) {
        if square.rock.is_empty() {
            let center = (square.corners[0] + square.corners[2]) / 2.0;
            let facing = random_side(rng).outward();
            decorations.extend(roll(&tiles.ground, tiles.ground_share, center, facing, rng));
        }
        for [from, to] in square.walls {
            if distance_xz(from, to) > MIN_WALL_LENGTH {
                let facing = -right_of(to - from);
                decorations.extend(roll(&tiles.walls, tiles.wall_share, (from + to) / 2.0, facing, rng));
            }
        }
    }
    decorations
}

/// One of `prefabs` at a point, with the given chance.
fn roll(prefabs: &[String], chance: f32, point: Vec3, facing: Vec3, rng: &mut Rng) -> Option<Decoration> {
    let prefab = rng.pick(prefabs)?;
    rng.chance(chance).then(|| Decoration { prefab: prefab.clone(), position: point, yaw: yaw_of(facing) })
}
