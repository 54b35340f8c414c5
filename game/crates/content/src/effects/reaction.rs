//! Reactions: what happens when a trigger does.
//!
//! Reactions combine because the effect of one can trigger others: its shots count as hits, its status effects as
//! afflictions, and its damage as kills.

use super::{
    condition::{Condition, validate_conditions},
    reaction_effect::ReactionEffect,
    trigger::ReactionTrigger,
};
use crate::prelude::*;

/// The least cooldown of a reaction that can trigger others, in seconds.
const MIN_CHAIN_COOLDOWN: f32 = 0.03;

/// Something that is done when an event happens.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1ca28e75-2b7c-4dd7-b4c4-580b2a2efe08")]
#[serde(deny_unknown_fields, default)]
pub struct Reaction {
    /// The event that triggers this reaction.
    pub on: ReactionTrigger,
    /// The conditions that all have to hold for the event to count.
    pub when: Vec<Condition>,
    /// How many events it takes. At 4, every fourth one triggers the reaction.
    #[reflect(min_value = 1.0, max_value = 1000.0)]
    pub every: u32,
    /// The chance of the reaction, each time that it is triggered.
    #[reflect(min_value = 0.01, max_value = 1.0)]
    pub chance: f32,
    /// The seconds before this reaction can happen again. One that can trigger others needs at least 0.03, so that
    /// no chain goes on without end.
    #[reflect(min_value = 0.0, max_value = 120.0)]
    pub cooldown: f32,
    /// What is done. It happens at the enemy or the position of the event, if there is one, and otherwise at the
    /// player.
    pub deed: ReactionEffect,
}

impl Default for Reaction {
    fn default() -> Self {
        Self {
            on: ReactionTrigger::Hit,
            when: Vec::new(),
            every: 1,
            chance: 1.0,
            cooldown: 0.1,
            deed: ReactionEffect::default(),
        }
    }
}

impl Reaction {
    pub(super) fn validate(&self, path: &str, validator: &mut Validator) {
        validator.require(
            self.cooldown >= MIN_CHAIN_COOLDOWN || !self.deed.can_trigger_reactions(),
            format!("{path}.cooldown"),
            format!("this deed can trigger other reactions, so it needs a cooldown of at least {MIN_CHAIN_COOLDOWN}"),
        );
        validator.require(
            self.on.is_a_hit() || !matches!(self.deed, ReactionEffect::Lifesteal(_)),
            format!("{path}.deed"),
            "Lifesteal takes its health from a hit; set `on` to Hit, Critical or Cut",
        );
        validator.require(
            self.on.has_target() || self.deed != ReactionEffect::Execute,
            format!("{path}.deed"),
            "Execute needs an enemy; set `on` to an event that has one, such as Hit",
        );
        validate_conditions(&self.when, &format!("{path}.when"), validator);
        for (index, condition) in self.when.iter().enumerate() {
            let field = format!("{path}.when[{index}]");
            let message = "OnBeat is for modifiers; remove it, and set `on` to BeatShot";
            validator.require(*condition != Condition::OnBeat, &field, message);
            let excludes_itself = matches!(condition, Condition::Without { event, .. } if *event == self.on);
            let message =
                "the event that sets a reaction off has just happened, so this never holds; use a cooldown";
            validator.require(!excludes_itself, &field, message);
            let message = "this condition is about an enemy; set `on` to Hit, Critical, Cut, Afflicted, WeakPoint or WindUp";
            validator.require(self.on.has_target() || !condition.is_about_target(), field, message);
        }
    }
}
