//! The choices that the graphics settings offer.

use serde::{Deserialize, Serialize};

/// Whether the game is seen in the first or the third person.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum_macros::EnumString,
    strum_macros::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum CameraPerspective {
    /// Through the eyes.
    #[default]
    First,
    /// Over the right shoulder.
    Third,
}

/// The set of colours that threats are drawn in. Each set has one colour for threats at chest height, one for
/// those along the ground, and one for those that curve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, strum_macros::VariantArray)]
#[serde(rename_all = "snake_case")]
pub enum ThreatColors {
    #[default]
    Standard,
    /// For protanopia and deuteranopia.
    RedGreen,
    /// For tritanopia.
    BlueYellow,
}

/// The graphics quality preset.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum_macros::VariantArray,
    strum_macros::EnumString,
    strum_macros::VariantNames,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Quality {
    /// No shadows, glow, smoothing, lamps or grain.
    Low,
    /// Shadows, glow, smoothed edges, and stone with grain.
    #[default]
    Medium,
    /// Finer shadows, more lamps, and shade in corners.
    High,
}
