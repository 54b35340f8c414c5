//! The words for conditions and triggers.

use super::format_number;
use crate::{
    effects::{Condition, ReactionTrigger},
    spelling::title_of,
};

/// The conditions, with a space before them.
pub(super) fn describe(conditions: &[Condition]) -> String {
    conditions
        .iter()
        .map(|condition| format!(" {}", describe_one(condition)))
        .collect::<Vec<_>>()
        .join(" and")
}

fn describe_one(condition: &Condition) -> String {
    let percent = |share: &f32| format_number(share * 100.0);
    match condition {
        Condition::Airborne => "while airborne".to_owned(),
        Condition::Moving => "while moving".to_owned(),
        Condition::StandingStill => "while standing still".to_owned(),
        Condition::OnBeat => "on the beat".to_owned(),
        Condition::HealthBelow(share) => format!("below {}% health", percent(share)),
        Condition::HealthAbove(share) => format!("above {}% health", percent(share)),
        Condition::ManaBelow(share) => format!("below {}% mana", percent(share)),
        Condition::ManaAbove(share) => format!("above {}% mana", percent(share)),
        Condition::After { event, seconds } => {
            format!("for {} s after a {}", format_number(*seconds), noun(event))
        }
        Condition::AgainstBurning => "against burning enemies".to_owned(),
        Condition::AgainstSlowed => "against slowed enemies".to_owned(),
        Condition::AgainstParalysed => "against paralysed enemies".to_owned(),
        Condition::AgainstHealthBelow(share) => format!("against enemies below {}% health", percent(share)),
        Condition::Within(metres) => format!("within {} m", format_number(*metres)),
        Condition::Beyond(metres) => format!("beyond {} m", format_number(*metres)),
    }
}

/// The name of one event, to follow "a" or "every".
pub(super) fn noun(trigger: &ReactionTrigger) -> String {
    let noun = match trigger {
        ReactionTrigger::Shot => "shot",
        ReactionTrigger::BeatShot => "shot on the beat",
        ReactionTrigger::Hit => "hit",
        ReactionTrigger::Critical => "critical hit",
        ReactionTrigger::Miss => "shot into a wall",
        ReactionTrigger::Afflicted(shot_type) => {
            return format!("touch of {}", title_of(shot_type).to_lowercase());
        }
        ReactionTrigger::Kill => "kill",
        ReactionTrigger::Swing => "sword swing",
        ReactionTrigger::Cut => "sword hit",
        ReactionTrigger::Block => "shield block",
        ReactionTrigger::Dash => "dash",
        ReactionTrigger::Dashing => "moment of dashing",
        ReactionTrigger::Jump => "jump",
        ReactionTrigger::Land => "landing",
        ReactionTrigger::Graze => "graze",
        ReactionTrigger::Hurt => "wound",
        ReactionTrigger::Cleared => "won fight",
    };
    noun.to_owned()
}
