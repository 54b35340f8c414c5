//! Which enemy the bot attacks, and where it aims.

use ashroot_content::Behavior;
use ashroot_core::math::{Vec3, distance_xz, horizontal};
use ashroot_sim::{run::PlayerView, world::Enemy};

/// Of the enemies in sight, the bot prefers one that is near, weak, a healer, and carries no shield.
pub(super) fn choose_target(view: PlayerView<'_>) -> Option<&Enemy> {
    view.enemies_in_sight().min_by(|a, b| target_cost(view, a).total_cmp(&target_cost(view, b)))
}

/// The vector from the eye to where an enemy will be when a shot gets there.
pub(super) fn lead_target(view: PlayerView, target: &Enemy) -> Vec3 {
    let player = view.player();
    let shot_speed = view.weapon().shot_speed * player.stats.shot_speed;
    let flight_seconds = (target.body.center() - player.eye()).norm() / shot_speed;
    target.body.center() + horizontal(target.body.velocity) * flight_seconds - player.eye()
}

/// An enemy's distance in metres, with penalties and bonuses added.
fn target_cost(view: PlayerView, enemy: &Enemy) -> f32 {
    let distance = distance_xz(enemy.body.feet, view.player().eye());
    let is_healer = enemy.behavior(view.content()).has(&|node| matches!(node, Behavior::HealAlly(_)));
    let healer_bonus = if is_healer { 15.0 } else { 0.0 };
    let shield_penalty = view.content().enemies[&enemy.kind].guard / 15.0;
    distance + 10.0 * enemy.health_fraction() - healer_bonus + shield_penalty
}
