//! The means of the fairness rule: nothing hurts a player that they have not been shown.
//!
//! `systems/warnings.rs` counts the ticks in which each threat is inside a player's [`Frustum`] or on their
//! [`ThreatRing`], and `systems/player_damage.rs` lets a threat through only once that count is high enough.

mod bullet_warnings;
mod frustum;
mod predictor;
mod threat_ring;

pub(crate) use bullet_warnings::warn_of_bullets;
pub use frustum::{FieldOfView, Frustum};
pub(crate) use predictor::ThreatPredictor;
pub use threat_ring::{Elevation, LOOKAHEAD_SECONDS, ThreatMark, ThreatRing, WindUpMark};
