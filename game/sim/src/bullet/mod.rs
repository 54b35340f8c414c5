//! Bullets: the patterns designers write, the attacks rolled from them, and the swarm in the air.

mod attack;
mod flight;
mod lanes;
mod pattern;
mod single;
mod swarm;
mod wayward;

pub use attack::{Attack, Muzzle};
pub use pattern::{Formation, Group, Height, Pattern, ShotKind};
pub use single::{Bullet, Fate, Motion, Tag};
pub use swarm::{Swarm, Target, Touch};
