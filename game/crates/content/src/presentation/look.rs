//! A realm's sky, light and colors. They are saved with the realm, but no rule reads them.

use crate::prelude::*;

/// A realm's sky, light and colors. Keep to muted mid-tones: hot pink, orange and violet are reserved for
/// threats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "0a7dff2e-e300-4566-9177-5f8bbfb54bbc")]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// The color of the sky overhead.
    pub zenith: Rgb,
    /// The color of the sky at the horizon, round the sun.
    pub horizon: Rgb,
    /// The color that distant things fade to.
    pub fog: Rgb,
    /// The distance in metres at which fog hides about two thirds of an object.
    #[reflect(min_value = 10.0, max_value = 500.0)]
    pub fog_distance: f32,
    /// The color of direct sunlight.
    pub sun: Rgb,
    /// The sun's angle above the horizon, in degrees.
    #[reflect(min_value = 5.0, max_value = 85.0)]
    pub sun_height: f32,
    /// The color of the light in shadows.
    pub shade: Rgb,
    /// The color of walls, columns and boulders.
    pub stone: Rgb,
    /// The color of grass and moss.
    pub turf: Rgb,
    /// The color of bare ground.
    pub earth: Rgb,
    /// The color of carved runes.
    pub rune: Rgb,
    /// How many plants grow on the ground and the walls.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    #[serde(default)]
    pub undergrowth: Undergrowth,
    /// What the rock between rooms looks like, where a generator leaves any.
    #[serde(default)]
    pub cliffs: Cliffs,
    /// What closes the doorways that lead nowhere, and frames those of caverns.
    #[serde(default)]
    pub walls: WallStyle,
    /// What fills the pits in ground that is cut from rock, and lies round rooms on a grid.
    #[serde(default)]
    pub pits: PitFill,
    /// Whether corridors have a roof. A room has one only if its scene does.
    #[serde(default)]
    pub roofed_corridors: bool,
}

/// What the game builds a realm's own walls of.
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
#[type_uuid(id = "f1ec38c6-7c49-4513-8f6f-e8cf74a3337b")]
#[serde(deny_unknown_fields)]
pub enum WallStyle {
    /// Cut stones.
    #[default]
    Masonry,
    /// Trunks that grow side by side.
    Thicket,
    /// Natural rock, or ice.
    Crag,
    /// Six-sided columns.
    Basalt,
}

/// What a player falls into.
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
#[type_uuid(id = "5002a836-ab23-46ef-884a-1aa202e1a0d1")]
#[serde(deny_unknown_fields)]
pub enum PitFill {
    /// Darkness.
    #[default]
    Nothing,
    /// Dark water.
    Water,
    /// Glowing lava.
    Lava,
}

/// How much of each kind of small plant grows. 1 is as much as in a forest, and 0 is none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "17c9d5b4-6e08-4f3b-8a72-0b4f2e9d6c32")]
#[serde(deny_unknown_fields, default)]
pub struct Undergrowth {
    /// The amount of grass tufts and flowers.
    pub grass: f32,
    /// The amount of low ferns.
    pub ferns: f32,
    /// The amount of mushroom clusters, which glow a little in the color of the runes.
    pub fungi: f32,
    /// The amount of leafy vines that hang down walls and cliffs.
    pub vines: f32,
}

/// The look of the natural rock between rooms.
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
    /// Broken layers of rock, with turf on top.
    #[default]
    Crags,
    /// Rows of cut stone and a band of runes, above flagstones.
    Hewn,
    /// Tall, pale faces of ice, with icicles.
    Ice,
    /// Black spikes of rock with glowing cracks.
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
            walls: WallStyle::default(),
            pits: PitFill::default(),
            roofed_corridors: false,
        }
    }
}
