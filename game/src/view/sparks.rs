//! Specks of light: bursts that answer events. None of them can hurt, so all are cool or pale.

use super::{eyes::SHOT_COLOR, foes::WARD, numbers::HEALING};
use crate::{
    mesh::Tint,
    render::{Mote, MoteKind},
};
use ashroot_sim::{
    content::Look,
    math::{Vec3, normalize_or_zero, up},
    menace::SpecialAttackKind,
    run::{Event, Run},
    seed::{Rng, Seed},
};

const PALE: Tint = Tint::new(255, 240, 200);
/// Metres from the eye within which sparks give way.
const CLEAR_WITHIN: f32 = 10.0;

pub(super) struct Sparks {
    sparks: Vec<Spark>,
    /// Each with what is left of its life, from 1 down.
    flashes: Vec<(Flash, Tint, f32)>,
    dice: Rng,
    rune: Tint,
}

enum Flash {
    Line(Vec3, Vec3),
    /// It widens to this radius.
    Ring(Vec3, f32),
}

struct Spark {
    at: Vec3,
    velocity: Vec3,
    radius: f32,
    tint: Tint,
    /// Light adds up, so each of many is dimmer.
    brightness: f32,
    /// From 1 down to 0.
    life: f32,
    seconds: f32,
}

impl Sparks {
    pub fn new(look: &Look) -> Self {
        Self { sparks: Vec::new(), flashes: Vec::new(), dice: Seed(0).rng(), rune: look.rune.into() }
    }

    pub fn observe(&mut self, run: &Run) {
        for event in run.events() {
            match *event {
                Event::ShotHitWall { position: at } => self.burst(at, 6, 3.0, SHOT_COLOR),
                Event::EnemyHurt { position: at, .. } => self.burst(at, 9, 5.0, PALE),
                Event::Grazed { position: at } => self.burst(at, 3, 1.2, SHOT_COLOR),
                Event::EnemyAppeared { position: at, .. } => self.burst(at + up(0.3), 24, 5.0, PALE),
                Event::EnemyDied { position: at, .. } => self.burst(at, 60, 9.0, PALE),
                Event::PhaseChanged { position: at, .. } => self.burst(at, 120, 16.0, PALE),
                Event::TookOffer { position: at, .. } | Event::Salvaged { position: at, .. } => {
                    self.burst(at + up(1.7), 40, 4.0, self.rune)
                }
                Event::PickedUp { position: at, .. } => self.burst(at + up(0.8), 10, 2.5, self.rune),
                Event::ContainerOpened { position: at, .. } | Event::Snared { position: at } => self.burst(at + up(0.6), 24, 4.0, PALE),
                Event::Unlocked { position: at, .. } => self.burst(at + up(2.0), 70, 8.0, self.rune),
                Event::Deflected { position: at } | Event::Blocked { position: at, .. } => self.burst(at, 7, 2.5, WARD),
                Event::StatusApplied { position: at, ref shot_type, .. } => {
                    self.burst(at, 8, 4.0, run.content().shot_types[shot_type].color.into())
                }
                Event::Summoned { position: at } | Event::EnemyShielded { position: at, .. } => self.burst(at, 50, 9.0, WARD),
                Event::Healed { .. } => {
                    let player = &run.world().player;
                    self.burst(player.eye() + player.aim() * 1.5 - up(0.7), 26, 2.5, HEALING);
                }
                Event::EnemyHealed { position: at, from, .. } => {
                    self.burst(at, 14, 4.0, HEALING);
                    self.flashes.push((Flash::Line(from, at), HEALING, 1.0));
                }
                Event::Arced { from, to } => {
                    let kinks: Vec<Vec3> = (0..=5)
                        .map(|n| {
                            from.lerp(&to, n as f32 / 5.0) + up(self.dice.plus_minus(0.5) * f32::from(n % 5 > 0))
                        })
                        .collect();
                    self.flashes
                        .extend(kinks.windows(2).map(|pair| (Flash::Line(pair[0], pair[1]), PALE, 1.0)));
                }
                Event::Burst { position: at, radius } => {
                    self.flashes.push((Flash::Ring(at - up(0.3), radius), SHOT_COLOR, 1.0));
                    let is_far = (at - run.world().player.eye()).norm() > 2.0;
                    if is_far {
                        self.burst(at, 24, radius.min(5.0) * 3.0, SHOT_COLOR);
                    }
                }
                Event::BombExploded { position: at } | Event::SpecialAttackFired { position: at, kind: SpecialAttackKind::Bomb } => {
                    self.burst(at + up(0.6), 160, 18.0, PALE)
                }
                _ => {}
            }
        }
    }

    pub fn frame(&mut self, dt: f32, eye: Vec3, strength: f32, motes: &mut Vec<Mote>) {
        self.sparks.retain_mut(|spark| {
            // Near the eye they shrink and fade, so that no burst hides a bullet.
            let nearness = ((spark.at - eye).norm() / CLEAR_WITHIN).min(1.0);
            let light = spark.life * spark.brightness * nearness.sqrt() * (0.25 + 0.75 * strength);
            motes.push(
                Mote::new(MoteKind::Glow, spark.at, spark.radius * nearness, spark.tint, light)
                    .heading(spark.velocity / 9.0),
            );
            spark.velocity.y -= 9.0 * dt;
            spark.at += spark.velocity * dt;
            spark.life -= dt / spark.seconds;
            spark.life > 0.0
        });
        self.flashes.retain_mut(|(flash, tint, life)| {
            motes.push(match *flash {
                Flash::Line(from, to) => Mote::ray(from, to, 0.05, *tint, *life),
                Flash::Ring(at, radius) => {
                    Mote::new(MoteKind::Hoop, at, radius * (1.0 - 0.8 * *life * *life), *tint, *life * 0.7)
                }
            });
            *life -= dt * 3.0;
            *life > 0.0
        });
    }

    /// A flash, and `count` sparks flying at up to `speed`.
    fn burst(&mut self, at: Vec3, count: u32, speed: f32, tint: Tint) {
        self.sparks.push(Spark {
            at,
            velocity: Vec3::zeros(),
            radius: speed * 0.07,
            tint,
            brightness: 1.5,
            life: 1.0,
            seconds: 0.12,
        });
        let brightness = (6.0 / (count as f32).sqrt()).min(1.5);
        for _ in 0..count {
            let dice = &mut self.dice;
            let velocity =
                normalize_or_zero(Vec3::from_fn(|_, _| dice.plus_minus(1.0)) + up(0.4)) * speed * dice.between(0.3, 1.0);
            let (radius, seconds) =
                (dice.between(0.03, 0.05) + speed * 0.004, dice.between(0.15, 0.25) + speed * 0.04);
            self.sparks.push(Spark { at, velocity, radius, tint, brightness, life: 1.0, seconds });
        }
    }
}
