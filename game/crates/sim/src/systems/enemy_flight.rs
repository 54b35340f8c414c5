//! How high a flying enemy goes, and how it gets out from under a deck.

use crate::world::Enemy;
use ashroot_core::{
    math::{Vec3, heading, up},
    time::DT,
};
use ashroot_level::space::{Body, CollisionWorld, NavGrid, Step};
use std::f32::consts::TAU;

/// The metres a second at which a flyer rises or sinks at most, and how quickly it gets to that speed.
const CLIMB_SPEED: f32 = 5.0;
const CLIMB_ACCELERATION: f32 = 20.0;
/// It closes this share of the gap to its height in a second, so that it settles without overshooting.
const CLIMB_GAIN: f32 = 3.0;
/// Metres above the ground at which it follows a route, and at which it dives.
const LOW_ALTITUDE: f32 = 0.4;

/// Sets a flyer's vertical speed. It keeps its altitude over the ground under it or over its target's, whichever is
/// higher, so that no perch is out of its reach. Where it has no straight way, it flies low along a route.
pub fn climb_or_sink(
    enemy: &mut Enemy,
    target: Vec3,
    step: Option<Step>,
    is_diving: bool,
    nav_grid: &NavGrid,
) {
    let Some(altitude) = enemy.altitude else { return };
    let feet = enemy.body.feet;
    let ground = nav_grid.ground_under(feet).filter(|node| !node.is_pit()).map(|node| node.position.y);
    let wanted = match (step, ground) {
        _ if is_diving => target.y + LOW_ALTITUDE,
        (Some(step), _) => step.position.y + LOW_ALTITUDE,
        (None, Some(ground)) if enemy.is_perched => ground - LOW_ALTITUDE,
        (None, _) => ground.unwrap_or(target.y).max(target.y) + altitude,
    };
    let speed =
        ((wanted - feet.y) * CLIMB_GAIN).clamp(-CLIMB_SPEED, CLIMB_SPEED) * enemy.status.speed_factor();
    let max_change = CLIMB_ACCELERATION * DT;
    enemy.body.velocity.y += (speed - enemy.body.velocity.y).clamp(-max_change, max_change);
    // A body on the ground sticks to it on the way down a slope, which a flyer must not.
    enemy.body.grounded &= enemy.is_perched;
}

/// The direction to the nearest opening, for a flyer that a deck keeps from rising to the height `level`. Over a pit no
/// route leads it out, since there is no ground for one.
pub fn way_out_from_under(body: &Body, level: f32, collision: CollisionWorld) -> Option<Vec3> {
    const MAX_METRES: u32 = 10;
    let Body { shape, feet, .. } = *body;
    if level < feet.y + 0.5 || shape.fits(collision, feet + up(0.4)) {
        return None;
    }
    let can_rise_at = |point: Vec3| {
        let steps = ((level - feet.y) * 2.0).ceil() as u32;
        (1..=steps).all(|step| shape.fits(collision, point + up(step as f32 / 2.0)))
    };
    let metres_to_opening = |direction: Vec3| {
        let point = |metres: u32| feet + direction * metres as f32;
        let mut open_way =
            (1..=MAX_METRES).take_while(|&metres| shape.fits(collision, point(metres) - up(0.1)));
        open_way.find(|&metres| can_rise_at(point(metres)))
    };
    let directions = (0..8).map(|turn| heading(turn as f32 * TAU / 8.0));
    let openings = directions.filter_map(|direction| Some((metres_to_opening(direction)?, direction)));
    openings.min_by_key(|&(metres, _)| metres).map(|(_, direction)| direction)
}
