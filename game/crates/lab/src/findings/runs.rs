//! How whole runs went.

use crate::{
    Estimate, Player,
    estimate::median,
    record::{End, Playthrough, Toll},
};
use ashroot_sim::seed::Seed;
use serde::Serialize;

/// The runs of one player.
#[derive(Clone, Debug, Serialize)]
pub struct Outcomes {
    #[serde(flatten)]
    pub player: Player,
    pub runs: usize,
    pub wins: usize,
    pub win_rate: Option<Estimate>,
    /// In the order of [`Findings::realms`](super::Findings::realms).
    pub deaths: Vec<Deaths>,
    /// Of game time: in any run, and in a won one.
    pub minutes: Option<Estimate>,
    pub winning_minutes: Option<Estimate>,
    /// Choices of reward in a won run.
    pub choices: Option<Estimate>,
    /// How many times as fast a won run's last build wins fights as the bare hero, times how many times as much
    /// damage it can take.
    pub growth: Option<Estimate>,
    /// The health that the bare hero loses in those fights, over what that build loses. It is far greater and
    /// far less sure, since a strong build kills most enemies before they fire.
    pub spared: Option<Estimate>,
    /// The most bullets at once in the median fight without a boss.
    pub room_peak: Option<f64>,
    pub hits: u64,
    pub forgiven_hits: u64,
    /// The minutes of each run, and whether it was won.
    #[serde(skip)]
    pub(crate) lengths: Vec<(f64, bool)>,
}

/// The runs that ended in one realm.
#[derive(Clone, Debug, Serialize)]
pub struct Deaths {
    pub realm: String,
    pub count: usize,
    /// Of all the player's runs.
    pub share: Option<Estimate>,
}

/// A run that shows a fault of the game, or of the bot. `ashroot simulate` plays it again.
#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    #[serde(flatten)]
    pub player: Player,
    pub seed: Seed,
    pub what: &'static str,
}

impl Outcomes {
    /// `runs` are of one player, and there is at least one.
    pub(super) fn of(runs: &[&Playthrough], realms: &[&String]) -> Self {
        let wins: Vec<_> = runs.iter().filter(|run| run.outcome == End::Won).collect();
        let deaths = realms.iter().map(|&realm| {
            let count = runs.iter().filter(|run| run.outcome == End::Died && run.realm == *realm).count();
            Deaths { realm: realm.clone(), count, share: Estimate::share(count, runs.len()) }
        });
        let sums = |run: &Playthrough, measure: fn(&Toll) -> f64| {
            [0, 1].map(|side| run.growth.iter().map(|pair| measure(&pair[side])).sum::<f64>())
        };
        let power = |run: &Playthrough| {
            let [bare, built] = sums(run, |toll| toll.ticks.0.into());
            [bare * f64::from(run.endurance), built]
        };
        let rooms = runs.iter().flat_map(|run| &run.fights).filter(|fight| !fight.boss);
        Self {
            player: runs[0].case.player.clone(),
            runs: runs.len(),
            wins: wins.len(),
            win_rate: Estimate::share(wins.len(), runs.len()),
            deaths: deaths.collect(),
            minutes: Estimate::mean(runs.iter().map(|run| run.minutes())),
            winning_minutes: Estimate::mean(wins.iter().map(|run| run.minutes())),
            choices: Estimate::mean(wins.iter().map(|run| run.choices.into())),
            growth: Estimate::ratio(wins.iter().map(|run| power(run))),
            spared: Estimate::ratio(wins.iter().map(|run| sums(run, |toll| toll.lost.into()))),
            room_peak: median(rooms.map(|fight| fight.peak_bullets as f64)),
            hits: runs.iter().map(|run| u64::from(run.hits)).sum(),
            forgiven_hits: runs.iter().map(|run| u64::from(run.forgiven_hits)).sum(),
            lengths: runs.iter().map(|run| (run.minutes(), run.outcome == End::Won)).collect(),
        }
    }
}

impl Fault {
    pub(super) fn of(run: &Playthrough) -> Option<Self> {
        let what = match run.outcome {
            End::Panicked => "panicked",
            End::Stuck => "was stuck",
            _ if run.unwarned_hits > 0 => "had an unwarned hit",
            _ => return None,
        };
        Some(Self { player: run.case.player.clone(), seed: run.case.seed, what })
    }
}

impl std::fmt::Display for Fault {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Seed {} of the {} {}.", self.seed, self.player, self.what)
    }
}

impl Playthrough {
    pub(super) fn minutes(&self) -> f64 {
        f64::from(self.ticks.seconds()) / 60.0
    }
}
