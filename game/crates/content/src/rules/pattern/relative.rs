//! What the directions and speeds in a stage are measured from.

use crate::prelude::*;

/// What a direction is measured from.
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
#[type_uuid(id = "9b2d63b3-a114-44a5-99a0-1c333789857f")]
#[serde(deny_unknown_fields)]
pub enum DirectionBase {
    /// The way that the bullet or the emitter is heading.
    #[default]
    Heading,
    /// The line to the player.
    Player,
    /// The line from the enemy to the player, as it was when the wind-up ended.
    Fixed,
    /// The last bullet that these stages shot. If there was none, the direction is straight at the player.
    Previous,
}

/// What a speed is added to.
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
#[type_uuid(id = "f244f901-9f8b-44fd-bb60-ef4c561cf4db")]
#[serde(deny_unknown_fields)]
pub enum SpeedBase {
    /// Nothing.
    #[default]
    Zero,
    /// The speed that the bullet or the emitter has.
    Current,
    /// The last speed that a `Shoot` or a `Speed` among these stages gave.
    Previous,
}

/// The direction of a drift.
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
#[type_uuid(id = "788d6ca8-cf2c-41dd-b0ce-a7feb1cd4230")]
#[serde(deny_unknown_fields)]
pub enum DriftAxis {
    /// To the right.
    #[default]
    Right,
    /// Upwards.
    Up,
    /// Towards the player.
    Ahead,
}
