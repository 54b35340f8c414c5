//! The format of results files, which have one line of JSON for each record.
//!
//! The format has been released, so the names of fields and variants must not change. A field that version 1 lacks
//! has a default.

use ashroot_bot::bot::Skill;
use ashroot_content::{Content, ItemDef, ShotType, StatDef, Table, augment::Pool, built_in_stats};
use ashroot_core::{seed::Seed, time::Ticks};
use ashroot_sim::{event::Event, run::PlayerView};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt};

pub(crate) const FORMAT_VERSION: u32 = 2;

/// One line of a results file. A study comes before its runs and fights.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Record(pub(crate) Entry);

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Entry {
    Study(Study),
    Run(Playthrough),
    Fight(SingleFight),
    /// Findings are worked out again from the other records, so their fields are not read.
    Findings {},
}

/// What was measured. Results can be merged only if their studies are equal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Study {
    pub format_version: u32,
    pub game_version: String,
    pub rules: u32,
    pub mode: String,
    /// One pool, or two that are compared.
    pub pools: Vec<StudiedPool>,
    /// The ids of the mode's realms, from the first floor down.
    pub realms: Vec<String>,
    /// The titles that players see, by path inside `data/`, such as `enemies/wisp`.
    pub titles: BTreeMap<String, String>,
    /// The definitions that the text of the pools' effects is written from.
    #[serde(default = "built_in_stats")]
    pub stats: Table<StatDef>,
    #[serde(default)]
    pub shot_types: Table<ShotType>,
    #[serde(default)]
    pub items: Table<ItemDef>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StudiedPool {
    pub name: String,
    /// The hash of all content with this pool in it.
    pub content: String,
    pub pool: Pool,
    /// The text of the pool's file, so that a suggested pool can keep its comments.
    pub text: String,
}

/// A bot's skill, and the difficulty that it plays on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BotConfig {
    #[serde(with = "skill_by_name")]
    pub skill: Skill,
    pub difficulty: String,
}

/// Sorts bots from the easiest difficulty to the hardest, and within a difficulty by skill.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BotOrder {
    /// `None` for a difficulty that the game does not ship with.
    difficulty_rank: Option<usize>,
    difficulty: String,
    skill: u8,
}

/// Everything that decides the result of a run or a fight, given its study.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Case {
    /// An index into the study's pools.
    pub pool: usize,
    pub seed: Seed,
    #[serde(flatten)]
    pub player: BotConfig,
}

/// The result of a whole run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Playthrough {
    #[serde(flatten)]
    pub case: Case,
    pub outcome: RunOutcome,
    pub ticks: Ticks,
    pub floors_cleared: u32,
    /// The id of the realm where the run ended.
    pub realm: String,
    /// How many rooms offered an augment, a relic or a weapon.
    pub choices: u32,
    pub hits: u32,
    pub unwarned_hits: u32,
    pub forgiven_hits: u32,
    /// The ids of the relics, in the order in which they were taken.
    pub relics: Vec<String>,
    /// Health lost, by the path of the definition that caused it. A bullet counts for its enemy and for its pattern.
    pub damage: BTreeMap<String, f32>,
    pub fights: Vec<RunFight>,
    /// After a win, the costs of a few fights: each without gear, and then with the final build.
    pub growth: Vec<[FightCost; 2]>,
    /// How many times as much damage the player could take at the end of the run as at its start.
    pub endurance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RunOutcome {
    Won,
    Died,
    Stuck,
    Panicked,
}

/// One of the fights in a whole run.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RunFight {
    pub realm: String,
    pub boss: bool,
    pub weapon: String,
    /// How many of the run's relics were held.
    pub relics: usize,
    pub peak_bullets: usize,
    #[serde(flatten)]
    pub toll: FightCost,
}

/// The time and the health that a fight has cost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FightCost {
    pub ticks: Ticks,
    /// Health lost, where 1 is a full bar.
    pub lost: f32,
    /// Health regained, in the same unit.
    #[serde(default)]
    pub healed: f32,
    /// The [exposure](crate::exposure) of a fight that measures trials.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exposure: Option<f32>,
}

/// One fight, played bare, which is without gear, and then once with each trial.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SingleFight {
    #[serde(flatten)]
    pub case: Case,
    pub bare: FightCost,
    /// The bare fight again, with other seeds for the bot. Every trial is compared with the bare fight, so good or
    /// bad luck in a single one would bias them all.
    pub repeats: Vec<FightCost>,
    /// The cost with each trial, by the name of the [`Trial`](crate::trial::Trial).
    pub trials: BTreeMap<String, FightCost>,
}

impl Entry {
    /// Whether every amount is finite and not negative, as it is in real play.
    pub fn has_valid_amounts(&self) -> bool {
        let is_valid = |amount: f32| (0.0..f32::INFINITY).contains(&amount);
        let is_valid_cost =
            |cost: &FightCost| [cost.lost, cost.healed].into_iter().chain(cost.exposure).all(is_valid);
        match self {
            Self::Run(run) => {
                run.fights.iter().all(|fight| is_valid_cost(&fight.toll))
                    && run.growth.iter().flatten().all(is_valid_cost)
                    && run.damage.values().copied().all(is_valid)
                    && is_valid(run.endurance)
            }
            Self::Fight(fight) => {
                fight.trials.values().chain(&fight.repeats).chain([&fight.bare]).all(is_valid_cost)
            }
            Self::Study(_) | Self::Findings {} => true,
        }
    }
}

impl Playthrough {
    pub fn is_won(&self) -> bool {
        self.outcome == RunOutcome::Won
    }

    /// The length of the run, in minutes of game time.
    pub fn minutes(&self) -> f64 {
        f64::from(self.ticks.seconds()) / 60.0
    }
}

impl FightCost {
    /// Adds the tick that has just run.
    pub fn add_tick(&mut self, view: PlayerView) {
        self.ticks = self.ticks + Ticks(1);
        for event in view.own_events() {
            let max_health = view.player().attributes.max_health;
            match event {
                Event::PlayerHurt { damage, .. } => self.lost += damage / max_health,
                Event::Healed { health, .. } => self.healed += health / max_health,
                _ => {}
            }
        }
    }
}

impl Study {
    /// Content that has only what a [`CardWriter`](ashroot_language::CardWriter) reads.
    pub fn card_content(&self) -> Content {
        Content {
            stats: self.stats.clone(),
            shot_types: self.shot_types.clone(),
            items: self.items.clone(),
            ..Content::default()
        }
    }

    /// The title that players see for a definition.
    pub fn title(&self, folder: &str, id: &str) -> String {
        let title = self.titles.get(&format!("{folder}/{id}"));
        title.cloned().unwrap_or_else(|| ashroot_content::title_of(id))
    }
}

impl BotConfig {
    pub fn new(skill: Skill, difficulty: &str) -> Self {
        Self { skill, difficulty: difficulty.to_owned() }
    }

    pub(crate) fn order(&self) -> BotOrder {
        BotOrder {
            difficulty_rank: ["easy", "normal", "hard"].iter().position(|id| *id == self.difficulty),
            difficulty: self.difficulty.clone(),
            skill: self.skill as u8,
        }
    }
}

impl fmt::Display for BotConfig {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&format!("{} bot on {}", self.skill, self.difficulty))
    }
}

/// Stores a skill as it is spelled on the command line.
mod skill_by_name {
    use super::Skill;
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(skill: &Skill, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(skill)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Skill, D::Error> {
        let name = String::deserialize(deserializer)?;
        name.parse().map_err(|_| Error::custom(format!("there is no skill \"{name}\"")))
    }
}
