//! Works out whether a bullet is coming for a player, and when.

use super::{Elevation, LOOKAHEAD_SECONDS};
use crate::bullet::{Bullet, Motion, Pack};
use ashroot_core::{
    math::Vec3,
    time::{DT, Ticks},
};
use ashroot_level::space::{CollisionWorld, Cylinder};
use std::ops::Range;

/// A bullet's next second is taken to be straight segments of this length.
const SEGMENT: Ticks = Ticks(15);
/// Metres by which a bullet may seem to miss and still count as a hit.
const HIT_MARGIN: f32 = 0.12;
/// A bullet is a near miss if the player could be within this many metres of it, within this many seconds.
const NEAR_MISS_METRES: f32 = 0.8;
const NEAR_MISS_SECONDS: f32 = 0.55;
/// To be seen counts as a warning only once the player could be near a bullet within this many seconds.
const IN_REACH_SECONDS: f32 = 1.2;
/// A bullet whose top is less than this many metres above the ground when it arrives is low.
const KNEE_HEIGHT: f32 = 0.8;
/// A bullet that is more than this many metres over the player's head comes from above, as does one that falls steeply.
const OVERHEAD_METRES: f32 = 1.0;

/// Where a player is going, and where they could go.
pub(crate) struct ThreatPredictor {
    /// On the ground that the player last stood on, so that a jump hides nothing that it will land in.
    pub feet: Vec3,
    /// How much further than running the rest of a dash will carry the player.
    pub dash_offset: Vec3,
    pub velocity: Vec3,
    pub top_speed: f32,
    /// The seconds of running that a dash saves.
    pub dash_gain: f32,
    /// It reaches from `feet` up to the head.
    pub shape: Cylinder,
    /// Metres from `feet` to the head at the top of a jump.
    pub max_height: f32,
}

/// What a quick test says of eight bullets. Each mask has a bit for each of them.
pub(super) struct Screening {
    /// The bullets whose straight line misses by less than they can swerve.
    pub may_hit: u32,
    /// The bullets that a player who ran towards them would soon be near.
    pub near_miss: u32,
    /// The same, with more time to run.
    pub in_reach: u32,
    /// The seconds until that.
    pub seconds: [f32; 8],
}

impl ThreatPredictor {
    /// This runs for every bullet in every tick, so it has masks in place of branches.
    #[inline(always)]
    pub(super) fn screen(&self, pack: &Pack) -> Screening {
        let motion = pack.motion();
        let velocity = motion.velocity();
        let radius = pack.radius();
        let (swerve, vertical_swerve) = pack.swerve();
        let start = self.feet + self.dash_offset;
        let (x, z) = (motion.position.x - start.x, motion.position.z - start.z);
        let distance_squared = x * x + z * z;
        let max_straying = LOOKAHEAD_SECONDS * LOOKAHEAD_SECONDS / 2.0;
        let clearance = motion.position.y - radius - (self.feet.y + self.max_height);
        let lowest_clearance =
            clearance + velocity.y.min(0.0) * LOOKAHEAD_SECONDS - vertical_swerve * max_straying;

        let (relative_x, relative_z) = (velocity.x - self.velocity.x, velocity.z - self.velocity.z);
        let relative_squared = (relative_x * relative_x + relative_z * relative_z).max(1e-6);
        let since_closest =
            ((x * relative_x + z * relative_z) / relative_squared).min(0.0).max(-LOOKAHEAD_SECONDS);
        let (miss_x, miss_z) = (x - relative_x * since_closest, z - relative_z * since_closest);
        let slack = radius + (self.shape.radius + HIT_MARGIN) + swerve * max_straying;
        let excess = miss_x * miss_x + miss_z * miss_z - slack * slack;

        // A quadratic gives the first time at which the bullet is no further off than the player can have run. It has
        // a root only if its denominator is above 0. If not, the time comes out as far too long.
        let near = radius + (self.shape.radius + NEAR_MISS_METRES);
        let a = velocity.x * velocity.x + velocity.z * velocity.z - self.top_speed * self.top_speed;
        let b = x * velocity.x + z * velocity.z - near * self.top_speed;
        let c = distance_squared - near * near;
        let seconds_to_meet = c.max(0.0) / ((b * b - a * c).sqrt() - b).max(1e-9);
        // One that is overhead has to come down as well.
        let descent = (vertical_swerve * (NEAR_MISS_SECONDS / 2.0) - velocity.y).max(1e-3);
        let seconds = seconds_to_meet.max(clearance / descent);
        Screening {
            may_hit: excess.max(lowest_clearance).below(0.0),
            near_miss: seconds.below(NEAR_MISS_SECONDS),
            in_reach: seconds_to_meet.below(IN_REACH_SECONDS),
            seconds: seconds.0,
        }
    }

