//! All that outlasts a run: the history, what has been found, the feats, and the boosts kept from a death.

use crate::{
    Ending, FileErrorKind, Format, RunMeta, RunSummary, SeedOrigin,
    chunk::{pack, unpack},
    envelope::{Envelope, encode_file},
};
use ashroot_content::{Content, Feat};
use ashroot_sim::{
    observers::{StoryHistory, is_feat_done},
    run::{Carryover, Run},
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// Content is named by its ids. An id stays even if its file is gone, because the file may come back.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    /// The runs that have ended, the oldest first.
    pub history: Vec<RunSummary>,
    /// The content that the player has met, as paths without extensions, such as `enemies/wisp`.
    pub found: BTreeSet<String>,
    /// The ids of the feats that have been done.
    pub feats: BTreeSet<String>,
    /// How many of each boost item the next run starts with.
    pub boosts: BTreeMap<String, u32>,
    /// The keys of the story's exchanges that have been heard, the oldest first.
    pub heard: Vec<String>,
    /// Whether the tutorial has been played to its end.
    pub is_taught: bool,
    /// How far the player has come with each hint that they have been shown, by its id.
    #[serde(default)]
    pub hints: BTreeMap<String, HintProgress>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintProgress {
    /// How many times the hint has been up until its time was over.
    pub showings: u32,
    /// Whether the player has done what the hint teaches, while it was up.
    pub is_learnt: bool,
}

impl Profile {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, FileErrorKind> {
        unpack(Envelope::open(bytes, &[Format::Profile])?.chunks[0])
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>, FileErrorKind> {
        encode_file(Format::Profile, Format::Profile.version(), &[&pack(self)])
    }

    pub fn has_found(&self, folder: &str, id: &str) -> bool {
        self.found.contains(&format!("{folder}/{id}"))
    }

    /// Whether the player has neither been through the tutorial nor ended a run.
    pub fn is_new(&self) -> bool {
        !self.is_taught && self.history.is_empty()
    }

    /// Whether a ranked run has been won, which opens Heat.
    pub fn has_won(&self) -> bool {
        self.history.iter().any(|run| run.outcome == Ending::Won && !run.unranked)
    }

    /// The most points of Heat under which a hero has won a ranked run, if they have won any.
    pub fn best_heat(&self, hero: &str) -> Option<u32> {
        self.history
            .iter()
            .filter(|run| run.outcome == Ending::Won && !run.unranked && run.hero == hero)
            .map(|run| run.heat)
            .max()
    }

    /// What the story knows of earlier runs.
    pub fn story_history(&self) -> StoryHistory {
        StoryHistory {
            deaths: self.history.iter().filter(|run| run.outcome == Ending::Died).count() as u32,
            has_won: self.history.iter().any(|run| run.outcome == Ending::Won),
            last_killer: self.history.last().and_then(|run| run.killer.clone()),
            heard: self.heard.clone(),
        }
    }

    pub fn mark_heard(&mut self, key: String) {
        self.heard.retain(|heard| *heard != key);
        self.heard.push(key);
    }

    /// Progress is never taken back, so that two copies of the game can share the profile.
    pub fn record_hint(&mut self, id: String, progress: HintProgress) {
        let stored = self.hints.entry(id).or_default();
        stored.showings = stored.showings.max(progress.showings);
        stored.is_learnt |= progress.is_learnt;
    }

    /// The weapons that feats have unlocked.
    pub fn unlocked_weapons<'a>(&self, content: &'a Content) -> BTreeSet<&'a String> {
        let done = content.feats.iter().filter(|(id, _)| self.feats.contains(*id));
        done.flat_map(|(_, feat)| &feat.weapons).collect()
    }

    /// What a run on a random seed starts with. `weapon` is the one asked for, and `keeps_boosts` the setting.
    pub fn carryover(
        &self,
        content: &Content,
        mode: &str,
        weapon: Option<&String>,
        keeps_boosts: bool,
    ) -> Carryover {
        let mut carryover = Carryover::default();
        let Some(mode) = content.modes.get(mode) else { return carryover };
        if mode.keeps_boosts && keeps_boosts {
            carryover.boosts = Carryover::boosts_kept_after_death(&self.boosts, content);
        }
        if mode.uses_feats {
            carryover.weapon =
                weapon.filter(|weapon| self.unlocked_weapons(content).contains(weapon)).cloned();
            let locked = |rewards: fn(&Feat) -> &Vec<String>| {
                let rewards_of = |is_done: bool| -> BTreeSet<String> {
                    let feats = content.feats.iter().filter(|(id, _)| self.feats.contains(*id) == is_done);
                    feats.flat_map(|(_, feat)| rewards(feat).clone()).collect()
                };
                &rewards_of(false) - &rewards_of(true)
            };
            carryover.locked_relics = locked(|feat| &feat.relics);
            carryover.locked_bosses = locked(|feat| &feat.bosses);
        }
        carryover
    }

    /// Adds what a run has found and done so far, and returns the ids of the feats that are new.
    pub fn record_progress(&mut self, run: &Run, meta: &RunMeta) -> Vec<String> {
        self.found.extend(meta.discoveries.found.iter().cloned());
        let done = run
            .content()
            .feats
            .iter()
            .filter(|(_, feat)| is_feat_done(&feat.task, run.first_view(), &meta.discoveries));
        done.map(|(id, _)| id.clone()).filter(|id| self.feats.insert(id.clone())).collect()
    }

    /// Adds a run that has ended or been given up to the history. A death leaves its boosts, and a victory uses them up.
    pub fn record_ending(&mut self, run: &Run, meta: &RunMeta, keeps_boosts: bool) {
        let summary = RunSummary::of(run, meta);
        if keeps_boosts && run.mode().keeps_boosts && meta.origin == SeedOrigin::Random && !summary.unranked {
            match summary.outcome {
                Ending::Died => self.keep_boosts(&Carryover::boosts_kept_after_death(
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
        self.keep_boosts(&earlier.boosts);
        self.found.append(&mut earlier.found);
        self.feats.append(&mut earlier.feats);
        self.is_taught |= earlier.is_taught;
        for (id, progress) in earlier.hints {
            self.record_hint(id, progress);
        }
        earlier.heard.retain(|key| !self.heard.contains(key));
        self.heard.splice(..0, earlier.heard);
        earlier.history.retain(|run| !self.history.contains(run));
        self.history.splice(..0, earlier.history);
    }

    /// Keeps the larger count of each boost, so that a run cannot take away what another left since it began.
    fn keep_boosts(&mut self, boosts: &BTreeMap<String, u32>) {
        for (id, &count) in boosts {
            let kept = self.boosts.entry(id.clone()).or_default();
            *kept = count.max(*kept);
        }
    }
}
