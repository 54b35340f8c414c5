//! Collision and navigation: a floor's solids, the bodies that slide along them, and paths over the ground.

mod body;
mod broad_phase;
mod collision_world;
mod cylinder;
mod nav;
mod sight_lines;
mod sweep_batch;

pub use body::Body;
pub use collision_world::{CollisionWorld, Solids};
pub use cylinder::{Cylinder, STEP_HEIGHT};
pub use nav::{
    Agility, NavGrid, NavNode, NavWorld, Reachability, Ride, RideStop, Route, Step, Tile, Traversal,
};
pub use sight_lines::SightLines;
pub use sweep_batch::SweepBatch;
