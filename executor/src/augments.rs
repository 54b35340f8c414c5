//! `ashroot augments`

use crate::{
    cli::{Augments, Shared},
    output::{Failure, print},
    plot, source,
};
use ashroot_sim::{
    augment::{Augment, Census, Effect, Forge, factory},
    dungeon::Depth,
};
use serde::Serialize;
use std::fmt;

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
    let content = source::content(shared)?;
    let pool = &content.pools[source::POOL];
    let (mut forge, mut census) = (Forge::new(pool), Census::new(pool));
    for seed in (0..options.count).map(|step| shared.first_seed().offset(step)) {
        let augment = forge
            .roll(seed, Depth(options.depth))
            .ok_or(Failure::Bad("the pool has no rarity at this depth".into()))?;
        census.count(&augment);
        print(shared.json, &Record::of(&augment, seed.0))?;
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
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Seed {}: {} ({}, {} points)", self.seed, self.name, self.rarity, self.baseline)?;
        self.effects.iter().try_for_each(|EffectRecord { stat, amount, cost }| {
            write!(f, "\n    {cost:>+3}  {stat} {amount:+.1}{}", factory(stat).map_or("", |stat| stat.unit))
        })
    }
}
