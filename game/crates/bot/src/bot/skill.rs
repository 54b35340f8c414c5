//! How well the bot plays. Skill changes its senses and hands, never its health or damage.

use ashroot_core::time::Ticks;
use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum_macros::Display,
    strum_macros::EnumString,
    strum_macros::VariantNames,
)]
#[strum(serialize_all = "snake_case")]
pub enum Skill {
    Novice,
    Average,
    Expert,
}

pub(super) struct Traits {
    /// It does not act on a bullet that it has seen for less than this.
    pub reaction: Ticks,
    /// Time between changes of course.
    pub rethink: Ticks,
    /// Tenths of a second that it looks ahead.
    pub look_ahead: usize,
    /// Radians.
    pub aim_error: f32,
    /// Radians a second.
    pub turn_rate: f32,
    /// The most seconds by which it misses a beat. Small errors are the likelier.
    pub timing: f32,
}

impl Skill {
    pub(super) fn traits(self) -> Traits {
        let (reaction, rethink, look_ahead, aim_error, turn_rate, timing) = match self {
            Self::Novice => (33, 20, 3, 0.09, 4.0, 0.22),
            Self::Average => (21, 15, 4, 0.055, 6.0, 0.14),
            Self::Expert => (12, 10, 7, 0.02, 10.0, 0.11),
        };
        Traits {
            reaction: Ticks(reaction),
            rethink: Ticks(rethink),
            look_ahead,
            aim_error,
            turn_rate,
            timing,
        }
    }
}
