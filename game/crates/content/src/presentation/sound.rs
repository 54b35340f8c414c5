//! Recipes for synthesised sounds. They are saved with the content, but no rule reads them.

use crate::prelude::*;

/// A sound effect, made by adding a few tones together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "a0ad938c-e3c4-45d0-b54d-68cbb3a194a4")]
#[serde(deny_unknown_fields)]
pub struct Sound {
    /// The tones that play together, each after its own delay.
    pub tones: Vec<Tone>,
}

/// One tone, which glides in pitch while it swells and dies away.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "ef1974be-c87a-43e2-a0c5-0c1a5b072cb2")]
#[serde(deny_unknown_fields)]
pub struct Tone {
    /// The tone's timbre.
    pub wave: Wave,
    /// The pitch at the start, in hertz. For noise, it is the filter's cut-off frequency.
    #[reflect(min_value = 20.0, max_value = 16000.0)]
    pub from: f32,
    /// The pitch at the end, in hertz.
    #[reflect(min_value = 20.0, max_value = 16000.0)]
    pub to: f32,
    /// The seconds before the tone begins.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub delay: f32,
    /// The seconds that the tone takes to reach full volume.
    #[serde(default)]
    #[reflect(min_value = 0.0, max_value = 5.0)]
    pub swell: f32,
    /// The seconds that the tone takes to die away from full volume.
    #[reflect(min_value = 0.005, max_value = 5.0)]
    pub decay: f32,
    /// The tone's volume at its peak.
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
    /// A pure tone.
    #[default]
    Sine,
    /// A soft, hollow tone.
    Triangle,
    /// A bright, harsh tone.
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
