//! The effect system that stats, relics, weapons and heroes share.
//!
//! An *attribute* is one of the player's numbers. A *modifier* changes one, always or under *conditions*. A *reaction*
//! does something when a trigger happens. A *stat* is a file that bundles modifiers and reactions, and scales them by
//! an amount. Augments and *bonuses* are amounts of stats.

mod attribute;
mod bonus;
mod condition;
mod modifier;
mod reaction;
mod reaction_effect;
mod rune;
mod stat;
mod trigger;

pub use attribute::Attribute;
pub use bonus::Bonus;
pub use condition::Condition;
pub use modifier::{Counter, Modifier};
pub use reaction::Reaction;
pub use reaction_effect::ReactionEffect;
pub use rune::{Stroke, rune_strokes};
pub use stat::{Growth, StatDef, built_in_stats};
pub use trigger::ReactionTrigger;

use crate::validator::Validator;

/// The most bonuses, modifiers and reactions that one file may have, counted together.
const MAX_EFFECTS: usize = 16;

/// The effects that one file declares.
#[derive(Clone, Copy, Default)]
pub struct Effects<'a> {
    pub bonuses: &'a [Bonus],
    pub modifiers: &'a [Modifier],
    pub reactions: &'a [Reaction],
}

impl Effects<'_> {
    pub(crate) fn validate(self, validator: &mut Validator) {
        let message = format!("there are more than {MAX_EFFECTS} modifiers and reactions; remove some");
        validator.require(self.modifiers.len() + self.reactions.len() <= MAX_EFFECTS, "reactions", message);
        for (index, modifier) in self.modifiers.iter().enumerate() {
            modifier.validate(&format!("modifiers[{index}]"), validator);
        }
        for (index, reaction) in self.reactions.iter().enumerate() {
            reaction.validate(&format!("reactions[{index}]"), validator);
        }
    }

    pub(crate) fn is_empty(self) -> bool {
        self.bonuses.is_empty() && self.modifiers.is_empty() && self.reactions.is_empty()
    }
}
