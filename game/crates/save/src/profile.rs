//! All that outlasts a run: the history, what has been found, the feats, and the boosts kept from a death.

use crate::{
    Cause, Ending, Format, Label, Origin, Summary,
    envelope::{Envelope, seal},
    part::{pack, unpack},
};
use ashroot_content::Content;
use ashroot_sim::{
    observers::StoryHistory,
    run::{Carryover, Run},
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Things are named by their file stems. A name whose file is gone stays, for when it is back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// The oldest first.
    pub history: Vec<Summary>,
    /// Paths inside `data/` without their endings, such as `enemies/wisp`.
    pub found: BTreeSet<String>,
    pub feats: BTreeSet<String>,
    pub boosts: BTreeMap<String, u32>,
    /// The keys of the story's exchanges that have been told, the longest ago first.
    pub heard: Vec<String>,
    /// Whether the tutorial has been played to its end.
    pub is_taught: bool,
}

impl Profile {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Cause> {
        unpack(Envelope::open(bytes, &[Format::Profile])?.parts[0])
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, Cause> {
        seal(Format::Profile, Format::Profile.version(), &[&pack(self)])
    }

    pub fn has_found(&self, folder: &str, stem: &str) -> bool {
        self.found.contains(&format!("{folder}/{stem}"))
    }

    /// Whether the player has neither been through the tutorial nor ended a run.
    pub fn is_new(&self) -> bool {
        !self.is_taught && self.history.is_empty()
    }

    /// What the story knows of earlier runs.
    pub fn past(&self) -> StoryHistory {
        let (mut past, endings) = (StoryHistory::default(), || self.history.iter().map(|run| run.outcome));
        past.deaths = endings().filter(|ending| *ending == Ending::Died).count() as u32;
        past.has_won = endings().any(|ending| ending == Ending::Won);
        past.last_killer = self.history.last().and_then(|run| run.killer.clone());
        past.heard.clone_from(&self.heard);
        past
    }

    pub fn hear(&mut self, key: String) {
        self.heard.retain(|heard| *heard != key);
        self.heard.push(key);
    }

    /// The weapons that feats have unlocked.
    pub fn weapons<'a>(&self, content: &'a Content) -> BTreeSet<&'a String> {
        let done = content.feats.iter().filter(|(name, _)| self.feats.contains(*name));
        done.flat_map(|(_, feat)| &feat.weapons).collect()
    }

    /// What a run on a random seed starts with. `weapon` is the one asked for, and `keeps_boosts` the setting.
    pub fn bequest(
        &self,
        content: &Content,
        mode: &str,
        weapon: Option<&String>,
        keeps_boosts: bool,
    ) -> Carryover {
        let mut bequest = Carryover::default();
        let Some(mode) = content.modes.get(mode) else { return bequest };
        if mode.keeps_boosts && keeps_boosts {
            bequest.boosts = Carryover::boosts_kept_after_death(&self.boosts, content);
        }
        if mode.uses_feats {
            bequest.weapon = weapon.filter(|weapon| self.weapons(content).contains(weapon)).cloned();
            let relics = |is_done: bool| -> BTreeSet<String> {
                let feats = content.feats.iter().filter(|(name, _)| self.feats.contains(*name) == is_done);
                feats.flat_map(|(_, feat)| feat.relics.clone()).collect()
            };
            bequest.locked_relics = &relics(false) - &relics(true);
        }
        bequest
    }

    /// Takes in what a run has found and done so far, and returns the stems of the feats that are new.
    pub fn learn(&mut self, run: &Run, label: &Label) -> Vec<String> {
        self.found.extend(label.chronicle.found.iter().cloned());
        let done = run.content().feats.iter().filter(|(_, feat)| {
            ashroot_sim::observers::is_feat_done(&feat.task, run.first_view(), &label.chronicle)
        });
        done.map(|(name, _)| name.clone()).filter(|name| self.feats.insert(name.clone())).collect()
    }

    /// Enters a run that is over, or given up. A death leaves its boosts, and a victory uses them up.
    pub fn close(&mut self, run: &Run, label: &Label, keeps_boosts: bool) {
        let summary = Summary::of(run, label);
        if keeps_boosts && run.mode().keeps_boosts && label.origin == Origin::Random && !summary.unranked {
            match summary.outcome {
                Ending::Died => self.keep(&Carryover::boosts_kept_after_death(
                    &run.first_view().player().gear.boosts,
                    run.content(),
                )),
                Ending::Won => self.boosts.clear(),
                Ending::Unfinished => {}
            }
        }
        self.history.push(summary);
    }

    /// Adds all that an earlier profile has.
    pub(crate) fn merge(&mut self, mut earlier: Self) {
        self.keep(&earlier.boosts);
        self.found.append(&mut earlier.found);
        self.feats.append(&mut earlier.feats);
        self.is_taught |= earlier.is_taught;
        earlier.heard.retain(|key| !self.heard.contains(key));
        self.heard.splice(..0, earlier.heard);
        earlier.history.retain(|run| !self.history.contains(run));
        self.history.splice(..0, earlier.history);
    }

    /// A run that began before another's death must not take away what that one left.
    fn keep(&mut self, boosts: &BTreeMap<String, u32>) {
        for (name, &count) in boosts {
            let kept = self.boosts.entry(name.clone()).or_default();
            *kept = count.max(*kept);
        }
    }
}
