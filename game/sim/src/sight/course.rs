//! Whether a bullet is coming for the player, and when.

use super::{HORIZON, Threat};
use crate::{
    bullet::{Bullet, Height},
    content::Hero,
    math::{Vec3, level, yaw_of},
    player::{EYE_HEIGHT, Player},
    space::{Figure, Terrain},
    time::Ticks,
};

/// The straight stretches that a bullet's next second is taken to be.
const STRETCHES: u32 = 4;
/// Metres by which a bullet may seem to miss and still count as a hit.
const DOUBT: f32 = 0.12;
/// A near miss passes within this many metres, and this many more for each second that it is away,
/// since a player who changes course gets further off it with time.
const NEAR: (f32, f32) = (0.9, 2.4);
/// A bullet whose top is less than this many metres up is low.
const KNEE: f32 = 0.8;

/// Where the player is going.
pub(crate) struct Course {
    /// On the ground last stood on, so that a jump hides nothing that it will land in.
    footing: Vec3,
    velocity: Vec3,
    speed: f32,
    /// From the footing to the head: now, and at the top of a jump.
    figure: Figure,
    jumping: f32,
}

impl Course {
    pub fn of(player: &Player, hero: &Hero) -> Self {
        let (feet, mut footing) = (player.body.feet, player.footing());
        footing.y = footing.y.min(feet.y);
        // A dash is over too soon to say where the player will be.
        let velocity = level(player.body.velocity).cap_magnitude(player.stats.speed);
        let figure = Figure { radius: hero.hurt_radius, height: feet.y - footing.y + EYE_HEIGHT };
        let jumping = figure.height.max(EYE_HEIGHT + hero.jump_height);
        Self { footing, velocity, speed: velocity.norm(), figure, jumping }
    }

    /// The mark that a bullet earns on the ring, if it will hit or nearly hit within the horizon.
    #[inline]
    pub fn threat(&self, bullet: &Bullet, terrain: Terrain) -> Option<Threat> {
        if self.is_surely_clear(bullet) { None } else { self.trace(bullet, terrain) }
    }

    /// Most bullets are overhead, far off or leaving.
    #[inline]
    fn is_surely_clear(&self, bullet: &Bullet) -> bool {
        let (line, velocity) = ((bullet.at - self.footing).xz(), bullet.velocity.xz());
        let lowest = bullet.at.y + bullet.velocity.y.min(0.0) * HORIZON - bullet.radius;
        let (distance, speed) = (line.norm(), velocity.norm());
        let range = (speed + self.speed + NEAR.1) * HORIZON + NEAR.0 + self.figure.radius + bullet.radius;
        let leaving = line.dot(&velocity).min(line.dot(&(velocity - self.velocity.xz())));
        (lowest > self.footing.y + self.jumping)
            | (distance > range)
            | (leaving > bullet.curve.abs() * HORIZON * speed * distance)
    }

    fn trace(&self, bullet: &Bullet, terrain: Terrain) -> Option<Threat> {
        let span = HORIZON / STRETCHES as f32;
        let (mut ahead, mut ways) = (*bullet, [(Vec3::zeros(), Vec3::zeros()); STRETCHES as usize]);
        let (mut near, mut hit) = (None, None);
        for (stretch, slot) in ways.iter_mut().enumerate() {
            let (begins, (way, next)) = (stretch as f32 * span, ahead.after(span));
            *slot = (ahead.at, way);
            // The share of the stretch at which it comes within a figure that runs at `velocity`.
            let meets = |figure: Figure, velocity: Vec3| {
                let (feet, way) = (self.footing + velocity * begins, way - velocity * span);
                let is_closing = (ahead.at - feet).xz().dot(&way.xz()) < 0.0;
                is_closing.then(|| figure.struck(feet, ahead.at, way, bullet.radius + DOUBT)).flatten()
            };
            let wide = Figure { radius: self.figure.radius + NEAR.0 + NEAR.1 * begins, height: self.jumping };
            hit = meets(self.figure, self.velocity).map(|share| stretch as f32 + share);
            near = near.or_else(|| {
                meets(wide, self.velocity)
                    .or_else(|| meets(wide, Vec3::zeros()))
                    .map(|share| stretch as f32 + share)
            });
            if hit.is_some() {
                break;
            }
            ahead = next;
        }
        let arrives = |stretches: &f32| {
            let mut flown = ways.iter().enumerate().take(stretches.ceil() as usize);
            Ticks::from_seconds(stretches * span) <= bullet.life.since(bullet.age)
                && flown.all(|(n, &(from, way))| {
                    terrain.cast(from, way * (stretches - n as f32).min(1.0)).is_none()
                })
        };
        let hit = hit.filter(arrives);
        let seconds = hit.or_else(|| near.filter(arrives))? * span;
        let top = bullet.at.y + bullet.velocity.y * seconds + bullet.radius - self.footing.y;
        Some(Threat {
            yaw: yaw_of(bullet.at - self.footing),
            height: if top < KNEE { Height::Low } else { Height::Chest },
            seconds,
            will_hit: hit.is_some(),
            shown: Ticks(0),
        })
    }
}
