//! The leaves of a behaviour tree that start special attacks, shield, heal, summon and leap.

use super::{AiAction, AiInput, AiOutput, Hop, Status, places};
use crate::special_attack::{AttackShape, AttackTiming, LaserAim, SpecialAttackKind};
use ashroot_content::{Laser, Lob, Quake, Rush, ScenePoint};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, horizontal, normalize_or_zero, right_of, up, yaw_of},
    range::Span,
    rng::Rng,
    time::{TICK_RATE, Ticks},
};
use ashroot_level::space::Traversal;
use std::f32::consts::TAU;

/// No enemy summons others into a room that has this many.
const SUMMON_LIMIT: usize = 12;
/// A quake lasts longer than a jump or a dash.
const QUAKE_SECONDS: f32 = 0.9;
/// A stomp's wind-up is long enough to walk out of it from the enemy's side.
const STOMP_TIMING: AttackTiming = AttackTiming { telegraph: 1.1, duration: 0.2 };
/// Metres by which a stomp reaches beyond point-blank range, so that a player cannot keep to its very edge.
const STOMP_MARGIN: f32 = 0.5;
const REGENERATION_PULSES_A_SECOND: u32 = 2;
/// How many random points are tried for a quake's first safe zone, and again for the others.
const SAFE_ZONE_TRIES: u32 = 40;

pub(super) fn raise_shield(health: f32, seconds: f32, output: &mut AiOutput) -> Status {
    output.actions.push(AiAction::RaiseShield { health, seconds });
    Status::Succeeded
}

pub(super) fn heal_ally(health: f32, input: &AiInput, output: &mut AiOutput) -> Status {
    if !input.has_ally_to_heal {
        return Status::Failed;
    }
    output.actions.push(AiAction::HealAlly { health });
    Status::Succeeded
}

pub(super) fn summon(enemy: &str, count: u32, input: &AiInput, output: &mut AiOutput) -> Status {
    if input.enemy_count >= SUMMON_LIMIT {
        return Status::Failed;
    }
    output.actions.push(AiAction::Summon { enemy: enemy.to_owned(), count });
    Status::Succeeded
}

/// Runs until the enemy has landed. One that is in the air already only finishes that hop.
pub(super) fn leap(metres: Span, age: Ticks, input: &AiInput, output: &mut AiOutput) -> Status {
    if age > Ticks(0) || input.is_hopping {
        return Status::running_until(!input.is_hopping);
    }
    let has_clear_arc = |to: Vec3| {
        let hop = Hop::new(input.body.feet, to, Traversal::Jump);
        let middle = |eighths: u32| hop.position(eighths as f32 / 8.0) + up(input.body.shape.height / 2.0);
        (0..8).all(|eighths| input.collision.is_clear(middle(eighths), middle(eighths + 1)))
    };
    let Some(to) = places::landing(input, metres, has_clear_arc, output.rng) else { return Status::Failed };
    output.actions.push(AiAction::Hop(Hop::new(input.body.feet, to, Traversal::Jump)));
    Status::Running
}

pub(super) fn leap_to(points: &[ScenePoint], age: Ticks, input: &AiInput, output: &mut AiOutput) -> Status {
    hop_to(points, age, input, output, |to| Hop::new(input.body.feet, to, Traversal::Jump))
}

pub(super) fn burrow_to(points: &[ScenePoint], age: Ticks, input: &AiInput, output: &mut AiOutput) -> Status {
    hop_to(points, age, input, output, |to| Hop::burrow(input.body.feet, to, input.body.shape.height + 1.0))
}

fn hop_to(
    points: &[ScenePoint],
    age: Ticks,
    input: &AiInput,
    output: &mut AiOutput,
    hop: impl FnOnce(Vec3) -> Hop,
) -> Status {
    if age > Ticks(0) || input.is_hopping {
        return Status::running_until(!input.is_hopping);
    }
    let Some(to) = places::scene_point(input, points, output.rng) else { return Status::Failed };
    output.actions.push(AiAction::Hop(hop(to)));
    Status::Running
}

pub(super) fn set_altitude(metres: f32, output: &mut AiOutput) -> Status {
    output.actions.push(AiAction::SetAltitude(metres));
    Status::Succeeded
}

pub(super) fn regenerate(
    fraction: f32,
    seconds: f32,
    age: Ticks,
    input: &AiInput,
    output: &mut AiOutput,
) -> Status {
    if !input.can_be_healed {
        return Status::success_if(age > Ticks(0));
    }
    let pulses = (seconds * REGENERATION_PULSES_A_SECOND as f32).round();
    let period = TICK_RATE / REGENERATION_PULSES_A_SECOND;
    if age.0.is_multiple_of(period) {
        output.actions.push(AiAction::Regenerate { health_fraction: fraction / pulses });
    }
    Status::running_until(age.0 + 1 >= pulses as u32 * period)
}

pub(super) fn lob(lob: &Lob, age: Ticks, input: &AiInput, output: &mut AiOutput) -> Status {
    let wind_up = Ticks::from_seconds(lob.wind_up);
    let interval = Ticks::from_seconds(lob.interval).0;
    if age == Ticks(0) {
        output.actions.push(AiAction::Telegraph(SpecialAttackKind::Lob));
    }
    output.wind_up = output.wind_up.max((age.seconds() / lob.wind_up).clamp(f32::EPSILON, 1.0));
    if age < wind_up || !age.since(wind_up).0.is_multiple_of(interval) {
        return Status::Running;
    }
    let bomb = AttackShape::Lob {
        from: input.body.feet + up(input.body.shape.height),
        target: input.target,
        flight: Ticks::from_seconds(lob.flight),
        radius: lob.radius,
    };
    let timing = AttackTiming { telegraph: lob.flight + lob.swell, duration: 0.0 };
    output.special_attacks.start(input.id, bomb, timing, lob.damage);
    let bombs_thrown = age.since(wind_up).0 / interval + 1;
    Status::running_until(bombs_thrown >= lob.bombs)
}

