//! What plays Ashroot without a person. Each module uses only those above it:
//!
//! - `telegraph` is what the picture of a special attack shows.
//! - [`observation`] is what the screen, the threat ring and the sound tell a player.
//! - [`bot`] turns observations into inputs. It has no way to reach the run.
//! - `driver` has bots play a run.
//! - [`usage`] records which content a run has used.
//! - [`way_out`] searches a moment of a real fight for moves that take no hit.
//! - `dodger` searches for a way through one attack, with a person's reactions.
//! - [`sandbox`] tries one piece of content by itself, and holds the tutorial.
//! - [`proof`] shows that a pattern or a special attack can be dodged, and that it has to be.

pub mod bot;
mod dodger;
mod driver;
pub mod observation;
pub mod proof;
pub mod sandbox;
mod telegraph;
pub mod usage;
pub mod way_out;

pub use driver::play_together;
