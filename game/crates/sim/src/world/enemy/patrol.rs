//! The waypoints that a patrolling enemy walks round.

use ashroot_content::PatrolShape;
use ashroot_core::math::{Vec3, heading, horizontal, normalize_or_zero, right_of, yaw_of};
use ashroot_level::{
    dungeon::Room,
    space::{Agility, NavGrid, Route, Step, Traversal},
};
use serde::{Deserialize, Serialize};
use std::f32::consts::FRAC_PI_2;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Patrol {
    /// The next waypoint comes first. An enemy that does not patrol has none.
    pub waypoints: Vec<Vec3>,
    route: Route,
}

impl Patrol {
    /// Lays out the patrol of an enemy that appears at `feet`, and whose marker gives it no waypoints.
    pub fn lay_out(&mut self, shape: PatrolShape, feet: Vec3, room: &Room, nav_grid: &NavGrid) {
        let outward = yaw_of(feet - room.center);
        let radius = horizontal(feet - room.center).norm().clamp(7.0, 12.0);
        let corners = match shape {
            PatrolShape::Free => Vec::new(),
            PatrolShape::BackAndForth => {
                [7.0, -7.0].map(|metres| feet + right_of(heading(outward)) * metres).into()
            }
            PatrolShape::Loop => [1.0, 2.0, 3.0, 0.0]
                .map(|quarters| room.center + heading(outward + quarters * FRAC_PI_2) * radius)
                .into(),
        };
        let walkable =
            |corner| nav_grid.nearest_walkable_where(corner, 8, |point| room.distance_inside(point) > 2.5);
        self.waypoints = corners.into_iter().filter_map(walkable).collect();
    }

    /// The direction of the leg that the enemy is on.
    pub fn direction(&self) -> Option<Vec3> {
        let [.., from, to] = self.waypoints[..] else { return None };
        Some(normalize_or_zero(horizontal(to - from)))
    }

    /// The step to take, or none for an enemy that does not patrol. At a waypoint, it is to stay there.
    pub fn follow(&mut self, nav_grid: &NavGrid, feet: Vec3, agility: Agility) -> Option<Step> {
        let next = *self.waypoints.first()?;
        if let Some(step) = self.route.follow(feet) {
            return Some(step);
        }
        self.route = Route::straight(nav_grid, feet, next)
            .unwrap_or_else(|| Route::find(nav_grid, feet, next, agility));
        self.waypoints.rotate_left(1);
        Some(Step { position: feet, traversal: Traversal::Walk })
    }
}
