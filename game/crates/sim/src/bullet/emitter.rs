//! Fires a bullet pattern: rolls its numbers, waits out its wind-up, and lays out each volley.

use super::{Bullet, BulletPool, Motion, steering};
use ashroot_content::{BulletGroup, BulletKind, Difficulty, Formation, Height, Pattern};
use ashroot_core::{
    math::{Vec3, direction, distance_xz, heading, right_of, up, yaw_of},
    rng::Rng,
    time::Ticks,
};
use ashroot_level::space::CollisionWorld;
use serde::{Deserialize, Serialize};
use std::f32::consts::{PI, TAU};

/// No volley reaches its target in fewer seconds than this, so one that is fired from close by flies slower.
const MIN_FLIGHT_SECONDS: f32 = 0.7;
/// Metres from the target's axis at which a bullet can already touch it.
const CONTACT_DISTANCE: f32 = 0.45;
/// Metres a second of the slowest volley, however close the target is.
const MIN_SPEED: f32 = 0.6;
/// Metres from the target at which a cage appears.
const CAGE_RADIUS: f32 = 9.0;

/// One firing of a pattern, from its wind-up to its last volley.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PatternEmitter {
    age: Ticks,
    wind_up: Ticks,
    groups: Vec<RolledGroup>,
}

/// Where a pattern is fired from, and at what.
#[derive(Clone, Copy)]
pub struct Muzzle<'a> {
    /// The shooter's feet.
    pub from: Vec3,
    /// The ground that the target stands on, or last stood on.
    pub target: Vec3,
    pub collision: CollisionWorld<'a>,
}

/// A group of a pattern with its ranges rolled. Angles are in radians.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct RolledGroup {
    group: BulletGroup,
    /// The emitter's age at the next volley.
    next_volley: Ticks,
    interval: Ticks,
    volleys_fired: u32,
    volleys: u32,
    bullets: u32,
    spread: f32,
    speed: f32,
    rotation: f32,
    curve: f32,
    gap: f32,
    damage: f32,
    /// The yaw at which a ring or a spiral begins.
    start_yaw: f32,
}

/// The directions that one volley is laid out from.
struct VolleyAim {
    /// Straight at the target.
    at_target: f32,
    /// For formations that keep turning from where they began.
    circling: f32,
    /// For aimed formations, which sweep across the target and are on it half way through.
    sweeping: f32,
    /// From -1 to 1. It decides where the gap in a wall or a cage is.
    gap_roll: f32,
}

impl PatternEmitter {
    pub fn roll(pattern: &Pattern, difficulty: &Difficulty, rng: &mut Rng) -> Self {
        let wind_up = Ticks::from_seconds(pattern.wind_up);
        // Groups turn left and right alternately, so that two spirals cross.
        let mut turn_sign = rng.sign();
        let groups = pattern.groups.iter().map(|group| {
            turn_sign = -turn_sign;
            let spread = rng.span(group.spread);
            RolledGroup {
                next_volley: wind_up + Ticks::from_seconds(rng.span(group.delay)),
                interval: Ticks::from_seconds(rng.span(group.interval)),
                volleys_fired: 0,
                volleys: rng.count(group.volleys),
                bullets: rng.count(group.bullets),
                spread: if group.formation == Formation::Wall { spread } else { spread.to_radians() },
                speed: rng.span(group.speed) * difficulty.bullet_speed,
                rotation: rng.span(group.rotation).to_radians() * turn_sign,
                curve: rng.span(group.curve).to_radians() * turn_sign,
                gap: rng.span(group.gap),
                damage: group.damage * difficulty.enemy_damage,
                start_yaw: rng.between(0.0, TAU),
                group: group.clone(),
            }
        });
        Self { age: Ticks(0), wind_up, groups: groups.collect() }
    }

    /// Fires the volleys that are due in this tick, and says whether there were any.
    pub fn advance(&mut self, muzzle: Muzzle, bullets: &mut BulletPool, rng: &mut Rng) -> bool {
        self.age = self.age + Ticks(1);
        let mut has_fired = false;
        for group in self.groups.iter_mut().filter(|group| group.is_due(self.age)) {
            group.fire_volley(muzzle, bullets, rng);
            group.volleys_fired += 1;
            group.next_volley = self.age + group.interval;
            has_fired = true;
        }
        has_fired
    }

    pub(crate) fn fires_next_tick(&self) -> bool {
        self.groups.iter().any(|group| group.is_due(self.age + Ticks(1)))
    }

    /// From 0 to 1 over the wind-up, and 1 while it fires.
    pub fn wind_up_progress(&self) -> f32 {
        (self.age.seconds() / self.wind_up.seconds()).min(1.0)
    }

    pub fn is_over(&self) -> bool {
        self.groups.iter().all(|group| group.volleys_fired == group.volleys)
    }
}

impl RolledGroup {
    fn is_due(&self, age: Ticks) -> bool {
        self.volleys_fired < self.volleys && self.next_volley <= age
    }

