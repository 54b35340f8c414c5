//! Turns and moves an enemy as its trees, its patrol and its special attacks ask.

use super::enemy_flight;
use crate::{
    ai::Hop,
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
    space::{Body, CollisionWorld, NavGrid, NavNode, Traversal},
};

/// Seconds from standing to full speed.
const ACCELERATION_SECONDS: f32 = 0.25;
/// Metres within which an enemy steers away from another.
const SEPARATION: f32 = 0.8;
/// An enemy that stands more than this many metres above all the ground near it might be out of sight.
const MAX_STANDING_HEIGHT: f32 = 8.0;

pub fn move_enemy(
    index: usize,
    enemies: &mut [Enemy],
    target: &Player,
    special_attacks: &SpecialAttacks,
    collision: CollisionWorld,
    context: &TickContext,
) {
    let id = enemies[index].id;
    let own = enemies[index].body;
    let is_alongside =
        |other: &Body| (-other.shape.height..own.shape.height).contains(&(other.feet.y - own.feet.y));
    let others: Vec<Body> =
        enemies.iter().filter(|other| other.id != id).map(|other| other.body).filter(is_alongside).collect();
    let enemy = &mut enemies[index];
    let speed_factor = enemy.status.speed_factor();
    let tree_wind_up = if speed_factor > 0.0 { enemy.intent.wind_up } else { 0.0 };
    enemy.wind_up =
        special_attacks.channelled_by(id).map(SpecialAttack::wind_up_progress).fold(tree_wind_up, f32::max);

    let yaw = special_attacks.required_yaw(id).unwrap_or_else(|| wanted_yaw(enemy, target));
    let max_turn = (context.content.enemies[&enemy.kind].turn_rate * speed_factor).to_radians() * DT;
    enemy.yaw += angle_delta(enemy.yaw, yaw).max(-max_turn).min(max_turn);
    if enemy.hop.is_some() {
        return continue_hop(enemy, &others, collision);
    }

    // An enemy that patrols keeps to its waypoints whatever its tree says, and stops only to fire or to aim.
    let nav_grid = context.nav_grid();
    let feet = enemy.body.feet;
    let is_busy = enemy.intent.wind_up != 0.0 || enemy.wake_timer.is_running();
    let (mut direction, step) = match enemy.patrol.follow(nav_grid, feet, enemy.agility(context.content)) {
        Some(_) if is_busy => (Vec3::zeros(), None),
        Some(step) => (step.direction_from(feet), Some(step)),
        None => (enemy.intent.walk, enemy.intent.step),
    };
    let allows_walking =
        |attack: &SpecialAttack| matches!(attack.shape, AttackShape::Laser { aim: LaserAim::Sideways, .. });
    let speed =
        if special_attacks.channelled_by(id).all(allows_walking) { enemy.speed * speed_factor } else { 0.0 };

    if enemy.altitude.is_some() {
        enemy.is_perched &= direction == Vec3::zeros();
        let is_diving =
            special_attacks.channelled_by(id).any(|attack| matches!(attack.shape, AttackShape::Rush { .. }));
        enemy_flight::climb_or_sink(enemy, target.ground_position(), step, is_diving, nav_grid);
        if enemy.body.velocity.y > 0.0 {
            let level = step.map_or(target.ground_position(), |step| step.position).y;
            direction = enemy_flight::way_out_from_under(&enemy.body, level, collision).unwrap_or(direction);
        }
    } else if let Some(step) =
        step.filter(|step| step.traversal != Traversal::Walk && speed > 0.0 && enemy.body.grounded)
    {
        enemy.hop = Some(Hop::new(feet, step.position, step.traversal));
        enemy.intent.step = None;
        return continue_hop(enemy, &others, collision);
    }

    let before = enemy.body;
    let gravity = if enemy.altitude.is_some() { 0.0 } else { GRAVITY };
    if let Some(velocity) = special_attacks.rush_velocity(id) {
        move_straight(enemy, velocity, gravity, collision);
    } else if speed == 0.0 {
        move_straight(enemy, Vec3::zeros(), gravity, collision);
    } else {
        walk(&mut enemy.body, direction * speed, speed, gravity, &others, collision);
    }
    if gravity > 0.0 {
        stop_at_pit(&mut enemy.body, before, nav_grid);
    }
}

