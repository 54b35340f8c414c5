//! RON as text: parsing it with helpful errors, and editing it without losing comments.

mod entries;
mod locate;
mod messages;
mod parse;
mod splice;
#[cfg(test)]
mod tests;
mod tokens;
mod unpaired;

pub use entries::{Entry, split_entries};
pub(crate) use locate::line_of_field;
pub(crate) use parse::normalize;
pub use parse::{MAX_NESTING, MAX_TEXT_SIZE, decode, parse};
pub(crate) use splice::{Node, Shape};
pub use splice::{splice, splice_without_defaults, tidy};
