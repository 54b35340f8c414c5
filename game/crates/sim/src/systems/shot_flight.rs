//! How a player's shot changes course: it falls, homes, follows the crosshair or comes back.

use crate::world::{Enemy, Leg, Player, Shot};
use ashroot_core::{
    math::{Vec3, move_towards, normalize_or_zero},
    time::{DT, Ticks},
};

/// A homing shot turns only towards enemies whose direction has at least this cosine with its own.
const HOMING_CONE: f32 = 0.75;
/// A guided shot makes for the point of the crosshair's line that is this many metres further out than itself.
const GUIDANCE_LEAD: f32 = 3.0;
/// A shot that comes back ends within this many metres of its owner, or after this long on its way home.
const CATCH_DISTANCE: f32 = 1.2;
const MAX_HOMEWARD_TIME: Ticks = Ticks(150);

/// Changes a shot's velocity for one tick.
pub(super) fn steer(shot: &mut Shot, owner: &Player, enemies: &[Enemy]) {
    if shot.flight.leg == Leg::Homeward {
        shot.velocity = normalize_or_zero(owner.body.center() - shot.position) * shot.velocity.norm();
        return;
    }
    shot.velocity.y -= shot.flight.gravity * DT;
    if shot.flight.guidance > 0.0 {
        let goal = owner.eye() + owner.aim() * ((shot.position - owner.eye()).norm() + GUIDANCE_LEAD);
        turn(shot, normalize_or_zero(goal - shot.position), shot.flight.guidance);
    }
    if shot.homing > 0.0 {
        home(shot, enemies);
    }
}

/// Turns round a shot that is on its way out and comes back, and says whether it is one.
pub(super) fn turn_homeward(shot: &mut Shot) -> bool {
    let is_outward = shot.flight.leg == Leg::Outward;
    if is_outward {
        shot.flight.leg = Leg::Homeward;
        shot.lifetime = shot.age + MAX_HOMEWARD_TIME;
        shot.is_from_muzzle = false;
        shot.enemies_hit.clear();
    }
    is_outward
}

pub(super) fn is_caught(shot: &Shot, owner: &Player) -> bool {
    shot.flight.leg == Leg::Homeward
        && (owner.body.center() - shot.position).norm() < CATCH_DISTANCE + shot.velocity.norm() * DT
}

/// Turns a shot towards the enemy that lies most nearly ahead.
fn home(shot: &mut Shot, enemies: &[Enemy]) {
    let ahead = normalize_or_zero(shot.velocity);
    let best = enemies
        .iter()
        .filter(|enemy| !shot.enemies_hit.contains(&enemy.id))
        .map(|enemy| normalize_or_zero(enemy.body.center() - shot.position))
        .filter(|direction| direction.dot(&ahead) > HOMING_CONE)
        .max_by(|a, b| a.dot(&ahead).total_cmp(&b.dot(&ahead)));
    if let Some(direction) = best {
        turn(shot, direction, shot.homing);
    }
}

fn turn(shot: &mut Shot, direction: Vec3, radians_a_second: f32) {
    let ahead = normalize_or_zero(shot.velocity);
    shot.velocity =
        normalize_or_zero(move_towards(ahead, direction, radians_a_second * DT)) * shot.velocity.norm();
}
