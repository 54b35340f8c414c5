//! Enemies' bullets: how a pattern fires them, how they are stored, and how they move.

mod emitter;
mod flight;
mod lanes;
mod pool;
mod single;
mod steering;

pub use emitter::{Muzzle, PatternEmitter};
pub use pool::{BulletFate, BulletPool, Contact, Hurtbox};
pub use single::{Bullet, Motion};
