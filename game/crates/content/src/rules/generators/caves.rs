//! The parameters of the `caves` generator.

use super::tiles::Tiles;
use crate::prelude::*;

/// Caverns in a binary space partition: the floor is split into parts again and again, and each final part
/// gets a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e6b9c2d4-7a30-4f58-b1c6-4d8e0a2f9c77")]
#[serde(deny_unknown_fields, default)]
pub struct Caves {
    /// The floor's size from west to east in metres, on the first floor at normal difficulty.
    #[reflect(min_value = 60.0, max_value = 1000.0)]
    pub width: f32,
    /// The floor's size from north to south in metres, on the first floor at normal difficulty.
    #[reflect(min_value = 60.0, max_value = 1000.0)]
    pub height: f32,
    /// How many times each part is split, as long as both halves can hold a room.
    #[reflect(min_value = 1.0, max_value = 10.0)]
    pub iterations: u32,
    /// The width of a corridor, in metres.
    #[reflect(min_value = 4.0, max_value = 10.0)]
    pub corridor_thickness: f32,
    /// The chance that a split runs from west to east, where either way is possible.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub horizontal_chance: f32,
    /// Where a split falls, as a share of the length of the part that is split.
    #[reflect(min_value = 0.1, max_value = 0.9)]
    pub split_factor: Span,
    /// The share of its part's width, from west to east, that a room takes. No room is under 24 m or over 44
    /// m.
    #[reflect(min_value = 0.2, max_value = 1.0)]
    pub room_width: Span,
    /// The share of its part's length, from north to south, that a room takes. No room is under 24 m or over
    /// 44 m.
    #[reflect(min_value = 0.2, max_value = 1.0)]
    pub room_height: Span,
    /// The noise that roughens the outlines of rooms.
    pub noise: Noise,
    /// Whether previews show corridors. Turn it off to see the rooms alone. A run always has corridors.
    pub corridors: bool,
    /// The chance that a room is a scene from the realm's room list, if one fits. The boss's room always is.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub authored_chance: f32,
    /// How many rooms have an augment and no enemies. Those with the fewest doors are chosen, and at least as
    /// many rooms remain fights.
    #[reflect(min_value = 0.0, max_value = 40.0)]
    pub treasure_rooms: u32,
    /// How many crates a cavern has.
    #[reflect(min_value = 0.0, max_value = 12.0)]
    pub crates: Count,
    /// Decorative prefabs that are laid on the ground and along the walls.
    #[serde(serialize_with = "cosmetic")]
    pub tiles: Tiles,
    /// What is added to these parameters for each floor below the first.
    pub per_depth: DepthScaling,
}

/// The noise that roughens a cavern's outline.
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
#[type_uuid(id = "f1c7e5a9-4b82-4d17-a3f9-5e6b8c0d1a88")]
pub enum Noise {
    /// No noise: rooms are plain rectangles.
    None,
    /// Fractal noise is added to each room's signed distance, near its border.
    Fractal,
    /// Fractal noise that is distorted by a domain warp.
    #[default]
    Warped,
}

/// What is added to a cave floor's parameters for each floor below the first, so that deeper floors sprawl or
/// tighten. Each sum stays within its parameter's bounds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "a4d2b8f6-9c51-4e73-8b20-6f7a9d1e3c99")]
#[serde(rename = "Deepening", deny_unknown_fields, default)]
pub struct DepthScaling {
    /// The metres that are added to both `width` and `height`.
    #[reflect(min_value = -20.0, max_value = 50.0)]
    pub size: f32,
    /// What is added to `iterations`. The sum is rounded down.
    #[reflect(min_value = -1.0, max_value = 1.0)]
    pub iterations: f32,
    /// The metres that are added to the width of a corridor.
    #[reflect(min_value = -2.0, max_value = 2.0)]
    pub corridor_thickness: f32,
    /// What is added to `room_width` and `room_height`, the shares of its part that a room takes.
    #[reflect(min_value = -0.2, max_value = 0.2)]
    pub room_share: f32,
}

impl Default for Caves {
    fn default() -> Self {
        Self {
            width: 160.0,
            height: 150.0,
            iterations: 4,
            corridor_thickness: 5.0,
            horizontal_chance: 0.5,
            split_factor: Span::new(0.35, 0.65),
            room_width: Span::new(0.85, 1.0),
            room_height: Span::new(0.85, 1.0),
            noise: Noise::default(),
            corridors: true,
            authored_chance: 0.25,
            treasure_rooms: 2,
            crates: Count::new(1, 4),
            tiles: Tiles::default(),
            per_depth: DepthScaling::default(),
        }
    }
}
