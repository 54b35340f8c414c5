//! Grows the tree of a style and a seed.

use super::{Skeleton, grammar::Grammar};
use ashroot_content::TreeStyle;
use ashroot_core::seed::Seed;

/// The tree of a seed. Fails, with the field at fault, only on a style that `check` rejects.
pub fn grow(style: &TreeStyle, seed: Seed) -> Result<Skeleton, (String, String)> {
    let grammar = Grammar::compile(style)?;
    let mut dice = seed.derive("growth", 0).rng();
    let [crown, roots] =
        [&grammar.crown, &grammar.roots].map(|word| grammar.rewrite(word, style.generations, &mut dice));
    let overgrown = |message| ("generations".to_owned(), message);
    let (crown, roots) = (crown.map_err(overgrown)?, roots.map_err(overgrown)?);
    Ok(Skeleton::trace(
        style,
        scale_of(style, seed),
        dice.between(0.0, std::f32::consts::TAU),
        &crown,
        &roots,
    ))
}

/// The radius and height of the trunk of a seed's tree.
pub fn trunk_size(style: &TreeStyle, seed: Seed) -> (f32, f32) {
    let scale = scale_of(style, seed);
    (style.girth.trunk * scale, style.trunk * scale)
}

fn scale_of(style: &TreeStyle, seed: Seed) -> f32 {
    seed.derive("scale", 0).rng().span(style.scale)
}
