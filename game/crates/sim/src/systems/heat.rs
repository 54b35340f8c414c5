//! What the conditions of Heat do in a fight, beyond changing its numbers.

use super::spawning::Spawner;
use crate::{
    bullet::{PatternEmitter, Shooter},
    context::TickContext,
    event::Event,
    world::{DeathEmitter, Enemies, Enemy, FloorState, Player, Projectiles, choose_target, living},
};
use ashroot_content::program::Program;
use ashroot_core::{
    math::{Vec3, distance_xz},
    seed::Seed,
    time::{TICK_RATE, Ticks},
};
use std::sync::Arc;

const MAX_REINFORCEMENTS: u32 = 3;
/// A shield that an enemy arrives with lasts this long.
const SHIELD_TIME: Ticks = Ticks(20 * TICK_RATE);

/// Gives a new enemy what the Heat adds to it. A boss gets only its health.
pub fn strengthen(enemy: &mut Enemy, context: &TickContext) {
    if !enemy.is_boss() {
        enemy.speed *= 1.0 + context.heat.enemy_speed;
        if context.heat.shield > 0.0 {
            enemy.status.shield = enemy.max_health * context.heat.shield;
            enemy.status.shield_timer = SHIELD_TIME;
        }
    }
}

/// The id of the elite that the Heat makes of an enemy, if it does.
pub fn draw_elite<'a>(seed: Seed, context: &TickContext<'a>) -> Option<&'a str> {
    let mut rng = seed.derive("heat", 0).rng();
    rng.weighted_id(&context.content.elites, |_, elite| elite.weight)
        .filter(|_| rng.chance(context.heat.elite_chance.min(1.0)))
}

/// Starts the patterns, and spawns the enemies, that a dead enemy leaves.
pub fn leave_behind(dead: &Enemy, projectiles: &mut Projectiles, spawner: &mut Spawner) {
    let context = spawner.context;
    let feet = dead.body.feet;
    let distance =
        choose_target(spawner.players, feet).map_or(0.0, |target| distance_xz(feet, target.body.feet));
    for (index, pattern) in (0..).zip(&context.heat.death_patterns) {
        let mut rng = dead.seed.derive("death pattern", index).rng();
        let program = Arc::new(Program::new(pattern, &context.content.patterns));
        let emitter = PatternEmitter::new(program, context.firing_settings(), distance, &mut rng);
        spawner.events.push(Event::WindUp {
            id: dead.id,
            position: dead.body.center(),
            pattern: pattern.clone(),
        });
        projectiles.death_emitters.push(DeathEmitter { emitter, kind: dead.kind.clone(), feet, rng });
    }
    for (index, kind) in (0..).zip(&context.heat.death_spawns) {
        spawner.spawn_minion(kind, feet, dead.seed.derive("death spawn", index));
    }
}

pub fn update(
    enemies: &mut Enemies,
    projectiles: &mut Projectiles,
    players: &[Player],
    floor_state: &FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let Some(fight) = floor_state.fight.filter(|_| !enemies.is_empty()) else { return };
    let room = context.floor.room(fight.room);
    let phase_changes =
        events.iter().filter(|event| matches!(event, Event::PhaseChanged { .. })).count() as u32;
    let mut newcomers = phase_changes * context.heat.escorts;
    if !projectiles.time_stop.is_running() {
        fire_death_patterns(projectiles, players, floor_state, context);
        let age = context.now.since(fight.began).0;
        let is_due = |interval: &&Ticks| {
            age.is_multiple_of(interval.0) && (1..=MAX_REINFORCEMENTS).contains(&(age / interval.0.max(1)))
        };
        newcomers +=
            context.heat.reinforcements.iter().filter(is_due).filter(|_| room.boss().is_none()).count()
                as u32;
        if age.is_multiple_of(TICK_RATE) && context.heat.regeneration > 0.0 {
            regenerate(enemies, context.heat.regeneration);
        }
    }
    let mut spawner = Spawner { enemies, players, room, context, events };
    for index in 0..newcomers {
        send_newcomer(
            &mut spawner,
            context.setup.seed.derive("newcomers", context.now.0.into()).offset(index.into()),
        );
    }
}

fn fire_death_patterns(
    projectiles: &mut Projectiles,
    players: &[Player],
    floor_state: &FloorState,
    context: &TickContext,
) {
    let Projectiles { death_emitters, bullets, .. } = projectiles;
    death_emitters.retain_mut(|DeathEmitter { emitter, kind, feet, rng }| {
        let Some(target) = choose_target(players, *feet) else { return false };
        let shooter = Shooter { kind, feet: *feet, yaw: 0.0, scale: 1.0, muzzles: &[] };
        emitter.advance(&shooter, target.target_position(), context.collision(floor_state), bullets, rng);
        !emitter.is_over()
    });
}

fn regenerate(enemies: &mut [Enemy], share: f32) {
    for enemy in enemies
        .iter_mut()
        .filter(|enemy| !enemy.is_boss() && enemy.can_be_healed() && enemy.status.burns_left == 0)
    {
        enemy.heal(enemy.max_health * share);
    }
}

/// One of the realm's enemies comes at the spawn point that is furthest from the players.
fn send_newcomer(spawner: &mut Spawner, seed: Seed) {
    let distance = |point: Vec3| {
        living(spawner.players).map(|player| distance_xz(point, player.body.feet)).fold(f32::MAX, f32::min)
    };
    let point =
        spawner.room.spawn_points.iter().copied().max_by(|a, b| distance(*a).total_cmp(&distance(*b)));
    if let Some(choice) = seed.rng().weighted(&spawner.context.realm().enemies, |choice| choice.weight) {
        spawner.spawn_minion(&choice.name, point.unwrap_or(spawner.room.center), seed);
    }
}
