//! A realm's sky, light and colours. The rules carry these and never read them.

use crate::prelude::*;

/// Keep to muted mid-tones: hot pink, orange and violet belong to danger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "0a7dff2e-e300-4566-9177-5f8bbfb54bbc")]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// The sky overhead.
    pub zenith: Rgb,
    /// The sky at the horizon, round the sun.
    pub horizon: Rgb,
    /// What distant things fade to.
    pub fog: Rgb,
    /// Metres at which fog hides about two thirds of a thing.
    #[reflect(min_value = 10.0, max_value = 500.0)]
    pub fog_distance: f32,
    /// Direct light.
    pub sun: Rgb,
    /// Degrees of the sun above the horizon.
    #[reflect(min_value = 5.0, max_value = 85.0)]
    pub sun_height: f32,
    /// The light in shadows.
    pub shade: Rgb,
    /// Walls, columns and boulders.
    pub stone: Rgb,
    /// Grass and moss.
    pub turf: Rgb,
    /// Bare ground.
    pub earth: Rgb,
    /// Carved runes.
    pub rune: Rgb,
    /// How much grows on the ground and the walls.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    #[serde(default)]
    pub undergrowth: Undergrowth,
    /// What the rock between rooms looks like, where a generator leaves any.
    #[serde(default)]
    pub cliffs: Cliffs,
}

/// 1 is a forest's worth of each, and 0 none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "17c9d5b4-6e08-4f3b-8a72-0b4f2e9d6c32")]
#[serde(deny_unknown_fields, default)]
pub struct Undergrowth {
    /// Tufts and flowers.
    pub grass: f32,
    /// Low fronds.
    pub ferns: f32,
    /// Clusters of caps, which glow a little in the runes' colour.
    pub fungi: f32,
    /// Curtains of leaves down walls and cliffs.
    pub vines: f32,
}

/// The look of uncut rock.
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
#[type_uuid(id = "e4a6f0d8-2b7c-4e91-95d3-7f1a8c3b0e43")]
pub enum Cliffs {
    /// Broken strata, with turf on top.
    #[default]
    Crags,
    /// Dressed courses and a band of runes, over flagstones.
    Hewn,
    /// Tall, pale facets and icicles.
    Ice,
    /// Black fangs with glowing cracks.
    Basalt,
}

impl Default for Undergrowth {
    fn default() -> Self {
        Self { grass: 1.0, ferns: 0.0, fungi: 0.0, vines: 1.0 }
    }
}

impl Default for Look {
    fn default() -> Self {
        Self {
            zenith: Rgb::new(44, 66, 104),
            horizon: Rgb::new(222, 186, 128),
            fog: Rgb::new(118, 132, 134),
            fog_distance: 70.0,
            sun: Rgb::new(255, 226, 176),
            sun_height: 32.0,
            shade: Rgb::new(120, 140, 170),
            stone: Rgb::new(134, 134, 128),
            turf: Rgb::new(86, 116, 62),
            earth: Rgb::new(112, 94, 70),
            rune: Rgb::new(110, 235, 215),
            undergrowth: Undergrowth::default(),
            cliffs: Cliffs::default(),
        }
    }
}
