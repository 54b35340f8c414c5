//! A synergy: what two relics, or a relic and a weapon, do together.

use crate::{
    effects::{Bonus, Effects, Modifier, Reaction},
    prelude::*,
};

/// Effects that a player has while they hold both of a pair, on top of those of each.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6f7c40d6-a347-42ba-b19a-827d383e991c")]
#[serde(deny_unknown_fields, default)]
pub struct Synergy {
    /// The synergy's name, as players see it.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// The relics that it needs: two, or one beside a weapon.
    #[reflect(tag = "relics")]
    pub relics: Vec<String>,
    /// The weapon that it needs beside one relic, or none.
    #[reflect(tag = "weapons")]
    pub weapons: Vec<String>,
    /// The amounts of stats that it gives.
    pub bonuses: Vec<Bonus>,
    /// The changes to the player's attributes, which may have conditions.
    pub modifiers: Vec<Modifier>,
    /// What is done when something happens.
    pub reactions: Vec<Reaction>,
}

impl Synergy {
    pub fn effects(&self) -> Effects<'_> {
        Effects { bonuses: &self.bonuses, modifiers: &self.modifiers, reactions: &self.reactions }
    }

    /// Whether the relic or the weapon with this id is one of its pair.
    pub fn needs(&self, id: &String) -> bool {
        self.relics.contains(id) || self.weapons.contains(id)
    }

    pub fn is_complete(&self, relics: &[String], weapon: &str) -> bool {
        self.relics.iter().all(|id| relics.contains(id)) && self.weapons.iter().all(|id| id == weapon)
    }
}

impl Definition for Synergy {
    const FOLDER: &'static str = "synergies";

    fn validate(&self, validator: &mut Validator) {
        let is_pair = match &self.relics[..] {
            [_] => self.weapons.len() == 1,
            [first, second] => first != second && self.weapons.is_empty(),
            _ => false,
        };
        validator.require(
            is_pair,
            "relics",
            "a synergy needs two different relics, or one relic and a weapon",
        );
        validator.require(!self.title.trim().is_empty(), "title", "a synergy needs a title");
        validator.require(
            !self.effects().is_empty(),
            "reactions",
            "a synergy needs a bonus, a modifier or a reaction",
        );
        self.effects().validate(validator);
    }
}
