//! What plays Ashroot without a person. Each module uses only those above it:
//!
//! - [`bot`] plays whole runs, knowing only what a person would.
//! - `dodger` searches for a way through an attack.
//! - [`sandbox`] tries one piece of content by itself, and holds the tutorial.
//! - [`proof`] shows that a pattern or a special attack can be dodged, and that it has to be.

pub mod bot;
mod dodger;
pub mod proof;
pub mod sandbox;
