//! The kinds of bullet.

use crate::prelude::*;

/// What a player can do about a bullet. Each class has a look of its own.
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
#[type_uuid(id = "1148425f-d9b7-4399-bee5-ae1e44c3500e")]
#[serde(deny_unknown_fields)]
pub enum BulletClass {
    /// A dash passes through it, and a well-timed swing of the sword sends it back.
    #[default]
    Ordinary,
    /// A shot or the sword destroys it, which gives mana.
    Breakable,
    /// It hits a player who dashes through it, and the sword does nothing to it. The shield stops it.
    Heavy,
}

/// How the bullets of a group fly.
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
#[type_uuid(id = "c3ed933b-c1fe-49dc-9edc-d6c2a417f45b")]
#[serde(deny_unknown_fields)]
pub enum BulletKind {
    /// Bullets fly on until they hit something.
    #[default]
    Plain,
    /// Bullets bounce off solids, twice.
    Rebounding,
    /// Bullets turn towards the player at the group's `curve`, for 2 s or until they are within 3 m.
    Homing,
    /// Bullets weave from side to side. One that hits flies on, turns round, and can hit once more.
    Zigzag,
}

/// How far above the ground bullets and lasers are.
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
#[type_uuid(id = "8933e9b5-7bb2-4b53-93a3-6682a32cfa7c")]
#[serde(deny_unknown_fields)]
pub enum Height {
    /// At chest height, so the player has to side-step or dash through.
    #[default]
    Chest,
    /// Near the ground, so the player can jump over.
    Low,
}

impl Height {
    pub fn metres(self) -> f32 {
        match self {
            Self::Chest => 1.1,
            Self::Low => 0.3,
        }
    }
}

/// The bullets that a pattern's `Shoot` stages fire.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "3cf38b0c-9c7b-417e-990b-a2314fcd6d46")]
#[serde(deny_unknown_fields, default)]
pub struct SingleBullet {
    /// The height of the emitter, and of the point on the player that `Shoot`, `Turn` and `Aim` aim at. The
    /// bullets of a group aim at that group's `height`.
    pub height: Height,
    /// The speed in metres a second of a bullet whose speed is relative to the `Previous`, if there was none.
    #[reflect(min_value = 0.0, max_value = 300.0)]
    pub speed: f32,
    /// A bullet's radius, in metres.
    #[reflect(min_value = 0.05, max_value = 1.0)]
    pub radius: f32,
    /// The damage of one bullet.
    #[reflect(min_value = 0.1, max_value = 100.0)]
    pub damage: f32,
    /// The seconds after which a bullet that has hit nothing disappears.
    #[reflect(min_value = 0.1, max_value = 20.0)]
    pub lifetime: f32,
}

impl Default for SingleBullet {
    fn default() -> Self {
        Self { height: Height::Chest, speed: 7.0, radius: 0.18, damage: 1.0, lifetime: 6.0 }
    }
}
