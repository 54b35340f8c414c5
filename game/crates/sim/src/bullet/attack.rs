//! A pattern being fired.

use super::{Bullet, Formation, BulletGroup, Height, Motion, Pattern, BulletKind, BulletPool, wayward};
use crate::{
    content::Difficulty,
    math::{Vec3, distance_xz, direction, heading, right_of, up, yaw_of},
    seed::Rng,
    space::CollisionWorld,
    time::Ticks,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::{PI, TAU};

/// No volley reaches its target in fewer seconds than this: one fired from close by flies slower.
const SHORTEST_FLIGHT: f32 = 0.7;
/// Metres short of the target's axis at which a bullet can already touch.
const TOUCH: f32 = 0.45;
/// Metres a second, however close the target.
const CRAWL: f32 = 0.6;

/// Metres from the target at which a cage appears.
const CAGE: f32 = 9.0;

/// One firing of a pattern, from wind-up to last volley.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PatternEmitter {
    age: Ticks,
    wind_up: Ticks,
    groups: Vec<Rolled>,
}

/// Where an attack comes from and whom it is for.
#[derive(Clone, Copy)]
pub struct Muzzle<'a> {
    /// The shooter's feet.
    pub from: Vec3,
    /// The ground the target stands on, or last stood on.
    pub target: Vec3,
    pub terrain: CollisionWorld<'a>,
}

/// A group with its numbers rolled. Angles are radians.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Rolled {
    group: BulletGroup,
    next: Ticks,
    interval: Ticks,
    fired: u32,
    volleys: u32,
    bullets: u32,
    spread: f32,
    speed: f32,
    rotation: f32,
    curve: f32,
    gap: f32,
    damage: f32,
    /// Where a ring or a spiral began.
    phase: f32,
}

impl PatternEmitter {
    pub fn roll(pattern: &Pattern, difficulty: &Difficulty, dice: &mut Rng) -> Self {
        let wind_up = Ticks::from_seconds(pattern.wind_up);
        // Groups turn each way in turn, so that two spirals cross.
        let mut way = dice.sign();
        let groups = pattern.groups.iter().map(|group| {
            way = -way;
            let spread = dice.span(group.spread);
            Rolled {
                next: wind_up + Ticks::from_seconds(dice.span(group.delay)),
                interval: Ticks::from_seconds(dice.span(group.interval)),
                fired: 0,
                volleys: dice.count(group.volleys),
                bullets: dice.count(group.bullets),
                spread: if group.formation == Formation::Wall { spread } else { spread.to_radians() },
                speed: dice.span(group.speed) * difficulty.bullet_speed,
                rotation: dice.span(group.rotation).to_radians() * way,
                curve: dice.span(group.curve).to_radians() * way,
                gap: dice.span(group.gap),
                damage: group.damage * difficulty.enemy_damage,
                phase: dice.between(0.0, TAU),
                group: group.clone(),
            }
        });
        Self { age: Ticks(0), wind_up, groups: groups.collect() }
    }

    /// Fires what is due this tick, and says whether there was anything.
    pub fn advance(&mut self, muzzle: Muzzle, swarm: &mut BulletPool, dice: &mut Rng) -> bool {
        self.age = self.age + Ticks(1);
        let mut fired = false;
        for group in
            self.groups.iter_mut().filter(|group| group.fired < group.volleys && group.next <= self.age)
        {
            group.volley(muzzle, swarm, dice);
            group.fired += 1;
            group.next = self.age + group.interval;
            fired = true;
        }
        fired
    }

    /// Whether its next tick fires a volley.
    pub(crate) fn is_due(&self) -> bool {
        self.groups.iter().any(|group| group.fired < group.volleys && group.next <= self.age + Ticks(1))
    }

    /// From 0 to 1 over the wind-up, and 1 while it fires.
    pub fn charge(&self) -> f32 {
        (self.age.seconds() / self.wind_up.seconds()).min(1.0)
    }

    pub fn is_over(&self) -> bool {
        self.groups.iter().all(|group| group.fired == group.volleys)
    }
}

