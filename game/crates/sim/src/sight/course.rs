//! Whether a bullet is coming for the player, and when.

use super::{LOOKAHEAD_SECONDS, ThreatMark};
use crate::{
    bullet::{Bullet, Height, Motion},
    content::Hero,
    math::{Vec3, horizontal, yaw_of},
    player::{EYE_HEIGHT, Player},
    space::{Cylinder, CollisionWorld},
    time::Ticks,
};
use fyrox_core::algebra::Vector2;

/// The straight stretches that a bullet's next second is taken to be.
const STRETCHES: usize = 4;
/// Metres by which a bullet may seem to miss and still count as a hit.
const DOUBT: f32 = 0.12;
/// A bullet is near if the player could be within this many metres of it within this many seconds.
const NEAR: (f32, f32) = (0.8, 0.55);
/// A bullet whose top is less than this many metres up is low.
const KNEE: f32 = 0.8;

/// Where the player is going, and could go.
pub(crate) struct Course {
    /// On the ground last stood on, so that a jump hides nothing that it will land in.
    footing: Vec3,
    /// What a dash will still add to running.
    lunge: Vec3,
    velocity: Vec3,
    top_speed: f32,
    /// From the footing to the head: now, and at the top of a jump.
    figure: Cylinder,
    jumping: f32,
}

impl Course {
    pub fn of(player: &Player, hero: &Hero) -> Self {
        let (feet, mut footing, top_speed) = (player.body.feet, player.ground_position(), player.stats.speed);
        footing.y = footing.y.min(feet.y);
        let velocity = horizontal(player.body.velocity).cap_magnitude(top_speed);
        let lunge = (horizontal(player.body.velocity) - velocity) * player.dash_timer.seconds();
        let figure = Cylinder { radius: hero.hurt_radius, height: feet.y - footing.y + EYE_HEIGHT };
        let jumping = figure.height.max(EYE_HEIGHT + hero.jump_height);
        Self { footing, lunge, velocity, top_speed, figure, jumping }
    }

    /// The mark that a bullet earns on the ring, if it will hit within the horizon or is near.
    #[inline]
    pub fn threat(&self, bullet: &Bullet, terrain: CollisionWorld) -> Option<ThreatMark> {
        let line = (bullet.position - self.footing - self.lunge).xz();
        let lowest = bullet.position.y + bullet.velocity.y.min(0.0) * LOOKAHEAD_SECONDS - bullet.radius;
        let (distance, speed) = (line.norm(), bullet.velocity.xz().norm());
        if lowest > self.footing.y + self.jumping || distance > (speed + self.top_speed) * LOOKAHEAD_SECONDS + 1.5 {
            return None;
        }
        let hit = self.could_hit(bullet, line, speed).then(|| self.hit(bullet, terrain)).flatten();
        let seconds = hit.or_else(|| self.reach(bullet, line))?;
        let top = bullet.position.y + bullet.velocity.y * seconds + bullet.radius - self.footing.y;
        Some(ThreatMark {
            yaw: yaw_of(bullet.position - self.footing),
            height: if top < KNEE { Height::Low } else { Height::Chest },
            seconds,
            will_hit: hit.is_some(),
            shown: Ticks(0),
            is_bullet: true,
        })
    }

    /// False for most bullets: their straight line misses by more than their curve can make up.
    #[inline]
    fn could_hit(&self, bullet: &Bullet, line: Vector2<f32>, speed: f32) -> bool {
        let way = (bullet.velocity - self.velocity).xz();
        let closest = (-line.dot(&way) / way.norm_squared().max(1e-6)).clamp(0.0, LOOKAHEAD_SECONDS);
        let curve = if bullet.motion == Motion::Zigzag { 1.5 } else { bullet.curve.abs() };
        let slack = self.figure.radius + bullet.radius + DOUBT + speed * curve * LOOKAHEAD_SECONDS * LOOKAHEAD_SECONDS / 2.0;
        (line + way * closest).norm_squared() < slack * slack
    }

    /// Seconds until it hits a player who keeps going, unless it expires or meets a solid first.
    fn hit(&self, bullet: &Bullet, terrain: CollisionWorld) -> Option<f32> {
        let (span, mut ahead) = (LOOKAHEAD_SECONDS / STRETCHES as f32, *bullet);
        let mut flown = [(Vec3::zeros(), Vec3::zeros()); STRETCHES];
        for stretch in 0..STRETCHES {
            let (begins, (way, next)) = (stretch as f32 * span, ahead.predict(span));
            let (feet, closing) =
                (self.footing + self.lunge + self.velocity * begins, way - self.velocity * span);
            let share = self.figure.sweep_sphere(feet, ahead.position, closing, bullet.radius + DOUBT);
            flown[stretch] = (ahead.position, way * share.unwrap_or(1.0));
            if let Some(seconds) = share.map(|share| begins + share * span) {
                let arrives = seconds <= bullet.lifetime.since(bullet.age).seconds()
                    && flown[..=stretch].iter().all(|&(from, way)| terrain.cast(from, way).is_none());
                return arrives.then_some(seconds);
            }
            ahead = next;
        }
        None
    }

    /// Seconds until a player who ran to meet it would, if that is soon.
    #[inline]
    fn reach(&self, bullet: &Bullet, line: Vector2<f32>) -> Option<f32> {
        // The first time at which its distance is no more than the ground that can be covered.
        let (velocity, touch) = (bullet.velocity.xz(), self.figure.radius + bullet.radius + NEAR.0);
        let a = velocity.norm_squared() - self.top_speed * self.top_speed;
        let (b, c) = (line.dot(&velocity) - touch * self.top_speed, line.norm_squared() - touch * touch);
        let seconds = if c <= 0.0 { 0.0 } else { c / ((b * b - a * c).sqrt() - b) };
        (0.0..NEAR.1).contains(&seconds).then_some(seconds)
    }
}
