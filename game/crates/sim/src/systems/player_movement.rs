//! A player's running, jumping and pulling up onto ledges.

use super::dash;
use crate::{
    context::TickContext,
    event::Event,
    world::{Enemy, FloorState, Loot, Player},
};
use ashroot_content::{DashStyle, Hero};
use ashroot_core::{
    math::{Vec3, heading, horizontal, move_towards, normalize_or_zero, up},
    time::{DT, Ticks},
};
use ashroot_level::{
    loot::{ContainerKind, POT_RADIUS, PedestalKind},
    space::{Body, CollisionWorld, Cylinder, STEP_HEIGHT},
};

/// How long a launch carries a player before they can steer.
const LAUNCH_TIME: Ticks = Ticks(24);
/// How long a weapon's kick does so, and the metres above their ground from which it no longer lifts them.
const KICK_TIME: Ticks = Ticks(7);
const MAX_KICK_HEIGHT: f32 = 1.6;
/// Metres a second of falling above which a landing is an event.
const MIN_LANDING_SPEED: f32 = 3.0;
/// The cosine of the widest angle between a player's view and a ledge that they pull up onto.
const MIN_LEDGE_FACING: f32 = 0.4;
/// How fast an updraft carries a player, in metres a second, and how quickly it gets them to that speed.
const UPDRAFT_SPEED: f32 = 9.0;
const UPDRAFT_ACCELERATION: f32 = 70.0;
const POT: Cylinder = Cylinder { radius: POT_RADIUS, height: 0.7 };
const PEDESTAL: Cylinder = Cylinder { radius: PedestalKind::RADIUS, height: PedestalKind::HEIGHT };

pub fn move_player(player: &mut Player, collision: CollisionWorld, hero: &Hero, events: &mut Vec<Event>) {
    player.yaw = player.input.yaw_radians();
    player.pitch = player.input.pitch_radians();
    player.is_aiming = player.input.aim;
    player.invulnerable_timer.count_down();
    player.linger_timer.count_down();
    buffer_presses(player, hero);
    dash::update(player, collision, hero, events);
    jump(player, hero, events);
    steer(player, hero);
    pull_up(player, collision, hero, events);

    let fall_speed = -player.body.velocity.y;
    player.body.advance(
        collision,
        if player.dash_timer.is_running() { hero.dash.gravity(hero.gravity) } else { hero.gravity },
    );
    player.movement.coyote_timer.count_down();
    if player.body.grounded {
        player.movement.ground_height = player.body.feet.y;
        player.movement.air_jumps_left = player.attributes.air_jumps as u32;
        player.movement.coyote_timer = Ticks::from_seconds(hero.coyote_time) + Ticks(1);
        if fall_speed > MIN_LANDING_SPEED {
            events.push(Event::Landed { player: player.id, speed: fall_speed });
        }
    }
}

/// Keeps a player out of enemies, pots and pedestals.
pub fn push_out_of_obstacles(
    player: &mut Player,
    enemies: &[Enemy],
    loot: &Loot,
    floor_state: &FloorState,
    context: &TickContext,
) {
    let collision = context.collision(floor_state);
    let containers = context.floor.containers().zip(&loot.opened);
    let pots = containers
        .filter(|((_, container), is_broken)| container.kind == ContainerKind::Pot && !**is_broken)
        .map(|((_, pot), _)| Body::new(POT, pot.position));
    let pedestals = loot
        .pedestals
        .iter()
        .filter(|pedestal| pedestal.is_present(context.floor, floor_state))
        .map(|pedestal| Body::new(PEDESTAL, pedestal.position));
    let body = &mut player.body;
    for obstacle in enemies.iter().map(|enemy| enemy.body).chain(pots).chain(pedestals) {
        let away = horizontal(body.feet - obstacle.feet);
        let overlap = obstacle.shape.radius + body.shape.radius - away.norm();
        let is_alongside =
            (-body.shape.height..obstacle.shape.height).contains(&(body.feet.y - obstacle.feet.y));
        if overlap > 0.0 && is_alongside {
            body.slide(collision, normalize_or_zero(away) * overlap.min(0.5));
        }
    }
}

/// Throws a player `height` metres up, at a horizontal velocity.
pub fn launch(player: &mut Player, velocity: Vec3, height: f32, hero: &Hero) {
    player.body.velocity = velocity + up(speed_to_reach(height, hero));
    player.body.grounded = false;
    player.dash_timer = Ticks(0);
    player.movement.coyote_timer = Ticks(0);
    player.movement.launch_timer = LAUNCH_TIME;
}

/// Throws a player `height` metres straight up. They can still steer.
pub fn toss(player: &mut Player, height: f32, hero: &Hero) {
    player.body.velocity.y = speed_to_reach(height, hero);
    player.body.grounded = false;
    player.movement.coyote_timer = Ticks(0);
}

