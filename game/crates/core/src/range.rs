//! The ranges that content rolls its random numbers from.

use fyrox_core::{reflect::prelude::*, type_traits::prelude::*};
use serde::{Deserialize, Serialize};

/// A range from which a number is rolled at random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7fe9601e-00e5-430c-beb0-61364917421c")]
#[serde(deny_unknown_fields)]
pub struct Span {
    /// The smallest number that can be rolled.
    pub min: f32,
    /// The largest number that can be rolled.
    pub max: f32,
}

/// A range from which a whole number is rolled at random, both bounds included.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "8aa708c5-a910-4897-b96b-8d91919201ee")]
#[serde(deny_unknown_fields)]
pub struct Count {
    /// The smallest whole number that can be rolled.
    pub min: u32,
    /// The largest whole number that can be rolled.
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
