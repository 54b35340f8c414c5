//! Turns and moves an enemy as its trees, its patrol and its special attacks ask.

use super::OUT_OF_BOUNDS_HEIGHT;
use crate::{
    context::TickContext,
    event::Event,
    special_attack::{AttackShape, LaserAim, SpecialAttack, SpecialAttacks},
    world::{Enemy, GRAVITY, Player},
};
use ashroot_content::ENTRANCE_TIME;
use ashroot_core::{
    math::{Vec3, angle_delta, distance_xz, horizontal, move_towards, normalize_or_zero, up, yaw_of},
    time::DT,
};
use ashroot_level::{
    dungeon::Room,
    space::{Body, CollisionWorld, NavGrid, Reachability, Tile},
};

/// Seconds from standing to full speed.
const ACCELERATION_SECONDS: f32 = 0.25;
/// Metres within which an enemy steers away from another.
const SEPARATION: f32 = 0.8;

pub fn move_enemy(
    index: usize,
    enemies: &mut [Enemy],
    target: &Player,
    special_attacks: &SpecialAttacks,
    collision: CollisionWorld,
    context: &TickContext,
) {
    let id = enemies[index].id;
    let others: Vec<Body> = enemies.iter().filter(|other| other.id != id).map(|other| other.body).collect();
    let enemy = &mut enemies[index];
    let speed_factor = enemy.status.speed_factor();
    let tree_wind_up = if speed_factor > 0.0 { enemy.intent.wind_up } else { 0.0 };
    enemy.wind_up =
        special_attacks.channelled_by(id).map(SpecialAttack::wind_up_progress).fold(tree_wind_up, f32::max);

    let yaw = special_attacks.required_yaw(id).unwrap_or_else(|| wanted_yaw(enemy, target));
    let max_turn = (context.content.enemies[&enemy.kind].turn_rate * speed_factor).to_radians() * DT;
    enemy.yaw += angle_delta(enemy.yaw, yaw).max(-max_turn).min(max_turn);
    if let Some(velocity) = special_attacks.rush_velocity(id) {
        return move_straight(enemy, velocity, collision);
    }

    // An enemy that patrols keeps to its waypoints whatever its tree says, and stops only to fire or to aim.
    let is_busy = enemy.intent.wind_up != 0.0 || enemy.wake_timer.is_running();
    let direction = match enemy.patrol.follow(&context.floor.nav_grid, enemy.body.feet) {
        Some(_) if is_busy => Vec3::zeros(),
        Some(direction) => direction,
        None => enemy.intent.walk,
    };
    let allows_walking =
        |attack: &SpecialAttack| matches!(attack.shape, AttackShape::Laser { aim: LaserAim::Sideways, .. });
    let speed =
        if special_attacks.channelled_by(id).all(allows_walking) { enemy.speed * speed_factor } else { 0.0 };
    if speed == 0.0 {
        move_straight(enemy, Vec3::zeros(), collision);
    } else {
        walk(&mut enemy.body, direction * speed, speed, &others, collision);
    }
}

/// An enemy that is where no player might reach it could keep its room closed, so it appears anew at the center.
pub fn keep_in_room(
    enemy: &mut Enemy,
    room: &Room,
    special_attacks: &mut SpecialAttacks,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    if is_out_of_bounds(enemy.body.feet, room, &context.floor.nav_grid) {
        enemy.body = Body::new(enemy.body.shape, room.center);
        enemy.wake_timer = ENTRANCE_TIME;
        special_attacks.interrupt(enemy.id);
        events.push(Event::EnemyAppeared { id: enemy.id, position: room.center });
    }
}

/// An enemy faces its target once it has noticed them, and otherwise the way that it walks.
fn wanted_yaw(enemy: &Enemy, target: &Player) -> f32 {
    let faces_target = enemy.status.alert_timer.is_running() || enemy.wake_timer.is_running();
    let direction = if faces_target { target.ground_position() - enemy.body.feet } else { enemy.intent.walk };
    if direction == Vec3::zeros() { enemy.yaw } else { yaw_of(direction) }
}

/// Moves for one tick at a horizontal velocity, whoever is in the way.
fn move_straight(enemy: &mut Enemy, velocity: Vec3, collision: CollisionWorld) {
    let body = &mut enemy.body;
    body.velocity = velocity + up(body.velocity.y);
    body.advance(collision, GRAVITY);
    body.velocity = horizontal(body.velocity).cap_magnitude(enemy.speed) + up(body.velocity.y);
}

/// Walks for one tick. The body steers round the others, and stays put rather than enter one.
fn walk(body: &mut Body, mut wanted: Vec3, speed: f32, others: &[Body], collision: CollisionWorld) {
    let before = *body;
    let gap = |a: &Body, b: &Body| distance_xz(a.feet, b.feet) - a.shape.radius - b.shape.radius;
    for other in others {
        let closeness = 1.0 - gap(&before, other).max(0.0) / SEPARATION;
        wanted += normalize_or_zero(horizontal(before.feet - other.feet)) * speed * closeness.max(0.0);
    }
    let velocity = move_towards(
        horizontal(before.velocity),
        wanted.cap_magnitude(speed),
        speed / ACCELERATION_SECONDS * DT,
    );
    body.velocity = Vec3::new(velocity.x, before.velocity.y, velocity.z);
    body.advance(collision, GRAVITY);
    if others.iter().any(|other| gap(body, other) < gap(&before, other).min(0.0)) {
        *body = Body { velocity: Vec3::zeros(), ..before };
    }
}

fn is_out_of_bounds(feet: Vec3, room: &Room, nav_grid: &NavGrid) -> bool {
    if room.distance_inside(feet) < 0.0 || feet.y < OUT_OF_BOUNDS_HEIGHT {
        return true;
    }
    nav_grid.reachability(Tile::at(feet)) == Reachability::Never
        && nav_grid
            .nearest_walkable(feet, 3)
            .is_none_or(|tile| feet.y - nav_grid.ground_position(tile).y > 8.0)
}
