//! What a swing of a player's sword would meet. The rules and the cue for a parry both ask this.

use super::Player;
use crate::bullet::{Bullet, Hurtbox};
use ashroot_content::Hero;
use ashroot_core::{
    math::{Vec3, heading, horizontal, normalize_or_zero},
    time::Ticks,
};

/// A bullet that would pass the player within this many metres can be parried too.
const PARRY_MARGIN: f32 = 0.3;

#[derive(Clone, Copy)]
pub struct SwordArc {
    pub hurtbox: Hurtbox,
    pub player_velocity: Vec3,
    pub facing: Vec3,
    /// The cosine of half the arc.
    pub min_alignment: f32,
}

impl SwordArc {
    pub fn new(player: &Player, hero: &Hero) -> Self {
        Self {
            hurtbox: player.hurtbox(hero),
            player_velocity: horizontal(player.body.velocity),
            facing: heading(player.yaw),
            min_alignment: libm::cosf(hero.sword.arc.to_radians() / 2.0),
        }
    }

    /// Whether a point lies in the arc's direction, at any distance.
    pub fn faces(&self, point: Vec3) -> bool {
        normalize_or_zero(horizontal(point - self.hurtbox.feet)).dot(&self.facing) >= self.min_alignment
    }

    /// A bullet that falls straight down is in the arc whichever way the player faces.
    pub fn faces_bullet(&self, bullet: &Bullet) -> bool {
        let distance = horizontal(bullet.position() - self.hurtbox.feet).norm();
        distance < self.hurtbox.shape.radius + bullet.radius || self.faces(bullet.position())
    }

    /// The seconds until a bullet hits the player or narrowly misses, if that is `within` so many ticks.
    pub fn seconds_to_hit(&self, bullet: &Bullet, within: Ticks) -> Option<f32> {
        let start = bullet.position();
        let approach = bullet.predict(within).position() - start - self.player_velocity * within.seconds();
        let Hurtbox { shape, feet, .. } = self.hurtbox;
        let fraction = shape.sweep_sphere(feet, start, approach, bullet.radius + PARRY_MARGIN)?;
        Some(fraction * within.seconds())
    }
}
