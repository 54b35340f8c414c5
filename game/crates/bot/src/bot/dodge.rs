//! Picks a way through bullets, menaces and hazards: tries a handful of manoeuvres against their likely paths.

use super::{COMFORT, senses::Senses, skill::Traits};
use ashroot_sim::{bullet::Motion, special_attack::{SpecialAttackKind, SpecialAttack}, run::Run};
use ashroot_level::{hazard::Hazard, space::Cylinder};
use ashroot_content::HazardEffect;
use ashroot_core::{math::{Vec3, distance_xz, heading, horizontal, move_towards, rotate_about, up, yaw_of}, time::{DT, Ticks}};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// Ticks between the points at which paths are compared.
const STEP_TICKS: u32 = 6;
const STEP: f32 = STEP_TICKS as f32 * DT;
const DIRECTIONS: u32 = 8;
/// Metres by which it likes to miss a bullet.
const BERTH: f32 = 0.3;
/// Metres from an enemy within which it would rather not go.
const ARMS_LENGTH: f32 = 7.0;
/// It pays no heed to hazards further off than this many metres.
const HEED: f32 = 8.0;
/// The danger of a hit within four tenths of a second.
const HOPELESS: f32 = 7.0;
/// It keeps off ground that will be struck within this many seconds.
const LEAD: f32 = 0.6;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Manoeuvre {
    pub direction: Vec3,
    pub jump: bool,
    pub dash: bool,
    /// It expects to be hit even so.
    pub is_hopeless: bool,
}

/// Where a bullet will be during one step of the look-ahead.
struct Threat {
    step: usize,
    from: Vec3,
    delta: Vec3,
    radius: f32,
}

pub(super) fn choose(run: &Run, senses: &Senses, wish: Vec3, traits: &Traits) -> Manoeuvre {
    let threats = threats(run, senses, traits);
    let enemies: Vec<Vec3> = senses.enemies(run, COMFORT).filter(|line| line.dot(&wish) <= 0.0).collect();
    let plain = Manoeuvre { direction: wish, ..Manoeuvre::default() };
    let player = &run.world().player;
    let hazards: Vec<_> =
        run.hazards_shown().filter(|(hazard, _)| hazard.distance_to(player.body.feet) < HEED).collect();
    let menaces: Vec<&SpecialAttack> = senses.menaces(run, traits.reaction).collect();
    if threats.is_empty() && hazards.is_empty() && menaces.is_empty() && run.world().bombs.is_empty() {
        return plain;
    }
    let directions = (0..DIRECTIONS).map(|n| heading(yaw_of(wish) + n as f32 * TAU / DIRECTIONS as f32));
    let (mut best, mut least) = (plain, f32::MAX);
    // Plainer moves come first, so that a safe one spares the search for the rest.
    for (jump, dash, effort) in [(false, false, 0.0), (true, false, 1.5), (false, true, 4.0)] {
        if (jump && !player.body.grounded) || (dash && player.dashes < 1.0) {
            continue;
        }
        for direction in directions.clone().chain((!dash).then(Vec3::zeros)) {
            let (manoeuvre, reluctance) = (
                Manoeuvre { direction, jump, dash, is_hopeless: false },
                effort + (direction - wish).norm() / 2.0 + rashness(run, senses, &enemies, direction, dash),
            );
            if reluctance < least {
                let danger = danger(run, manoeuvre, &threats, (&hazards, &menaces), traits.look_ahead);
                if reluctance + danger < least {
                    (best, least) =
                        (Manoeuvre { is_hopeless: danger > HOPELESS, ..manoeuvre }, reluctance + danger);
                }
            }
        }
    }
    best
}

/// What it dislikes about a direction, bullets in view aside: it leads up to an enemy, or where the ring shows bullets.
fn rashness(run: &Run, senses: &Senses, enemies: &[Vec3], direction: Vec3, dash: bool) -> f32 {
    let stride = direction * if dash { 7.0 } else { 3.0 };
    let crowding: f32 = enemies
        .iter()
        .map(|line| ((line.norm().min(ARMS_LENGTH) - (line - stride).norm()) / 2.0).max(0.0))
        .sum();
    let marked = senses.marks(run).any(|threat| heading(threat.yaw).dot(&direction) > 0.85);
    3.0 * crowding + f32::from(marked) * if dash { 3.0 } else { 1.0 }
}

/// The stretches of bullet path that the player could get in the way of.
fn threats(run: &Run, senses: &Senses, traits: &Traits) -> Vec<Threat> {
    let player = &run.world().player;
    let reach = |step: usize| 2.0 + player.stats.speed * STEP * (step + 4) as f32;
    let mut threats = Vec::new();
    for bullet in senses.bullets(run.world().now, traits.reaction).filter(|_| run.world().time_stop.0 < 30) {
        let (mut from, mut delta) = (bullet.position, bullet.velocity * STEP);
        if (from - player.body.feet).norm()
            > reach(traits.look_ahead) + delta.norm() * traits.look_ahead as f32
        {
            continue;
        }
        let mut weaving = bullet;
        for step in 0..traits.look_ahead {
            if matches!(bullet.motion, Motion::Zigzag | Motion::Rebounding(1..)) {
                (delta, weaving) = weaving.predict_with_bounces(run.collision(), STEP);
            } else if bullet.curve != 0.0 {
                delta = rotate_about(delta, Vec3::y(), bullet.curve * STEP * if step == 0 { 0.5 } else { 1.0 });
            }
            if horizontal(from - player.body.feet).norm() < reach(step) && from.y < player.body.feet.y + 4.0 {
                threats.push(Threat { step, from, delta, radius: bullet.radius });
            }
            from += delta;
        }
    }
    threats
}

