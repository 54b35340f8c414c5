//! Has a companion follow its player, heal them, and throw at enemies.

use crate::{
    context::TickContext,
    event::{EnemyDamageSource, Event},
    world::{Companion, Enemy, FloorState, GRAVITY, Player, Projectiles, Shot, ShotSpec},
};
use ashroot_content::CompanionDef;
use ashroot_core::{
    ids::PlayerId,
    math::{distance_xz, heading, horizontal, move_towards, normalize_or_zero, up, yaw_of},
    time::{DT, Ticks},
};
use ashroot_level::space::{Agility, Body, CollisionWorld, NavGrid, Route};

/// A companion that is further than this many metres from its player, or has fallen into a pit, is teleported
/// to them.
const MAX_DISTANCE: f32 = 16.0;
/// It looks for a place to sit once its player has stood still for this long.
const SETTLE_TIME: Ticks = Ticks(40);
const REPLAN_INTERVAL: Ticks = Ticks(20);
/// Metres a second of what it throws.
const THROW_SPEED: f32 = 32.0;

pub fn update(
    player: &mut Player,
    enemies: &[Enemy],
    projectiles: &mut Projectiles,
    floor_state: &FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let Some(mut companion) = player.companion.take() else { return };
    let definition = &context.content.companions[&companion.kind];
    let collision = context.collision(floor_state);
    follow(&mut companion, player, definition.speed, context.nav_grid(), collision);
    if floor_state.fight.is_some() && companion.heal_cooldown.count_down() && player.is_wounded() {
        companion.heal_cooldown = Ticks::from_seconds(definition.heal_interval);
        player.heal(definition.heal, events);
    }
    if companion.throw_cooldown.count_down()
        && let Some(shot) = throw(&mut companion, definition, player.id, enemies, collision)
    {
        events.push(Event::CompanionThrew { player: player.id, position: shot.position });
        projectiles.add_shot(shot);
    }
    player.companion = Some(companion);
}

fn follow(
    companion: &mut Companion,
    player: &Player,
    speed: f32,
    nav_grid: &NavGrid,
    collision: CollisionWorld,
) {
    let player_feet = player.ground_position();
    if (companion.body.feet - player_feet).norm() > MAX_DISTANCE || nav_grid.has_fallen(&companion.body) {
        companion.body = Body::new(Companion::SHAPE, player.movement.last_foothold);
        companion.route = Route::default();
    }
    let is_player_still = horizontal(player.body.velocity).norm() < 0.5;
    companion.player_still_for =
        if is_player_still { companion.player_still_for + Ticks(1) } else { Ticks(0) };
    if companion.player_still_for < SETTLE_TIME {
        companion.rest_spot = None;
    } else if companion.rest_spot.is_none() {
        // It sits ahead and to the left, where it is seen and hides nothing.
        let ahead = nav_grid.nearest_walkable(player_feet + heading(player.yaw + 0.5) * 3.6, 2);
        companion.rest_spot = Some(ahead.unwrap_or(player_feet));
    }

    let feet = companion.body.feet;
    let goal = companion.rest_spot.unwrap_or(player_feet);
    let has_arrived = distance_xz(goal, feet) < if companion.rest_spot.is_some() { 0.8 } else { 2.5 };
    if companion.replan_timer.count_down() && !has_arrived {
        companion.replan_timer = REPLAN_INTERVAL;
        companion.route = Route::find(nav_grid, feet, goal, Agility::Walks);
    }
    let direction =
        companion.route.follow(feet).filter(|_| !has_arrived).map(|step| step.direction_from(feet));
    companion.yaw = yaw_of(direction.unwrap_or(player_feet - feet));
    let body = &mut companion.body;
    let velocity =
        move_towards(horizontal(body.velocity), direction.unwrap_or_default() * speed, speed * 8.0 * DT);
    body.velocity = velocity + up(body.velocity.y);
    body.advance(collision, GRAVITY);
}

/// A shot at where the nearest visible enemy in range will be.
fn throw(
    companion: &mut Companion,
    definition: &CompanionDef,
    owner: PlayerId,
    enemies: &[Enemy],
    collision: CollisionWorld,
) -> Option<Shot> {
    let from = companion.body.feet + up(0.6);
    let target = enemies
        .iter()
        .filter(|enemy| enemy.is_alive() && enemy.distance_to(from) < definition.range)
        .filter(|enemy| collision.is_clear(from, enemy.body.center()))
        .min_by(|a, b| a.distance_to(from).total_cmp(&b.distance_to(from)))?
        .body;
    let lead = horizontal(target.velocity) * (target.center() - from).norm() / THROW_SPEED;
    let to_target = target.center() + lead - from;
    companion.throw_cooldown = Ticks::from_seconds(definition.interval);
    companion.yaw = yaw_of(to_target);
    Some(Shot::new(ShotSpec {
        owner,
        position: from,
        velocity: normalize_or_zero(to_target) * THROW_SPEED,
        radius: 0.15,
        damage: definition.damage,
        range: definition.range * 1.5,
        source: EnemyDamageSource::Companion,
    }))
}
