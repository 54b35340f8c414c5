//! An enemy's round of waypoints.

use crate::{
    math::Vec3,
    space::{Ground, Route},
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Patrol {
    /// The next one first.
    pub waypoints: Vec<Vec3>,
    route: Route,
}

impl Patrol {
    /// The direction to walk in; none for an enemy that has no round.
    pub fn follow(&mut self, ground: &Ground, feet: Vec3) -> Option<Vec3> {
        let next = *self.waypoints.first()?;
        Some(self.route.follow(ground, feet).unwrap_or_else(|| {
            self.route = Route::find(ground, feet, next);
            self.waypoints.rotate_left(1);
            Vec3::zeros()
        }))
    }
}
