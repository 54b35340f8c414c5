//! The one place where an enemy loses health or gets a status effect, and the changes of phase that follow.

use crate::{
    context::TickContext,
    event::{EnemyDamageSource, Event},
    world::{Enemy, Projectiles},
};
use ashroot_content::Content;
use ashroot_core::{ids::PlayerId, math::Vec3, time::Ticks};

/// Hurts an enemy at its center.
pub fn hurt_enemy(
    enemy: &mut Enemy,
    player: PlayerId,
    damage: f32,
    source: EnemyDamageSource,
    events: &mut Vec<Event>,
) {
    hurt_enemy_at(enemy, enemy.body.center(), player, damage, source, events);
}

/// Hurts an enemy where a hit landed. Its shield absorbs the damage first, and a boss takes none during its entrance.
pub fn hurt_enemy_at(
    enemy: &mut Enemy,
    position: Vec3,
    player: PlayerId,
    damage: f32,
    source: EnemyDamageSource,
    events: &mut Vec<Event>,
) {
    if !enemy.is_alive() {
        return;
    }
    let absorbed = if enemy.is_entering { damage } else { enemy.status.shield.min(damage) };
    enemy.status.shield = (enemy.status.shield - absorbed).max(0.0);
    enemy.status.alert();
    enemy.health -= damage - absorbed;
    enemy.last_attacker = player;
    if absorbed < damage {
        events.push(Event::EnemyHurt { player, id: enemy.id, position, damage: damage - absorbed, source });
    } else {
        events.push(Event::Deflected { position });
    }
}

/// Wears down a weak point by the health that a hit on it has taken. Breaking it staggers the enemy.
pub fn wear_weak_point(
    enemy: &mut Enemy,
    index: usize,
    position: Vec3,
    player: PlayerId,
    health_lost: f32,
    content: &Content,
    events: &mut Vec<Event>,
) {
    let id = enemy.id;
    events.push(Event::HitWeakPoint { player, id, position });
    let damage = &mut enemy.weak_point_damage;
    damage.resize(damage.len().max(index + 1), 0.0);
    damage[index] += health_lost;
    if enemy.weak_points(content).all(|open| open.index != index) {
        let stagger = content.enemies[&enemy.kind].phases[enemy.phase].weak_points[index].stagger;
        enemy.status.paralysed = enemy.status.paralysed.max(Ticks::from_seconds(stagger));
        enemy.brain.stop();
        events.push(Event::BrokeWeakPoint { player, id, position });
    }
}

/// Gives an enemy the status effect of a shot type, unless its shield keeps that off.
pub fn apply_status(
    enemy: &mut Enemy,
    player: PlayerId,
    shot_type: &str,
    content: &Content,
    events: &mut Vec<Event>,
) {
    let is_exposed = !enemy.is_entering && enemy.status.shield == 0.0;
    if is_exposed
        && content.shot_types.get(shot_type).is_some_and(|definition| enemy.status.apply(definition.ailment))
    {
        enemy.last_attacker = player;
        let position = enemy.body.center();
        events.push(Event::StatusApplied { player, id: enemy.id, position, shot_type: shot_type.to_owned() });
    }
}

/// A change of phase clears the air of every enemy attack.
pub fn change_phases(
    enemies: &mut [Enemy],
    projectiles: &mut Projectiles,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    for enemy in enemies {
        if enemy.is_alive() && enemy.advance_phase(context.content, context.heat.has_extra_phases) {
            projectiles.clear_enemy_attacks();
            events.push(Event::PhaseChanged { id: enemy.id, position: enemy.body.center() });
        }
    }
}
