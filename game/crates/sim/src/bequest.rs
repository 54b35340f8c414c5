//! All that a run takes over from the runs before it.

use crate::{
    content::Content,
    dungeon::{FloorError, Setup},
    run::Run,
};
use serde::{Deserialize, Serialize};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

/// Things are named by their file stems. The default is a clean start, which is the same for everyone.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carryover {
    /// How many of each item that is a boost are in effect from the start.
    pub boosts: BTreeMap<String, u32>,
    /// In the place of the hero's own.
    pub weapon: Option<String>,
    /// Relics that are not offered.
    pub locked_relics: BTreeSet<String>,
}

impl Carryover {
    pub fn start_run(&self, content: &Arc<Content>, setup: Setup) -> Result<Run, FloorError> {
        let mut run = Run::new(self.apply_to_content(content), setup)?;
        run.inherit(self);
        Ok(run)
    }

    /// The content that the run is played with, and that [`Run::reload`] needs.
    pub fn apply_to_content(&self, content: &Arc<Content>) -> Arc<Content> {
        let mut content = content.clone();
        for name in &self.locked_relics {
            Arc::make_mut(&mut content).relics.entry(name.clone()).and_modify(|relic| relic.weight = 0.0);
        }
        content
    }
}

impl Content {
    /// As much of some boosts as outlasts a death.
    pub fn boosts_kept_after_death(&self, boosts: &BTreeMap<String, u32>) -> BTreeMap<String, u32> {
        let cap = |name: &str| self.items.get(name).map_or(0, |item| item.kept.min(item.most));
        let capped = boosts.iter().map(|(name, &count)| (name.clone(), count.min(cap(name))));
        capped.filter(|(_, count)| *count > 0).collect()
    }
}
