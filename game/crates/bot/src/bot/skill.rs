//! How well the bot plays. Skill changes its reactions and its aim, never its health or damage.

use ashroot_core::time::Ticks;
use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumString, VariantNames};

/// Ticks between two presses of one button, at any skill.
pub(super) const PRESS_INTERVAL: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Skill {
    Novice,
    Average,
    Expert,
}

pub(super) struct SkillTuning {
    /// The bot does not act on a threat that it has seen for less than this.
    pub reaction_time: Ticks,
    /// The time between two changes of course.
    pub maneuver_interval: Ticks,
    /// How many tenths of a second it looks ahead.
    pub lookahead_steps: usize,
    /// Radians.
    pub max_aim_error: f32,
    /// Radians a second.
    pub turn_rate: f32,
    /// The most seconds by which it misses a beat. Small errors are more likely than large ones.
    pub max_timing_error: f32,
}

impl Skill {
    pub(super) fn tuning(self) -> SkillTuning {
        match self {
            Self::Novice => SkillTuning {
                reaction_time: Ticks(33),
                maneuver_interval: Ticks(20),
                lookahead_steps: 3,
                max_aim_error: 0.09,
                turn_rate: 4.0,
                max_timing_error: 0.22,
            },
            Self::Average => SkillTuning {
                reaction_time: Ticks(21),
                maneuver_interval: Ticks(15),
                lookahead_steps: 4,
                max_aim_error: 0.055,
                turn_rate: 6.0,
                max_timing_error: 0.14,
            },
            Self::Expert => SkillTuning {
                reaction_time: Ticks(12),
                maneuver_interval: Ticks(10),
                lookahead_steps: 7,
                max_aim_error: 0.02,
                turn_rate: 10.0,
                max_timing_error: 0.11,
            },
        }
    }
}