impl Rolled {
    fn volley(&self, muzzle: Muzzle, swarm: &mut BulletPool, dice: &mut Rng) {
        let BulletGroup { formation, height, tiers, rise, .. } = self.group;
        let origin = muzzle.from + up(height.metres());
        // Volleys tilt to meet a target on other ground at their own height above it.
        let tilt = libm::atan2f(muzzle.target.y - muzzle.from.y, distance_xz(muzzle.target, muzzle.from).max(3.0));
        let aim = yaw_of(muzzle.target - muzzle.from);
        let turned = |volleys: f32| self.rotation * self.interval.seconds() * volleys;
        let circling = self.phase + turned(self.fired as f32);
        // An aimed group sweeps across its target, and is on it half way through.
        let aimed = aim + turned(self.fired as f32 - (self.volleys - 1) as f32 / 2.0);
        let speed =
            self.speed.min(((distance_xz(muzzle.target, muzzle.from) - TOUCH) / SHORTEST_FLIGHT).max(CRAWL));
        let (gap_roll, heart) = (dice.plus_minus(1.0), muzzle.target + up(height.metres()));
        let gap_at = self.gap_at(gap_roll);
        for index in 0..self.bullets {
            // From -0.5 to 0.5 across the volley.
            let place = (index as f32 + 0.5) / self.bullets as f32 - 0.5;
            let stagger = (self.fired % 2) as f32 / 2.0 / self.bullets as f32;
            let round = self.spread * (place + 0.5);
            let (yaw, pace) = match formation {
                Formation::Ring => (circling + self.spread * (place + stagger), 1.0),
                Formation::Spiral => (circling + self.spread * place, 1.0),
                Formation::Fan => (aimed + self.spread * place, 1.0),
                Formation::Burst => (aimed + dice.plus_minus(self.spread / 2.0), dice.between(0.85, 1.0)),
                Formation::Wall if (self.spread * place - gap_at).abs() < self.gap / 2.0 => continue,
                Formation::Wall => (aimed, 1.0),
                Formation::Polygon => {
                    let side = TAU / self.group.lobes.max(3) as f32;
                    (circling + round, libm::cosf(side / 2.0) / libm::cosf(round % side - side / 2.0))
                }
                Formation::Flower => {
                    (circling + round, 0.8 + 0.2 * libm::cosf(round * self.group.lobes as f32))
                }
                Formation::Lance => (aimed, 0.75 - place / 2.0),
                Formation::Chevron => (aimed + self.spread * place, 1.0 - place.abs() * 0.8),
                Formation::Pincer => {
                    (aimed + self.spread.min(PI) * (place / 2.0 + place.signum() / 4.0), 1.0)
                }
                Formation::Cage if place.abs() * self.spread * CAGE < self.gap / 2.0 => continue,
                // Its gap is on the shooter's side, where the player is looking.
                Formation::Cage => (aim + PI + gap_roll * 0.6 + self.spread * place, 1.0),
            };
            let (start, speed, tilt) = match formation {
                Formation::Wall => (origin + right_of(heading(yaw)) * self.spread * place, speed, tilt),
                Formation::Cage => {
                    (heart - heading(yaw) * CAGE, self.speed.min(CAGE / SHORTEST_FLIGHT / 1.5), 0.0)
                }
                _ => (origin, speed, tilt),
            };
            // The curve of the circle that leads from the shooter to the target.
            let closing = 2.0 * speed * libm::sinf(aimed - yaw) / distance_xz(muzzle.target, muzzle.from).max(4.0);
            let curve = if formation == Formation::Pincer { closing } else { self.curve };
            for tier in (0..tiers).map(|tier| tier as f32 * rise) {
                let is_stacked = matches!(formation, Formation::Wall | Formation::Cage);
                let (at, climb) =
                    if is_stacked { (start + up(tier), 0.0) } else { (start, tier.to_radians()) };
                // A bullet of a wall or a cage appears at a distance, but never beyond a solid.
                if muzzle.terrain.is_clear(if formation == Formation::Cage { heart } else { origin }, at) {
                    swarm.push(self.bullet(at, direction(yaw, tilt + climb) * speed * pace, curve));
                }
            }
        }
    }

    /// Metres from the middle of a wall to that of its gap, for a roll from -1 to 1. Where the wall is
    /// wide enough, the gap never opens straight at the target.
    fn gap_at(&self, roll: f32) -> f32 {
        let solid = (self.spread - self.gap).max(0.0);
        let nearest = (self.gap / 2.0 + TOUCH).min(solid / 2.0);
        (nearest + (solid * 0.35 - nearest).max(0.0) * roll.abs()).copysign(roll)
    }

    fn bullet(&self, at: Vec3, velocity: Vec3, curve: f32) -> Bullet {
        let motion = match (self.group.height, self.group.formation) {
            (Height::Low, _) => Motion::Low,
            _ if curve != 0.0 => Motion::Curving,
            (_, Formation::Burst | Formation::Lance | Formation::Chevron) => Motion::Darting,
            _ => Motion::Straight,
        };
        let (motion, velocity, curve) = match self.group.shot {
            BulletKind::Plain => (motion, velocity, curve),
            BulletKind::Rebounding => (Motion::Rebounding(2), velocity, 0.0),
            BulletKind::Homing => (Motion::Homing(self.curve.abs().to_degrees() as u8), velocity, 0.0),
            BulletKind::Zigzag => (Motion::Zigzag, wayward::first_zig(velocity), 0.0),
        };
        let (radius, life) = (self.group.radius, Ticks::from_seconds(self.group.lifetime));
        Bullet { position: at, velocity, curve, radius, damage: self.damage, age: Ticks(0), lifetime: life, motion }
    }
}
