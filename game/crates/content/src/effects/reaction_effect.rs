//! What a reaction can do.

use super::bonus::Bonus;
use crate::prelude::*;

/// What a reaction does. Its damage grows by the same share as the weapon's.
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
pub enum ReactionEffect {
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
        /// The damage of the blast, before the player's Damage is applied.
        #[reflect(min_value = 0.1, max_value = 1000.0)]
        damage: f32,
    },
    /// Sends an arc of damage to the nearest other enemies within 12 m.
    Arc {
        /// How many enemies the arc hits.
        #[reflect(min_value = 1.0, max_value = 8.0)]
        targets: u32,
        /// The damage to each enemy, before the player's Damage is applied.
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
        /// The damage of each shot, before the player's Damage is applied.
        #[reflect(min_value = 0.1, max_value = 1000.0)]
        damage: f32,
    },
    /// Removes the enemy bullets within this many metres.
    Wipe(#[reflect(display_name = "Metres", min_value = 0.5, max_value = 30.0)] f32),
    /// Gives an amount of a stat for a while. Triggering it again renews the time, and adds a stack if it may.
    Surge {
        /// The stat that changes, and by how much.
        bonus: Bonus,
        /// How long the change lasts, in seconds.
        #[reflect(min_value = 0.1, max_value = 60.0)]
        seconds: f32,
        /// How many times the change can add up.
        #[reflect(min_value = 1.0, max_value = 99.0)]
        #[serde(default = "one_stack")]
        stacks: u32,
    },
    /// Gives the player this much mana. Less than 0 takes mana away, as far as there is any.
    Mana(#[reflect(display_name = "Mana", min_value = -100.0, max_value = 100.0)] f32),
    /// Gives back this many dashes. A fraction recharges part of one.
    Recharge(#[reflect(display_name = "Dashes", min_value = 0.05, max_value = 6.0)] f32),
    /// Does at once what this item does.
    Item(#[reflect(display_name = "Item", tag = "items")] String),
    /// Restores this much of the player's health.
    Heal(#[reflect(display_name = "Health", min_value = 0.05, max_value = 100.0)] f32),
    /// Restores this per cent of the hit's damage as health.
    Lifesteal(#[reflect(display_name = "Per cent", min_value = 0.001, max_value = 100.0)] f32),
    /// Enemies lose track of the player for this many seconds.
    Vanish(#[reflect(display_name = "Seconds", min_value = 0.1, max_value = 10.0)] f32),
    /// Enemies and their attacks stand still for this many seconds.
    Freeze(#[reflect(display_name = "Seconds", min_value = 0.1, max_value = 10.0)] f32),
    /// Gives the player this much amber. Less than 0 takes amber away, as far as there is any.
    Amber(#[reflect(display_name = "Amber", min_value = -1000.0, max_value = 1000.0)] f32),
    /// Takes this much of the player's health, but never the last point.
    Bleed(#[reflect(display_name = "Health", min_value = 0.05, max_value = 100.0)] f32),
    /// Nothing can hurt the player for this many seconds.
    Invulnerable(#[reflect(display_name = "Seconds", min_value = 0.1, max_value = 10.0)] f32),
    /// Throws the player this many metres up.
    Launch(#[reflect(display_name = "Metres", min_value = 0.5, max_value = 6.0)] f32),
    /// Kills the enemy of the event, unless it is a boss in its own room. Give it a condition.
    Execute,
    /// Pushes the enemies nearby away. Large ones move less, and the largest not at all.
    Push {
        /// The radius in which enemies are pushed, in metres.
        #[reflect(min_value = 0.5, max_value = 30.0)]
        radius: f32,
        /// How far they are pushed. Below 0 they are pulled together.
        #[reflect(min_value = -12.0, max_value = 12.0)]
        metres: f32,
    },
    /// Sends back the ordinary bullets nearby, as shots. Up to 12 fly, and the rest are removed.
    Reflect {
        /// The radius in which bullets are sent back, in metres.
        #[reflect(min_value = 0.5, max_value = 30.0)]
        radius: f32,
        /// The damage of each, before the player's Damage is applied.
        #[reflect(min_value = 0.1, max_value = 1000.0)]
        damage: f32,
    },
}

fn one_stack() -> u32 {
    1
}

impl Default for ReactionEffect {
    fn default() -> Self {
        Self::Mana(1.0)
    }
}

impl ReactionEffect {
    /// Metres that the lightning of an `Arc` leaps.
    pub const ARC_RANGE: f32 = 12.0;

    /// The number that says how strong it is: its damage or amount, or else its radius or seconds.
    pub(super) fn power_mut(&mut self) -> Option<&mut f32> {
        match self {
            Self::Blast { damage: power, .. }
            | Self::Arc { damage: power, .. }
            | Self::Volley { damage: power, .. }
            | Self::Surge { bonus: Bonus { amount: power, .. }, .. }
            | Self::Afflict { radius: power, .. }
            | Self::Patch { seconds: power, .. }
            | Self::Wipe(power)
            | Self::Mana(power)
            | Self::Recharge(power)
            | Self::Heal(power)
            | Self::Lifesteal(power)
            | Self::Vanish(power)
            | Self::Amber(power)
            | Self::Bleed(power)
            | Self::Invulnerable(power)
            | Self::Launch(power)
            | Self::Push { metres: power, .. }
            | Self::Reflect { damage: power, .. }
            | Self::Freeze(power) => Some(power),
            Self::Item(_) | Self::Execute => None,
        }
    }

    /// Whether what it does can be the trigger of a reaction.
    pub(super) fn can_trigger_reactions(&self) -> bool {
        matches!(
            self,
            Self::Afflict { .. }
                | Self::Patch { .. }
                | Self::Blast { .. }
                | Self::Arc { .. }
                | Self::Volley { .. }
                | Self::Item(_)
                | Self::Execute
                | Self::Reflect { .. }
        )
    }
}
