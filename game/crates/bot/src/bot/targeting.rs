//! Which enemy the bot attacks, and where it aims.

use super::perception::Perception;
use crate::observation::{EnemySighting, Observation};
use ashroot_core::math::{Vec3, distance_xz};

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
pub(super) fn lead_target(seen: Observation, perception: &Perception, target: &EnemySighting) -> Vec3 {
    let player = seen.player();
    let shot_speed = seen.weapon().shot_speed * player.attributes.shot_speed;
    let offset = target.center() - player.eye();
    offset + perception.enemy(target.id).velocity * offset.norm() / shot_speed
}
