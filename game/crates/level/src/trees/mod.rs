//! Trees: a style's grammar is rewritten, walked by a turtle, tapered and wrapped in tubes.

mod formula;
mod grammar;
mod grow;
mod skeleton;
mod tubes;

pub use grow::{grow, trunk_size};
pub use skeleton::{Joint, Skeleton, Sprout};
pub use tubes::Tubes;
