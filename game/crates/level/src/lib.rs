//! The floors of Ashroot: how they are generated and furnished, and how things collide and find paths in them.
//!
//! [`dungeon`] generates floors, [`space`] has collision and navigation, and [`trees`] grows trees. [`loot`] and
//! [`hazard`] describe what is placed on a floor.

pub mod dungeon;
pub mod hazard;
mod load;
pub mod loot;
pub mod space;
pub mod trees;

pub use load::load_content;
