//! A player's sword, which hurts every enemy in an arc, through cover and shields.

use super::enemy_damage::hurt_enemy;
use crate::{
    context::TickContext,
    event::{EnemyDamageSource, Event},
    world::{Enemy, Player},
};
use ashroot_core::{
    math::{heading, horizontal, normalize_or_zero},
    time::Ticks,
};

pub fn swing(player: &mut Player, enemies: &mut [Enemy], context: &TickContext, events: &mut Vec<Event>) {
    let sword = &context.hero.sword;
    if !player.sword_cooldown.count_down() || !player.input.sword {
        return;
    }
    player.sword_cooldown = Ticks::from_seconds(sword.interval);
    events.push(Event::SwungSword { player: player.id });
    let feet = player.body.feet;
    let damage = player.stats.sword_damage * player.damage_factor();
    for enemy in enemies {
        let body = enemy.body;
        let facing = normalize_or_zero(horizontal(body.feet - feet)).dot(&heading(player.yaw));
        let is_in_arc = facing >= libm::cosf(sword.arc.to_radians() / 2.0);
        let is_level_with = (-sword.reach..body.shape.height + 1.0).contains(&(feet.y - body.feet.y));
        if is_in_arc && is_level_with && enemy.distance_to(feet) <= sword.reach {
            hurt_enemy(enemy, player.id, damage, EnemyDamageSource::Sword, events);
        }
    }
}
