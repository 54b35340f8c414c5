//! Places the spawn points and crates of a cavern, which has no scene to mark them.
//!
//! A round cavern has them in rings and a rectangular one in rows. Random points, with those in wide open ground
//! first, make up for any that do not fit, and are all that an irregular cavern has.

use crate::{
    dungeon::{
        floor::Room,
        layout::{CavernShape, Interior},
        plan::FloorPlan,
        random::random_offset,
        rock::Rock,
        validate::MIN_SPAWN_TO_DOOR,
    },
    space::Tile,
};
use ashroot_content::RoomKind;
use ashroot_core::{
    math::{Vec3, distance_xz, heading, up},
    range::Count,
    rng::Rng,
};
use std::f32::consts::TAU;

const SPAWN_POINT_COUNT: usize = 8;
const FALLBACK_POINT_COUNT: usize = 90;
/// Metres that spawn points and crates keep from the walls, and from each other.
const MIN_WALL_DISTANCE: f32 = 2.8;
const MIN_SPACING: f32 = 3.6;

pub(super) fn place_spawns_and_crates(
    plan: &FloorPlan,
    room: &mut Room,
    interior: &Interior,
    rock: &Rock,
    crates: Count,
) {
    let Interior::Cavern(shape) = interior else { return };
    let origin = room.placement.origin;
    let half_size = room.half_size;
    // The nav grid is built from the first room's center, which must not be inside its pedestal.
    room.center = origin + Vec3::new(1.5, 0.0, 1.5);
    if !matches!(room.kind, RoomKind::Combat | RoomKind::Challenge) {
        return;
    }
    let mut rng = plan.room_rng("cavern", room);
    let crate_count = rng.count(crates) as usize;
    let (spawn_pattern, crate_pattern) = match shape {
        CavernShape::Round => (
            ring(SPAWN_POINT_COUNT, half_size.x * 0.6, &mut rng),
            ring(crate_count, half_size.x * 0.33, &mut rng),
        ),
        CavernShape::Rectangular => (
            rows(&[-0.6, 0.6], &[-0.6, -0.2, 0.2, 0.6], half_size),
            rows(&[-0.25, 0.25], &[-0.45, 0.0, 0.45], half_size),
        ),
        CavernShape::Irregular => (Vec::new(), Vec::new()),
    };
    let fallbacks = fallback_offsets(room, rock, &mut rng);

    let mut taken = vec![origin];
    let mut choose = |pattern: &[Vec3], count: usize| {
        let mut chosen = Vec::new();
        for offset in pattern.iter().chain(&fallbacks) {
            if chosen.len() == count {
                break;
            }
            let point = Tile::at(origin + offset).center(0.0);
            if rock.wall_distance(point) > MIN_WALL_DISTANCE
                && room.doors.iter().all(|door| distance_xz(door.position, point) > MIN_SPAWN_TO_DOOR)
                && rock.is_level(point, 0.7)
                && taken.iter().all(|&other| distance_xz(other, point) > MIN_SPACING)
            {
                taken.push(point);
                chosen.push(point + up(rock.ground_height(point)));
            }
        }
        chosen
    };
    room.spawn_points = choose(&spawn_pattern, SPAWN_POINT_COUNT);
    room.crates = choose(&crate_pattern, crate_count);
}

/// Evenly spaced offsets on a circle, in a random rotation.
fn ring(count: usize, radius: f32, rng: &mut Rng) -> Vec<Vec3> {
    let first_yaw = rng.between(0.0, TAU);
    (0..count).map(|step| heading(first_yaw + step as f32 * TAU / count as f32) * radius).collect()
}

/// The offsets of a grid whose coordinates are given as fractions of `half_size`.
fn rows(xs: &[f32], zs: &[f32], half_size: Vec3) -> Vec<Vec3> {
    let fractions = xs.iter().flat_map(|&x| zs.iter().map(move |&z| Vec3::new(x, 0.0, z)));
    fractions.map(|fraction| fraction.component_mul(&half_size)).collect()
}

/// Random offsets from the room's middle. In each group of three, the one that is furthest from a wall comes first.
fn fallback_offsets(room: &Room, rock: &Rock, rng: &mut Rng) -> Vec<Vec3> {
    let mut offsets: Vec<Vec3> =
        (0..FALLBACK_POINT_COUNT).map(|_| random_offset(rng, 1.0).component_mul(&room.half_size)).collect();
    let distance_to_wall = |offset: &Vec3| rock.wall_distance(room.placement.origin + offset);
    for group in offsets.chunks_mut(3) {
        group.sort_by(|a, b| distance_to_wall(b).total_cmp(&distance_to_wall(a)));
    }
    offsets
}
