//! What a person gets more out of than the bot does in a single fight, so that a low worth proves nothing.

use ashroot_content::{
    Attribute, Condition, Counter, Modifier, Reaction, ReactionEffect, ReactionTrigger, StatDef,
};

/// Why the lab cannot judge a stat, if it cannot. It goes by the stat's effects, and knows no stat by name.
pub(crate) fn blind_spot(stat: &StatDef) -> Option<&'static str> {
    stat.modifiers.iter().find_map(of_modifier).or(stat.reactions.iter().find_map(of_reaction))
}

fn of_modifier(modifier: &Modifier) -> Option<&'static str> {
    let of_condition = |condition: &Condition| match condition {
        // The bot dashes and jumps for the sake of such a modifier, if it is a gain.
        Condition::After {
            event:
                ReactionTrigger::Dash | ReactionTrigger::Dashing | ReactionTrigger::Jump | ReactionTrigger::Land,
            ..
        } => None,
        Condition::After { event, .. } => of_trigger(event),
        _ => None,
    };
    let of_counter = match modifier.per {
        Counter::Relic => Some("The bot holds no relic in a single fight"),
        Counter::Amber | Counter::Item => Some("The bot holds no amber and no item in a single fight"),
        _ => None,
    };
    of_attribute(modifier.attribute).or(of_counter).or(modifier.when.iter().find_map(of_condition))
}

fn of_reaction(reaction: &Reaction) -> Option<&'static str> {
    let of_deed = match reaction.deed {
        ReactionEffect::Wipe(_) => Some("Exposure counts a bullet that is cleared at the last moment"),
        ReactionEffect::Recharge(_) => of_attribute(Attribute::Dashes),
        _ => None,
    };
    of_trigger(&reaction.on).or(of_deed)
}

fn of_attribute(attribute: Attribute) -> Option<&'static str> {
    Some(match attribute {
        Attribute::Speed => "The bot is hit just as often at any speed",
        Attribute::Pierce | Attribute::Ricochet => {
            "The bot never lines enemies up, or bounces a shot on purpose"
        }
        Attribute::Mana => "The bot never saves mana for a hard moment",
        Attribute::Dashes | Attribute::DashRecharge => "The bot seldom uses up its dashes",
        Attribute::AirJumps => "The bot never jumps in the air",
        Attribute::ShotSize => "The bot's aim is off by far more than the width of a shot",
        Attribute::SwordDamage => return of_trigger(&ReactionTrigger::Swing),
        Attribute::PotionHealing => "There are no potions in a single fight",
        _ => return None,
    })
}

fn of_trigger(trigger: &ReactionTrigger) -> Option<&'static str> {
    Some(match trigger {
        ReactionTrigger::Swing | ReactionTrigger::Cut => {
            "The bot draws its sword only when shots will not do"
        }
        ReactionTrigger::Parry | ReactionTrigger::Break => {
            "The bot never parries or shoots a bullet on purpose"
        }
        ReactionTrigger::UseItem => "The bot holds no item in a single fight",
        ReactionTrigger::Block | ReactionTrigger::RaiseShield => "The bot blocks only what it cannot dodge",
        ReactionTrigger::Graze => "The bot never grazes on purpose",
        ReactionTrigger::Dash
        | ReactionTrigger::Dashing
        | ReactionTrigger::Jump
        | ReactionTrigger::Land
        | ReactionTrigger::DashEnd => "The bot dashes and jumps less than a person does",
        ReactionTrigger::Cleared => "A single fight ends before this acts",
        _ => return None,
    })
}
