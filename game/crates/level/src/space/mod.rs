//! Where things can be: solids, the bodies that slide along them, and the ground between.

mod body;
mod grid;
mod ground;
mod route;
mod sweeps;
mod terrain;

pub use body::{Body, Cylinder, STEP_HEIGHT};
pub use ground::{NavGrid, Reach, Tile};
pub use route::Route;
pub use sweeps::Sweeps;
pub use terrain::{CollisionWorld, Solids};
