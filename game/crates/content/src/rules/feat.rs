//! Feats: achievements in a run, which unlock relics, starting weapons and bosses for later runs.

use crate::prelude::*;

/// An achievement to earn in one ranked run, and what it unlocks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4b0c6f0e-8f55-4a0b-9d0e-51a7c3d2e6b4")]
#[serde(deny_unknown_fields)]
pub struct Feat {
    /// The feat's name, as players see it.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// What the player must do to earn the feat.
    pub task: FeatTask,
    /// The relics that this feat unlocks. Runs on random seeds do not offer them until it is earned.
    #[reflect(tag = "relics")]
    #[serde(default)]
    pub relics: Vec<String>,
    /// The weapons that this feat unlocks. Once it is earned, a run on a random seed can start with one of
    /// them.
    #[reflect(tag = "weapons")]
    #[serde(default)]
    pub weapons: Vec<String>,
    /// The bosses that this feat unlocks. Until it is earned, a run on a random seed has no room that names one.
    #[reflect(tag = "enemies")]
    #[serde(default)]
    pub bosses: Vec<String>,
}

/// What the player must do in one run to earn a feat.
#[derive(
    Clone,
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
#[type_uuid(id = "d2f1a7b9-3c64-4e8a-b5f2-7e90c41d8a35")]
#[serde(deny_unknown_fields)]
pub enum FeatTask {
    /// Win a run.
    #[default]
    Win,
    /// Kill an enemy of this kind.
    Slay(#[reflect(display_name = "Enemy", tag = "enemies")] String),
    /// Kill an enemy of this kind without being hit while it lives.
    Outclass(#[reflect(display_name = "Enemy", tag = "enemies")] String),
    /// Kill this many enemies.
    Kills(#[reflect(display_name = "Count", min_value = 1.0, max_value = 100000.0)] u32),
    /// Graze this many bullets.
    Grazes(#[reflect(display_name = "Count", min_value = 1.0, max_value = 100000.0)] u32),
    /// Hold this many relics.
    Relics(#[reflect(display_name = "Count", min_value = 1.0, max_value = 100.0)] u32),
    /// Spend this much amber.
    Spend(#[reflect(display_name = "Amber", min_value = 1.0, max_value = 100000.0)] u32),
}

impl Definition for Feat {
    const FOLDER: &'static str = "feats";

    fn validate(&self, validator: &mut Validator) {
        validator.require(
            !self.title.trim().is_empty(),
            "title",
            "the title is empty; write one for players to see",
        );
    }
}
