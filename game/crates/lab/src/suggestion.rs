//! Writes the suggested prices into a copy of the pool's file.

use crate::{findings::Findings, results::Results};
use ashroot_content::{AnyDefinition, ron_text::splice};

impl Results {
    /// The text of the first pool's file with the suggested prices in it. Its comments and layout are kept.
    /// Returns `None` if there is no study yet, or the text cannot be read.
    pub fn suggested_pool(&self) -> Option<String> {
        let original = self.study.as_ref()?.pools.first()?;
        let findings = Findings::from_results(self)?;
        let mut pool = original.pool.clone();
        findings.pools[0].worth.apply_suggestions(&mut pool);
        splice(&original.text, &original.pool.compact(), &pool.compact())
    }
}
