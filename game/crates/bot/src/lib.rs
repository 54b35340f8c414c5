//! What plays Ashroot without a person: the bot, the proofs of patterns, and the sandboxes that try one piece of content.

pub mod bot;
pub mod proof;
pub mod sandbox;
