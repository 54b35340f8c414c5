//! Turns a player's fire button into shots.

use super::player_movement;
use crate::{
    context::TickContext,
    event::{EnemyDamageSource, Event},
    input::CameraBoom,
    world::{Enemy, Leg, Player, Projectiles, Shot, ShotFlight, ShotSpec},
};
use ashroot_content::{FireMode, Weapon};
use ashroot_core::{
    math::{Vec3, direction, normalize_or_zero, pitch_of, yaw_of},
    time::{DT, Ticks},
};
use ashroot_level::space::CollisionWorld;

/// A press that is shorter than this many seconds fires once, however quick the weapon is.
const TAP_SECONDS: f32 = 0.2;
/// The least seconds between two shots of a weapon that charges, and the least share of its damage that one does.
const MIN_CHARGE_INTERVAL: f32 = 0.25;
const MIN_DRAW_FACTOR: f32 = 0.1;
/// A streak of hits ends after this long without one.
const STREAK_TIME: Ticks = Ticks(120);
/// Radians between one extra projectile and the next.
const EXTRA_PROJECTILE_ANGLE: f32 = 0.035;
/// The crosshair ignores what is less than this many metres ahead of the eye.
const CROSSHAIR_NEAR: f32 = 0.3;

/// Fires the shots of this tick. A weapon that is quicker than the ticks fires several.
pub fn fire(
    player: &mut Player,
    enemies: &[Enemy],
    projectiles: &mut Projectiles,
    collision: CollisionWorld,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let hero = context.hero;
    let weapon = player.gear.weapon(hero, context.content);
    let draw = player.draw();
    update_trigger(player, weapon, context);
    if player.trigger.cooldown > 0.0 {
        return;
    }
    let was_pressed = std::mem::take(&mut player.trigger.press_buffer).is_running();
    let is_repeating = weapon.mode == FireMode::Automatic && player.trigger.held_for.seconds() >= TAP_SECONDS;
    if player.is_shielded || !(was_pressed || is_repeating) {
        player.trigger.cooldown = 0.0;
        return;
    }
    let mut beat = player.trigger.beat.filter(|_| was_pressed);
    let aim = line_of_fire(player, player.attributes.range, enemies, collision);
    loop {
        // The remainder is carried over, so that a rate of fire need not divide the tick rate.
        let is_charged = weapon.mode == FireMode::Charge;
        player.trigger.cooldown +=
            if is_charged { MIN_CHARGE_INTERVAL } else { 1.0 / player.attributes.fire_rate };
        let draw_factor = if is_charged { (draw * draw).max(MIN_DRAW_FACTOR) } else { 1.0 };
        let beat_factor = if player.input.auto_beat {
            player.flow.count_untimed_shot(&hero.flow, &player.attributes)
        } else {
            player.flow.count_shot(beat.take(), &hero.flow, &player.attributes)
        };
        // Without timing, one shot in each beat still sets off the effects that ask for one.
        let chain = if player.input.auto_beat { player.flow.claim_beat().into() } else { player.flow.chain };
        events.push(Event::Fired { player: player.id, chain });
        fire_once(player, weapon, aim, beat_factor * draw_factor, chain > 0, projectiles, context);
        if weapon.kick > 0.0 {
            player_movement::kick(player, -aim * weapon.kick);
        }
        if !(is_repeating && player.trigger.cooldown < 0.0) {
            break;
        }
    }
}

/// Counts the hits in a row of a player's shots.
pub fn count_hit_streak(player: &mut Player, events: &[Event]) {
    let trigger = &mut player.trigger;
    if trigger.streak_timer.count_down() {
        trigger.hit_streak = 0;
    }
    for event in events.iter().filter(|event| event.concerns(player.id)) {
        match event {
            Event::EnemyHurt { source: EnemyDamageSource::Shot | EnemyDamageSource::Critical, .. } => {
                trigger.hit_streak = trigger.hit_streak.saturating_add(1);
                trigger.streak_timer = STREAK_TIME;
            }
            Event::ShotHitWall { is_wasted: true, .. } => trigger.hit_streak = 0,
            _ => {}
        }
    }
}

