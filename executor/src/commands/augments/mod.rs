//! `ashroot augments`: rolls augments from the default pool and lists them.

mod chart;

use crate::{
    cli::{AugmentsArgs, GlobalArgs},
    destination::{Destinations, OutputKind},
    error::CommandError,
    load,
    output::print_record_lines,
    plot,
};
use ashroot_content::augment::{Augment, AugmentRoller, Effect, RollStats};
use ashroot_core::ids::Depth;
use ashroot_language::{CardLine, CardWriter};
use chart::RollChart;
use serde::Serialize;

#[derive(Serialize)]
struct AugmentRecord<'a> {
    seed: u64,
    name: &'a str,
    rarity: &'a str,
    baseline: i32,
    effects: Vec<EffectRecord<'a>>,
    /// The costs of a unique's effects only share out its points, so the text leaves them out.
    #[serde(skip)]
    is_unique: bool,
}

#[derive(Serialize)]
struct EffectRecord<'a> {
    stat: &'a str,
    amount: f32,
    cost: i32,
    /// What its card says.
    text: String,
}

pub fn run(global: &GlobalArgs, args: &AugmentsArgs) -> Result<(), CommandError> {
    if let Some(file) = &args.plot {
        Destinations::new(global, []).check(file, OutputKind::Image)?;
    }
    let content = load::content(global)?;
    let pool = &content.pools[load::DEFAULT_POOL];
    let mut roller = AugmentRoller::new(pool, &content.stats);
    let mut roll_stats = RollStats::new(pool);
    for seed in (0..args.count).map(|offset| global.first_seed().offset(offset)) {
        let augment = roller
            .roll(seed, Depth(args.depth))
            .ok_or(CommandError::Failed("the pool has no rarity at this depth".into()))?;
        roll_stats.add(&augment);
        print_record_lines(
            global.json,
            &AugmentRecord::new(&augment, seed.0, CardWriter::new(&content)),
            AugmentRecord::lines,
        )?;
    }
    if let Some(file) = &args.plot {
        plot::save(&RollChart::new(&roll_stats), file)?;
    }
    Ok(())
}

impl<'a> AugmentRecord<'a> {
    fn new(augment: &'a Augment, seed: u64, writer: CardWriter) -> Self {
        let to_record = |effect: &'a Effect| EffectRecord {
            stat: &effect.stat,
            amount: effect.amount,
            cost: effect.cost.0,
            text: CardLine::join(&writer.augment([effect])),
        };
        let effects = augment.effects.iter().map(to_record).collect();
        Self {
            seed,
            name: &augment.name,
            rarity: &augment.rarity,
            baseline: augment.baseline.0,
            effects,
            is_unique: augment.is_unique(),
        }
    }

    fn lines(&self) -> Vec<String> {
        let heading =
            format!("Seed {}: {} ({}, {} points)", self.seed, self.name, self.rarity, self.baseline);
        let effects = self.effects.iter().map(|EffectRecord { stat, cost, text, .. }| {
            let cost = if self.is_unique { String::new() } else { format!("{cost:+}") };
            format!("    {cost:>3}  {stat}: {text}")
        });
        [heading].into_iter().chain(effects).collect()
    }
}
