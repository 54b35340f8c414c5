//! Bullets: the patterns designers write, the attacks rolled from them, and the swarm in the air.

mod attack;
mod pattern;
mod swarm;

pub use attack::{Attack, Muzzle};
pub use pattern::{Formation, Group, Height, Pattern};
pub use swarm::{Bullet, Fate, Motion, Swarm};
