//! The parameters of the `trails` generator.

use super::tiles::Tiles;
use crate::prelude::*;

/// Rooms along winding corridors.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "b27d4c81-5f69-4e3a-9c08-7a5e1d3f2b55")]
#[serde(deny_unknown_fields, default)]
pub struct Trails {
    /// The kind of graph that the rooms form.
    pub graph: Walk,
    /// The number of rooms at normal difficulty.
    #[reflect(min_value = 4.0, max_value = 200.0)]
    pub rooms: u32,
    /// How many side loops of three or four rooms there are. Only the graphs `SemiEulerian` and `Eulerian`
    /// have them.
    #[reflect(min_value = 1.0, max_value = 40.0)]
    pub branches: u32,
    /// How many rooms have an augment and no enemies. At least as many rooms remain fights.
    #[reflect(min_value = 0.0, max_value = 40.0)]
    pub treasure_rooms: u32,
    /// The width of a room that is cut from the rock, in metres.
    #[reflect(min_value = 24.0, max_value = 48.0)]
    pub room_size: Span,
    /// How often each shape of room is drawn. The boss's room is always a scene.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub shapes: Shapes,
    /// How many crates there are in a room that is cut from the rock.
    #[reflect(min_value = 0.0, max_value = 12.0)]
    pub crates: Count,
    /// The length of a corridor between two of the largest rooms, in metres in a straight line.
    #[reflect(min_value = 12.0, max_value = 80.0)]
    pub corridor_length: f32,
    /// The width of a corridor, in metres.
    #[reflect(min_value = 4.0, max_value = 8.0)]
    pub corridor_width: f32,
    /// How corridors bend.
    pub winding: Winding,
    /// Decorative prefabs that are laid on the ground and along the walls.
    #[serde(serialize_with = "cosmetic")]
    pub tiles: Tiles,
}

/// How often each shape of room is drawn, relative to the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "d8a1f3b7-2c95-4d61-8e4b-9f0c7b6a5d66")]
#[serde(deny_unknown_fields, default)]
pub struct Shapes {
    /// The weight of round rooms, where enemies stand in a ring and crates in a smaller one.
    pub circular: f32,
    /// The weight of rectangular rooms, where enemies and crates stand in rows.
    pub rectangular: f32,
    /// The weight of irregular rooms, where enemies and crates go where the ground is widest.
    pub irregular: f32,
    /// The weight of scenes from the realm's room list.
    pub authored: f32,
}

impl Default for Trails {
    fn default() -> Self {
        Self {
            graph: Walk::default(),
            rooms: 10,
            branches: 1,
            treasure_rooms: 2,
            room_size: Span::new(26.0, 34.0),
            shapes: Shapes::default(),
            crates: Count::new(3, 6),
            corridor_length: 22.0,
            corridor_width: 5.0,
            winding: Winding::default(),
            tiles: Tiles::default(),
        }
    }
}

impl Default for Shapes {
    fn default() -> Self {
        Self { circular: 3.0, rectangular: 2.0, irregular: 3.0, authored: 2.0 }
    }
}

/// The kind of graph that a floor's rooms and corridors form.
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
#[type_uuid(id = "7c1b5e90-3d44-4a86-b2f1-0e8a6c5d9b33")]
pub enum Walk {
    /// One room after another.
    Line,
    /// A ring of rooms that ends at the start.
    Cycle,
    /// A line of rooms, with loops that leave it and come back.
    #[default]
    SemiEulerian,
    /// A ring of rooms, with loops that leave it and come back.
    Eulerian,
}

/// The sine waves that are added to a straight corridor to bend it. Each is scaled by a random factor from -1
/// to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "9e4f7a26-8b13-4c0d-a5e7-3b1d2f6c8e44")]
#[serde(deny_unknown_fields, default)]
pub struct Winding {
    /// How many sine waves are added.
    #[reflect(min_value = 0.0, max_value = 8.0)]
    pub waves: u32,
    /// The furthest that the first wave swings to either side, in metres.
    #[reflect(min_value = 0.0, max_value = 30.0)]
    pub amplitude: f32,
    /// Multiplies the amplitude from each wave to the next.
    #[reflect(min_value = 0.1, max_value = 0.95)]
    pub falloff: f32,
    /// How many cycles the first wave makes along a corridor.
    #[reflect(min_value = 0.25, max_value = 6.0)]
    pub frequency: f32,
    /// Multiplies the frequency from each wave to the next. 2 adds finer bends, and 0.5 adds broader ones.
    #[reflect(min_value = 0.25, max_value = 4.0)]
    pub ratio: f32,
}

impl Default for Winding {
    fn default() -> Self {
        Self { waves: 3, amplitude: 12.0, falloff: 0.4, frequency: 1.0, ratio: 2.0 }
    }
}