pub(super) fn start_laser(laser: &Laser, input: &AiInput, output: &mut AiOutput) {
    let turn = laser.sweep.to_radians() * output.rng.sign();
    let to_target = yaw_of(horizontal(input.target - input.body.feet));
    output.actions.push(AiAction::Telegraph(SpecialAttackKind::Laser));
    for index in 0..laser.beams {
        // A sweeping laser is on the target half way through.
        let offset = index as f32 * TAU / laser.beams as f32 - turn * laser.seconds / 2.0;
        add_laser(laser, to_target + offset, turn, LaserAim::Player(offset), input, output);
    }
}

pub(super) fn start_patrol_laser(laser: &Laser, input: &AiInput, output: &mut AiOutput) {
    let to_target = horizontal(input.target - input.body.feet);
    let sideways = input.patrol_direction.map_or(normalize_or_zero(to_target), right_of);
    let yaw = yaw_of(sideways * sideways.dot(&to_target).signum());
    output.actions.push(AiAction::Telegraph(SpecialAttackKind::Laser));
    add_laser(laser, yaw, 0.0, LaserAim::Sideways, input, output);
}

fn add_laser(laser: &Laser, yaw: f32, turn: f32, aim: LaserAim, input: &AiInput, output: &mut AiOutput) {
    let height = laser.height.metres();
    let from = input.body.feet + up(height);
    let shape =
        AttackShape::Laser { from, yaw, tilt: 0.0, length: 0.0, height, turn, drift: Vec3::zeros(), aim };
    output.special_attacks.start(input.id, shape, timing(laser.wind_up, laser.seconds, input), laser.damage);
}

pub(super) fn start_rush(rush: &Rush, input: &AiInput, output: &mut AiOutput) {
    let shape = AttackShape::Rush {
        from: input.body.feet,
        remaining: horizontal(input.target - input.body.feet),
        speed: rush.speed * input.speed_factor,
        body: input.body.shape,
    };
    output.actions.push(AiAction::Telegraph(SpecialAttackKind::Rush));
    // The duration follows from the length of the lane, as that is aimed.
    output.special_attacks.start(input.id, shape, timing(rush.wind_up, 0.0, input), rush.damage);
}

pub(super) fn start_quake(quake: &Quake, input: &AiInput, output: &mut AiOutput) {
    let shape =
        AttackShape::Quake { safe_zones: place_safe_zones(quake, input, output.rng), radius: quake.radius };
    output.actions.push(AiAction::Telegraph(SpecialAttackKind::Quake));
    output.special_attacks.start(input.id, shape, timing(quake.wind_up, QUAKE_SECONDS, input), quake.damage);
}

pub(super) fn start_stomp(input: &AiInput, output: &mut AiOutput) {
    let shape = AttackShape::Stomp {
        center: input.ground_under_body(),
        radius: input.firing.point_blank_range() + STOMP_MARGIN,
    };
    output.actions.push(AiAction::Telegraph(SpecialAttackKind::Stomp));
    let timing = timing(STOMP_TIMING.telegraph, STOMP_TIMING.duration, input);
    output.special_attacks.start(input.id, shape, timing, input.stomp_damage);
}

/// A slowed enemy takes longer over its wind-up.
fn timing(wind_up: f32, duration: f32, input: &AiInput) -> AttackTiming {
    AttackTiming { telegraph: wind_up / input.speed_factor, duration }
}

/// The first safe zone is a short, level, straight run from the target, on the enemy's side of them, where they are
/// looking. If there is no such place, it is where they stand. The others are spread over the room.
fn place_safe_zones(quake: &Quake, input: &AiInput, rng: &mut Rng) -> Vec<Vec3> {
    let target = input.player_ground;
    let is_usable = |zone: Vec3| {
        distance_xz(zone, input.body.feet) > input.body.shape.radius + quake.radius
            && input.room.hazards.iter().all(|hazard| hazard.distance_to(zone) > 1.0)
    };
    let is_straight_run = |zone: Vec3| {
        let mut steps = (1..=8).map(|step| target.lerp(&zone, step as f32 / 8.0));
        steps.all(|step| {
            input.nav_grid.has_clearance(step)
                || (distance_xz(step, target) < 2.5 && input.nav_grid.is_over_ground(step))
        }) && (zone.y - target.y).abs() < 0.4
            && input.collision.is_clear(target + up(0.5), zone + up(0.5))
    };
    let to_enemy = yaw_of(input.body.feet - target);
    let mut nearby = (0..SAFE_ZONE_TRIES).filter_map(|attempt| {
        let yaw = to_enemy + rng.plus_minus(0.5 + attempt as f32 * 0.07);
        input.open_ground(target + heading(yaw) * (quake.radius + rng.between(2.5, 4.5)))
    });
    let mut zones = vec![nearby.find(|&zone| is_usable(zone) && is_straight_run(zone)).unwrap_or(target)];
    for _ in 0..SAFE_ZONE_TRIES {
        let offset =
            Vec3::new(rng.plus_minus(1.0), 0.0, rng.plus_minus(1.0)).component_mul(&input.room.half_size);
        let Some(zone) = input.open_ground(input.room.placement.origin + offset) else { continue };
        let is_far_from_others = zones.iter().all(|&other| distance_xz(other, zone) > 4.0 * quake.radius);
        if zones.len() < quake.havens as usize && is_far_from_others && is_usable(zone) {
            zones.push(zone);
        }
    }
    zones
}
