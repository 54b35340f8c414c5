//! An enemy's round of waypoints.

use super::PatrolShape;
use crate::{
    dungeon::Room,
    math::{Vec3, heading, horizontal, right_of, normalize_or_zero, yaw_of},
    space::{NavGrid, Route},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Patrol {
    /// The next one first.
    pub waypoints: Vec<Vec3>,
    route: Route,
}

impl Patrol {
    /// The direction of the stretch that it is on; none for an enemy that has no round.
    pub fn leg(&self) -> Option<Vec3> {
        let [.., from, to] = self.waypoints[..] else { return None };
        Some(normalize_or_zero(horizontal(to - from)))
    }

    /// The direction to walk in; none for an enemy that has no round.
    pub fn follow(&mut self, ground: &NavGrid, feet: Vec3) -> Option<Vec3> {
        let next = *self.waypoints.first()?;
        Some(self.route.follow(ground, feet).unwrap_or_else(|| {
            self.route =
                Route::straight(ground, feet, next).unwrap_or_else(|| Route::find(ground, feet, next));
            self.waypoints.rotate_left(1);
            Vec3::zeros()
        }))
    }
}

/// The waypoints of a kind's own round, for one that appears at `feet`.
pub(crate) fn natural_round(round: PatrolShape, feet: Vec3, room: &Room, ground: &NavGrid) -> Vec<Vec3> {
    let (outward, radius) = (yaw_of(feet - room.center), horizontal(feet - room.center).norm().clamp(7.0, 12.0));
    let corners = match round {
        PatrolShape::Free => Vec::new(),
        PatrolShape::BackAndForth => [7.0, -7.0].map(|metres| feet + right_of(heading(outward)) * metres).into(),
        PatrolShape::Loop => [1.0, 2.0, 3.0, 0.0]
            .map(|quarters| room.center + heading(outward + quarters * std::f32::consts::FRAC_PI_2) * radius)
            .into(),
    };
    let walkable = |corner| ground.nearest_walkable_where(corner, 8, |at| room.distance_inside(at) > 2.5);
    corners.into_iter().filter_map(walkable).map(|tile| ground.footing(tile)).collect()
}
