//! Summarizes how the whole runs of each bot went.

use crate::{
    estimate::{Estimate, median},
    record::{BotConfig, FightCost, Playthrough, RunOutcome},
};
use ashroot_core::seed::Seed;
use serde::Serialize;
use std::fmt;

/// The outcomes of the runs of one bot.
#[derive(Clone, Debug, Serialize)]
pub struct BotOutcomes {
    #[serde(flatten)]
    pub player: BotConfig,
    pub runs: usize,
    pub wins: usize,
    pub win_rate: Option<Estimate>,
    /// The deaths in each realm, in the order of [`Findings::realms`](super::Findings::realms).
    pub deaths: Vec<RealmDeaths>,
    /// The mean length of a run, in minutes of game time.
    pub minutes: Option<Estimate>,
    /// The mean length of a won run.
    pub winning_minutes: Option<Estimate>,
    /// How many rooms offered a reward in a won run.
    pub choices: Option<Estimate>,
    /// How many times as fast a won run's last build wins fights as the bare hero, times how many times as much
    /// damage it can take.
    pub growth: Option<Estimate>,
    /// The health that the bare hero loses in those fights, divided by what that build loses. It is far greater
    /// and far less certain than `growth`, because a strong build kills most enemies before they fire.
    pub spared: Option<Estimate>,
    /// The most bullets at once in the median fight without a boss.
    pub room_peak: Option<f64>,
    pub hits: u64,
    pub forgiven_hits: u64,
    #[serde(skip)]
    pub(crate) lengths: Vec<RunLength>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RunLength {
    pub minutes: f64,
    pub is_won: bool,
}

/// The runs that ended in one realm.
#[derive(Clone, Debug, Serialize)]
pub struct RealmDeaths {
    pub realm: String,
    pub count: usize,
    /// The fraction of all the bot's runs.
    pub share: Option<Estimate>,
}

/// A run that shows a bug in the game or in the bot. `ashroot simulate` plays it again.
#[derive(Clone, Debug, Serialize)]
pub struct ProblemRun {
    #[serde(flatten)]
    pub player: BotConfig,
    pub seed: Seed,
    /// What went wrong, such as "was stuck".
    pub what: &'static str,
}

impl BotOutcomes {
    /// `runs` must all be of one bot, and there must be at least one.
    pub(super) fn new(runs: &[&Playthrough], realms: &[&String]) -> Self {
        let wins: Vec<_> = runs.iter().filter(|run| run.is_won()).collect();
        let deaths = realms.iter().map(|&realm| {
            let count =
                runs.iter().filter(|run| run.outcome == RunOutcome::Died && run.realm == *realm).count();
            RealmDeaths { realm: realm.clone(), count, share: Estimate::proportion(count, runs.len()) }
        });
        let growth_pair = |run: &Playthrough| {
            let [bare_ticks, build_ticks] = growth_totals(run, |cost| cost.ticks.0.into());
            [bare_ticks * f64::from(run.endurance), build_ticks]
        };
        let ordinary_fights = runs.iter().flat_map(|run| &run.fights).filter(|fight| !fight.boss);
        Self {
            player: runs[0].case.player.clone(),
            runs: runs.len(),
            wins: wins.len(),
            win_rate: Estimate::proportion(wins.len(), runs.len()),
            deaths: deaths.collect(),
            minutes: Estimate::mean(runs.iter().map(|run| run.minutes())),
            winning_minutes: Estimate::mean(wins.iter().map(|run| run.minutes())),
            choices: Estimate::mean(wins.iter().map(|run| run.choices.into())),
            growth: Estimate::ratio(wins.iter().map(|run| growth_pair(run))),
            spared: Estimate::ratio(wins.iter().map(|run| growth_totals(run, |cost| cost.lost.into()))),
            room_peak: median(ordinary_fights.map(|fight| fight.peak_bullets as f64)),
            hits: runs.iter().map(|run| u64::from(run.hits)).sum(),
            forgiven_hits: runs.iter().map(|run| u64::from(run.forgiven_hits)).sum(),
            lengths: runs
                .iter()
                .map(|run| RunLength { minutes: run.minutes(), is_won: run.is_won() })
                .collect(),
        }
    }
}

impl ProblemRun {
    pub(super) fn detect(run: &Playthrough) -> Option<Self> {
        let what = match run.outcome {
            RunOutcome::Panicked => "panicked",
            RunOutcome::Stuck => "was stuck",
            RunOutcome::Won | RunOutcome::Died if run.unwarned_hits > 0 => "had an unwarned hit",
            RunOutcome::Won | RunOutcome::Died => return None,
        };
        Some(Self { player: run.case.player.clone(), seed: run.case.seed, what })
    }
}

impl fmt::Display for ProblemRun {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Seed {} of the {} {}.", self.seed, self.player, self.what)
    }
}

/// The sum of a measure over a run's growth fights: without gear, and then with the final build.
fn growth_totals(run: &Playthrough, measure: fn(&FightCost) -> f64) -> [f64; 2] {
    [0, 1].map(|side| run.growth.iter().map(|pair| measure(&pair[side])).sum())
}
