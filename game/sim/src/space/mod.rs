//! Where things can be: solids, the bodies that slide along them, and the ground between.

mod body;
mod grid;
mod ground;
mod planes;
mod route;
mod solid;
mod sweeps;
mod terrain;

pub use body::{Body, Figure, STEP_HEIGHT};
pub use ground::{Ground, Reach, Tile};
pub(crate) use planes::Berth;
pub(crate) use route::Route;
pub use solid::Solid;
pub(crate) use sweeps::Sweeps;
pub use terrain::{Solids, Terrain};