/// A hop was found clear for a body of the player's size, so a wider one is kept out of walls and enemies on its way.
fn continue_hop(enemy: &mut Enemy, others: &[Body], collision: CollisionWorld) {
    let Some(hop) = &mut enemy.hop else { return };
    let (mut feet, has_landed) = hop.advance();
    let shape = enemy.body.shape;
    for other in others {
        let away = horizontal(feet - other.feet);
        feet += normalize_or_zero(away) * (shape.radius + other.shape.radius - away.norm()).max(0.0);
    }
    if has_landed || !hop.is_burrow() {
        feet = shape.resolve_overlaps(collision, feet).unwrap_or(feet);
    }
    let velocity = if has_landed { Vec3::zeros() } else { (feet - enemy.body.feet) / DT };
    enemy.body = Body { feet, velocity, grounded: has_landed, ..enemy.body };
    enemy.hop.take_if(|_| has_landed);
}

/// Undoes a move from the ground to where there is nothing to land on.
fn stop_at_pit(body: &mut Body, before: Body, nav_grid: &NavGrid) {
    let is_safe = |body: &Body| nav_grid.is_over_ground(body.feet);
    let leaves_edge = nav_grid.ground_at(before.feet).is_some_and(|node| node.is_beside_pit());
    if before.grounded && !is_safe(body) && (leaves_edge || !body.grounded) {
        // It slides along the edge if it can, or a route that cuts a corner would hold it there for good.
        let along = [Vec3::x(), Vec3::z()]
            .map(|axis| Body { feet: before.feet + axis * axis.dot(&(body.feet - before.feet)), ..before });
        let moved = |body: &Body| (body.feet - before.feet).norm();
        let slid = along.into_iter().filter(is_safe).max_by(|a, b| moved(a).total_cmp(&moved(b)));
        *body = Body { velocity: horizontal(body.velocity), ..slid.unwrap_or(before) };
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
    if is_out_of_bounds(enemy, room, context.nav_grid()) {
        enemy.body = Body::new(enemy.body.shape, room.center);
        enemy.hop = None;
        enemy.wake_timer = ENTRANCE_TIME;
        special_attacks.interrupt(enemy.id);
        events.push(Event::EnemyAppeared { id: enemy.id, position: room.center });
    }
}

/// An enemy faces its target once it has noticed them, and otherwise the way that it walks.
fn wanted_yaw(enemy: &Enemy, target: &Player) -> f32 {
    let faces_target = enemy.status.alert_timer.is_running() || enemy.wake_timer.is_running();
    let direction = if faces_target { target.target_position() - enemy.body.feet } else { enemy.intent.walk };
    if direction == Vec3::zeros() { enemy.yaw } else { yaw_of(direction) }
}

/// Moves for one tick at a horizontal velocity, whoever is in the way.
fn move_straight(enemy: &mut Enemy, velocity: Vec3, gravity: f32, collision: CollisionWorld) {
    let body = &mut enemy.body;
    body.velocity = velocity + up(body.velocity.y);
    body.advance(collision, gravity);
    body.velocity = horizontal(body.velocity).cap_magnitude(enemy.speed) + up(body.velocity.y);
}

/// Walks for one tick. The body steers round the others, and stays put rather than enter one.
fn walk(
    body: &mut Body,
    mut wanted: Vec3,
    speed: f32,
    gravity: f32,
    others: &[Body],
    collision: CollisionWorld,
) {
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
    body.advance(collision, gravity);
    if others.iter().any(|other| gap(body, other) < gap(&before, other).min(0.0)) {
        *body = Body { velocity: Vec3::zeros(), ..before };
    }
}

fn is_out_of_bounds(enemy: &Enemy, room: &Room, nav_grid: &NavGrid) -> bool {
    let feet = enemy.body.feet;
    if room.distance_inside(feet) < 0.0 {
        return true;
    }
    if enemy.altitude.is_some()
        || enemy.hop.is_some()
        || nav_grid.is_over_ground(feet) && feet.y < MAX_STANDING_HEIGHT
    {
        return false;
    }
    let is_near = |node: &NavNode| !node.is_pit() && (feet.y - node.position.y).abs() <= MAX_STANDING_HEIGHT;
    nav_grid.has_fallen(&enemy.body) || nav_grid.nearest_node(feet, 4, is_near).is_none()
}
