//! Rates each weapon and relic by how the fights went with it.
//!
//! A run that lasts holds more relics, so a relic's win rate flatters it. Each fight is therefore also compared with
//! the mean of similar fights: those of the same bot in the same realm, with or without a boss.

use crate::{
    estimate::Estimate,
    record::{Playthrough, RunFight, Study},
};
use serde::Serialize;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug, Serialize)]
pub struct GearRating {
    /// The id of the weapon or relic.
    pub name: String,
    pub title: String,
    /// How many runs had a fight with it.
    pub runs: usize,
    pub win_rate: Option<Estimate>,
    /// How long fights take with it, where 1 is the usual.
    pub time: Option<Estimate>,
    /// How much health fights cost with it, where 1 is the usual.
    pub lost: Option<Estimate>,
}

/// Each list begins with the gear that has the quickest fights.
pub(super) struct Ratings {
    pub weapons: Vec<GearRating>,
    pub relics: Vec<GearRating>,
}

/// The sums over the fights that one run had with one weapon or relic, and what similar fights usually cost.
#[derive(Default)]
struct Usage {
    is_won: bool,
    ticks: f64,
    usual_ticks: f64,
    health_lost: f64,
    usual_health_lost: f64,
}

/// For the id of each weapon or relic, its usage in each run.
type UsageById<'a> = BTreeMap<&'a str, Vec<Usage>>;

/// Fights of one group are similar.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct FightGroup<'a> {
    realm: &'a str,
    is_boss: bool,
}

#[derive(Default)]
struct GroupTotals {
    fights: f64,
    ticks: f64,
    health_lost: f64,
}

/// `runs` must be sorted by bot.
pub(super) fn rate(study: &Study, runs: &[&Playthrough]) -> Ratings {
    let mut weapons = UsageById::new();
    let mut relics = UsageById::new();
    for runs_of_bot in runs.chunk_by(|a, b| a.case.player == b.case.player) {
        let totals = group_totals(runs_of_bot);
        for run in runs_of_bot {
            let used_weapons: BTreeSet<&str> = run.fights.iter().map(|fight| fight.weapon.as_str()).collect();
            for weapon in used_weapons {
                let usage = Usage::sum(run, &totals, |fight| fight.weapon == weapon);
                weapons.entry(weapon).or_default().extend(usage);
            }
            for (index, relic) in run.relics.iter().enumerate() {
                let usage = Usage::sum(run, &totals, |fight| fight.relics > index);
                relics.entry(relic).or_default().extend(usage);
            }
        }
    }
    Ratings { weapons: to_ratings(study, "weapons", weapons), relics: to_ratings(study, "relics", relics) }
}

fn group_totals<'a>(runs: &[&'a Playthrough]) -> BTreeMap<FightGroup<'a>, GroupTotals> {
    let mut totals = BTreeMap::<FightGroup, GroupTotals>::new();
    for fight in runs.iter().flat_map(|run| &run.fights) {
        let group = totals.entry(FightGroup::new(fight)).or_default();
        group.fights += 1.0;
        group.ticks += f64::from(fight.toll.ticks.0);
        group.health_lost += f64::from(fight.toll.lost);
    }
    totals
}

impl<'a> FightGroup<'a> {
    fn new(fight: &'a RunFight) -> Self {
        Self { realm: &fight.realm, is_boss: fight.boss }
    }
}

impl Usage {
    /// Returns `None` if the run had no fight with the gear.
    fn sum<'a>(
        run: &'a Playthrough,
        totals: &BTreeMap<FightGroup<'a>, GroupTotals>,
        has_gear: impl Fn(&RunFight) -> bool,
    ) -> Option<Self> {
        let mut fights = run.fights.iter().filter(|fight| has_gear(fight)).peekable();
        fights.peek()?;
        let mut usage = Self { is_won: run.is_won(), ..Self::default() };
        for fight in fights {
            let group = &totals[&FightGroup::new(fight)];
            usage.ticks += f64::from(fight.toll.ticks.0);
            usage.usual_ticks += group.ticks / group.fights;
            usage.health_lost += f64::from(fight.toll.lost);
            usage.usual_health_lost += group.health_lost / group.fights;
        }
        Some(usage)
    }
}

fn to_ratings(study: &Study, folder: &str, usage_by_id: UsageById) -> Vec<GearRating> {
    let used = usage_by_id.into_iter().filter(|(_, usages)| !usages.is_empty());
    let ratings = used.map(|(id, usages)| GearRating {
        name: id.to_owned(),
        title: study.title(folder, id),
        runs: usages.len(),
        win_rate: Estimate::proportion(usages.iter().filter(|usage| usage.is_won).count(), usages.len()),
        time: Estimate::ratio(usages.iter().map(|usage| [usage.ticks, usage.usual_ticks])),
        lost: Estimate::ratio(usages.iter().map(|usage| [usage.health_lost, usage.usual_health_lost])),
    });
    let mut ratings: Vec<GearRating> = ratings.collect();
    let time = |rating: &GearRating| rating.time.map_or(f64::MAX, |time| time.value);
    ratings.sort_by(|a, b| time(a).total_cmp(&time(b)));
    ratings
}
