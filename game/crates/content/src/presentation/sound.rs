//! Recipes for sounds. The rules carry these and never read them.

use crate::prelude::*;

/// A sound effect: a few tones, added together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "a0ad938c-e3c4-45d0-b54d-68cbb3a194a4")]
#[serde(deny_unknown_fields)]
pub struct Sound {
    /// Played together, each after its own delay.
    pub tones: Vec<Tone>,
}

/// One gliding tone that swells and dies away.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "ef1974be-c87a-43e2-a0c5-0c1a5b072cb2")]
#[serde(deny_unknown_fields)]
pub struct Tone {
    /// Its timbre.
    pub wave: Wave,
    /// Hertz at the start. For noise, the cut-off.
    #[reflect(min_value = 20.0, max_value = 16000.0)]
    pub from: f32,
    /// Hertz at the end.
    #[reflect(min_value = 20.0, max_value = 16000.0)]
    pub to: f32,
    /// Seconds before it begins.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub delay: f32,
    /// Seconds to reach full volume.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub swell: f32,
    /// Seconds to die away after that.
    #[reflect(min_value = 0.005, max_value = 5.0)]
    pub decay: f32,
    /// Its loudness.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub volume: f32,
}

/// The timbre of a tone.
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
#[type_uuid(id = "a63c31a7-bc6e-45c5-bc81-71e03f865253")]
#[serde(deny_unknown_fields)]
pub enum Wave {
    /// Pure.
    #[default]
    Sine,
    /// Soft and hollow.
    Triangle,
    /// Bright and harsh.
    Saw,
    /// A hiss or a thud.
    Noise,
    /// A plucked string. It keeps the pitch that it starts at.
    Pluck,
    /// A bowed string or a horn: rich, and brighter as it grows louder.
    Reed,
}

impl Definition for Sound {
    const FOLDER: &'static str = "sounds";
}
