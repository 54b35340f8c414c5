//! Behaviour trees: what designers write, how it runs, and how its leaves walk.

mod brain;
mod steering;
mod tree;

pub use brain::Activity;
pub(crate) use brain::{Brain, Orders, Senses};
pub use tree::Behavior;
