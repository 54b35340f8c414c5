//! Exposure: a measure of the danger in a fight that is far less noisy than the health lost in it.
//!
//! Whether an attack hits is mostly luck, but how long attacks are near the player is not. So each moment counts the
//! damage of the most dangerous attack nearby, by how near it is. `docs/figures.md` compares it with health lost.

use ashroot_core::time::DT;
use ashroot_sim::run::PlayerView;

/// An attack this many metres away counts for 37% of its damage. A narrower reach is noisier, and it overrates speed,
/// since a quick player spends less time beside each bullet and is hit no less.
const REACH: f32 = 6.0;
/// A special attack counts from this many seconds before it strikes.
const SPECIAL_ATTACK_LEAD: f32 = 0.2;
/// Only one tick in this many is looked at.
const INTERVAL: u32 = 3;

/// The exposure of the tick that has just run, in full bars of health times seconds.
pub(crate) fn exposure_of_tick(view: PlayerView) -> f32 {
    let projectiles = &view.world().projectiles;
    if !view.world().now.0.is_multiple_of(INTERVAL) || projectiles.time_stop.is_running() {
        return 0.0;
    }
    let player = view.player();
    let danger = |damage: f32, metres: f32| damage * libm::expf(-(metres.max(0.0) / REACH).powi(2));
    let center = player.body.center();
    let bullets = projectiles
        .bullets
        .iter()
        .map(|bullet| danger(bullet.damage, (bullet.position() - center).norm() - bullet.radius));
    let special_attacks =
        projectiles.special_attacks.iter().filter(|attack| attack.is_active_in(0.0, SPECIAL_ATTACK_LEAD));
    let special_attacks =
        special_attacks.map(|attack| danger(attack.damage, attack.shape.distance_to(player.body.feet)));
    let damage = bullets.chain(special_attacks).fold(0.0, f32::max) * (1.0 - player.attributes.defense);
    damage / player.attributes.max_health * INTERVAL as f32 * DT
}