/// Throws a player along the velocity of their weapon's kick. It lifts them only near the ground, so nobody flies by it.
pub fn kick(player: &mut Player, velocity: Vec3) {
    if player.dash_timer.is_running() {
        return;
    }
    let body = &mut player.body;
    let lifts = velocity.y > horizontal(velocity).norm() / 2.0
        && body.feet.y < player.movement.ground_height + MAX_KICK_HEIGHT;
    let running = (horizontal(body.velocity) + horizontal(velocity)).cap_magnitude(velocity.norm());
    body.velocity = running + up(if lifts { velocity.y.max(body.velocity.y) } else { body.velocity.y });
    body.grounded &= !lifts;
    player.movement.launch_timer = player.movement.launch_timer.max(KICK_TIME);
}

/// Has an updraft speed a player upwards, so that they come to rest at the height `top`.
pub fn lift(player: &mut Player, top: f32, hero: &Hero) {
    let wanted = speed_to_reach(top - player.body.feet.y, hero).min(UPDRAFT_SPEED);
    let velocity = &mut player.body.velocity;
    velocity.y = velocity.y.max((velocity.y + (hero.gravity + UPDRAFT_ACCELERATION) * DT).min(wanted));
    player.body.grounded = false;
    player.movement.air_jumps_left = player.attributes.air_jumps as u32;
}

/// A player in the air who pushes against a ledge within reach rises just enough to get onto it.
fn pull_up(player: &mut Player, collision: CollisionWorld, hero: &Hero, events: &mut Vec<Event>) {
    let direction = normalize_or_zero(player.input.move_direction());
    // To back or sidestep into a ledge is part of a dodge, which must not be thrown upwards.
    let faces_ledge = direction.dot(&heading(player.yaw)) > MIN_LEDGE_FACING;
    if player.body.grounded || player.dash_timer.is_running() || !faces_ledge || hero.ledge_reach == 0.0 {
        return;
    }
    let Some(ledge) = player.body.ledge_ahead(collision, direction, hero.ledge_reach) else { return };
    let rise = ledge - player.body.feet.y;
    if player.body.velocity.y < speed_to_reach(rise - STEP_HEIGHT, hero) {
        player.body.velocity.y = speed_to_reach(rise, hero);
        events.push(Event::PulledUp { player: player.id });
    }
}

/// The upward speed at which a player rises by `height`.
fn speed_to_reach(height: f32, hero: &Hero) -> f32 {
    (2.0 * hero.gravity * height).sqrt()
}

/// A press that comes a moment too early still counts.
fn buffer_presses(player: &mut Player, hero: &Hero) {
    let buffer_time = Ticks::from_seconds(hero.input_buffer) + Ticks(1);
    player.movement.jump_buffer.count_down();
    player.movement.dash_buffer.count_down();
    if player.pressed(|input| input.jump) {
        player.movement.jump_buffer = buffer_time;
    }
    if player.pressed(|input| input.dash) {
        player.movement.dash_buffer = buffer_time;
    }
}

fn jump(player: &mut Player, hero: &Hero, events: &mut Vec<Event>) {
    let movement = &mut player.movement;
    let is_on_ground = movement.coyote_timer.is_running();
    let can_jump = (is_on_ground || movement.air_jumps_left > 0)
        && (!player.dash_timer.is_running() || hero.dash.style == DashStyle::Slide);
    if !can_jump || !movement.jump_buffer.is_running() {
        return;
    }
    if !is_on_ground {
        movement.air_jumps_left -= 1;
    }
    movement.jump_buffer = Ticks(0);
    movement.coyote_timer = Ticks(0);
    player.body.velocity.y = speed_to_reach(hero.jump_height, hero);
    player.body.grounded = false;
    events.push(Event::Jumped { player: player.id });
    if player.dash_timer.is_running() {
        player.movement.launch_timer = player.dash_timer;
        dash::end(player, hero, events);
    }
}

fn steer(player: &mut Player, hero: &Hero) {
    let speed = player.attributes.speed;
    if player.dash_timer.is_running() {
        dash::steer(player, hero);
    } else if player.movement.launch_timer.count_down() {
        // Stopping and turning are as quick as starting, so that a dodge never drifts.
        let grip = if player.body.grounded { 1.0 } else { hero.air_control };
        let speed_factor = player.ground_speed_factor * if player.is_aiming { hero.aim.speed } else { 1.0 };
        let wanted = player.input.move_direction() * speed * speed_factor;
        let velocity = player.body.velocity;
        player.body.velocity =
            move_towards(horizontal(velocity), wanted, speed / hero.run_up * grip * DT) + up(velocity.y);
    }
}
