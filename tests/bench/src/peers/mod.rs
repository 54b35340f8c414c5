//! The storm in other engines, for comparison. They get the same room, bullets and player as Ashroot.

mod bulletml_split;
mod hecs_storm;
mod rapier_storm;

pub use bulletml_split::BulletMlSplit;
pub use hecs_storm::HecsStorm;
pub use rapier_storm::RapierStorm;
