//! A kind of tree, as a designer writes it.

use crate::prelude::*;

/// A stochastic parametric L-system, with its girth and colours.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "d9e9d264-9bf5-4e41-b80a-938f73784e59")]
#[serde(deny_unknown_fields)]
pub struct TreeStyle {
    /// Multiplies every length; rolled for each tree.
    #[reflect(min_value = 0.2, max_value = 4.0)]
    pub scale: Span,
    /// Metres of straight trunk, the part that stops bodies and bullets.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub trunk: f32,
    /// The word that grows from the top of the trunk.
    pub crown: String,
    /// The word that grows from its foot, and keeps to the ground.
    pub roots: String,
    /// How often the rules are applied. A tree may grow to 20,000 symbols, in 5,000,000 steps.
    #[reflect(min_value = 0.0, max_value = 16.0)]
    pub generations: u32,
    /// How symbols are rewritten; 64 rules at most.
    pub rules: Vec<Rule>,
    /// Widens or narrows every angle in the rules at once.
    #[serde(default)]
    pub angles: Angles,
    /// How far each metre of branch bends towards the ground; negative reaches for the sky.
    #[reflect(min_value = -2.0, max_value = 2.0)]
    pub droop: f32,
    /// How thick the wood is.
    pub girth: Girth,
    /// The colour of the wood.
    pub bark: Rgb,
    /// What each `L` becomes.
    pub leaves: Leaves,
}

/// Replaces a symbol. Of the rules that apply to one, one is drawn by weight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "18930f49-eaeb-480b-8aef-c2fd553458c0")]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// The symbol and names for its parameters, such as `A(length)`.
    pub head: String,
    /// A condition such as `length > 0.5`. Empty always applies. Any formula has 1,000 characters at most.
    #[serde(default)]
    pub when: String,
    /// How often it is drawn, relative to the others.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// The word that takes the symbol's place.
    pub body: String,
}

/// Multiplies the angles that the rules give.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e83385ea-93a6-4e47-be2b-c4e956c81d8c")]
#[serde(deny_unknown_fields, default)]
pub struct Angles {
    /// Multiplies how far the crown's branches lean: each `&`, `^`, `+` and `-`.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub lean: f32,
    /// Multiplies how far they roll round the wood they grow from: each `/`.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub roll: f32,
}

impl Default for Angles {
    fn default() -> Self {
        Self { lean: 1.0, roll: 1.0 }
    }
}

/// Wood is as thick as what it carries needs it to be.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "22e038d1-687f-49de-94fb-645d47cc62de")]
#[serde(deny_unknown_fields)]
pub struct Girth {
    /// The trunk's radius in metres.
    #[reflect(min_value = 0.05, max_value = 1.5)]
    pub trunk: f32,
    /// The radius of the last twig.
    #[reflect(min_value = 0.005, max_value = 0.5)]
    pub tip: f32,
    /// Radius goes with the length carried, to this power. Higher thins sooner.
    #[reflect(min_value = 0.1, max_value = 2.0)]
    pub taper: f32,
    /// Multiplies the radius where the trunk meets the ground.
    #[reflect(min_value = 1.0, max_value = 2.0)]
    pub flare: f32,
}

/// The look of a sprout.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "04bf44ea-dfad-4541-8b6c-0763c26c65fb")]
#[serde(deny_unknown_fields)]
pub struct Leaves {
    /// Its shape.
    pub foliage: Foliage,
    /// Its colour in shade.
    pub dark: Rgb,
    /// Its colour in light.
    pub light: Rgb,
}

/// The shape of a sprout.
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
#[type_uuid(id = "73f05b7c-ae94-411a-873c-d9d0a9bc8b75")]
#[serde(deny_unknown_fields)]
pub enum Foliage {
    /// A faceted mass of leaves.
    #[default]
    Clump,
    /// A loose spray of single leaves.
    Spray,
    /// A flat, pointed bough of needles.
    Needles,
    /// Strands that hang down.
    Strands,
}

impl Definition for TreeStyle {
    const FOLDER: &'static str = "trees";
}