/// For a weapon that charges, the release of the trigger counts as its press.
fn update_trigger(player: &mut Player, weapon: &Weapon, context: &TickContext) {
    let is_pressed = if weapon.mode == FireMode::Charge {
        player.pressed(|input| !input.fire)
    } else {
        player.pressed(|input| input.fire)
    };
    let trigger = &mut player.trigger;
    trigger.cooldown -= DT;
    trigger.press_buffer.count_down();
    trigger.held_for = if player.input.fire { trigger.held_for + Ticks(1) } else { Ticks(0) };
    if is_pressed {
        trigger.press_buffer = Ticks::from_seconds(context.hero.input_buffer) + Ticks(1);
        trigger.beat = player.flow.beat_now(&context.hero.flow);
    }
}

/// The direction from the eye to what the crosshair is on. Over the shoulder, that is not the way the player looks.
fn line_of_fire(player: &Player, range: f32, enemies: &[Enemy], collision: CollisionWorld) -> Vec3 {
    let eye = player.eye();
    let aim = player.aim();
    if player.input.boom == CameraBoom(0) {
        return aim;
    }
    let camera = eye + player.input.boom.offset(player.yaw, player.pitch);
    let from = camera + aim * ((eye - camera).dot(&aim) + CROSSHAIR_NEAR);
    let ray = aim * range;
    let hits = enemies
        .iter()
        .filter_map(|enemy| enemy.sweep_sphere(from, ray, 0.0))
        .chain(collision.raycast(from, ray));
    normalize_or_zero(from + ray * hits.fold(1.0, f32::min) - eye)
}

/// Adds the weapon's pellets, and the extra projectiles that the player's attributes give.
fn fire_once(
    player: &mut Player,
    weapon: &Weapon,
    aim: Vec3,
    damage_factor: f32,
    is_on_beat: bool,
    projectiles: &mut Projectiles,
    context: &TickContext,
) {
    let hero = context.hero;
    let attributes = if is_on_beat { player.attributes_on_beat() } else { player.attributes };
    player.run_stats.shots += 1;
    let shot_type = pay_for_shot_type(player, weapon, context);
    let damage =
        attributes.damage * damage_factor * shot_type.map_or(1.0, |id| context.content.shot_types[id].damage);
    let spread = attributes.spread.to_radians() * if player.input.aim { hero.aim.spread } else { 1.0 };

    let pellets = (0..weapon.pellets).map(|_| (0.0, 1.0));
    // Extra projectiles go to the left and to the right in turn.
    let extras = (0..attributes.extra_projectiles as u32).map(|index| {
        let step = if index % 2 == 0 { EXTRA_PROJECTILE_ANGLE } else { -EXTRA_PROJECTILE_ANGLE };
        ((index / 2 + 1) as f32 * step, hero.split_damage * weapon.pellets as f32)
    });
    let flight = ShotFlight {
        gravity: weapon.gravity,
        guidance: weapon.guidance.to_radians(),
        knockback: weapon.knockback,
        leg: if weapon.returns { Leg::Outward } else { Leg::OneWay },
    };
    for (angle, share) in pellets.chain(extras) {
        let yaw_offset = angle + player.rng.plus_minus(spread);
        let pitch_offset = player.rng.plus_minus(spread * 0.6);
        let is_straight = yaw_offset == 0.0 && pitch_offset == 0.0;
        let direction =
            if is_straight { aim } else { direction(yaw_of(aim) + yaw_offset, pitch_of(aim) + pitch_offset) };
        let shot = Shot::new(ShotSpec {
            owner: player.id,
            // The eye is never inside a wall, so no shot starts on the far side of one.
            position: player.eye(),
            velocity: direction * weapon.shot_speed * attributes.shot_speed,
            radius: weapon.shot_radius,
            damage: damage * share,
            range: attributes.range,
            source: EnemyDamageSource::Shot,
        });
        let shot = shot.with_attributes(&attributes, &mut player.rng);
        projectiles.add_shot(Shot {
            shot_type: shot_type.cloned(),
            is_from_muzzle: true,
            flight,
            is_on_beat,
            ..shot
        });
    }
}

/// Takes the mana for the chosen shot type, and returns its id. Without the mana, it is the hero's first type.
fn pay_for_shot_type<'a>(
    player: &mut Player,
    weapon: &Weapon,
    context: &TickContext<'a>,
) -> Option<&'a String> {
    let shot_types = &context.hero.shot_types;
    let cost = |id: &String| context.content.shot_types[id].cost(weapon);
    let chosen =
        shot_types.get(usize::from(player.input.shot_type)).filter(|id| cost(id) <= player.mana + 1e-4);
    player.gain_mana(-chosen.map_or(0.0, cost));
    chosen.or(shot_types.first())
}
