//! One bullet, and the prediction of its path that the threat ring and the proofs share.

use super::Motion;
use ashroot_content::BulletClass;
use ashroot_core::{
    math::{Vec3, rotate_about},
    time::Ticks,
};
use ashroot_level::space::CollisionWorld;
use serde::{Deserialize, Serialize};

/// An age that no bullet reaches.
pub(super) const NEVER: Ticks = Ticks(u32::MAX);
/// The length of one leg of a zigzag, in ticks.
const ZIGZAG_LEG: u32 = 24;
/// Radians between each leg of a zigzag and the line that it was aimed along.
pub(super) const ZIGZAG_ANGLE: f32 = 0.6;
/// A path is taken to be straight for this long when it is tested against solids.
const SEGMENT: Ticks = Ticks(6);

/// One bullet, as it goes into a [`BulletPool`](super::BulletPool) or is read out of one.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bullet {
    pub motion: Motion,
    pub radius: f32,
    pub damage: f32,
    pub age: Ticks,
    /// The age at which it disappears.
    pub lifetime: Ticks,
    /// The age at which it last aimed anew, or 0.
    pub aimed_at: Ticks,
    pub class: BulletClass,
    pub movement: MovementType,
    pub(super) ends: ChangeEnds,
}

/// The ages at which a bullet stops accelerating, stops turning, and stops gaining drift.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct ChangeEnds {
    pub speed: Ticks,
    pub turn: Ticks,
    pub drift: Ticks,
}

/// How a bullet moves, which is what the shape of an ordinary bullet tells the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MovementType {
    Straight,
    Curving,
    Low,
    Darting,
    /// It bounces off this many more solids.
    Rebounding(u8),
    /// It turns towards a player at this many degrees a second.
    Homing(u8),
    Zigzag,
    /// A zigzag that has hit a player. It turns round in this many ticks.
    Returning(u8),
}

impl Bullet {
    /// An ordinary bullet that has just been fired.
    #[inline]
    pub fn new(motion: Motion, radius: f32, damage: f32, lifetime: Ticks) -> Self {
        Self {
            motion,
            radius,
            damage,
            age: Ticks(0),
            lifetime,
            aimed_at: Ticks(0),
            class: BulletClass::Ordinary,
            movement: MovementType::Straight,
            ends: ChangeEnds { speed: NEVER, turn: NEVER, drift: NEVER },
        }
    }

    #[inline]
    pub fn position(&self) -> Vec3 {
        self.motion.position
    }

    #[inline]
    pub fn velocity(&self) -> Vec3 {
        self.motion.velocity()
    }

    /// The bullet after so many ticks, if no solid stops it. This follows the changes that are under way to their
    /// ends. It knows nothing of stages that have not begun, and so no more than a player can see.
    #[inline]
    pub fn predict(&self, ticks: Ticks) -> Self {
        let mut later = *self;
        let end = self.age + ticks;
        while later.age < end {
            later.make_scheduled_changes();
            let next = later.next_scheduled_change().min(end);
            later.motion = later.motion.after(next.since(later.age));
            later.age = next;
        }
        later
    }

    /// As [`predict`](Self::predict), but a rebounding bullet bounces off the first solid in its way.
    pub fn predict_with_bounces(&self, collision: CollisionWorld, ticks: Ticks) -> Self {
        let Some((seconds, bounced)) = self.next_bounce(collision, ticks.seconds()) else {
            return self.predict(ticks);
        };
        let ticks_to_bounce = Ticks::from_seconds(seconds);
        Self { age: self.age + ticks_to_bounce, ..bounced }.predict(ticks.since(ticks_to_bounce))
    }

    /// If the bullet will meet a solid `within` some time and before it disappears: the seconds until then, and where.
    pub fn predict_impact(&self, collision: CollisionWorld, within: Ticks) -> Option<(f32, Vec3)> {
        let end = (self.age + within).min(self.lifetime);
        let mut current = *self;
        while current.age < end {
            let next = current.predict(SEGMENT);
            let delta = next.position() - current.position();
            if let Some(fraction) = collision.raycast(current.position(), delta) {
                let seconds = current.age.since(self.age).seconds() + SEGMENT.seconds() * fraction;
                return Some((seconds, current.position() + delta * fraction));
            }
            current = next;
        }
        None
    }

    /// Makes the changes that are due before the bullet's next step.
    #[inline]
    pub(super) fn make_scheduled_changes(&mut self) {
        let Self { motion, ends, age, .. } = self;
        let has_ended = |end: &mut Ticks| *end <= *age && std::mem::replace(end, NEVER) != NEVER;
        if has_ended(&mut ends.speed) {
            motion.acceleration = 0.0;
        }
        if has_ended(&mut ends.turn) {
            motion.set_turn(Vec3::y(), 0.0);
        }
        if has_ended(&mut ends.drift) {
            motion.gravity = Vec3::zeros();
        }
        // A zigzag's first leg is half as long as the others, so that it weaves about the line that it was aimed along.
        let zigzag_age = age.0.wrapping_add(ZIGZAG_LEG / 2);
        if self.movement == MovementType::Zigzag && zigzag_age.is_multiple_of(ZIGZAG_LEG) {
            let turn = if (zigzag_age / ZIGZAG_LEG) % 2 == 1 { -2.0 } else { 2.0 } * ZIGZAG_ANGLE;
            motion.heading = rotate_about(motion.heading, Vec3::y(), turn);
        }
    }

    /// The next age after the present one at which a change is due.
    #[inline]
    pub(super) fn next_scheduled_change(&self) -> Ticks {
        let corner = match self.movement {
            MovementType::Zigzag => {
                self.age + Ticks(ZIGZAG_LEG - self.age.0.wrapping_add(ZIGZAG_LEG / 2) % ZIGZAG_LEG)
            }
            _ => NEVER,
        };
        corner.min(self.ends.speed).min(self.ends.turn).min(self.ends.drift)
    }

    /// If a rebounding bullet meets a solid within `seconds`: the seconds until then, and the bullet just after.
    pub(super) fn next_bounce(&self, collision: CollisionWorld, seconds: f32) -> Option<(f32, Self)> {
        let MovementType::Rebounding(bounces_left @ 1..) = self.movement else { return None };
        let delta = self.velocity() * seconds;
        let (fraction, reflected) = collision.ricochet(self.position(), delta)?;
        let mut bounced = Self { movement: MovementType::Rebounding(bounces_left - 1), ..*self };
        bounced.motion.position += delta * fraction * 0.9;
        bounced.motion.set_velocity(reflected / seconds);
        Some((seconds * fraction, bounced))
    }
}
