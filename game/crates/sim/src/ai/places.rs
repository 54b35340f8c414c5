//! Picks the places that an enemy goes to: open ground nearby, a perch, or the landing of a leap.

use super::AiInput;
use ashroot_content::{HIGH_GROUND, ScenePoint};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, up},
    range::Span,
    rng::Rng,
};
use ashroot_level::space::Tile;
use std::f32::consts::TAU;

/// A perch is looked for this many metres from the target, or as far as the enemy's range if that is less.
const PERCH_DISTANCE: Span = Span::new(8.0, 24.0);
const PERCH_TRIES: u32 = 48;
const LEAP_LENGTH: Span = Span::new(3.0, 20.0);
const LEAP_TRIES: u32 = 16;
/// An enemy goes to no point of a scene that would bring its side within this many metres of its target.
const TARGET_CLEARANCE: f32 = 6.0;

/// Up to ten random points of open ground, so many metres from the enemy.
pub(super) fn nearby(input: &AiInput, metres: Span, rng: &mut Rng) -> Vec<Vec3> {
    (0..10).filter_map(|_| input.open_ground(random_point(input.body.feet, metres, rng))).collect()
}

/// Whether some ground is high above the doorways, no lower than the target, and looks onto them.
pub(super) fn is_perch(input: &AiInput, ground: Vec3) -> bool {
    ground.y >= HIGH_GROUND.max(input.target.y - 0.5)
        && distance_xz(ground, input.target) <= input.range.max(PERCH_DISTANCE.min + 2.0)
        && input.collision.is_clear(ground + up(1.1), input.target + up(1.1))
}

/// Of some perches drawn at random, the one that is highest and nearest.
pub(super) fn perch(input: &AiInput, rng: &mut Rng) -> Option<Vec3> {
    let points = (0..PERCH_TRIES).map(|_| random_point(input.target, PERCH_DISTANCE, rng));
    let nodes = points
        .filter(|&point| input.is_well_inside(point))
        .flat_map(|point| input.nav_grid.levels(Tile::at(point)));
    let perches = nodes.filter(|node| {
        input.agility.can_reach(node) && !node.is_beside_pit() && is_perch(input, node.position)
    });
    let appeal = |perch: &Vec3| 3.0 * perch.y - distance_xz(*perch, input.body.feet);
    perches.map(|node| node.position).max_by(|a, b| appeal(a).total_cmp(&appeal(b)))
}

/// Open ground so many metres from the target, as near to their level as any, that `has_clear_arc` accepts.
pub(super) fn landing(
    input: &AiInput,
    metres: Span,
    has_clear_arc: impl Fn(Vec3) -> bool,
    rng: &mut Rng,
) -> Option<Vec3> {
    let mut landings: Vec<Vec3> = (0..LEAP_TRIES)
        .filter_map(|_| input.open_ground(random_point(input.target, metres, rng)))
        .filter(|&landing| {
            (LEAP_LENGTH.min..=LEAP_LENGTH.max).contains(&distance_xz(landing, input.body.feet))
        })
        .collect();
    landings.sort_by_key(|landing| (landing.y - input.target.y).abs() as u32);
    landings.into_iter().find(|&landing| has_clear_arc(landing))
}

/// One of some points of the room's scene that is away from the enemy and its target. It is on the ground there, unless
/// the enemy flies.
pub(super) fn scene_point(input: &AiInput, points: &[ScenePoint], rng: &mut Rng) -> Option<Vec3> {
    let in_room = points
        .iter()
        .map(|&point| input.room.placement.apply(point.into()))
        .filter(|&point| input.is_well_inside(point));
    let on_ground =
        |point: Vec3| Some(input.nav_grid.nearest_node(point, 0, |node| !node.is_pit())?.position);
    let places: Vec<Vec3> = in_room
        .filter_map(|point| if input.is_flying { Some(point) } else { on_ground(point) })
        .filter(|&place| distance_xz(place, input.body.feet) > LEAP_LENGTH.min)
        .filter(|&place| distance_xz(place, input.player_ground) > input.body.shape.radius + TARGET_CLEARANCE)
        .collect();
    rng.pick(&places).copied()
}

fn random_point(center: Vec3, metres: Span, rng: &mut Rng) -> Vec3 {
    center + heading(rng.between(0.0, TAU)) * rng.span(metres)
}
