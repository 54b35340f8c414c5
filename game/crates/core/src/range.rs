//! Ranges that content rolls its numbers from.

use fyrox_core::{reflect::prelude::*, type_traits::prelude::*};
use serde::{Deserialize, Serialize};

/// A number rolled between two bounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7fe9601e-00e5-430c-beb0-61364917421c")]
#[serde(deny_unknown_fields)]
pub struct Span {
    /// The least it can be.
    pub min: f32,
    /// The most it can be.
    pub max: f32,
}

/// A whole number rolled between two bounds, both included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "8aa708c5-a910-4897-b96b-8d91919201ee")]
#[serde(deny_unknown_fields)]
pub struct Count {
    /// The least it can be.
    pub min: u32,
    /// The most it can be.
    pub max: u32,
}

impl Span {
    pub const fn new(min: f32, max: f32) -> Self {
        Self { min, max }
    }
}

impl Count {
    pub const fn new(min: u32, max: u32) -> Self {
        Self { min, max }
    }
}
