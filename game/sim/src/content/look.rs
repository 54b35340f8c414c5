//! A realm's sky, light and colours. The rules carry these and never read them.

use super::prelude::*;

/// Keep to muted mid-tones: hot pink, orange and violet belong to danger.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "0a7dff2e-e300-4566-9177-5f8bbfb54bbc")]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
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
        }
    }
}
