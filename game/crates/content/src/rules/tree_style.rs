//! A kind of tree, as a designer writes it. The rules read only the size of its trunk, and its `bough`.

use crate::prelude::*;

/// A kind of tree: a stochastic parametric L-system, with its thickness and colors.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "d9e9d264-9bf5-4e41-b80a-938f73784e59")]
#[serde(deny_unknown_fields)]
pub struct TreeStyle {
    /// Multiplies every length in the tree. It is rolled for each tree.
    #[reflect(min_value = 0.2, max_value = 4.0)]
    pub scale: Span,
    /// The height of the straight trunk, in metres. It is the only part that stops bodies and bullets.
    #[reflect(min_value = 1.0, max_value = 20.0)]
    pub trunk: f32,
    /// The string of symbols that grows from the top of the trunk.
    #[serde(serialize_with = "cosmetic")]
    pub crown: String,
    /// The string of symbols that grows from the foot of the trunk, and keeps to the ground.
    #[serde(serialize_with = "cosmetic")]
    pub roots: String,
    /// How many times the rules are applied. A tree may grow to 20,000 symbols, in 5,000,000 steps.
    #[reflect(min_value = 0.0, max_value = 16.0)]
    #[serde(serialize_with = "cosmetic")]
    pub generations: u32,
    /// The rules that rewrite symbols; 64 at most.
    #[serde(serialize_with = "cosmetic")]
    pub rules: Vec<Rule>,
    /// Widens or narrows every angle in the rules at once.
    #[serde(default, serialize_with = "cosmetic")]
    pub angles: Angles,
    /// How far each metre of branch bends towards the ground. A negative number bends it towards the sky.
    #[reflect(min_value = -2.0, max_value = 2.0)]
    #[serde(serialize_with = "cosmetic")]
    pub droop: f32,
    /// How thick the wood is.
    pub girth: Girth,
    /// The color of the wood.
    #[serde(serialize_with = "cosmetic")]
    pub bark: Rgb,
    /// The foliage that grows at each symbol `L`.
    #[serde(serialize_with = "cosmetic")]
    pub leaves: Leaves,
    /// How the style grows from a Bough marker.
    #[serde(default)]
    pub bough: BoughStyle,
}

/// The L-system of a giant root or bough that can be walked on. The symbols outside brackets give its bends, and
/// are stretched to lead from its marker to its target. Each bracket is a twig on its side, which is not solid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "a98cd0b8-ed4a-4197-8030-f2d0219f9475")]
#[serde(deny_unknown_fields, default)]
pub struct BoughStyle {
    /// The string of symbols that the bough grows from.
    pub start: String,
    /// How many times the rules are applied.
    #[reflect(min_value = 0.0, max_value = 16.0)]
    pub generations: u32,
    /// The rules that rewrite its symbols; 64 at most.
    pub rules: Vec<Rule>,
    /// The most that the bough strays to either side of a straight line, as a share of its length.
    #[reflect(min_value = 0.0, max_value = 0.4)]
    pub sway: f32,
    /// How far its middle is raised, as a share of its length. It never gets too steep to walk on.
    #[reflect(min_value = 0.0, max_value = 0.2)]
    pub arch: Span,
}

impl Default for BoughStyle {
    fn default() -> Self {
        let rule = |head: &str, when: &str, weight, body: &str| Rule {
            head: head.to_owned(),
            when: when.to_owned(),
            weight,
            body: body.to_owned(),
        };
        Self {
            start: "B(8, rand(-22, 22))".to_owned(),
            generations: 11,
            rules: vec![
                rule("B(n, turn)", "n > 0", 2.0, "F(2) +(turn) [T(rand(1, 1.7))] B(n - 1, turn)"),
                rule(
                    "B(n, turn)",
                    "n > 0",
                    1.0,
                    "F(2) ^(rand(-8, 8)) [T(rand(0.8, 1.3))] B(n - 1, -turn * rand(0.7, 1.4))",
                ),
                rule(
                    "T(l)",
                    "l > 0.6",
                    1.0,
                    "F(l) [+(rand(25, 50)) T(l * 0.55)] -(rand(5, 30)) &(rand(-15, 15)) T(l * 0.7)",
                ),
                rule("T(l)", "l <= 0.6", 1.0, "F(l) L(0.7)"),
            ],
            sway: 0.18,
            arch: Span::new(0.03, 0.12),
        }
    }
}

/// A rule that replaces one symbol of a tree. Of the rules that apply to a symbol, one is drawn by weight.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "18930f49-eaeb-480b-8aef-c2fd553458c0")]
#[serde(deny_unknown_fields)]
pub struct Rule {
    /// The symbol to replace, with names for its parameters, such as `A(length)`.
    pub head: String,
    /// The condition under which the rule applies, such as `length > 0.5`. If it is empty, the rule always
    /// applies. Any formula has 1,000 characters at most.
    #[serde(default)]
    pub when: String,
    /// How often this rule is drawn, relative to the others that apply.
    #[reflect(min_value = 0.0, max_value = 1000000.0)]
    pub weight: f32,
    /// The string of symbols that takes the symbol's place.
    pub body: String,
}

/// Multipliers for the angles that a tree's rules give.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "e83385ea-93a6-4e47-be2b-c4e956c81d8c")]
#[serde(deny_unknown_fields, default)]
pub struct Angles {
    /// Multiplies how far the crown's branches lean, which is the angle of each `&`, `^`, `+` and `-`.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub lean: f32,
    /// Multiplies how far the crown's branches roll round the wood that they grow from, which is the angle of
    /// each `/`.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    pub roll: f32,
}

impl Default for Angles {
    fn default() -> Self {
        Self { lean: 1.0, roll: 1.0 }
    }
}

/// How thick a tree's wood is. A branch's radius follows the length of wood that it carries.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "22e038d1-687f-49de-94fb-645d47cc62de")]
#[serde(deny_unknown_fields)]
pub struct Girth {
    /// The trunk's radius in metres.
    #[reflect(min_value = 0.05, max_value = 1.5)]
    pub trunk: f32,
    /// The radius of the last twig, in metres.
    #[reflect(min_value = 0.005, max_value = 0.5)]
    #[serde(serialize_with = "cosmetic")]
    pub tip: f32,
    /// A branch's radius follows the length that it carries, to this power. With a higher power, branches
    /// thin out sooner.
    #[reflect(min_value = 0.1, max_value = 2.0)]
    #[serde(serialize_with = "cosmetic")]
    pub taper: f32,
    /// Multiplies the radius where the trunk meets the ground.
    #[reflect(min_value = 1.0, max_value = 2.0)]
    #[serde(serialize_with = "cosmetic")]
    pub flare: f32,
}

/// The look of the foliage that grows at each symbol `L` of a tree.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "04bf44ea-dfad-4541-8b6c-0763c26c65fb")]
#[serde(deny_unknown_fields)]
pub struct Leaves {
    /// The shape of the foliage.
    pub foliage: Foliage,
    /// The color of the foliage in shade.
    pub dark: Rgb,
    /// The color of the foliage in light.
    pub light: Rgb,
}

/// The shape of a tree's foliage.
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
