//! A realm's weather and acoustics. No rule reads them, and no save holds them.

use crate::prelude::*;

/// The id of the mood for realms that have no mood of their own.
pub(crate) const FALLBACK_MOOD: &str = "default";

/// A realm's music, acoustics and weather. The file has the same name as its realm's file. Realms without one
/// use `default`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7df58f7d-ee21-4bdc-8a5c-7ed4a53fad94")]
#[serde(deny_unknown_fields)]
pub struct Mood {
    /// The music that plays in the realm.
    #[reflect(tag = "music")]
    pub music: String,
    /// The sound of a step on bare ground. Stonework and water have their own sounds.
    #[reflect(tag = "sounds")]
    pub footstep: String,
    /// How much sounds echo: 0 in the open, and 1 in a great cave.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub echo: f32,
    /// The strength of the wind, which sets how much leaves sway, how fast the weather drifts and how loud
    /// the air is.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub wind: f32,
    /// The particles that drift in the air.
    pub weather: Weather,
    /// The color of the particles in the air. Keep it pale or dim, so that they are never mistaken for
    /// bullets.
    pub weather_color: Rgb,
    /// What is seen in the sky.
    pub sky: Sky,
    /// What stands along the horizon. A `Vault` hides it.
    #[serde(default)]
    pub skyline: Skyline,
    /// How thick the mist lies on the ground.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub mist: f32,
}

/// The particles that drift in a realm's air.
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
#[type_uuid(id = "9ab326a6-f377-4f11-81a4-44409a1d709b")]
#[serde(deny_unknown_fields)]
pub enum Weather {
    /// Leaves that tumble down.
    #[default]
    Leaves,
    /// Spores that glow and wander upwards.
    Spores,
    /// Dust that hangs in the air and glints.
    Dust,
    /// Snow that is driven by the wind.
    Snow,
    /// Flakes of ash that fall, and sparks that rise.
    Ash,
}

/// What is seen in a realm's sky, in addition to the tree Yggdrasil.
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
#[type_uuid(id = "a84c5f82-4b3b-4638-b700-d877942bdd16")]
#[serde(deny_unknown_fields)]
pub enum Sky {
    /// A low sun.
    #[default]
    Sun,
    /// A great pale moon.
    Moon,
    /// A roof of rock, with veins of ore.
    Vault,
    /// Curtains of northern light.
    Aurora,
    /// A black sun in a ring of fire.
    Eclipse,
}

/// The far shapes along the horizon of a realm.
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
#[type_uuid(id = "dee73820-3445-406f-bbc0-09af7490bc5f")]
#[serde(deny_unknown_fields)]
pub enum Skyline {
    /// Two ranges of mountains.
    #[default]
    Mountains,
    /// Toadstools as tall as hills, with spots that glow in the color of the runes.
    Toadstools,
    /// Pale cliffs and needles of ice.
    Glaciers,
    /// The ribs of dead giants.
    Ribs,
}

impl Definition for Mood {
    const FOLDER: &'static str = "moods";
}
