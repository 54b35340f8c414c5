//! Grows the tree of a style and a seed.

use super::{
    grammar::{Grammar, StyleError},
    skeleton::Skeleton,
};
use ashroot_content::TreeStyle;
use ashroot_core::seed::Seed;
use std::f32::consts::TAU;

/// Grows one tree. This fails only for a style that `ashroot check` rejects, with the field's path and a message.
pub fn grow(style: &TreeStyle, seed: Seed) -> Result<Skeleton, StyleError> {
    let grammar = Grammar::compile(&style.rules, "rules")?;
    let crown = grammar.parse_start(&style.crown, "crown")?;
    let roots = grammar.parse_start(&style.roots, "roots")?;
    let mut rng = seed.derive("growth", 0).rng();
    let too_large = |message| ("generations".to_owned(), message);
    let crown = grammar.rewrite(&crown, style.generations, &mut rng).map_err(too_large)?;
    let roots = grammar.rewrite(&roots, style.generations, &mut rng).map_err(too_large)?;
    let yaw = rng.between(0.0, TAU);
    Ok(Skeleton::build(style, roll_scale(style, seed), yaw, &crown, &roots))
}

/// The radius and the height of a tree's trunk, without the cost of growing the tree.
pub fn trunk_size(style: &TreeStyle, seed: Seed) -> (f32, f32) {
    let scale = roll_scale(style, seed);
    (style.girth.trunk * scale, style.trunk * scale)
}

fn roll_scale(style: &TreeStyle, seed: Seed) -> f32 {
    seed.derive("scale", 0).rng().span(style.scale)
}
