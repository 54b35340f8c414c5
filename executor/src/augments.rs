//! `ashroot augments`

use crate::{
    cli::{Augments, Shared},
    destination::{Destinations, Kind},
    output::{Failure, print_lines},
    plot, source,
};
use ashroot_sim::{
    augment::{Augment, Census, Effect, AugmentRoller, factory},
    dungeon::Depth,
};
use serde::Serialize;

#[derive(Serialize)]
struct Record<'a> {
    seed: u64,
    name: &'a str,
    rarity: &'a str,
    baseline: i32,
    effects: Vec<EffectRecord<'a>>,
}

#[derive(Serialize)]
struct EffectRecord<'a> {
    stat: &'a str,
    amount: f32,
    cost: i32,
}

pub fn run(shared: &Shared, options: &Augments) -> Result<(), Failure> {
    options.plot.iter().try_for_each(|file| Destinations::new(shared, []).check(file, Kind::Picture))?;
    let content = source::content(shared)?;
    let pool = &content.pools[source::POOL];
    let (mut forge, mut census) = (AugmentRoller::new(pool), Census::new(pool));
    for seed in (0..options.count).map(|step| shared.first_seed().offset(step)) {
        let augment = forge
            .roll(seed, Depth(options.depth))
            .ok_or(Failure::Bad("the pool has no rarity at this depth".into()))?;
        census.count(&augment);
        print_lines(shared.json, &Record::of(&augment, seed.0), Record::lines)?;
    }
    options.plot.as_deref().map_or(Ok(()), |file| plot::augments(&census, file))
}

impl<'a> Record<'a> {
    fn of(augment: &'a Augment, seed: u64) -> Self {
        let effect = |Effect { stat, amount, cost, .. }: &'a Effect| EffectRecord {
            stat,
            amount: *amount,
            cost: cost.0,
        };
        let effects = augment.effects.iter().map(effect).collect();
        Self { seed, name: &augment.name, rarity: &augment.rarity, baseline: augment.baseline.0, effects }
    }

    fn lines(&self) -> Vec<String> {
        let heading =
            format!("Seed {}: {} ({}, {} points)", self.seed, self.name, self.rarity, self.baseline);
        let effects = self.effects.iter().map(|EffectRecord { stat, amount, cost }| {
            format!("    {cost:>+3}  {stat} {amount:+.1}{}", factory(stat).map_or("", |stat| stat.unit))
        });
        [heading].into_iter().chain(effects).collect()
    }
}
