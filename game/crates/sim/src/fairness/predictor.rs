//! Works out whether a bullet is coming for a player, and when.

use super::{Elevation, LOOKAHEAD_SECONDS};
use crate::bullet::{Bullet, Pack};
use ashroot_core::{math::Vec3, time::Ticks};
use ashroot_level::space::{CollisionWorld, Cylinder};
use wide::{CmpGe, CmpGt, CmpLe, CmpLt, f32x8};

/// A bullet's next second is taken to be this many straight segments.
const SEGMENTS: usize = 4;
/// Metres by which a bullet may seem to miss and still count as a hit.
const HIT_MARGIN: f32 = 0.12;
/// A bullet is a near miss if the player could be within this many metres of it, within this many seconds.
const NEAR_MISS_METRES: f32 = 0.8;
const NEAR_MISS_SECONDS: f32 = 0.55;
/// A bullet whose top is less than this many metres above the ground when it arrives is low.
const KNEE_HEIGHT: f32 = 0.8;
/// A bullet that is more than this many metres over the player's head comes from above.
const OVERHEAD_METRES: f32 = 1.0;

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

/// What a quick test says of eight bullets. Each mask has a bit for each of them.
pub(super) struct Screening {
    /// The bullets whose straight line misses by less than they can swerve.
    pub may_hit: u32,
    /// The bullets that a player who ran towards them would soon be near.
    pub near_miss: u32,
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
        let sinking = (-velocity.y).fast_max(f32x8::ZERO) * LOOKAHEAD_SECONDS;
        let can_come_down = clearance.cmp_le(sinking + vertical_swerve * max_straying);

        let (relative_x, relative_z) = (velocity.x - self.velocity.x, velocity.z - self.velocity.z);
        let relative_squared =
            (relative_x * relative_x + relative_z * relative_z).fast_max(f32x8::splat(1e-6));
        let closest_time = (-(x * relative_x + z * relative_z) / relative_squared)
            .fast_max(f32x8::ZERO)
            .fast_min(f32x8::splat(LOOKAHEAD_SECONDS));
        let (miss_x, miss_z) = (x + relative_x * closest_time, z + relative_z * closest_time);
        let slack = radius + (self.shape.radius + HIT_MARGIN) + swerve * max_straying;
        let may_hit = (miss_x * miss_x + miss_z * miss_z).cmp_lt(slack * slack);

        // A quadratic gives the first time at which the bullet is no further off than the player can have run.
        let near = radius + (self.shape.radius + NEAR_MISS_METRES);
        let a = velocity.x * velocity.x + velocity.z * velocity.z - self.top_speed * self.top_speed;
        let b = x * velocity.x + z * velocity.z - near * self.top_speed;
        let c = distance_squared - near * near;
        let seconds = c.cmp_gt(f32x8::ZERO) & (c / ((b * b - a * c).sqrt() - b));
        // One that is overhead has to come down as well.
        let descent = (vertical_swerve * (NEAR_MISS_SECONDS / 2.0) - velocity.y).fast_max(f32x8::splat(1e-3));
        let seconds_to_descend = clearance / descent;
        let limit = f32x8::splat(NEAR_MISS_SECONDS);
        let near_miss =
            seconds.cmp_ge(f32x8::ZERO) & seconds.cmp_lt(limit) & seconds_to_descend.cmp_lt(limit);
        Screening {
            may_hit: (may_hit & can_come_down).move_mask() as u32,
            near_miss: near_miss.move_mask() as u32,
            seconds: seconds.fast_max(seconds_to_descend).to_array(),
        }
    }

    /// Seconds until a bullet hits a player who keeps going, and its height then. There is no hit if it expires or
    /// meets a solid first.
    pub(super) fn hit(&self, bullet: &Bullet, collision: CollisionWorld) -> Option<(f32, f32)> {
        let segment_ticks = Ticks::from_seconds(LOOKAHEAD_SECONDS / SEGMENTS as f32);
        let segment_seconds = segment_ticks.seconds();
        let mut current = *bullet;
        let mut path = [(Vec3::zeros(), Vec3::zeros()); SEGMENTS];
        for segment in 0..SEGMENTS {
            let start_time = segment as f32 * segment_seconds;
            let next = current.predict(segment_ticks);
            let (from, step) = (current.position(), next.position() - current.position());
            let feet = self.feet + self.dash_offset + self.velocity * start_time;
            let relative_step = step - self.velocity * segment_seconds;
            let hit = self.shape.sweep_sphere(feet, from, relative_step, bullet.radius + HIT_MARGIN);
            path[segment] = (from, step * hit.unwrap_or(1.0));
            if let Some(fraction) = hit {
                let seconds = start_time + fraction * segment_seconds;
                let arrives = seconds <= bullet.lifetime.since(bullet.age).seconds()
                    && path[..=segment].iter().all(|&(from, step)| collision.raycast(from, step).is_none());
                return arrives.then_some((seconds, from.y + step.y * fraction));
            }
            current = next;
        }
        None
    }

    /// The elevation of a bullet, from the height of its center now and that of its top when it arrives.
    #[inline]
    pub(super) fn elevation(&self, height: f32, top_on_arrival: f32) -> Elevation {
        let is_above = height > self.feet.y + self.shape.height + OVERHEAD_METRES;
        let is_low = top_on_arrival < self.feet.y + KNEE_HEIGHT;
        // A table, because the processor cannot predict these two.
        [Elevation::Level, Elevation::Low, Elevation::Above, Elevation::Above]
            [usize::from(is_above) * 2 + usize::from(is_low)]
    }
}
