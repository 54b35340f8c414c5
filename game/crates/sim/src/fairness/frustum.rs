//! What counts as in view.

use ashroot_core::{
    math::{Vec3, direction, heading, right_of, yaw_of},
    simd::Floats,
};
use ashroot_level::space::{CollisionWorld, SightLines};
use fyrox_core::algebra::Vector3;

/// The width and height of a view, as the tangents of half its angles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FieldOfView {
    pub across: f32,
    pub up: f32,
}

/// A field of view, looked through from a point.
#[derive(Clone, Copy, Debug)]
pub struct Frustum {
    eye: Vec3,
    forward: Vec3,
    right: Vec3,
    up: Vec3,
    field_of_view: FieldOfView,
}

impl FieldOfView {
    /// The only view that the rules know: 60° by 36°. Every camera must show all of it, so no setting changes a
    /// run. At the narrowest setting, that leaves room to zoom in 1.45 times.
    pub const RULES: Self = Self { across: 0.577_35, up: 0.324_92 };
    /// What a 16:9 window shows at the default 100°. The bot sees this much.
    pub const SCREEN: Self = Self { across: 1.191_75, up: 0.670_36 };
}

impl Frustum {
    pub fn new(eye: Vec3, yaw: f32, pitch: f32, field_of_view: FieldOfView) -> Self {
        let forward = direction(yaw, pitch);
        let right = right_of(heading(yaw));
        Self { eye, forward, right, up: right.cross(&forward), field_of_view }
    }

    /// Whether a point is inside the frustum, even if a solid hides it.
    #[inline]
    pub fn contains(&self, point: Vec3) -> bool {
        let offset = point - self.eye;
        let depth = offset.dot(&self.forward);
        offset.dot(&self.right).abs() <= depth * self.field_of_view.across
            && offset.dot(&self.up).abs() <= depth * self.field_of_view.up
    }

    /// A bit for each of eight points that the frustum [`contains`](Self::contains).
    #[inline(always)]
    pub(crate) fn contains_each(&self, points: Vector3<Floats>) -> u32 {
        let (x, y, z) = (points.x - self.eye.x, points.y - self.eye.y, points.z - self.eye.z);
        let depth = x * self.forward.x + y * self.forward.y + z * self.forward.z;
        let across = (x * self.right.x + z * self.right.z).abs() - depth * self.field_of_view.across;
        let up = (x * self.up.x + y * self.up.y + z * self.up.z).abs() - depth * self.field_of_view.up;
        across.max(up).below(0.0)
    }

    /// Prepares for about so many lines of sight to points inside the frustum.
    pub(crate) fn sight_lines<'a>(&self, collision: CollisionWorld<'a>, lines: usize) -> SightLines<'a> {
        SightLines::new(collision, self.eye, yaw_of(self.forward), lines)
    }

    /// Whether a point is inside the frustum, with no solid in front of it.
    #[inline]
    pub fn can_see(&self, point: Vec3, collision: CollisionWorld) -> bool {
        self.contains(point) && collision.is_clear(self.eye, point)
    }
}
