//! The same storm in other engines. They get the same room, bullets, player and exact casts.

mod ecs;
mod physics;

pub use ecs::Hecs;
pub use physics::Rapier;
