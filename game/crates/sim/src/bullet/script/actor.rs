//! The emitter or the bullet that a script is run for, and what is round it.

use super::{log::StageRecord, state::Script};
use crate::bullet::Bullet;
use ashroot_core::{
    ids::ThreatId,
    math::{Vec3, distance_xz, up},
};
use ashroot_level::space::CollisionWorld;

/// The enemy that fires a pattern.
#[derive(Clone, Copy)]
pub struct Shooter<'a> {
    /// The id of its file in `enemies/`.
    pub kind: &'a str,
    pub feet: Vec3,
    pub yaw: f32,
    /// What the places of its muzzles are multiplied by.
    pub scale: f32,
    pub muzzles: &'a [(String, Vec3)],
}

pub(in crate::bullet) struct Actor<'a> {
    /// An emitter's position is relative to its shooter.
    pub body: &'a mut Bullet,
    /// None for a bullet.
    pub shooter: Option<&'a Shooter<'a>>,
    /// The ground that the target stands on, or last stood on.
    pub target: Vec3,
    pub collision: CollisionWorld<'a>,
    /// The bullets that it fires are added to these.
    pub launches: &'a mut Vec<Launch>,
    /// Its id, and where to record its stages.
    pub log: Option<(ThreatId, &'a mut Vec<StageRecord>)>,
}

/// A bullet that has just been fired, with its stages.
pub(in crate::bullet) struct Launch {
    pub bullet: Bullet,
    pub script: Option<Box<Script>>,
}

impl Actor<'_> {
    /// Where it fires from. An emitter fires from `height` metres above its shooter's feet.
    #[inline]
    pub(super) fn origin(&self, height: f32) -> Vec3 {
        self.shooter.map_or(self.body.position(), |shooter| shooter.feet + up(height) + self.body.position())
    }

    /// Whether a point that it fires from is not behind a solid, as seen from its own body or its shooter's.
    #[inline]
    pub(super) fn can_fire_from(&self, point: Vec3, height: f32) -> bool {
        let anchor = self.shooter.map_or(self.body.position(), |shooter| shooter.feet + up(height));
        point == anchor || self.collision.is_clear(anchor, point)
    }

    /// The distance that decides how fast it may fire. For an enemy, that is as seen from above.
    #[inline]
    pub(super) fn distance(&self, from: Vec3, to: Vec3) -> f32 {
        if self.shooter.is_some() { distance_xz(from, to) } else { (to - from).norm() }
    }
}
