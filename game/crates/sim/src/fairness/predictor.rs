//! Works out whether a bullet is coming for a player, and when.

use super::{LOOKAHEAD_SECONDS, ThreatMark};
use crate::bullet::{Bullet, Motion};
use ashroot_content::Height;
use ashroot_core::{
    math::{Vec3, yaw_of},
    time::Ticks,
};
use ashroot_level::space::{CollisionWorld, Cylinder};
use fyrox_core::algebra::Vector2;

/// A bullet's next second is taken to be this many straight segments.
const SEGMENTS: usize = 4;
/// Metres by which a bullet may seem to miss and still count as a hit.
const HIT_MARGIN: f32 = 0.12;
/// A bullet is a near miss if the player could be within this many metres of it, within this many seconds.
const NEAR_MISS_METRES: f32 = 0.8;
const NEAR_MISS_SECONDS: f32 = 0.55;
/// A bullet whose top is less than this many metres above the ground is low.
const KNEE_HEIGHT: f32 = 0.8;

/// Where a player is going, and where they could go.
pub(crate) struct ThreatPredictor {
    /// On the ground that the player last stood on, so that a jump hides nothing that it will land in.
    pub feet: Vec3,
    /// How much further than running the rest of a dash will carry the player.
    pub dash_offset: Vec3,
    pub velocity: Vec3,
    pub top_speed: f32,
    /// It reaches from `feet` up to the head.
    pub shape: Cylinder,
    /// Metres from `feet` to the head at the top of a jump.
    pub max_height: f32,
}

impl ThreatPredictor {
    /// The mark that a bullet gets on the threat ring, if it will hit soon or is a near miss.
    #[inline]
    pub fn mark_for(&self, bullet: &Bullet, collision: CollisionWorld) -> Option<ThreatMark> {
        let offset = (bullet.position - self.feet - self.dash_offset).xz();
        let lowest = bullet.position.y + bullet.velocity.y.min(0.0) * LOOKAHEAD_SECONDS - bullet.radius;
        let speed = bullet.velocity.xz().norm();
        if lowest > self.feet.y + self.max_height
            || offset.norm() > (speed + self.top_speed) * LOOKAHEAD_SECONDS + 1.5
        {
            return None;
        }
        let hit =
            if self.could_hit(bullet, offset, speed) { self.seconds_to_hit(bullet, collision) } else { None };
        let seconds = hit.or_else(|| self.seconds_to_near_miss(bullet, offset))?;
        let top = bullet.position.y + bullet.velocity.y * seconds + bullet.radius - self.feet.y;
        Some(ThreatMark {
            yaw: yaw_of(bullet.position - self.feet),
            height: if top < KNEE_HEIGHT { Height::Low } else { Height::Chest },
            seconds,
            will_hit: hit.is_some(),
            shown: Ticks(0),
            is_bullet: true,
        })
    }

    /// A quick test that rules out most bullets: their straight line misses by more than their curve can make up.
    #[inline]
    fn could_hit(&self, bullet: &Bullet, offset: Vector2<f32>, speed: f32) -> bool {
        let relative_velocity = (bullet.velocity - self.velocity).xz();
        let closest_time = (-offset.dot(&relative_velocity) / relative_velocity.norm_squared().max(1e-6))
            .clamp(0.0, LOOKAHEAD_SECONDS);
        let curve = if bullet.motion == Motion::Zigzag { 1.5 } else { bullet.curve.abs() };
        let max_drift = speed * curve * LOOKAHEAD_SECONDS * LOOKAHEAD_SECONDS / 2.0;
        let slack = self.shape.radius + bullet.radius + HIT_MARGIN + max_drift;
        (offset + relative_velocity * closest_time).norm_squared() < slack * slack
    }

    /// Seconds until a bullet hits a player who keeps going, unless it expires or meets a solid first.
    fn seconds_to_hit(&self, bullet: &Bullet, collision: CollisionWorld) -> Option<f32> {
        let segment_seconds = LOOKAHEAD_SECONDS / SEGMENTS as f32;
        let mut current = *bullet;
        let mut path = [(Vec3::zeros(), Vec3::zeros()); SEGMENTS];
        for segment in 0..SEGMENTS {
            let start_time = segment as f32 * segment_seconds;
            let (step, next) = current.predict(segment_seconds);
            let feet = self.feet + self.dash_offset + self.velocity * start_time;
            let relative_step = step - self.velocity * segment_seconds;
            let hit =
                self.shape.sweep_sphere(feet, current.position, relative_step, bullet.radius + HIT_MARGIN);
            path[segment] = (current.position, step * hit.unwrap_or(1.0));
            if let Some(fraction) = hit {
                let seconds = start_time + fraction * segment_seconds;
                let arrives = seconds <= bullet.lifetime.since(bullet.age).seconds()
                    && path[..=segment].iter().all(|&(from, step)| collision.raycast(from, step).is_none());
                return arrives.then_some(seconds);
            }
            current = next;
        }
        None
    }

    /// Seconds until a player who ran towards a bullet would be near it, if that is soon.
    #[inline]
    fn seconds_to_near_miss(&self, bullet: &Bullet, offset: Vector2<f32>) -> Option<f32> {
        // A quadratic gives the first time at which the bullet is no further off than the player can have run.
        let velocity = bullet.velocity.xz();
        let near = self.shape.radius + bullet.radius + NEAR_MISS_METRES;
        let a = velocity.norm_squared() - self.top_speed * self.top_speed;
        let b = offset.dot(&velocity) - near * self.top_speed;
        let c = offset.norm_squared() - near * near;
        let seconds = if c <= 0.0 { 0.0 } else { c / ((b * b - a * c).sqrt() - b) };
        (0.0..NEAR_MISS_SECONDS).contains(&seconds).then_some(seconds)
    }
}
