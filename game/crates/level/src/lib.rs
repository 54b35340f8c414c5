//! The floors of Ashroot: how they are generated and furnished, and how things collide and find their way in them.

pub mod dungeon;
pub mod hazard;
pub mod loot;
pub mod space;
pub mod trees;
mod validate;

pub use validate::load_content;
