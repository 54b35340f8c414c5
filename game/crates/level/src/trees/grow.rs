//! Grows the tree of a style and a seed.

use super::{Skeleton, grammar::Grammar};
use ashroot_content::TreeStyle;
use ashroot_core::seed::Seed;

impl TreeStyle {
    /// The tree of a seed. Fails, with the field at fault, only on a style that `check` rejects.
    pub fn grow(&self, seed: Seed) -> Result<Skeleton, (String, String)> {
        let grammar = Grammar::compile(self)?;
        let mut dice = seed.derive("growth", 0).rng();
        let [crown, roots] =
            [&grammar.crown, &grammar.roots].map(|word| grammar.rewrite(word, self.generations, &mut dice));
        let overgrown = |message| ("generations".to_owned(), message);
        let (crown, roots) = (crown.map_err(overgrown)?, roots.map_err(overgrown)?);
        Ok(Skeleton::trace(
            self,
            self.scale_of(seed),
            dice.between(0.0, std::f32::consts::TAU),
            &crown,
            &roots,
        ))
    }

    /// The radius and height of the trunk of a seed's tree.
    pub fn trunk_size(&self, seed: Seed) -> (f32, f32) {
        let scale = self.scale_of(seed);
        (self.girth.trunk * scale, self.trunk * scale)
    }

    fn scale_of(&self, seed: Seed) -> f32 {
        seed.derive("scale", 0).rng().span(self.scale)
    }
}

