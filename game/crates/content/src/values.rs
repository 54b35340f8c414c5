//! Small value types that many definitions use.

use fyrox_core::{reflect::prelude::*, type_traits::prelude::*};
use serde::{Deserialize, Serialize};

/// A color as it looks on screen (sRGB).
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "33dacc10-02db-4a75-8afc-ebfc3fd6fddf")]
#[serde(deny_unknown_fields)]
pub struct Rgb {
    /// The red channel, from 0 to 255.
    pub r: u8,
    /// The green channel, from 0 to 255.
    pub g: u8,
    /// The blue channel, from 0 to 255.
    pub b: u8,
}

/// One entry of a list that is drawn from by weight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7f14f5a0-4a0d-4add-8789-b780b185bafd")]
#[serde(deny_unknown_fields)]
pub struct Choice {
    /// The name of the file that this entry refers to, without its extension.
    pub name: String,
    /// How often this entry is drawn, relative to the others. 0 turns it off.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
}

impl Rgb {
    pub const fn new(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b }
    }
}
