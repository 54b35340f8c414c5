//! Which enemy the bot attacks, and where it aims.

use super::{perception::Perception, skill::SkillTuning};
use crate::observation::{EnemySighting, Observation};
use ashroot_core::math::{Vec3, distance_xz, pitch_of, up};

/// The bot looks no further up than this many radians for a weak point, or it would lose sight of the ground.
const MAX_WEAK_POINT_PITCH: f32 = 0.4;
/// Metres above its feet.
const GIANT_AIM_HEIGHT: f32 = 3.0;

/// Of the enemies in sight, the bot prefers one that is near, weak, below it, has been seen to heal, and carries no shield.
pub(super) fn choose_target(seen: Observation, perception: &Perception) -> Option<EnemySighting> {
    let cost = |enemy: &EnemySighting| {
        let healer_bonus = if perception.enemy(enemy.id).is_healer { 15.0 } else { 0.0 };
        let distance = distance_xz(enemy.feet, seen.player().eye());
        let is_below = seen.player().has_high_ground_over(enemy.feet);
        let high_ground_bonus = if is_below { 30.0 * seen.high_ground_damage() } else { 0.0 };
        distance + 10.0 * enemy.health_fraction - healer_bonus - high_ground_bonus + enemy.shield_arc / 15.0
    };
    seen.enemies().min_by(|a, b| cost(a).total_cmp(&cost(b)))
}

/// The vector from the eye to where the bot expects an enemy to be when a shot gets there.
pub(super) fn lead_target(
    seen: Observation,
    perception: &Perception,
    target: &EnemySighting,
    tuning: &SkillTuning,
) -> Vec3 {
    let player = seen.player();
    let shot_speed = seen.weapon().shot_speed * player.attributes.shot_speed;
    let is_worth_aiming_at = |&(offset, radius): &(Vec3, f32)| {
        pitch_of(offset) < MAX_WEAK_POINT_PITCH && tuning.max_aim_error * offset.norm() < 1.3 * radius
    };
    let weak_point = target
        .weak_point
        .map(|(position, radius)| (position - player.eye(), radius))
        .filter(is_worth_aiming_at);
    let offset = weak_point.map_or_else(|| aim_at_body(target, seen), |(offset, _)| offset);
    let seconds = offset.norm() / shot_speed;
    offset
        + perception.enemy(target.id).velocity * seconds
        + up(seen.weapon().gravity * seconds * seconds / 2.0)
}

/// The vector from the eye to the middle of an enemy. That of a giant is too high to watch its bullets by.
fn aim_at_body(target: &EnemySighting, seen: Observation) -> Vec3 {
    let eye = seen.player().eye();
    let lower = target.feet + up(GIANT_AIM_HEIGHT);
    let is_giant = target.shape.height > 2.0 * GIANT_AIM_HEIGHT;
    if is_giant && seen.collision().is_clear(eye, lower) { lower - eye } else { target.center() - eye }
}
