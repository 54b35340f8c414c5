//! The choices that the graphics settings offer.

use serde::{Deserialize, Serialize};

/// Where the player watches from.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum_macros::EnumString,
    strum_macros::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Camera {
    /// Through the eyes.
    #[default]
    First,
    /// Over the right shoulder.
    Third,
}

/// The colours of danger. There are three families: at the chest, along the ground, and on a curve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum_macros::VariantArray)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Hues {
    #[default]
    Standard,
    /// For protanopia and deuteranopia.
    RedGreen,
    /// For tritanopia.
    BlueYellow,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum_macros::VariantArray,
    strum_macros::EnumString,
    strum_macros::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum Quality {
    /// No shadows, glow, smoothing, lamps or grain.
    Low,
    /// Shadows, glow, smoothed edges, and stone with grain.
    #[default]
    Medium,
    /// Finer shadows, more lamps, and shade in corners.
    High,
}
