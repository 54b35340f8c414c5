//! What the lab measures, as it is stored: a line of JSON for each record.

use ashroot_sim::{augment::Pool, bot::Skill, seed::Seed, time::Ticks};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt};

/// The version of the records.
pub(crate) const FORMAT: u32 = 1;

/// One result. A study comes before its runs and fights.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Record(pub(crate) Entry);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Entry {
    Study(Study),
    Run(Playthrough),
    Fight(Bouts),
    /// It is worked out anew from the others, so it is not read.
    Findings {},
}

/// What was measured. Only the results of equal studies add up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Study {
    pub format_version: u32,
    pub game_version: String,
    pub rules: u32,
    pub mode: String,
    /// One, or two that are compared.
    pub pools: Vec<Sample>,
    /// Stems, from the first floor down.
    pub realms: Vec<String>,
    /// By path inside `data/`, such as `enemies/wisp`.
    pub titles: BTreeMap<String, String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub name: String,
    /// The digest of all content with this pool in it.
    pub content: String,
    pub pool: Pool,
    /// Its file, for a suggestion to keep the comments of.
    pub text: String,
}

/// Who plays, and against what.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    #[serde(with = "by_name")]
    pub skill: Skill,
    pub difficulty: String,
}

/// All that decides a result, given its study.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Case {
    /// An index of the study's pools.
    pub pool: usize,
    pub seed: Seed,
    #[serde(flatten)]
    pub player: Player,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Playthrough {
    #[serde(flatten)]
    pub case: Case,
    pub outcome: End,
    pub ticks: Ticks,
    pub floors_cleared: u32,
    /// Where it ended.
    pub realm: String,
    /// The rooms that offered an augment, a relic or a weapon.
    pub choices: u32,
    pub hits: u32,
    pub unwarned_hits: u32,
    pub forgiven_hits: u32,
    /// In the order that they were taken.
    pub relics: Vec<String>,
    /// Health lost, by the path of what took it. A bullet counts for its enemy and for its pattern.
    pub damage: BTreeMap<String, f32>,
    pub fights: Vec<Fight>,
    /// After a win, a few fights of the bare hero, each beside the same fight with all that the run ended with.
    pub growth: Vec<[Toll; 2]>,
    /// How many times as much damage it could take at its end as at its start.
    pub endurance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum End {
    Won,
    Died,
    Stuck,
    Panicked,
}

/// A fight of a whole run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Fight {
    pub realm: String,
    pub boss: bool,
    pub weapon: String,
    /// How many of the run's relics were held.
    pub relics: usize,
    pub peak_bullets: usize,
    #[serde(flatten)]
    pub toll: Toll,
}

/// What a fight has cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Toll {
    pub ticks: Ticks,
    /// In shares of full health.
    pub lost: f32,
}

/// One fight, fought bare and then once with each thing that is tried.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Bouts {
    #[serde(flatten)]
    pub case: Case,
    pub bare: Toll,
    /// Bare again, with other dice for the bot's hands. Every trial is set against these, so their luck would be everyone's.
    pub repeats: Vec<Toll>,
    /// By the name of a [`Trial`](crate::bout::Trial).
    pub trials: BTreeMap<String, Toll>,
}

impl Entry {
    /// Whether it has no figure that play could not have given.
    pub fn is_possible(&self) -> bool {
        let is_amount = |amount: f32| (0.0..f32::INFINITY).contains(&amount);
        let is_toll = |toll: &Toll| is_amount(toll.lost);
        match self {
            Self::Run(run) => {
                run.fights.iter().map(|fight| &fight.toll).chain(run.growth.iter().flatten()).all(is_toll)
                    && run.damage.values().copied().chain([run.endurance]).all(is_amount)
            }
            Self::Fight(it) => it.trials.values().chain(&it.repeats).chain([&it.bare]).all(is_toll),
            _ => true,
        }
    }
}

impl Study {
    /// What players call the file at a path.
    pub fn title(&self, folder: &str, stem: &str) -> String {
        let title = self.titles.get(&format!("{folder}/{stem}"));
        title.cloned().unwrap_or_else(|| ashroot_sim::content::title_of(stem))
    }
}

impl Player {
    pub fn new(skill: Skill, difficulty: &str) -> Self {
        Self { skill, difficulty: difficulty.to_owned() }
    }

    /// Sorts from the easiest difficulty, and within one from the least skill.
    pub(crate) fn rank(&self) -> (Option<usize>, String, u8) {
        let order = ["easy", "normal", "hard"].iter().position(|name| *name == self.difficulty);
        (order, self.difficulty.clone(), self.skill as u8)
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{} bot on {}", self.skill, self.difficulty))
    }
}

/// As on the command line.
mod by_name {
    use super::Skill;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(skill: &Skill, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(skill)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Skill, D::Error> {
        let name = String::deserialize(from)?;
        name.parse().map_err(|_| Error::custom(format!("there is no skill \"{name}\"")))
    }
}
