//! The part of a player that bullets can hit.

use ashroot_core::{ids::PlayerId, math::Vec3};
use ashroot_level::space::Cylinder;

#[derive(Clone, Copy, Debug)]
pub struct Hurtbox {
    pub player: PlayerId,
    pub feet: Vec3,
    pub shape: Cylinder,
    /// Metres beyond the shape within which a bullet grazes it.
    pub graze: f32,
}

/// What a bullet does to a hurtbox in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Hit,
    /// The bullet is close, and has passed its closest point.
    Graze,
}

impl Hurtbox {
    /// What a bullet does to this hurtbox as it moves from `from` by `step`.
    #[inline]
    pub(super) fn contact(&self, from: Vec3, step: Vec3, radius: f32) -> Option<Contact> {
        let comes_within =
            |margin: f32| self.shape.sweep_sphere(self.feet, from, step, radius + margin).is_some();
        if !comes_within(self.graze) {
            return None;
        }
        if comes_within(0.0) {
            return Some(Contact::Hit);
        }
        // A bullet that falls straight down is closest as it passes the knees.
        let is_moving_away = if step.y.abs() > step.xz().norm() {
            (from.y - self.feet.y - 0.5) * step.y >= 0.0
        } else {
            (from - self.feet).xz().dot(&step.xz()) >= 0.0
        };
        is_moving_away.then_some(Contact::Graze)
    }
}
