//! The storm in other engines, for comparison. They get the same room, bullets and player as Ashroot.

mod hecs_storm;
mod rapier_storm;

pub use hecs_storm::HecsStorm;
pub use rapier_storm::RapierStorm;
