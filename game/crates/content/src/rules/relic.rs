//! Relics: what they add to stats, and what they do when something happens.
//!
//! Relics combine because what one does is an occasion for others: its shots hit, its ailments
//! afflict, and its damage kills.

use crate::{Content, StatusEffect, augment::Bonus, prelude::*};

/// Something that is kept for the whole run. No relic is held twice.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e56849f2-0002-42d5-bb1c-2b2ab79e0ff2")]
#[serde(deny_unknown_fields)]
pub struct Relic {
    /// Shown to players.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// What it does, in a sentence.
    #[serde(serialize_with = "cosmetic")]
    pub about: String,
    /// The colour of its light.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    /// How often it is offered, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// Changes to stats.
    #[serde(default)]
    pub bonuses: Vec<Bonus>,
    /// What it does when something happens. A relic has 1 to 16 bonuses and reactions in all.
    #[serde(default)]
    pub reactions: Vec<Reaction>,
}

/// What a relic does, and when.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "1ca28e75-2b7c-4dd7-b4c4-580b2a2efe08")]
#[serde(deny_unknown_fields, default)]
pub struct Reaction {
    /// When.
    pub on: RelicTrigger,
    /// The chance that it does, each time.
    #[reflect(min_value = 0.01, max_value = 1.0)]
    pub chance: f32,
    /// Seconds before it can again. They keep chains of relics from running away.
    #[reflect(min_value = 0.03, max_value = 120.0)]
    pub cooldown: f32,
    /// What. It happens at the enemy or the place of the occasion, and otherwise at the player.
    pub deed: RelicEffect,
}

/// Something that a relic can answer.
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
    /// A shot meets a solid.
    Miss,
    /// An enemy gets the ailment of this type of shot, from any source.
    Afflicted(#[reflect(display_name = "Shot type", tag = "shot_types")] String),
    /// An enemy dies.
    Kill,
    /// The sword is swung.
    Swing,
    /// The sword hits an enemy.
    Cut,
    /// The shield stops something.
    Block,
    /// A dash begins.
    Dash,
    /// Every tick of a dash.
    Dashing,
    /// The player jumps.
    Jump,
    /// The player lands.
    Land,
    /// A bullet only just misses.
    Graze,
    /// The player loses health.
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
    /// Gives the ailment of a type of shot to the enemies nearby.
    Afflict {
        /// Which.
        #[reflect(tag = "shot_types")]
        shot_type: String,
        /// Metres; 0 is only the enemy of the occasion.
        #[reflect(min_value = 0.0, max_value = 30.0)]
        radius: f32,
    },
    /// Leaves ground that gives enemies the ailment of a type of shot.
    Patch {
        /// Which.
        #[reflect(tag = "shot_types")]
        shot_type: String,
        /// Metres.
        #[reflect(min_value = 0.5, max_value = 8.0)]
        radius: f32,
        /// How long it stays.
        #[reflect(min_value = 0.5, max_value = 30.0)]
        seconds: f32,
    },
    /// Hurts the enemies nearby.
    Blast {
        /// Metres.
        #[reflect(min_value = 0.5, max_value = 30.0)]
        radius: f32,
        /// Health taken, before the damage stat.
        #[reflect(min_value = 0.1, max_value = 1000.0)]
        damage: f32,
    },
    /// Leaps to the nearest other enemies within 12 m.
    Arc {
        /// How many.
        #[reflect(min_value = 1.0, max_value = 8.0)]
        targets: u32,
        /// Health taken, before the damage stat.
        #[reflect(min_value = 0.1, max_value = 1000.0)]
        damage: f32,
    },
    /// Fires shots across an arc round the player's aim. They pierce, bounce and home as the weapon's do.
    Volley {
        /// How many.
        #[reflect(min_value = 1.0, max_value = 32.0)]
        shots: u32,
        /// Degrees.
        #[reflect(min_value = 0.0, max_value = 360.0)]
        arc: f32,
        /// Health that each takes, before the damage stat.
        #[reflect(min_value = 0.1, max_value = 1000.0)]
        damage: f32,
    },
    /// Puts out the enemy bullets within this many metres.
    Wipe(#[reflect(display_name = "Metres", min_value = 0.5, max_value = 30.0)] f32),
    /// Changes a stat for a while. Doing so again renews it.
    Surge {
        /// The change.
        bonus: Bonus,
        /// How long.
        #[reflect(min_value = 0.1, max_value = 60.0)]
        seconds: f32,
    },
    /// Gives mana.
    Mana(#[reflect(display_name = "Mana", min_value = 0.05, max_value = 100.0)] f32),
    /// Gives back this share of a dash.
    Recharge(#[reflect(display_name = "Dashes", min_value = 0.05, max_value = 6.0)] f32),
    /// Does what an item does, at once.
    Item(#[reflect(display_name = "Item", tag = "items")] String),
    /// Gives health.
    Heal(#[reflect(display_name = "Health", min_value = 0.05, max_value = 100.0)] f32),
    /// Enemies lose the player.
    Vanish(#[reflect(display_name = "Seconds", min_value = 0.1, max_value = 10.0)] f32),
    /// Enemies and their attacks stand still.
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

    fn audit(&self, content: &Content, audit: &mut Validator) {
        let count = self.bonuses.len() + self.reactions.len();
        audit.require((1..=16).contains(&count), "reactions", "a relic needs 1 to 16 bonuses and reactions");
        for (index, Reaction { on, deed, .. }) in self.reactions.iter().enumerate() {
            let mut needs_ailment = |field: &str, name: &String| {
                let has_one =
                    content.shot_types.get(name).is_none_or(|kind| kind.ailment != StatusEffect::Unharmed);
                let message =
                    format!("shots of the type \"{name}\" have no ailment, so this would do nothing");
                audit.require(has_one, format!("reactions[{index}].{field}"), message);
            };
            if let RelicTrigger::Afflicted(name) = on {
                needs_ailment("on", name);
            }
            if let RelicEffect::Afflict { shot_type, .. } | RelicEffect::Patch { shot_type, .. } = deed {
                needs_ailment("deed", shot_type);
            }
        }
    }
}
