//! Moves the players' shots, and has them hit enemies and solids.

use super::{
    enemy_damage::{apply_status, hurt_enemy, hurt_enemy_at, wear_weak_point},
    knockback, shot_flight,
};
use crate::{
    context::TickContext,
    event::{EnemyDamageSource, Event},
    world::{Enemy, Leg, Player, Shot},
};
use ashroot_content::Content;
use ashroot_core::{
    math::{Vec3, normalize_or_zero},
    time::{DT, Ticks},
};
use ashroot_level::space::CollisionWorld;

/// What multiplies the damage of a shot type that an enemy is weak to.
const WEAKNESS_FACTOR: f32 = 2.0;
/// No shot pulls an enemy nearer to its owner than this many metres.
const MIN_PULL_DISTANCE: f32 = 7.0;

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
    shot_flight::steer(shot, owner, enemies);
    let step = shot.velocity * DT;
    let wall = collision.raycast(shot.position, step);
    let clear_step = step * wall.unwrap_or(1.0);
    while let Some(hit) = first_enemy_hit(shot, clear_step, enemies, content) {
        let position = shot.position + clear_step * hit.fraction;
        if !hit_enemy(shot, owner, &mut enemies[hit.enemy], position, hit.weak_point, context, events) {
            return false;
        }
        explode(shot, owner, position, enemies, context, events);
        if shot.flight.leg == Leg::OneWay {
            let Some(pierces) = shot.pierces.checked_sub(1) else { return false };
            shot.pierces = pierces;
        }
    }

    shot.age = shot.age + Ticks(1);
    let gap_to_wall = if wall.is_some() { clear_step.norm().min(0.05) } else { 0.0 };
    let end = shot.position + clear_step - normalize_or_zero(step) * gap_to_wall;
    // A shot that has hit something and comes back has not missed.
    let turns_at_wall = wall.is_some() && shot.flight.leg == Leg::Outward;
    if wall.is_some() && (!turns_at_wall || shot.enemies_hit.is_empty()) {
        let is_wasted = shot.enemies_hit.is_empty() && shot.bounces == 0;
        events.push(Event::ShotHitWall {
            player: shot.owner,
            position: shot.position + clear_step,
            is_wasted,
        });
    }
    if wall.is_some() && !turns_at_wall {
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
    if turns_at_wall || shot.age >= shot.lifetime {
        return shot_flight::turn_homeward(shot);
    }
    !shot_flight::is_caught(shot, owner)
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
    let is_sword = shot.source == EnemyDamageSource::Sword;
    if is_guarded && weak_point.is_none() && !is_sword {
        events.push(Event::Deflected { position });
        return false;
    }
    let is_weakness = shot.shot_type.as_ref().is_some_and(|id| definition.weak_to.contains(id));
    let factor = owner_factor(shot, owner, enemy, context) * if is_weakness { WEAKNESS_FACTOR } else { 1.0 };
    let body_factor = if is_sword { 1.0 } else { 1.0 - definition.resistance };
    let place_factor =
        weak_point.map_or(body_factor, |index| definition.phases[enemy.phase].weak_points[index].damage);
    let health_before = enemy.health;
    hurt_enemy_at(enemy, position, shot.owner, shot.damage * factor * place_factor, shot.source, events);
    if let Some(index) = weak_point.filter(|_| enemy.health < health_before) {
        wear_weak_point(enemy, index, position, shot.owner, health_before - enemy.health, content, events);
    }
    if shot.flight.knockback != 0.0 {
        knockback::push(enemy, owner.body.feet, shot.flight.knockback, MIN_PULL_DISTANCE);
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
