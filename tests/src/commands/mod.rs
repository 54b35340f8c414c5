//! The commands of the real binary that need no window.

mod balance;
mod bulletml;
mod general;
mod overwrites;
mod patterns;
mod plain_text;
