//! Relics: what they add to stats, and what they do when something happens.
//!
//! Relics combine because the effect of one can trigger others: its shots count as hits, its status effects as
//! afflictions, and its damage as kills.

use super::bonus::Bonus;
use crate::prelude::*;

/// The most bonuses and reactions that one relic may have, counted together.
const MAX_ABILITIES: usize = 16;

/// A relic, which the player keeps for the whole run. No relic can be held twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e56849f2-0002-42d5-bb1c-2b2ab79e0ff2")]
#[serde(deny_unknown_fields)]
pub struct Relic {
    /// The relic's name, as players see it.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// One sentence that tells players what the relic does.
    #[serde(serialize_with = "cosmetic")]
    pub about: String,
    /// The color of the relic's light.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    /// How often this relic is offered, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// The changes to the player's stats while this relic is held.
    #[serde(default)]
    pub bonuses: Vec<Bonus>,
    /// What the relic does when something happens. A relic has 1 to 16 bonuses and reactions in all.
    #[serde(default)]
    pub reactions: Vec<Reaction>,
}

/// What a relic does, and when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1ca28e75-2b7c-4dd7-b4c4-580b2a2efe08")]
#[serde(deny_unknown_fields, default)]
pub struct Reaction {
    /// The event that triggers this reaction.
    pub on: RelicTrigger,
    /// The chance that the relic reacts, each time the event happens.
    #[reflect(min_value = 0.01, max_value = 1.0)]
    pub chance: f32,
    /// The seconds before this reaction can happen again. Cooldowns keep relics from triggering each other
    /// without end.
    #[reflect(min_value = 0.03, max_value = 120.0)]
    pub cooldown: f32,
    /// What the relic does. It happens at the enemy or the position of the event, if there is one, and
    /// otherwise at the player.
    pub deed: RelicEffect,
}

/// An event that a relic can react to.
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
#[type_uuid(id = "8c55ad6e-3813-4e38-9dd8-41c7e63a13ef")]
#[serde(deny_unknown_fields)]
pub enum RelicTrigger {
    /// The player fires.
    Shot,
    /// The player fires on the beat.
    BeatShot,
    /// A shot hits an enemy.
    #[default]
    Hit,
    /// A shot does double damage.
    Critical,
    /// A shot hits a solid.
    Miss,
    /// An enemy gets the status effect of this type of shot, from any source.
    Afflicted(#[reflect(display_name = "Shot type", tag = "shot_types")] String),
    /// An enemy dies.
    Kill,
    /// The sword is swung.
    Swing,
    /// The sword hits an enemy.
    Cut,
    /// The player's shield stops an attack.
    Block,
    /// A dash begins.
    Dash,
    /// A dash is in progress. This happens on every tick of it.
    Dashing,
    /// The player jumps.
    Jump,
    /// The player lands.
    Land,
    /// A bullet only just misses the player.
    Graze,
    /// A threat hurts the player.
    Hurt,
    /// A fight is won.
    Cleared,
}

/// Something that a relic can do. Its damage grows by the same share as the weapon's.
#[derive(
    Clone,
    Debug,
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
#[type_uuid(id = "f43a3cb3-3284-41a4-9a39-1d8d6624a360")]
#[serde(deny_unknown_fields)]
pub enum RelicEffect {
    /// Gives the status effect of a type of shot to the enemies nearby.
    Afflict {
        /// The type of shot whose status effect is given.
        #[reflect(tag = "shot_types")]
        shot_type: String,
        /// The radius in which enemies are affected, in metres. At 0, only the enemy of the event is.
        #[reflect(min_value = 0.0, max_value = 30.0)]
        radius: f32,
    },
    /// Leaves a patch of ground that gives enemies the status effect of a type of shot.
    Patch {
        /// The type of shot whose status effect the patch gives.
        #[reflect(tag = "shot_types")]
        shot_type: String,
        /// The radius of the patch, in metres.
        #[reflect(min_value = 0.5, max_value = 8.0)]
        radius: f32,
        /// How long the patch stays, in seconds.
        #[reflect(min_value = 0.5, max_value = 30.0)]
        seconds: f32,
    },
    /// Hurts the enemies nearby.
    Blast {
        /// The radius of the blast, in metres.
        #[reflect(min_value = 0.5, max_value = 30.0)]
        radius: f32,
        /// The damage of the blast, before the player's damage stat is applied.
        #[reflect(min_value = 0.1, max_value = 1000.0)]
        damage: f32,
    },
    /// Sends an arc of damage to the nearest other enemies within 12 m.
    Arc {
        /// How many enemies the arc hits.
        #[reflect(min_value = 1.0, max_value = 8.0)]
        targets: u32,
        /// The damage to each enemy, before the player's damage stat is applied.
        #[reflect(min_value = 0.1, max_value = 1000.0)]
        damage: f32,
    },
    /// Fires shots across an arc round the player's aim. They pierce, bounce and home as the weapon's do.
    Volley {
        /// How many shots are fired.
        #[reflect(min_value = 1.0, max_value = 32.0)]
        shots: u32,
        /// The angle that the shots cover, in degrees.
        #[reflect(min_value = 0.0, max_value = 360.0)]
        arc: f32,
        /// The damage of each shot, before the player's damage stat is applied.
        #[reflect(min_value = 0.1, max_value = 1000.0)]
        damage: f32,
    },
    /// Removes the enemy bullets within this many metres.
    Wipe(#[reflect(display_name = "Metres", min_value = 0.5, max_value = 30.0)] f32),
    /// Changes a stat for a while. Triggering it again renews the change.
    Surge {
        /// The stat that changes, and by how much.
        bonus: Bonus,
        /// How long the change lasts, in seconds.
        #[reflect(min_value = 0.1, max_value = 60.0)]
        seconds: f32,
    },
    /// Gives the player this much mana.
    Mana(#[reflect(display_name = "Mana", min_value = 0.05, max_value = 100.0)] f32),
    /// Gives back this many dashes. A fraction recharges part of one.
    Recharge(#[reflect(display_name = "Dashes", min_value = 0.05, max_value = 6.0)] f32),
    /// Does at once what this item does.
    Item(#[reflect(display_name = "Item", tag = "items")] String),
    /// Restores this much of the player's health.
    Heal(#[reflect(display_name = "Health", min_value = 0.05, max_value = 100.0)] f32),
    /// Enemies lose track of the player for this many seconds.
    Vanish(#[reflect(display_name = "Seconds", min_value = 0.1, max_value = 10.0)] f32),
    /// Enemies and their attacks stand still for this many seconds.
    Freeze(#[reflect(display_name = "Seconds", min_value = 0.1, max_value = 10.0)] f32),
}

impl Default for Reaction {
    fn default() -> Self {
        Self { on: RelicTrigger::Hit, chance: 1.0, cooldown: 0.1, deed: RelicEffect::default() }
    }
}

impl Default for RelicEffect {
    fn default() -> Self {
        Self::Mana(1.0)
    }
}

impl Definition for Relic {
    const FOLDER: &'static str = "relics";

    fn validate(&self, validator: &mut Validator) {
        let count = self.bonuses.len() + self.reactions.len();
        let message = format!("a relic needs 1 to {MAX_ABILITIES} bonuses and reactions");
        validator.require((1..=MAX_ABILITIES).contains(&count), "reactions", message);
    }
}
