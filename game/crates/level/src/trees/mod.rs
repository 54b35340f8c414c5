//! Trees: a style's grammar is rewritten, walked by a turtle, tapered and wrapped in tubes.

mod formula;
mod grammar;
mod skeleton;
mod grow;
mod tubes;

pub use skeleton::{Joint, Skeleton, Sprout};
pub use tubes::Tubes;
