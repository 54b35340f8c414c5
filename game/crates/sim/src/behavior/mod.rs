//! Behaviour trees: what designers write, how it runs, and how its leaves walk.

mod brain;
mod senses;
mod skills;
mod steering;
mod tree;

pub use brain::NodeStatus;
pub(crate) use brain::Brain;
pub(crate) use senses::{Act, Orders, Senses};
pub use tree::Behavior;
