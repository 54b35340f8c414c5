//! Tests the verdicts on made-up fights, whose true worths are known.

use super::{Verdict, Worth};
use crate::{
    record::{BotConfig, Case, FightCost, SingleFight},
    trial::{BoonOrBane, Trial},
};
use ashroot_bot::bot::Skill;
use ashroot_content::{
    Content, Modifier, StatDef,
    augment::{Pool, Pricing, StatEntry},
};
use ashroot_core::{range::Count, rng::Rng, seed::Seed, time::Ticks};

/// What the median point adds to the strength.
const MEDIAN: f32 = 0.02;

/// A pool whose stats are each a boon and a bane, and the true strength of each trial.
struct MadeUpPool {
    pool: Pool,
    content: Content,
    strengths: Vec<f32>,
}

impl MadeUpPool {
    /// `factor` is how many times the median a point of the trial with this index is worth.
    fn new(stat_count: u32, factor: impl Fn(usize) -> f32) -> Self {
        let pricing = |points| Pricing { weight: 1.0, price: 1.0, points: Count::new(1, points) };
        let stats = (0..stat_count).map(|index| StatEntry {
            stat: index.to_string(),
            boon: pricing(12 + 3 * index),
            bane: pricing(6 + index),
        });
        let pool = Pool { stats: stats.collect(), ..Pool::default() };
        let stat = StatDef { modifiers: vec![Modifier::default()], ..StatDef::default() };
        let content = Content {
            stats: pool.stats.iter().map(|entry| (entry.stat.clone(), stat.clone())).collect(),
            ..Content::default()
        };
        let strengths = Trial::all(&pool).enumerate().filter_map(|(index, trial)| {
            let Trial::Stat(entry, side) = trial else { return None };
            Some(1.0 + side.trial_effect(entry).cost.0 as f32 * MEDIAN * factor(index))
        });
        Self { strengths: strengths.collect(), pool, content }
    }

    /// Fights differ widely, and each play has a skewed luck of its own, as real ones do. Without `has_exposure`,
    /// all there is to go by is rare hits, as in results of version 1.
    fn fight(&self, has_exposure: bool, rng: &mut Rng) -> SingleFight {
        let mut log_normal =
            |spread: f32| libm::expf(spread * (0..3).map(|_| rng.plus_minus(1.0)).sum::<f32>());
        let size = log_normal(0.7);
        let strengths = [1.0; 4].iter().chain(&self.strengths);
        let exposures: Vec<f32> = strengths.map(|strength| size * log_normal(0.35) / strength).collect();
        let mut costs = exposures.into_iter().enumerate().map(|(index, exposure)| FightCost {
            ticks: Ticks(index as u32),
            lost: (0..8).filter(|_| rng.chance(exposure * 0.03)).count() as f32 * 0.05,
            healed: 0.0,
            exposure: has_exposure.then_some(exposure),
        });
        SingleFight {
            case: Case { pool: 0, seed: Seed(0), player: BotConfig::new(Skill::Average, "normal") },
            bare: costs.next().unwrap(),
            repeats: costs.by_ref().take(3).collect(),
            trials: Trial::all(&self.pool).map(Trial::name).zip(costs).collect(),
        }
    }

    /// The reports after each of these numbers of fights, of one growing series.
    fn reports(&self, sizes: &[usize], has_exposure: bool, seed: u64) -> Vec<Worth> {
        let mut rng = Seed(seed).rng();
        let fights: Vec<_> =
            (0..*sizes.last().unwrap()).map(|_| self.fight(has_exposure, &mut rng)).collect();
        let fights: Vec<&SingleFight> = fights.iter().collect();
        sizes.iter().map(|&size| Worth::new(&self.pool, &self.content, &fights[..size])).collect()
    }
}

/// Of 100 series of reports, how many have a flag at any size, and how many an interval that misses the truth.
fn count_errors(pool: &MadeUpPool, has_exposure: bool) -> (usize, usize) {
    let series: Vec<_> =
        (0..100).map(|seed| pool.reports(&[2, 3, 5, 10, 20, 32, 64, 128, 256], has_exposure, seed)).collect();
    let count = |is_wrong: &dyn Fn(&Worth) -> bool| {
        series.iter().filter(|reports| reports.iter().any(is_wrong)).count()
    };
    let misses = |worth: &Worth| {
        let mut measured = worth.ratings().map(|rating| rating.measured.strength).zip(&pool.strengths);
        measured.any(|(strength, &truth)| strength.is_some_and(|strength| !strength.contains(truth.into())))
    };
    (count(&|worth| worth.mispriced_stats().next().is_some()), count(&misses))
}

#[test]
fn a_fair_pool_is_flagged_at_some_size_in_at_most_one_study_of_twenty() {
    // Its prices are not perfect: they stray as far from the median as the lab promises to let pass.
    let pool = MadeUpPool::new(6, |index| [1.0, 1.5, 1.0, 1.0 / 1.5][index % 4]);
    for has_exposure in [true, false] {
        let (flagged, missed) = count_errors(&pool, has_exposure);
        assert!(
            flagged <= 5 && missed <= 5,
            "{flagged} were flagged and {missed} missed, with exposure: {has_exposure}"
        );
    }
}

#[test]
fn wrong_prices_are_flagged_and_right_ones_are_called_fair() {
    let pool = MadeUpPool::new(6, |index| [4.0, 1.0, 1.0, 1.0, 1.0, 0.0].get(index).copied().unwrap_or(1.0));
    let worth = pool.reports(&[1000], true, 1).remove(0);
    let verdicts: Vec<Verdict> = worth.ratings().map(|rating| rating.verdict).collect();
    assert_eq!((verdicts[0], verdicts[5]), (Verdict::Underpriced, Verdict::Overpriced));
    assert_eq!(verdicts.iter().filter(|&&verdict| verdict == Verdict::Fair).count(), 10, "{verdicts:?}");

    let mut priced = pool.pool.clone();
    assert_eq!(worth.apply_suggestions(&mut priced), 2);
    assert!((3.2..=4.0).contains(&priced.stats[0].boon.price), "{:?}", priced.stats[0]);
    assert_eq!(worth.apply_suggestions(&mut priced), 0, "a price that has changed since was changed again");
}

#[test]
fn healing_half_of_what_is_lost_doubles_the_strength() {
    let pool = MadeUpPool::new(6, |_| 0.0);
    let mut rng = Seed(1).rng();
    let mut fights: Vec<_> = (0..2000).map(|_| pool.fight(true, &mut rng)).collect();
    for fight in &mut fights {
        let cost = fight.trials.get_mut("boon/0").unwrap();
        cost.healed = cost.exposure.unwrap() * 8.0 * 0.03 * 0.05 / 2.0;
    }
    let worth = Worth::new(&pool.pool, &pool.content, &fights.iter().collect::<Vec<_>>());
    let strength = worth.stat("0", BoonOrBane::Boon).unwrap().rating.measured.strength.unwrap();
    assert!(strength.contains(2.0) && strength.width() < 1.0, "{strength:?}");
}
