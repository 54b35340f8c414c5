//! How fights go with each weapon and relic.
//!
//! A run that lasts holds more relics, so a relic's win rate flatters it. Each fight is therefore also set
//! against the mean of its like: those of the same player in the same realm, with or without a boss.

use crate::{
    Estimate,
    record::{End, Fight, Playthrough, Study},
};
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Clone, Debug, Serialize)]
pub struct Gear {
    /// Its stem.
    pub name: String,
    pub title: String,
    /// Those that had a fight with it.
    pub runs: usize,
    pub win_rate: Option<Estimate>,
    /// How long fights take with it, and how much health they cost; 1 is the usual.
    pub time: Option<Estimate>,
    pub lost: Option<Estimate>,
}

/// One run's fights with one thing. Each figure is beside what is usual for those fights.
#[derive(Clone, Copy, Default)]
struct Spell {
    is_won: bool,
    time: [f64; 2],
    lost: [f64; 2],
}

type Spells<'a> = BTreeMap<&'a str, Vec<Spell>>;

/// Weapons and relics, each from the quickest. `runs` are sorted by player.
pub(super) fn rate(study: &Study, runs: &[&Playthrough]) -> (Vec<Gear>, Vec<Gear>) {
    let (mut weapons, mut relics) = (Spells::new(), Spells::new());
    for runs in runs.chunk_by(|a, b| a.case.player == b.case.player) {
        let mut sums = BTreeMap::<(&str, bool), [f64; 3]>::new();
        for Fight { realm, boss, toll, .. } in runs.iter().flat_map(|run| &run.fights) {
            let [count, ticks, lost] = sums.entry((realm, *boss)).or_default();
            (*count, *ticks, *lost) =
                (*count + 1.0, *ticks + f64::from(toll.ticks.0), *lost + f64::from(toll.lost));
        }
        for run in runs {
            let spell = |is_held: &dyn Fn(&Fight) -> bool| {
                let mut spell = None;
                for Fight { realm, boss, toll, .. } in run.fights.iter().filter(|fight| is_held(fight)) {
                    let [count, ticks, lost] = sums[&(realm.as_str(), *boss)];
                    let spell =
                        spell.get_or_insert(Spell { is_won: run.outcome == End::Won, ..Spell::default() });
                    spell.time = [spell.time[0] + f64::from(toll.ticks.0), spell.time[1] + ticks / count];
                    spell.lost = [spell.lost[0] + f64::from(toll.lost), spell.lost[1] + lost / count];
                }
                spell
            };
            let held: std::collections::BTreeSet<&str> =
                run.fights.iter().map(|it| it.weapon.as_str()).collect();
            for weapon in held {
                weapons.entry(weapon).or_default().extend(spell(&|fight| fight.weapon == weapon));
            }
            for (index, relic) in run.relics.iter().enumerate() {
                relics.entry(relic).or_default().extend(spell(&|fight| fight.relics > index));
            }
        }
    }
    (summed(study, "weapons", weapons), summed(study, "relics", relics))
}

fn summed(study: &Study, folder: &str, spells: Spells) -> Vec<Gear> {
    let gear = spells.into_iter().filter(|(_, spells)| !spells.is_empty()).map(|(name, spells)| Gear {
        name: name.to_owned(),
        title: study.title(folder, name),
        runs: spells.len(),
        win_rate: Estimate::share(spells.iter().filter(|spell| spell.is_won).count(), spells.len()),
        time: Estimate::ratio(spells.iter().map(|spell| spell.time)),
        lost: Estimate::ratio(spells.iter().map(|spell| spell.lost)),
    });
    let mut gear: Vec<Gear> = gear.collect();
    let time = |gear: &Gear| gear.time.map_or(f64::MAX, |time| time.value);
    gear.sort_by(|a, b| time(a).total_cmp(&time(b)));
    gear
}