/// How bad a manoeuvre looks. Early hits count for more, as later ones can still be dodged.
fn danger(
    run: &Run,
    manoeuvre: Manoeuvre,
    threats: &[Threat],
    (hazards, menaces): (&[(&Hazard, HazardEffect)], &[&SpecialAttack]),
    steps: usize,
) -> f32 {
    let (path, safe_steps) = foresee(run, manoeuvre, steps);
    let hurt_box = run.world().player.hurtbox(run.hero()).shape;
    let mut danger = 0.0;
    for (step, &feet) in path.iter().enumerate().skip(1 + safe_steps) {
        let seconds = run.world().now.seconds() + step as f32 * STEP;
        let touched =
            hazards.iter().filter(|(hazard, effect)| hazard.touches(*effect, seconds, feet, BERTH * 1.5));
        danger += touched.map(|&(_, effect)| dread(effect)).fold(0.0, f32::max) / step as f32;
        let ahead = step as f32 * STEP;
        let covers = |menace: &&&SpecialAttack| {
            let is_in_lane = menace.shape.kind() == SpecialAttackKind::Rush && menace.shape.distance_to(feet) < 0.5 + BERTH;
            menace.is_active_in(ahead, LEAD) && (is_in_lane || menace.covers(hurt_box, feet, ahead, BERTH))
        };
        danger += menaces
            .iter()
            .filter(covers)
            .map(|menace| if menace.is_active_in(ahead, STEP) { 25.0 } else { 2.0 })
            .sum::<f32>()
            / step as f32;
        let trips = |menace: &&SpecialAttack| menace.is_tripped(Cylinder::PLAYER, feet, ahead, BERTH * 2.0);
        danger += if menaces.iter().any(trips) { 25.0 / step as f32 } else { 0.0 };
        let bombs =
            run.world().bombs.iter().filter(|bomb| {
                bomb.fuse.seconds() < ahead + LEAD && distance_xz(bomb.position, feet) < bomb.radius + BERTH
            });
        danger += bombs.count() as f32 * 5.0 / step as f32;
    }
    for threat in threats.iter().filter(|threat| threat.step >= safe_steps) {
        let (feet, stride) = (path[threat.step], path[threat.step + 1] - path[threat.step]);
        let touches = |berth: f32| {
            hurt_box.sweep_sphere(feet, threat.from, threat.delta - stride, threat.radius + berth).is_some()
        };
        if touches(BERTH) {
            danger += if touches(0.06) { 30.0 } else { 3.0 } / (1.0 + threat.step as f32);
        }
    }
    danger
}

/// How much it minds touching a hazard, where a hit by a bullet is 30.
fn dread(effect: HazardEffect) -> f32 {
    match effect {
        HazardEffect::Slow(_) => 0.15,
        HazardEffect::Launch { .. } | HazardEffect::Snare => 3.0,
        _ => 20.0,
    }
}

/// Where the feet will be after each step, and for how many steps nothing can hurt.
fn foresee(run: &Run, manoeuvre: Manoeuvre, steps: usize) -> (Vec<Vec3>, usize) {
    let (hero, player, terrain) = (run.hero(), &run.world().player, run.collision());
    let (mut body, speed) = (player.body, player.stats.speed);
    let dash_ticks = if manoeuvre.dash { (hero.dash.seconds / DT).round() as u32 } else { player.dash_timer.0 };
    if manoeuvre.dash {
        body.velocity = manoeuvre.direction * speed * hero.dash.speed;
    } else if manoeuvre.jump {
        (body.velocity.y, body.grounded) = ((2.0 * hero.gravity * hero.jump_height).sqrt(), false);
    }
    let mut path = vec![body.feet];
    for tick in 0..steps as u32 * STEP_TICKS {
        let dashing = tick < dash_ticks;
        if !dashing {
            let grip = if body.grounded { 1.0 } else { hero.air_control };
            let running = horizontal(body.velocity).cap_magnitude(speed);
            body.velocity =
                move_towards(running, manoeuvre.direction * speed * player.ground_speed_factor, speed / hero.run_up * grip * DT)
                    + up(body.velocity.y);
        }
        body.advance(terrain, if dashing { 0.0 } else { hero.gravity });
        if (tick + 1) % STEP_TICKS == 0 {
            path.push(body.feet);
        }
    }
    let linger = if dash_ticks > 0 { Ticks::from_seconds(hero.dash.linger).0 } else { 0 };
    (path, ((dash_ticks + linger).max(player.invulnerable_timer.0) / STEP_TICKS) as usize)
}
