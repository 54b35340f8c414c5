//! Places a realm's decorative prefabs on the ground, along the walls and over the corridors of carved rock.

use crate::dungeon::{
    layout::Layout,
    random::random_side,
    rock::{Decoration, Rock},
};
use ashroot_content::Tiles;
use ashroot_core::{
    math::{Vec3, distance_xz, right_of, up, yaw_of},
    rng::Rng,
};

/// A piece of wall must be longer than this to get a prefab, in metres.
const MIN_WALL_LENGTH: f32 = 1.5;

/// An arch needs rock within this many metres on each side.
const ARCH_REACH: f32 = 3.6;

pub(super) fn place(tiles: &Tiles, rock: &Rock, layout: &Layout, rng: &mut Rng) -> Vec<Decoration> {
    let mut decorations = place_arches(tiles, rock, layout, rng);
    if tiles.ground.is_empty() && tiles.walls.is_empty() {
        return decorations;
    }
    let (min, max) = rock.bounds();
    for square in rock
        .squares(min, max)
        .filter(|square| square.is_open && square.heights.iter().all(|&height| height >= 0.0))
    {
        let on_ground = |point: Vec3| point + up(rock.ground_height(point));
        if square.rock.is_empty() && square.is_level() {
            let center = (square.corners[0] + square.corners[2]) / 2.0;
            let facing = random_side(rng).outward();
            decorations.extend(roll(&tiles.ground, tiles.ground_share, on_ground(center), facing, rng));
        }
        for [from, to] in square.walls {
            if distance_xz(from, to) > MIN_WALL_LENGTH {
                let facing = -right_of(to - from);
                decorations.extend(roll(
                    &tiles.walls,
                    tiles.wall_share,
                    on_ground((from + to) / 2.0),
                    facing,
                    rng,
                ));
            }
        }
    }
    decorations
}

/// Arches stand where a corridor has a wall close by on both sides.
fn place_arches(tiles: &Tiles, rock: &Rock, layout: &Layout, rng: &mut Rng) -> Vec<Decoration> {
    let mut arches: Vec<Decoration> = Vec::new();
    for link in layout.links.iter().filter(|_| !tiles.arches.is_empty()) {
        for (point, direction) in (1..).map_while(|metres| link.point_along(metres as f32)) {
            let is_between_walls = [-ARCH_REACH, ARCH_REACH]
                .iter()
                .all(|metres| rock.wall_distance(point + right_of(direction) * *metres) < 0.0);
            if is_between_walls
                && arches.iter().all(|arch| distance_xz(arch.position, point) >= tiles.arch_spacing)
            {
                arches.extend(roll(
                    &tiles.arches,
                    1.0,
                    point + up(rock.ground_height(point)),
                    direction,
                    rng,
                ));
            }
        }
    }
    arches
}

/// One of `prefabs` at a point, with the given chance.
fn roll(prefabs: &[String], chance: f32, point: Vec3, facing: Vec3, rng: &mut Rng) -> Option<Decoration> {
    let prefab = rng.pick(prefabs)?;
    rng.chance(chance).then(|| Decoration { prefab: prefab.clone(), position: point, yaw: yaw_of(facing) })
}
