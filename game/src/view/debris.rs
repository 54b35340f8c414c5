//! What is solid among the effects: chips, shards and dust. Like sparks, it gives way near the eye.

use crate::{
    mesh::Tint,
    render::{Mote, MoteKind},
};
use ashroot_sim::{
    content::Look,
    loot::ContainerKind,
    math::{Vec3, normalize_or_zero, up},
    menace::SpecialAttackKind,
    run::{Event, Run},
    seed::{Rng, Seed},
};

const MOST: usize = 600;

pub(super) struct Debris {
    bits: Vec<Bit>,
    dice: Rng,
    stone: Tint,
    dust: Tint,
}

struct Bit {
    /// A flake falls and bounces; a puff slows and spreads.
    kind: MoteKind,
    at: Vec3,
    velocity: Vec3,
    radius: f32,
    tint: Tint,
    spin: f32,
    /// From 1 down to 0.
    life: f32,
    seconds: f32,
}

impl Debris {
    pub fn new(look: &Look) -> Self {
        let (stone, earth) = (Tint::from(look.stone), Tint::from(look.earth));
        Self { bits: Vec::new(), dice: Seed(2).rng(), stone, dust: earth.mixed(stone, 0.5).shaded(1.25) }
    }

    pub fn observe(&mut self, run: &Run) {
        let (stone, dust, feet) = (self.stone, self.dust, run.world().player.body.feet);
        for event in run.events() {
            match *event {
                Event::ShotHitWall { position: at } => self.scatter(at, Vec3::zeros(), (4, 2), 2.5, stone),
                Event::Landed { speed } if speed > 6.0 => {
                    self.scatter(feet, Vec3::zeros(), (0, 7), 2.5, dust)
                }
                Event::EnemyAppeared { position: at, .. } => self.scatter(at, Vec3::x() * 0.6, (8, 8), 3.5, dust),
                Event::ContainerOpened { position: at, kind: ContainerKind::Pot } => {
                    self.scatter(at + up(0.4), up(0.3), (16, 4), 4.0, Tint::new(150, 104, 70))
                }
                Event::Unlocked { position: at, .. } => self.scatter(at + up(1.5), up(1.5), (24, 14), 5.0, stone),
                Event::BombExploded { position: at } | Event::SpecialAttackFired { position: at, kind: SpecialAttackKind::Bomb } => {
                    self.scatter(at + up(0.3), Vec3::zeros(), (26, 18), 9.0, dust)
                }
                Event::DoorsClosed | Event::DoorsOpened => {
                    for door in &run.room().doors {
                        self.scatter(door.position + up(0.2), door.side.turn(Vec3::x()) * 2.0, (12, 16), 3.5, dust);
                    }
                }
                _ => {}
            }
        }
    }

    /// Breaks a figure into shards of its own colours.
    pub fn shatter(&mut self, feet: Vec3, height: f32, tints: &[Tint]) {
        let count = (8.0 + 7.0 * height) as usize;
        for index in (0..count).filter(|_| !tints.is_empty()) {
            let before = self.bits.len();
            self.scatter(
                feet + up(height / 2.0),
                up(height / 2.0),
                (1, 0),
                4.0 + height,
                tints[index * 7 % tints.len()],
            );
            self.bits[before..].iter_mut().for_each(|shard| shard.radius *= 1.0 + height * 0.3);
        }
    }

    pub fn frame(&mut self, dt: f32, eye: Vec3, motes: &mut Vec<Mote>) {
        self.bits.drain(..self.bits.len().saturating_sub(MOST));
        self.bits.retain_mut(|bit| {
            let nearness = ((bit.at - eye).norm() / 5.0).min(1.0);
            let (radius, opacity) = match bit.kind {
                MoteKind::Puff => (bit.radius * (2.2 - 1.6 * bit.life), 0.3 * bit.life * nearness),
                _ => (bit.radius * (bit.life * 4.0).min(1.0) * nearness, 1.0),
            };
            let turned = bit.spin * (1.0 + bit.life);
            motes.push(Mote::new(bit.kind, bit.at, radius, bit.tint, opacity).heading(Vec3::new(
                turned,
                turned * 1.7,
                0.0,
            )));
            bit.velocity = match bit.kind {
                MoteKind::Puff => bit.velocity * (-4.0 * dt).exp() + up(dt),
                _ if bit.at.y < 0.05 && bit.velocity.y < 0.0 => {
                    bit.velocity.component_mul(&Vec3::new(0.5, -0.35, 0.5))
                }
                _ => bit.velocity - up(16.0 * dt),
            };
            bit.at += bit.velocity * dt;
            bit.life -= dt / bit.seconds;
            bit.life > 0.0
        });
    }

    /// Flakes and puffs, from along a line that reaches `spread` to either side of `at`.
    fn scatter(&mut self, at: Vec3, spread: Vec3, (flakes, puffs): (u32, u32), speed: f32, tint: Tint) {
        for index in 0..flakes + puffs {
            let dice = &mut self.dice;
            let (kind, radius) = if index < flakes {
                (MoteKind::Flake, 0.03 + speed * 0.01)
            } else {
                (MoteKind::Puff, speed * 0.09)
            };
            self.bits.push(Bit {
                kind,
                at: at + spread * dice.plus_minus(1.0),
                velocity: normalize_or_zero(Vec3::from_fn(|_, _| dice.plus_minus(1.0)) + up(0.7))
                    * speed
                    * dice.between(0.4, 1.0),
                radius: radius * dice.between(0.6, 1.3),
                tint: tint.varied(dice, 0.2),
                spin: dice.plus_minus(12.0),
                life: 1.0,
                seconds: dice.between(0.6, 1.2),
            });
        }
    }
}
