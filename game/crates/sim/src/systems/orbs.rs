//! The orbs that circle a player, hurt the enemies that they touch, and stop bullets.

use super::enemy_damage::hurt_enemy_at;
use crate::{
    bullet::BulletPool,
    context::TickContext,
    event::{EnemyDamageSource, Event},
    world::{Enemy, Orb, Player},
};
use ashroot_core::time::Ticks;

/// An orb hits no more often than this.
const HIT_INTERVAL: Ticks = Ticks(20);

pub fn spin(
    player: &mut Player,
    enemies: &mut [Enemy],
    bullets: &mut BulletPool,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    for index in 0..player.gear.orbs.len() {
        let position = player.gear.orb_position(index, player.body.feet, context.now.seconds());
        let orb = &mut player.gear.orbs[index];
        if !orb.cooldown.count_down() {
            continue;
        }
        if let Some(enemy) = enemies.iter_mut().find(|enemy| enemy.is_alive_within(position, Orb::RADIUS)) {
            hurt_enemy_at(enemy, position, player.id, orb.damage, EnemyDamageSource::Orb, events);
        } else {
            let bullets_before = bullets.len();
            bullets.remove_near(position, Orb::RADIUS, |_| true);
            if bullets.len() == bullets_before {
                continue;
            }
            events.push(Event::Blocked { player: player.id, position, by_shield: false });
        }
        orb.hits_left -= 1;
        orb.cooldown = HIT_INTERVAL;
    }
    player.gear.orbs.retain(|orb| orb.hits_left > 0);
}
