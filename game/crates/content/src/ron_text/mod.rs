//! RON as text: parsing it with helpful errors, and editing it without losing comments.

mod brackets;
mod entries;
mod locate;
mod parse;
mod splice;

pub use entries::{Entry, split_entries};
pub(crate) use locate::line_of;
pub(crate) use parse::plain;
pub use parse::{DEEPEST_TEXT, LARGEST_TEXT, decode, parse};
pub use splice::{splice, tidy};