    /// Whether a bullet that a running player could be near in so many seconds is a near miss for one who dashes.
    #[inline]
    pub(super) fn is_near_miss_for_a_dash(&self, seconds: f32) -> bool {
        seconds < NEAR_MISS_SECONDS + self.dash_gain
    }

    /// The segments of its next second in which a bullet could hit, given a bound on how fast its velocity changes.
    /// This finds the times at which its straight line is near enough, and then asks how far it can stray by then.
    #[inline]
    pub(super) fn segments_to_test(
        &self,
        position: Vec3,
        velocity: Vec3,
        radius: f32,
        swerve: f32,
    ) -> Range<u32> {
        let offset = (position - self.feet - self.dash_offset).xz();
        let relative_velocity = (velocity - self.velocity).xz();
        let speed_squared = relative_velocity.norm_squared().max(1e-6);
        let closest_time = -offset.dot(&relative_velocity) / speed_squared;
        let miss_squared = (offset + relative_velocity * closest_time).norm_squared();
        let (mut first, mut last) = (0.0, LOOKAHEAD_SECONDS);
        for _ in 0..2 {
            let slack = self.shape.radius + radius + HIT_MARGIN + swerve * last * last / 2.0;
            let half_window = ((slack * slack - miss_squared) / speed_squared).sqrt();
            if half_window.is_nan() || closest_time + half_window < 0.0 {
                return 0..0;
            }
            first = (closest_time - half_window).max(0.0);
            last = (closest_time + half_window).min(last);
        }
        let segment_at = |seconds: f32| (seconds / SEGMENT.seconds()) as u32;
        segment_at(first)..(segment_at(last) + 1).min(segment_at(LOOKAHEAD_SECONDS + DT))
    }

    /// Seconds until a bullet hits a player who keeps going, and its height then. There is no hit if it expires or
    /// meets a solid first.
    pub(super) fn hit(
        &self,
        bullet: &Bullet,
        segments: Range<u32>,
        collision: CollisionWorld,
    ) -> Option<(f32, f32)> {
        let position_at = |segment: u32| bullet.predict(Ticks(SEGMENT.0 * segment)).position();
        let mut from = position_at(segments.start);
        for segment in segments {
            let start_time = segment as f32 * SEGMENT.seconds();
            let to = position_at(segment + 1);
            let feet = self.feet + self.dash_offset + self.velocity * start_time;
            let relative_step = to - from - self.velocity * SEGMENT.seconds();
            if let Some(fraction) =
                self.shape.sweep_sphere(feet, from, relative_step, bullet.radius + HIT_MARGIN)
            {
                let seconds = start_time + fraction * SEGMENT.seconds();
                let contact = from + (to - from) * fraction;
                let mut corners = (0..segment).map(position_at).chain([from]).rev();
                let arrives = seconds <= bullet.lifetime.since(bullet.age).seconds()
                    && corners
                        .try_fold(contact, |end, start| collision.is_clear(start, end).then_some(start))
                        .is_some();
                return arrives.then_some((seconds, contact.y));
            }
            from = to;
        }
        None
    }

    /// The elevation of a bullet, from its motion now and the height of its top when it arrives.
    #[inline]
    pub(super) fn elevation(&self, motion: &Motion, top_on_arrival: f32) -> Elevation {
        let velocity = motion.velocity();
        let falls_steeply = velocity.y * velocity.y.abs() < -velocity.xz().norm_squared();
        let is_above =
            falls_steeply | (motion.position.y > self.feet.y + self.shape.height + OVERHEAD_METRES);
        let is_low = top_on_arrival < self.feet.y + KNEE_HEIGHT;
        // A table, because the processor cannot predict these two.
        [Elevation::Level, Elevation::Low, Elevation::Above, Elevation::Above]
            [usize::from(is_above) * 2 + usize::from(is_low)]
    }
}
