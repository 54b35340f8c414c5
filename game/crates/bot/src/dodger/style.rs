//! The habits of a dodger. A proof tries each of them in turn.

use ashroot_core::math::{Vec3, normalize_or_zero, right_of};

/// How the dodger moves while no threat forces it to do otherwise.
#[derive(Clone, Copy, Debug)]
pub(crate) struct DodgeStyle {
    /// Metres from the shooter that it makes for, or none to stay where it is.
    distance: Option<f32>,
    /// 1 to circle one way, -1 the other, and 0 not at all.
    circling: f32,
    /// The metres of room that it tries to leave round each threat, the most first. Room guards against a bullet that
    /// changes course or fires others.
    pub(super) rooms: &'static [f32],
}

const WARY: &[f32] = &[1.5, 0.5];

impl DodgeStyle {
    pub const DEFAULT: Self = Self { distance: Some(11.0), circling: 0.0, rooms: &[] };
    pub const ALL: [Self; 10] = [
        Self::DEFAULT,
        Self { distance: Some(11.0), circling: 0.0, rooms: WARY },
        Self { distance: None, circling: 0.0, rooms: &[] },
        Self { distance: Some(12.0), circling: 1.0, rooms: &[] },
        Self { distance: Some(12.0), circling: -1.0, rooms: &[] },
        Self { distance: Some(18.0), circling: 0.0, rooms: &[] },
        Self { distance: None, circling: 0.0, rooms: WARY },
        Self { distance: Some(12.0), circling: 1.0, rooms: WARY },
        Self { distance: Some(12.0), circling: -1.0, rooms: WARY },
        Self { distance: Some(18.0), circling: 0.0, rooms: WARY },
    ];

    pub(super) fn most_room(self) -> f32 {
        self.rooms.first().copied().unwrap_or_default()
    }

    pub(super) fn wanted_direction(self, to_shooter: Vec3) -> Vec3 {
        let excess_distance = self.distance.map_or(0.0, |metres| to_shooter.norm() - metres);
        let closing = if excess_distance.abs() > 1.5 { excess_distance.signum() } else { 0.0 };
        let forward = normalize_or_zero(to_shooter);
        normalize_or_zero(forward * closing + right_of(forward) * self.circling)
    }
}
