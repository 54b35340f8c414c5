//! A realm's weather and acoustics. No rule reads them, and no save holds them.

use crate::{Content, prelude::*};
use std::sync::LazyLock;

/// The mood of every realm that has no file of its own name.
const FALLBACK: &str = "default";

/// How a realm sounds and moves. The file has the name of its realm, or is `default`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7df58f7d-ee21-4bdc-8a5c-7ed4a53fad94")]
#[serde(deny_unknown_fields)]
pub struct Mood {
    /// What plays there.
    #[reflect(tag = "music")]
    pub music: String,
    /// A step on bare ground. Stonework and water have their own.
    #[reflect(tag = "sounds")]
    pub footstep: String,
    /// How much sounds ring on: 0 in the open, 1 in a great cave.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub echo: f32,
    /// How hard leaves sway and the weather drifts, and how loud the air is.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub wind: f32,
    /// What drifts in the air.
    pub weather: Weather,
    /// Its colour. Keep it pale or dim, so that it is never taken for a bullet.
    pub weather_color: Rgb,
    /// What hangs in the sky.
    pub sky: Sky,
    /// How thick the mist lies on the ground.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub mist: f32,
}

/// What drifts in the air.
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
    /// They tumble down.
    #[default]
    Leaves,
    /// They glow, and wander upwards.
    Spores,
    /// It hangs, and glints.
    Dust,
    /// It drives before the wind.
    Snow,
    /// Flakes fall, and sparks rise.
    Ash,
}

/// What hangs in the sky, beside Yggdrasil.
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

impl Content {
    /// The mood of a realm, by the stem of its file.
    pub fn mood(&self, realm: &str) -> &Mood {
        static STILL: LazyLock<Mood> = LazyLock::new(Mood::default);
        self.moods.get(realm).or(self.moods.get(FALLBACK)).unwrap_or(&STILL)
    }
}

impl Definition for Mood {
    const FOLDER: &'static str = "moods";

    fn audit(&self, _: &Content, audit: &mut Validator) {
        let has_realm = audit.names.get("realms").is_some_and(|realms| realms.contains(&audit.stem));
        let message = "would be passed over: a mood has the name of a file in realms/, or is default.ron";
        audit.require(has_realm || audit.stem == FALLBACK, "", message);
    }
}
