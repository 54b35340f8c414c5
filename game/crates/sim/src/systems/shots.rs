//! Moves the players' shots, and has them hit enemies and solids.

use super::enemy_damage::{apply_status, hurt_enemy, hurt_enemy_at, wear_weak_point};
use crate::{
    context::TickContext,
    event::{EnemyDamageSource, Event},
    world::{Enemy, Player, Shot},
};
use ashroot_content::Content;
use ashroot_core::{
    math::{Vec3, move_towards, normalize_or_zero},
    time::{DT, Ticks},
};
use ashroot_level::space::CollisionWorld;

/// A homing shot turns only towards enemies whose direction has at least this cosine with its own.
const HOMING_CONE: f32 = 0.75;
/// What multiplies the damage of a shot type that an enemy is weak to.
const WEAKNESS_FACTOR: f32 = 2.0;

/// Where a shot's step meets an enemy. The enemy and its weak point are given by their indices.
struct EnemyHit {
    enemy: usize,
    /// The fraction of the step.
    fraction: f32,
    weak_point: Option<usize>,
}

pub fn move_shots(
    shots: &mut Vec<Shot>,
    players: &[Player],
    enemies: &mut [Enemy],
    collision: CollisionWorld,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    shots.retain_mut(|shot| {
        move_shot(shot, &players[shot.owner.index()], enemies, collision, context, events)
    });
}

/// Moves a shot for one tick, and says whether it flies on. Nothing behind a solid is hit, at any speed.
fn move_shot(
    shot: &mut Shot,
    owner: &Player,
    enemies: &mut [Enemy],
    collision: CollisionWorld,
    context: &TickContext,
    events: &mut Vec<Event>,
) -> bool {
    let content = context.content;
    home(shot, enemies);
    let step = shot.velocity * DT;
    let wall = collision.raycast(shot.position, step);
    let clear_step = step * wall.unwrap_or(1.0);
    while let Some(hit) = first_enemy_hit(shot, clear_step, enemies, content) {
        let position = shot.position + clear_step * hit.fraction;
        if !hit_enemy(shot, owner, &mut enemies[hit.enemy], position, hit.weak_point, context, events) {
            return false;
        }
        explode(shot, owner, position, enemies, context, events);
        if shot.pierces == 0 {
            return false;
        }
        shot.pierces -= 1;
    }

    shot.age = shot.age + Ticks(1);
    let gap_to_wall = if wall.is_some() { clear_step.norm().min(0.05) } else { 0.0 };
    let end = shot.position + clear_step - normalize_or_zero(step) * gap_to_wall;
    if wall.is_some() {
        events.push(Event::ShotHitWall { player: shot.owner, position: shot.position + clear_step });
        shot.enemies_hit.clear();
        explode(shot, owner, end, enemies, context, events);
        if shot.bounces == 0 {
            return false;
        }
        let Some((_, reflected)) = collision.ricochet(shot.position, step) else { return false };
        shot.velocity = reflected / DT;
        shot.bounces -= 1;
        shot.is_from_muzzle = false;
    }
    shot.position = end;
    shot.age < shot.lifetime
}

/// Turns a homing shot for one tick, towards the enemy that lies most nearly ahead.
fn home(shot: &mut Shot, enemies: &[Enemy]) {
    if shot.homing <= 0.0 {
        return;
    }
    let ahead = normalize_or_zero(shot.velocity);
    let best = enemies
        .iter()
        .filter(|enemy| !shot.enemies_hit.contains(&enemy.id))
        .map(|enemy| normalize_or_zero(enemy.body.center() - shot.position))
        .filter(|direction| direction.dot(&ahead) > HOMING_CONE)
        .max_by(|a, b| a.dot(&ahead).total_cmp(&b.dot(&ahead)));
    if let Some(direction) = best {
        shot.velocity =
            normalize_or_zero(move_towards(ahead, direction, shot.homing * DT)) * shot.velocity.norm();
    }
}

