//! How high a flying enemy goes.

use crate::world::Enemy;
use ashroot_core::{math::Vec3, time::DT};
use ashroot_level::space::{NavGrid, Step};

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
