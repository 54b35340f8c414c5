//! Modifiers: changes to one attribute.

use super::{
    attribute::Attribute,
    condition::{Condition, validate_conditions},
};
use crate::prelude::*;

/// A change to one of the player's attributes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "b67b130a-3952-4276-b260-a145c810eab0")]
#[serde(deny_unknown_fields, default)]
pub struct Modifier {
    /// The attribute that changes.
    pub attribute: Attribute,
    /// The change, in the attribute's unit. In a stat, it is the change for each unit of that stat.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub amount: f32,
    /// What the amount is multiplied by.
    pub per: Counter,
    /// The conditions that all have to hold. One about an enemy is for Damage only, and multiplies the whole hit.
    pub when: Vec<Condition>,
}

/// Something that the player has a number of.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    EnumMessage,
)]
#[type_uuid(id = "55b7affd-a893-4b45-acce-89fecf3cf549")]
pub enum Counter {
    /// The amount counts once.
    #[default]
    Once,
    /// It counts for each link of the chain of shots on the beat.
    ChainLink,
    /// It counts for each dash that is ready.
    StoredDash,
    /// It counts for each relic that is held.
    Relic,
    /// It counts for each 25 amber that is held, up to 8 times.
    Amber,
    /// It counts for each tenth of full health that is missing.
    MissingHealth,
    /// It counts for each hit in a row, up to 10. A shot that hits only a wall ends the streak, and so do 2 s without a hit.
    HitStreak,
    /// It counts for each second for which the trigger has been held, up to 3.
    FiringTime,
    /// It counts for each item in the inventory, up to 8.
    Item,
}

impl Default for Modifier {
    fn default() -> Self {
        Self { attribute: Attribute::Damage, amount: 1.0, per: Counter::Once, when: Vec::new() }
    }
}

impl Modifier {
    /// Whether it is the same at every moment.
    pub fn is_constant(&self) -> bool {
        self.when.is_empty() && self.per == Counter::Once
    }

    pub fn is_about_target(&self) -> bool {
        self.when.iter().any(Condition::is_about_target)
    }

    pub fn is_gain(&self) -> bool {
        self.attribute.is_improved_by(self.amount)
    }

    pub(super) fn validate(&self, path: &str, validator: &mut Validator) {
        let field = format!("{path}.when");
        validate_conditions(&self.when, &field, validator);
        validator.require(
            self.attribute == Attribute::Damage || !self.is_about_target(),
            &field,
            "a condition about an enemy works only with the attribute Damage; change one of the two",
        );
        validator.require(
            self.attribute.belongs_to_a_shot() || !self.when.contains(&Condition::OnBeat),
            &field,
            "OnBeat works only with an attribute of a shot, such as Damage or Pierce; change one of the two",
        );
        validator.require(
            self.attribute != Attribute::Health || self.is_constant(),
            format!("{path}.attribute"),
            "Health cannot have a condition or a counter; use Defense, or remove them",
        );
    }
}
