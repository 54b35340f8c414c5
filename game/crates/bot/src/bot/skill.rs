//! How well the bot plays. Skill changes its reactions, its attention and its aim, never its health or damage.

use ashroot_core::time::Ticks;
use serde::{Deserialize, Serialize};
use strum_macros::{Display, EnumString, VariantNames};

/// Ticks between two presses of one button, at any skill.
pub(super) const PRESS_INTERVAL: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Skill {
    /// Aims and runs errands as the novice does, but strafes blindly in place of dodging.
    Strafer,
    Novice,
    Average,
    Expert,
}

/// What the bot can be told to fight without, to measure what that is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum Tool {
    Jump,
    Dash,
    Sword,
    Shield,
    /// Every shot type but the first.
    Elements,
    /// High ground that it would go to on purpose.
    Height,
}

pub(super) struct SkillTuning {
    /// The bot does not act on a threat that it has seen for less than this.
    pub reaction_time: Ticks,
    /// The time between two changes of course.
    pub maneuver_interval: Ticks,
    /// How many tenths of a second it looks ahead.
    pub lookahead_steps: usize,
    /// How many bullets it attends to at once.
    pub attention: usize,
    /// The greatest share by which it misjudges a distance or a speed.
    pub max_misjudgement: f32,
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
            Self::Strafer | Self::Novice => SkillTuning {
                reaction_time: Ticks(33),
                maneuver_interval: Ticks(20),
                lookahead_steps: 4,
                attention: 4,
                max_misjudgement: 0.25,
                max_aim_error: 0.09,
                turn_rate: 4.0,
                max_timing_error: 0.22,
            },
            Self::Average => SkillTuning {
                reaction_time: Ticks(21),
                maneuver_interval: Ticks(15),
                lookahead_steps: 5,
                attention: 8,
                max_misjudgement: 0.15,
                max_aim_error: 0.055,
                turn_rate: 6.0,
                max_timing_error: 0.14,
            },
            Self::Expert => SkillTuning {
                reaction_time: Ticks(12),
                maneuver_interval: Ticks(10),
                lookahead_steps: 7,
                attention: 16,
                max_misjudgement: 0.07,
                max_aim_error: 0.02,
                turn_rate: 10.0,
                max_timing_error: 0.11,
            },
        }
    }
}
