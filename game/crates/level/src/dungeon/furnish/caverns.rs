//! Spawn points and crates for a room that is cut from rock, placed to suit its shape.

use crate::{
    dungeon::{
        Plan, Rock, Room,
        carving::Cutting,
        flaws::SPAWN_TO_DOOR,
        layout::{Inside, Outline, Plot},
    },
    space::Tile,
};
use ashroot_content::RoomKind;
use ashroot_core::{
    math::{Vec3, distance_xz, heading},
    seed::Rng,
};
use std::f32::consts::TAU;

const SPAWN_POINTS: usize = 8;
/// Metres from the walls, and from each other, that spawn points and crates keep.
const FROM_WALLS: f32 = 2.8;
const APART: f32 = 3.6;

pub(super) fn arrange(plan: &Plan, room: &mut Room, plot: &Plot, rock: &Rock, cutting: &Cutting) {
    let Inside::Carved(outline) = plot.inside else { return };
    let (origin, half) = (plot.placement.origin, plot.half);
    let mut dice = plan.seed.derive("cavern", room.id.0 as u64).rng();
    // The ground is surveyed from the first room's centre, which must not be inside its pedestal.
    room.center = origin + Vec3::new(1.5, 0.0, 1.5);
    if !matches!(room.kind, RoomKind::Combat | RoomKind::Challenge) {
        return;
    }
    let crates = dice.count(cutting.crates) as usize;
    let rows = |across: &[f32], along: &[f32]| -> Vec<Vec3> {
        let shares = across.iter().flat_map(|&x| along.iter().map(move |&z| Vec3::new(x, 0.0, z)));
        shares.map(|share| share.component_mul(&half)).collect()
    };
    let (spawns, stacks) = match outline {
        Outline::Round => {
            (ring(SPAWN_POINTS, half.x * 0.6, &mut dice), ring(crates, half.x * 0.33, &mut dice))
        }
        Outline::Rectangular => {
            (rows(&[-0.6, 0.6], &[-0.6, -0.2, 0.2, 0.6]), rows(&[-0.25, 0.25], &[-0.45, 0.0, 0.45]))
        }
        Outline::Irregular => (Vec::new(), Vec::new()),
    };
    // What the pattern has no place for goes where the ground is widest.
    let mut anywhere: Vec<Vec3> = (0..90)
        .map(|_| Vec3::new(dice.plus_minus(1.0), 0.0, dice.plus_minus(1.0)).component_mul(&half))
        .collect();
    anywhere
        .chunks_mut(3)
        .for_each(|few| few.sort_by(|a, b| rock.openness(origin + b).total_cmp(&rock.openness(origin + a))));
    let mut taken = vec![origin];
    let mut choose = |pattern: Vec<Vec3>, count: usize| -> Vec<Vec3> {
        let places =
            pattern.into_iter().chain(anywhere.iter().copied()).map(|at| Tile::at(origin + at).centre(0.0));
        let fits = |at: &Vec3| {
            let is_free = rock.openness(*at) > FROM_WALLS
                && room.doors.iter().all(|door| distance_xz(door.position, *at) > SPAWN_TO_DOOR)
                && taken.iter().all(|&other| distance_xz(other, *at) > APART);
            taken.extend(is_free.then_some(*at));
            is_free
        };
        places.filter(fits).take(count).collect()
    };
    (room.spawn_points, room.crates) = (choose(spawns, SPAWN_POINTS), choose(stacks, crates));
}

fn ring(count: usize, radius: f32, dice: &mut Rng) -> Vec<Vec3> {
    let first = dice.between(0.0, TAU);
    (0..count).map(|step| heading(first + step as f32 * TAU / count as f32) * radius).collect()
}
