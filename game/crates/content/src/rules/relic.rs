//! A relic, as a designer writes it.

use crate::{
    effects::{Bonus, Effects, Modifier, Reaction},
    prelude::*,
};

/// A relic, which the player keeps for the whole run. No relic can be held twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e56849f2-0002-42d5-bb1c-2b2ab79e0ff2")]
#[serde(deny_unknown_fields)]
pub struct Relic {
    /// The relic's name, as players see it.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// A line of flavour, under the text that is written from the relic's effects. It may be empty.
    #[serde(default, serialize_with = "cosmetic")]
    pub about: String,
    /// The color of the relic's light.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    /// How often this relic is offered, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// The amounts of stats that the relic gives.
    #[serde(default)]
    pub bonuses: Vec<Bonus>,
    /// The changes to the player's attributes, which may have conditions.
    #[serde(default)]
    pub modifiers: Vec<Modifier>,
    /// What is done when something happens.
    #[serde(default)]
    pub reactions: Vec<Reaction>,
}

impl Relic {
    pub fn effects(&self) -> Effects<'_> {
        Effects { bonuses: &self.bonuses, modifiers: &self.modifiers, reactions: &self.reactions }
    }
}

impl Definition for Relic {
    const FOLDER: &'static str = "relics";

    fn validate(&self, validator: &mut Validator) {
        validator.require(
            !self.effects().is_empty(),
            "reactions",
            "a relic needs a bonus, a modifier or a reaction",
        );
        self.effects().validate(validator);
    }
}
