//! Each enemy's tick: it notices its target, runs its behaviour trees, acts, and moves.

use super::{director, enemy_damage::hurt_enemy, enemy_movement, knockback, spawning::Spawner};
use crate::{
    ai::{AiAction, AiInput, AiOutput, Brain},
    bullet::FiringSettings,
    context::TickContext,
    event::{EnemyDamageSource, Event},
    special_attack::SpecialAttacks,
    threat::MIN_WARNING,
    world::{Enemies, Enemy, FloorState, Intent, Player, Projectiles, choose_target},
};
use ashroot_core::{
    math::{Vec3, horizontal, normalize_or_zero},
    time::Ticks,
};
use ashroot_level::{
    dungeon::Room,
    space::{Body, CollisionWorld},
};

/// Ticks between two of an enemy's looks for its target.
const LOOK_INTERVAL: u32 = 6;
/// Metres a second towards an enemy that count as charging at it.
const MIN_CLOSING_SPEED: f32 = 1.5;
/// Metres that a usual volley covers before it may hurt, plus the width of a body.
const POINT_BLANK: f32 = 4.0;

pub fn update(
    enemies: &mut Enemies,
    projectiles: &mut Projectiles,
    players: &[Player],
    floor_state: &FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let Some(room) = context.fight_room(floor_state).filter(|_| !projectiles.time_stop.is_running()) else {
        return;
    };
    let collision = context.collision(floor_state);
    let heard_shot = events.iter().any(|event| matches!(event, Event::Fired { .. }));
    // Enemies that are summoned in this loop first act in the next tick.
    for index in 0..enemies.len() {
        let enemy = &mut enemies[index];
        if let Some(burn) = enemy.status.advance() {
            hurt_enemy(enemy, enemy.last_attacker, burn, EnemyDamageSource::Burn, events);
        }
        // The sword, a relic or that burn may have killed it since the dead were last removed.
        let Some(target) = choose_target(players, enemy.body.feet).filter(|_| enemy.is_alive()) else {
            continue;
        };
        let was_attacking = enemy.wind_up > 0.0;
        perceive(enemy, target, heard_shot, &mut projectiles.special_attacks, collision, context);
        if is_due_to_think(enemy) {
            let input = gather_input(index, enemies, target, room, collision, context);
            for action in run_trees(&mut enemies[index], &input, projectiles) {
                carry_out(action, index, &mut Spawner { enemies, players, room, context, events });
            }
        }
        knockback::advance(&mut enemies[index], collision, context.nav_grid());
        enemy_movement::move_enemy(index, enemies, target, &projectiles.special_attacks, collision, context);
        director::note_turn(&mut enemies[index], was_attacking, target, context);
        enemy_movement::keep_in_room(
            &mut enemies[index],
            room,
            &mut projectiles.special_attacks,
            context,
            events,
        );
    }
}

/// Lets an enemy notice its target or lose them. An enemy that cannot act drops its laser, rush or quake.
fn perceive(
    enemy: &mut Enemy,
    target: &Player,
    heard_shot: bool,
    special_attacks: &mut SpecialAttacks,
    collision: CollisionWorld,
    context: &TickContext,
) {
    let sight = context.content.enemies[&enemy.kind].sight;
    let is_looking = context.now.0.wrapping_add(enemy.id.0).is_multiple_of(LOOK_INTERVAL);
    let sees_target = || is_looking && collision.is_clear(enemy.body.center(), target.eye());
    let is_target_invisible = target.invisible_timer.is_running();
    if is_target_invisible {
        enemy.status.alert_timer = Ticks(0);
    } else if sight == 0.0 || (enemy.distance_to(target.eye()) < sight && (heard_shot || sees_target())) {
        enemy.status.alert();
    }
    if is_target_invisible || enemy.status.paralysed.is_running() {
        special_attacks.interrupt(enemy.id);
    }
}

/// Says whether an enemy is awake, and its trees are due to run in this tick.
fn is_due_to_think(enemy: &mut Enemy) -> bool {
    if !enemy.wake_timer.count_down() {
        return false;
    }
    enemy.is_entering = false;
    enemy.status.take_turn_to_think()
}

fn gather_input<'a>(
    index: usize,
    enemies: &[Enemy],
    target: &Player,
    room: &'a Room,
    collision: CollisionWorld<'a>,
    context: &TickContext<'a>,
) -> AiInput<'a> {
    let enemy = &enemies[index];
    let definition = &context.content.enemies[&enemy.kind];
    let target_speed = if definition.stomp > 0.0 { target.attributes.speed } else { 0.0 };
    AiInput {
        content: context.content,
        firing: FiringSettings { target_speed, ..context.firing_settings() },
        shooter: enemy.shooter(context.content),
        collision,
        nav_grid: context.nav_grid(),
        room,
        now: context.now,
        id: enemy.id,
        body: enemy.body,
        agility: enemy.agility(context.content),
        is_flying: enemy.altitude.is_some(),
        is_hopping: enemy.hop.is_some(),
        range: definition.range,
        speed_factor: enemy.status.speed_factor(),
        patrol_direction: enemy.patrol.direction(),
        can_be_healed: enemy.can_be_healed(),
        has_ally_to_heal: ally_to_heal(index, enemies).is_some(),
        enemy_count: enemies.len(),
        health_fraction: enemy.health_fraction(),
        target: target.target_position(),
        player_ground: target.ground_position(),
        may_attack: director::may_attack(index, enemies, target, context),
        is_target_closing_in: is_closing_in(&target.body, &enemy.body),
        stomp_damage: definition.stomp,
    }
}

