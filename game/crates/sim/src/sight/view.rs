//! What counts as in view.

use crate::{
    math::{Vec3, direction, heading, right_of},
    player::Player,
    space::CollisionWorld,
};

/// A view's width and height, as the tangents of half its angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FieldOfView {
    pub across: f32,
    pub up: f32,
}

/// A cone, looked through from somewhere.
#[derive(Clone, Copy, Debug)]
pub struct Frustum {
    eye: Vec3,
    forward: Vec3,
    right: Vec3,
    up: Vec3,
    cone: FieldOfView,
}

impl FieldOfView {
    /// The only view that the rules know: 60° by 36°. Every camera must show all of it, so no setting
    /// changes a run. At the narrowest field of view it leaves room to zoom in 1.45 times.
    pub const RULES: Self = Self { across: 0.577_35, up: 0.324_92 };
    /// What a 16:9 window shows at the default 100°. The bot sees this much.
    pub const SCREEN: Self = Self { across: 1.191_75, up: 0.670_36 };
}

impl Frustum {
    pub fn new(eye: Vec3, yaw: f32, pitch: f32, cone: FieldOfView) -> Self {
        let (forward, right) = (direction(yaw, pitch), right_of(heading(yaw)));
        Self { eye, forward, right, up: right.cross(&forward), cone }
    }

    pub(crate) fn of(player: &Player, cone: FieldOfView) -> Self {
        Self::new(player.eye(), player.yaw, player.pitch, cone)
    }

    /// Whether a point is inside the cone, hidden or not.
    #[inline]
    pub fn contains(&self, point: Vec3) -> bool {
        let line = point - self.eye;
        let depth = line.dot(&self.forward);
        (line.dot(&self.right).abs() <= depth * self.cone.across)
            & (line.dot(&self.up).abs() <= depth * self.cone.up)
    }

    /// Whether a point is inside the cone, with no solid before it.
    #[inline]
    pub fn can_see(&self, point: Vec3, terrain: CollisionWorld) -> bool {
        self.contains(point) && terrain.is_clear(self.eye, point)
    }
}
