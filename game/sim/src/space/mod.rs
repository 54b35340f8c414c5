//! Where things can be: solids, the bodies that slide along them, and the ground between.

mod body;
mod grid;
mod ground;
mod planes;
mod route;
mod solid;
mod sweeps;
mod terrain;

pub use body::{Body, Cylinder, STEP_HEIGHT};
pub use ground::{NavGrid, Reach, Tile};
pub(crate) use planes::SweepMargin;
pub(crate) use route::Route;
pub use solid::Solid;
pub(crate) use sweeps::Sweeps;
pub use terrain::{Solids, CollisionWorld};
