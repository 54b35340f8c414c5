//! What stats and rarities are worth in a fight.
//!
//! Strength is how many fights a full bar of health lasts: what the bare hero loses, over what is lost in the same
//! fights with the thing on. Killing twice as fast, taking half the hits and having twice the health each double it.

use super::Side;
use crate::{
    Estimate, Player,
    bout::Trial,
    estimate::median,
    record::{Bouts, Toll},
    suggestion,
};
use ashroot_sim::augment::{Pool, factory};
use serde::Serialize;

/// A stat is flagged when its points are worth this many times more or less than the median.
const TOLERANCE: f64 = 2.0;
/// Fewer stats than this have no median to be judged by.
const QUORUM: usize = 3;
/// Stats that a person makes more of than the bot does; `docs/balance.md` says why. That they do little proves nothing.
const BLIND_SPOTS: [&str; 6] = ["movement_speed", "pierce", "ricochet", "mana", "dash_charges", "shot_size"];

#[derive(Clone, Debug, Serialize)]
pub struct Worth {
    pub fights: usize,
    pub fighters: Vec<Player>,
    /// Boons first.
    pub stats: Vec<StatWorth>,
    /// Of their `per_point`.
    pub median: Option<f64>,
    pub rarities: Vec<RarityWorth>,
}

#[derive(Clone, Debug, Serialize)]
pub struct StatWorth {
    pub stat: String,
    /// Its name for players.
    pub label: String,
    pub side: Side,
    pub price: f32,
    /// What was forced on the bot, and its cost.
    pub tried: String,
    pub points: i32,
    pub strength: Option<Estimate>,
    /// The share of strength that a point of a boon adds, or one of a bane takes away.
    pub per_point: Option<Estimate>,
    /// How long fights take with it, against without.
    pub time: Option<Estimate>,
    pub verdict: Verdict,
    pub suggested_price: Option<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Fair,
    /// A point does over twice what the median one does, and that is more than noise.
    Underpriced,
    /// A point does less than half.
    Overpriced,
    /// It takes more fights to tell.
    Unsure,
    /// It does little for the bot, which makes poor use of it.
    Unjudged,
}

#[derive(Clone, Debug, Serialize)]
pub struct RarityWorth {
    pub name: String,
    pub baseline: u32,
    pub strength: Option<Estimate>,
    pub time: Option<Estimate>,
}

impl Worth {
    pub(super) fn of(pool: &Pool, fights: &[&Bouts]) -> Self {
        let (mut stats, mut rarities) = (Vec::new(), Vec::new());
        for trial in Trial::all(pool) {
            let name = trial.name();
            let pairs: Vec<_> = fights.iter().filter_map(|&it| Some((it, it.trials.get(&name)?))).collect();
            let strength = against_bare(&pairs, |toll| toll.lost.into());
            let time = against_bare(&pairs, |toll| toll.ticks.0.into()).map(|it| it.map(f64::recip));
            match trial {
                _ if pairs.is_empty() => {}
                Trial::Stat(entry, side) => {
                    let (Some(stat), terms) = (factory(&entry.stat), side.terms(entry)) else { continue };
                    let effect = stat.make(side.cost(entry), terms.price);
                    let worth = StatWorth {
                        stat: entry.stat.clone(),
                        label: stat.label.to_owned(),
                        side,
                        price: terms.price,
                        tried: effect.to_string(),
                        points: effect.cost.0,
                        strength,
                        per_point: strength
                            .map(|it| it.map(|times| (times - 1.0) / f64::from(effect.cost.0))),
                        time,
                        verdict: Verdict::Unsure,
                        suggested_price: None,
                    };
                    stats.push((worth, terms));
                }
                Trial::Rarity(rarity) => rarities.push(RarityWorth {
                    name: rarity.name.clone(),
                    baseline: rarity.baseline,
                    strength,
                    time,
                }),
                Trial::Roll => {}
            }
        }
        let measured: Vec<f64> = stats.iter().filter_map(|(stat, _)| Some(stat.per_point?.value)).collect();
        let median = median(measured.iter().copied()).filter(|&it| it > 0.0 && measured.len() >= QUORUM);
        for (stat, terms) in &mut stats {
            let Some((per_point, median)) = stat.per_point.zip(median) else { continue };
            stat.verdict = match Verdict::of(per_point, median) {
                Verdict::Overpriced if BLIND_SPOTS.contains(&stat.stat.as_str()) => Verdict::Unjudged,
                verdict => verdict,
            };
            stat.suggested_price =
                suggestion::price_for(stat, terms, median).filter(|_| stat.verdict.is_flag());
        }
        let mut fighters: Vec<Player> = fights.iter().map(|fight| fight.case.player.clone()).collect();
        fighters.dedup();
        Self {
            fights: fights.len(),
            fighters,
            stats: stats.into_iter().map(|(stat, _)| stat).collect(),
            median,
            rarities,
        }
    }

    /// The stats that are over- or underpriced.
    pub fn flagged(&self) -> impl Iterator<Item = &StatWorth> {
        self.stats.iter().filter(|stat| stat.verdict.is_flag())
    }
}

impl Verdict {
    pub fn is_flag(self) -> bool {
        matches!(self, Self::Underpriced | Self::Overpriced)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Fair => "fair",
            Self::Underpriced => "underpriced",
            Self::Overpriced => "overpriced",
            Self::Unsure => "unsure",
            Self::Unjudged => "unjudged",
        }
    }

    /// A stat that looks fair is called so only once its interval is narrower than the band of fair ones.
    fn of(per_point: Estimate, median: f64) -> Self {
        let band = median / TOLERANCE..=median * TOLERANCE;
        let is_sharp = per_point.high - per_point.low <= band.end() - band.start();
        match band.contains(&per_point.value) {
            true if is_sharp => Self::Fair,
            false if per_point.low > median => Self::Underpriced,
            false if per_point.high < median => Self::Overpriced,
            _ => Self::Unsure,
        }
    }
}

/// A measure of the bare fights over that of the same fights with something tried.
fn against_bare(pairs: &[(&Bouts, &Toll)], measure: fn(&Toll) -> f64) -> Option<Estimate> {
    // What changes no move, as health does not, has the very luck of the first bare fight, and so is exact.
    let is_same_play = pairs.iter().all(|(fight, tried)| fight.bare.ticks == tried.ticks);
    let measured = pairs.iter().map(|(fight, tried)| {
        let repeats = if is_same_play { &[][..] } else { &fight.repeats };
        let sum: f64 = repeats.iter().chain([&fight.bare]).map(measure).sum();
        [sum / (repeats.len() + 1) as f64, measure(tried)]
    });
    let mut measured: Vec<[f64; 2]> = measured.collect();
    // What is so strong that it was never hit must not go unmeasured. It is counted as hit once, which understates it.
    if !is_same_play && measured.iter().all(|pair| pair[1] == 0.0) {
        let bare = pairs.iter().map(|(fight, _)| measure(&fight.bare));
        measured.first_mut()?[1] = bare.filter(|&lost| lost > 0.0).reduce(f64::min)?;
    }
    Estimate::ratio(measured)
}
