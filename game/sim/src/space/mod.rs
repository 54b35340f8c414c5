//! Where things can be: solids, the bodies that slide along them, and the ground between.

mod body;
mod ground;
mod route;
mod solid;
mod terrain;

pub use body::{Body, Figure, STEP_HEIGHT};
pub use ground::{Ground, Reach, Tile};
pub(crate) use route::Route;
pub use solid::Solid;
pub use terrain::{Solids, Terrain};
