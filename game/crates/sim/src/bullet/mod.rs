//! Bullets: the patterns designers write, the attacks rolled from them, and the swarm in the air.

mod attack;
mod flight;
mod lanes;
mod pattern;
mod single;
mod swarm;
mod wayward;

pub use attack::{PatternEmitter, Muzzle};
pub use pattern::{Formation, BulletGroup, Height, Pattern, BulletKind};
pub use single::{Bullet, BulletFate, Motion, ThreatState};
pub use swarm::{BulletPool, Hurtbox, Contact};