/// Runs a tick of an enemy's trees, or has it wander if it has not noticed anyone.
fn run_trees(enemy: &mut Enemy, input: &AiInput, projectiles: &mut Projectiles) -> Vec<AiAction> {
    let content = input.content;
    let tree = enemy.behavior(content);
    let Projectiles { bullets, special_attacks, special_attack_sources, .. } = projectiles;
    let first_special_attack = special_attacks.next_id();
    let mut output = AiOutput {
        rng: &mut enemy.rng,
        bullets,
        special_attacks,
        walk: Vec3::zeros(),
        step: None,
        wind_up: 0.0,
        wants_turn: false,
        actions: Vec::new(),
    };
    if enemy.status.alert_timer.is_running() {
        enemy.brain.tick(tree, input, &mut output);
        let elite_trees = enemy.elite.iter().flat_map(|elite| &content.elites[elite].behaviors);
        for (brain, tree) in enemy.elite_brains.iter_mut().zip(elite_trees) {
            brain.tick(&content.behaviors[tree], input, &mut output);
        }
    } else {
        enemy.brain.stop();
        enemy.elite_brains.iter_mut().for_each(Brain::stop);
        enemy.idle_brain.tick(&Enemy::IDLE_BEHAVIOR, input, &mut output);
    }
    enemy.intent = Intent {
        walk: output.walk,
        step: output.step,
        wind_up: output.wind_up,
        wants_turn: output.wants_turn,
    };
    special_attack_sources.record(first_special_attack, output.special_attacks.next_id(), &enemy.kind);
    output.actions
}

fn carry_out(action: AiAction, index: usize, spawner: &mut Spawner) {
    let Spawner { enemies, events, .. } = spawner;
    let enemy = &mut enemies[index];
    let id = enemy.id;
    let position = enemy.body.center();
    let heal = |patient: &mut Enemy, health: f32| Event::EnemyHealed {
        health: patient.heal(health),
        id: patient.id,
        position: patient.body.center(),
        from: position,
    };
    match action {
        AiAction::WindUp { pattern } => events.push(Event::WindUp { id, position, pattern }),
        AiAction::Volley { pattern } => events.push(Event::Volley { id, position, pattern }),
        AiAction::Telegraph(kind) => events.push(Event::SpecialAttackTelegraphed { id, position, kind }),
        AiAction::RaiseShield { health, seconds } => {
            enemy.status.shield = health;
            enemy.status.shield_timer = Ticks::from_seconds(seconds);
            events.push(Event::EnemyShielded { id, position });
        }
        AiAction::Hop(hop) => enemy.hop = Some(hop),
        AiAction::Land => enemy.is_perched = enemy.altitude.is_some(),
        AiAction::SetAltitude(metres) => {
            enemy.altitude = enemy.altitude.and(Some(metres));
            enemy.is_perched = false;
        }
        AiAction::Regenerate { health_fraction } => {
            events.push(heal(enemy, health_fraction * enemy.max_health))
        }
        AiAction::HealAlly { health } => {
            if let Some(ally) = ally_to_heal(index, enemies) {
                events.push(heal(&mut enemies[ally], health));
            }
        }
        AiAction::Summon { enemy: kind, count } => {
            let feet = enemy.body.feet;
            let seed = enemy.rng.seed();
            events.push(Event::Summoned { position });
            for minion in 0..count {
                spawner.spawn_minion(&kind, feet, seed.offset(minion.into()));
            }
        }
    }
}

/// The index of the most hurt other enemy that can still be healed.
fn ally_to_heal(healer: usize, enemies: &[Enemy]) -> Option<usize> {
    let allies = (0..enemies.len()).filter(|&index| index != healer && enemies[index].can_be_healed());
    allies.min_by(|&a, &b| enemies[a].health_fraction().total_cmp(&enemies[b].health_fraction()))
}

/// Whether a player is closing on an enemy so fast that a volley now would be point-blank. A player who has arrived
/// does not count, or standing against an enemy would silence it.
fn is_closing_in(player: &Body, enemy: &Body) -> bool {
    let to_enemy = horizontal(enemy.feet - player.feet);
    let closing_speed = player.velocity.dot(&normalize_or_zero(to_enemy));
    let gap = to_enemy.norm() - enemy.shape.radius - player.shape.radius;
    closing_speed > MIN_CLOSING_SPEED
        && gap > 0.3
        && to_enemy.norm() - closing_speed * MIN_WARNING.seconds() < POINT_BLANK
}
