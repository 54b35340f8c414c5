//! The events that effects wait for.

use crate::prelude::*;

/// An event that a reaction or a condition waits for.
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
pub enum ReactionTrigger {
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
    /// A fight begins.
    FightStart,
    /// A dash ends.
    DashEnd,
    /// The player raises their shield.
    RaiseShield,
    /// A bullet is sent back.
    Parry,
    /// The player destroys a breakable bullet.
    Break,
    /// A shot hits a weak point.
    WeakPoint,
    /// An enemy begins to wind up a pattern.
    WindUp,
    /// An item takes effect.
    UseItem,
}

impl ReactionTrigger {
    /// Whether the event does damage to an enemy.
    pub fn is_a_hit(&self) -> bool {
        matches!(self, Self::Hit | Self::Critical | Self::Cut)
    }

    /// Whether the event happens to an enemy that is still there afterwards.
    pub(super) fn has_target(&self) -> bool {
        self.is_a_hit() || matches!(self, Self::Afflicted(_) | Self::WeakPoint | Self::WindUp)
    }
}