    fn fire_volley(&self, muzzle: Muzzle, bullets: &mut BulletPool, rng: &mut Rng) {
        let BulletGroup { formation, height, tiers, rise, .. } = self.group;
        let origin = muzzle.from + up(height.metres());
        let target = muzzle.target + up(height.metres());
        let distance = distance_xz(muzzle.target, muzzle.from);
        // A volley tilts to meet a target on higher or lower ground at the volley's own height above that ground.
        let tilt = libm::atan2f(muzzle.target.y - muzzle.from.y, distance.max(3.0));
        let speed = self.speed.min(((distance - CONTACT_DISTANCE) / MIN_FLIGHT_SECONDS).max(MIN_SPEED));
        let aim = self.aim_volley(yaw_of(muzzle.target - muzzle.from), rng);
        for index in 0..self.bullets {
            let across = (index as f32 + 0.5) / self.bullets as f32 - 0.5;
            let Some((yaw, speed_factor)) = self.lay_out(across, &aim, rng) else { continue };
            let (start, speed, tilt) = match formation {
                Formation::Wall => (origin + right_of(heading(yaw)) * self.spread * across, speed, tilt),
                Formation::Cage => {
                    let speed = self.speed.min(CAGE_RADIUS / MIN_FLIGHT_SECONDS / 1.5);
                    (target - heading(yaw) * CAGE_RADIUS, speed, 0.0)
                }
                _ => (origin, speed, tilt),
            };
            // A pincer's bullets follow the circle that leads from the shooter to the target.
            let curve = match formation {
                Formation::Pincer => 2.0 * speed * libm::sinf(aim.sweeping - yaw) / distance.max(4.0),
                _ => self.curve,
            };
            for tier in 0..tiers {
                let rise = tier as f32 * rise;
                let (position, climb) = match formation {
                    Formation::Wall | Formation::Cage => (start + up(rise), 0.0),
                    _ => (start, rise.to_radians()),
                };
                // A bullet of a wall or a cage appears at a distance, but never beyond a solid.
                if muzzle
                    .collision
                    .is_clear(if formation == Formation::Cage { target } else { origin }, position)
                {
                    bullets.push(self.bullet(
                        position,
                        direction(yaw, tilt + climb) * speed * speed_factor,
                        curve,
                    ));
                }
            }
        }
    }

    fn aim_volley(&self, at_target: f32, rng: &mut Rng) -> VolleyAim {
        let turn_over = |volleys: f32| self.rotation * self.interval.seconds() * volleys;
        VolleyAim {
            at_target,
            circling: self.start_yaw + turn_over(self.volleys_fired as f32),
            sweeping: at_target + turn_over(self.volleys_fired as f32 - (self.volleys - 1) as f32 / 2.0),
            gap_roll: rng.plus_minus(1.0),
        }
    }

    /// The yaw of one bullet and what multiplies its speed, or none if it falls in the gap. `across` runs from -0.5
    /// to 0.5 over the volley.
    fn lay_out(&self, across: f32, aim: &VolleyAim, rng: &mut Rng) -> Option<(f32, f32)> {
        let &VolleyAim { at_target, circling, sweeping, gap_roll } = aim;
        let angle_round = self.spread * (across + 0.5);
        Some(match self.group.formation {
            Formation::Ring => {
                let stagger = (self.volleys_fired % 2) as f32 / 2.0 / self.bullets as f32;
                (circling + self.spread * (across + stagger), 1.0)
            }
            Formation::Spiral => (circling + self.spread * across, 1.0),
            Formation::Fan => (sweeping + self.spread * across, 1.0),
            Formation::Burst => (sweeping + rng.plus_minus(self.spread / 2.0), rng.between(0.85, 1.0)),
            Formation::Wall
                if (self.spread * across - self.wall_gap_offset(gap_roll)).abs() < self.gap / 2.0 =>
            {
                return None;
            }
            Formation::Wall => (sweeping, 1.0),
            Formation::Polygon => {
                let side = TAU / self.group.lobes.max(3) as f32;
                (circling + angle_round, libm::cosf(side / 2.0) / libm::cosf(angle_round % side - side / 2.0))
            }
            Formation::Flower => {
                (circling + angle_round, 0.8 + 0.2 * libm::cosf(angle_round * self.group.lobes as f32))
            }
            Formation::Lance => (sweeping, 0.75 - across / 2.0),
            Formation::Chevron => (sweeping + self.spread * across, 1.0 - across.abs() * 0.8),
            Formation::Pincer => {
                (sweeping + self.spread.min(PI) * (across / 2.0 + across.signum() / 4.0), 1.0)
            }
            Formation::Cage if across.abs() * self.spread * CAGE_RADIUS < self.gap / 2.0 => return None,
            // The gap of a cage is on the shooter's side, where the player is looking.
            Formation::Cage => (at_target + PI + gap_roll * 0.6 + self.spread * across, 1.0),
        })
    }

    /// Metres from the middle of a wall to the middle of its gap, for a roll from -1 to 1. Where the wall is wide
    /// enough, the gap never opens straight at the target.
    fn wall_gap_offset(&self, roll: f32) -> f32 {
        let solid_width = (self.spread - self.gap).max(0.0);
        let nearest = (self.gap / 2.0 + CONTACT_DISTANCE).min(solid_width / 2.0);
        (nearest + (solid_width * 0.35 - nearest).max(0.0) * roll.abs()).copysign(roll)
    }

    fn bullet(&self, position: Vec3, velocity: Vec3, curve: f32) -> Bullet {
        let (motion, velocity, curve) = match self.group.shot {
            BulletKind::Plain => (self.plain_motion(curve), velocity, curve),
            BulletKind::Rebounding => (Motion::Rebounding(2), velocity, 0.0),
            BulletKind::Homing => (Motion::Homing(self.curve.abs().to_degrees() as u8), velocity, 0.0),
            BulletKind::Zigzag => (Motion::Zigzag, steering::first_zigzag_leg(velocity), 0.0),
        };
        Bullet {
            position,
            velocity,
            curve,
            radius: self.group.radius,
            damage: self.damage,
            age: Ticks(0),
            lifetime: Ticks::from_seconds(self.group.lifetime),
            motion,
        }
    }

    fn plain_motion(&self, curve: f32) -> Motion {
        if self.group.height == Height::Low {
            Motion::Low
        } else if curve != 0.0 {
            Motion::Curving
        } else if matches!(self.group.formation, Formation::Burst | Formation::Lance | Formation::Chevron) {
            Motion::Darting
        } else {
            Motion::Straight
        }
    }
}
