//! Whether a bullet is coming for the player, and when.

use super::{HORIZON, Threat};
use crate::{
    bullet::{Bullet, Height, Motion},
    content::Hero,
    math::{Vec3, level, yaw_of},
    player::{EYE_HEIGHT, Player},
    space::{Figure, Terrain},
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
    figure: Figure,
    jumping: f32,
}

impl Course {
    pub fn of(player: &Player, hero: &Hero) -> Self {
        let (feet, mut footing, top_speed) = (player.body.feet, player.footing(), player.stats.speed);
        footing.y = footing.y.min(feet.y);
        let velocity = level(player.body.velocity).cap_magnitude(top_speed);
        let lunge = (level(player.body.velocity) - velocity) * player.dashing.seconds();
        let figure = Figure { radius: hero.hurt_radius, height: feet.y - footing.y + EYE_HEIGHT };
        let jumping = figure.height.max(EYE_HEIGHT + hero.jump_height);
        Self { footing, lunge, velocity, top_speed, figure, jumping }
    }

    /// The mark that a bullet earns on the ring, if it will hit within the horizon or is near.
    #[inline]
    pub fn threat(&self, bullet: &Bullet, terrain: Terrain) -> Option<Threat> {
        let line = (bullet.at - self.footing - self.lunge).xz();
        let lowest = bullet.at.y + bullet.velocity.y.min(0.0) * HORIZON - bullet.radius;
        let (distance, speed) = (line.norm(), bullet.velocity.xz().norm());
        if lowest > self.footing.y + self.jumping || distance > (speed + self.top_speed) * HORIZON + 1.5 {
            return None;
        }
        let hit = self.could_hit(bullet, line, speed).then(|| self.hit(bullet, terrain)).flatten();
        let seconds = hit.or_else(|| self.reach(bullet, line))?;
        let top = bullet.at.y + bullet.velocity.y * seconds + bullet.radius - self.footing.y;
        Some(Threat {
            yaw: yaw_of(bullet.at - self.footing),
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
        let closest = (-line.dot(&way) / way.norm_squared().max(1e-6)).clamp(0.0, HORIZON);
        let curve = if bullet.motion == Motion::Zigzag { 1.5 } else { bullet.curve.abs() };
        let slack = self.figure.radius + bullet.radius + DOUBT + speed * curve * HORIZON * HORIZON / 2.0;
        (line + way * closest).norm_squared() < slack * slack
    }

    /// Seconds until it hits a player who keeps going, unless it expires or meets a solid first.
    fn hit(&self, bullet: &Bullet, terrain: Terrain) -> Option<f32> {
        let (span, mut ahead) = (HORIZON / STRETCHES as f32, *bullet);
        let mut flown = [(Vec3::zeros(), Vec3::zeros()); STRETCHES];
        for stretch in 0..STRETCHES {
            let (begins, (way, next)) = (stretch as f32 * span, ahead.after(span));
            let (feet, closing) =
                (self.footing + self.lunge + self.velocity * begins, way - self.velocity * span);
            let share = self.figure.struck(feet, ahead.at, closing, bullet.radius + DOUBT);
            flown[stretch] = (ahead.at, way * share.unwrap_or(1.0));
            if let Some(seconds) = share.map(|share| begins + share * span) {
                let arrives = seconds <= bullet.life.since(bullet.age).seconds()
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