/// Hurts an enemy, and says whether the shot got past its guard.
fn hit_enemy(
    shot: &mut Shot,
    owner: &Player,
    enemy: &mut Enemy,
    position: Vec3,
    weak_point: Option<usize>,
    context: &TickContext,
    events: &mut Vec<Event>,
) -> bool {
    let content = context.content;
    let definition = &content.enemies[&enemy.kind];
    shot.enemies_hit.push(enemy.id);
    // A shot from high ground passes over a shield.
    let is_guarded =
        enemy.guards_against(shot.velocity, definition) && !owner.has_high_ground_over(enemy.body.feet);
    if is_guarded && weak_point.is_none() {
        events.push(Event::Deflected { position });
        return false;
    }
    let is_weakness = shot.shot_type.as_ref().is_some_and(|id| definition.weak_to.contains(id));
    let factor = owner_factor(shot, owner, enemy, context) * if is_weakness { WEAKNESS_FACTOR } else { 1.0 };
    let place_factor = weak_point.map_or(1.0 - definition.resistance, |index| {
        definition.phases[enemy.phase].weak_points[index].damage
    });
    let health_before = enemy.health;
    hurt_enemy_at(enemy, position, shot.owner, shot.damage * factor * place_factor, shot.source, events);
    if let Some(index) = weak_point.filter(|_| enemy.health < health_before) {
        wear_weak_point(enemy, index, position, shot.owner, health_before - enemy.health, content, events);
    }
    apply_shot_type(shot, enemy, content, events);
    true
}

/// The first new enemy along a step.
fn first_enemy_hit(shot: &Shot, step: Vec3, enemies: &[Enemy], content: &Content) -> Option<EnemyHit> {
    let new_enemies = enemies
        .iter()
        .enumerate()
        .filter(|(_, enemy)| enemy.is_alive() && !shot.enemies_hit.contains(&enemy.id));
    let hits = new_enemies.filter_map(|(index, enemy)| {
        let on_body = enemy.sweep_sphere(shot.position, step, shot.radius);
        // The hitbox is wider than the model, so a shot that meets it goes on as far as its middle to find a weak point.
        let way = on_body
            .map_or(step, |fraction| step * fraction + normalize_or_zero(step) * enemy.body.shape.radius);
        let mut weak_points = enemy.weak_points(content);
        let on_weak_point = weak_points
            .find_map(|open| Some((open.index, open.sweep_sphere(shot.position, way, shot.radius)?)));
        let fraction = on_body.or(on_weak_point.map(|(_, fraction)| fraction))?;
        Some(EnemyHit { enemy: index, fraction, weak_point: on_weak_point.map(|(index, _)| index) })
    });
    hits.min_by(|a, b| a.fraction.total_cmp(&b.fraction))
}

/// Hurts the enemies within a shot's blast radius that the shot has not hit itself.
fn explode(
    shot: &Shot,
    owner: &Player,
    position: Vec3,
    enemies: &mut [Enemy],
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    if shot.blast_radius == 0.0 {
        return;
    }
    events.push(Event::ShotExploded { position, radius: shot.blast_radius });
    for enemy in enemies {
        if enemy.is_alive_within(position, shot.blast_radius) && !shot.enemies_hit.contains(&enemy.id) {
            let damage = shot.damage / 2.0 * owner_factor(shot, owner, enemy, context);
            hurt_enemy(enemy, shot.owner, damage, EnemyDamageSource::Blast, events);
            apply_shot_type(shot, enemy, context.content, events);
        }
    }
}

/// A companion's throws get nothing from its player's modifiers, or from where they stand.
fn owner_factor(shot: &Shot, owner: &Player, enemy: &Enemy, context: &TickContext) -> f32 {
    if shot.source == EnemyDamageSource::Companion {
        return 1.0;
    }
    let high_ground_bonus =
        if owner.has_high_ground_over(enemy.body.feet) { context.mode.high_ground_damage } else { 0.0 };
    owner.damage_factor_against(enemy, shot.is_on_beat) * (1.0 + high_ground_bonus)
}

fn apply_shot_type(shot: &Shot, enemy: &mut Enemy, content: &Content, events: &mut Vec<Event>) {
    if let Some(shot_type) = &shot.shot_type {
        apply_status(enemy, shot.owner, shot_type, content, events);
    }
}
