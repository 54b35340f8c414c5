//! Rolling augments from a pool.

use crate::{
    fixtures,
    support::{cases, checks::assert_augment_follows_pool},
};
use ashroot_content::{
    Sources,
    augment::{
        AugmentRoller, Exclusion, Pool, Pricing, Rarity, RollStats, STAT_REGISTRY, SizeHistogram, StatEntry,
    },
};
use ashroot_core::{ids::Depth, range::Count, seed::Seed};
use proptest::prelude::*;

fn basic_pool() -> Pool {
    fixtures::content().pools["basic"].clone()
}

/// A partly rolled augment, in the search of [`can_finish`].
#[derive(Clone, Default)]
struct PartialRoll {
    /// The indices of the stats that it has.
    stats: Vec<usize>,
    points: i32,
    boons: u32,
    banes: u32,
}

/// Whether a roll from a [`tight_pool`] can be finished. Unlike the roller, this tries every way.
fn can_finish(pool: &Pool, roll: &PartialRoll) -> bool {
    let rarity = &pool.rarities[0];
    let baseline = rarity.baseline as i32;
    if roll.boons > rarity.boons.max || roll.banes > rarity.banes.max {
        return false;
    }
    if roll.banes > 0 && roll.points <= baseline {
        return roll.points == baseline && roll.boons >= rarity.boons.min && roll.banes >= rarity.banes.min;
    }
    let needs_boon = roll.points <= baseline;
    pool.stats.iter().enumerate().any(|(stat, entry)| {
        // The only pair that such a pool can exclude is that of its stats 0 and 1.
        let clashes_with = |&other: &usize| other == stat || (other + stat == 1 && !pool.excluded.is_empty());
        let pricing = if needs_boon { &entry.boon } else { &entry.bane };
        if pricing.weight == 0.0 || roll.stats.iter().any(clashes_with) {
            return false;
        }
        (pricing.points.min..=pricing.points.max).any(|cost| {
            let mut next = roll.clone();
            next.stats.push(stat);
            if needs_boon {
                next.points += cost as i32;
                next.boons += 1;
            } else {
                next.points -= cost as i32;
                next.banes += 1;
            }
            (!needs_boon || cost <= rarity.affords) && can_finish(pool, &next)
        })
    })
}

prop_compose! {
    fn count(max_min: u32, max_width: u32)(min in 1..=max_min, width in 0..=max_width) -> Count {
        Count::new(min, min + width)
    }
}

prop_compose! {
    fn pricing()(weight in 0..5, points in count(12, 2)) -> Pricing {
        Pricing { weight: weight as f32, price: 0.5, points }
    }
}

prop_compose! {
    /// A pool with narrow ranges, so that most random draws would reach a dead end and many pools cannot work at all.
    fn tight_pool()(
        pricings in prop::collection::vec((pricing(), pricing()), 2..=5),
        baseline in 1..20_u32,
        affords in 4..15_u32,
        boons in count(2, 1),
        banes in count(2, 1),
        has_exclusion: bool,
    ) -> Pool {
        let stats = STAT_REGISTRY.iter().zip(pricings).map(|(factory, (boon, bane))| {
            StatEntry { stat: factory.id.into(), boon, bane }
        });
        let exclusion = Exclusion { a: STAT_REGISTRY[0].id.into(), b: STAT_REGISTRY[1].id.into() };
        Pool {
            rarities: vec![Rarity {
                name: "Only".into(),
                weight: 1.0,
                per_depth: 1.0,
                baseline,
                affords,
                boons,
                banes,
                ..Rarity::default()
            }],
            stats: stats.collect(),
            excluded: has_exclusion.then_some(exclusion).into_iter().collect(),
        }
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn a_pool_is_accepted_exactly_when_a_roll_can_finish_and_then_every_roll_does(pool in tight_pool(), seed: u64) {
        let texts = [("augments/test.ron".to_owned(), ron::to_string(&pool).unwrap())].into();
        let is_accepted = ashroot_level::load_content(&Sources { texts, ..Sources::default() }).is_ok();
        assert_eq!(is_accepted, can_finish(&pool, &PartialRoll::default()));
        if is_accepted {
            let mut roller = AugmentRoller::new(&pool);
            for offset in 0..20 {
                assert_augment_follows_pool(&roller.roll(Seed(seed).offset(offset), Depth(0)).unwrap(), &pool);
            }
        }
    }
}

#[test]
fn deeper_floors_give_rarer_augments() {
    let pool = basic_pool();
    let mut roller = AugmentRoller::new(&pool);
    let mean_baselines = [0, 1, 2, 3].map(|depth| {
        let baselines = (0..2000).map(|seed| roller.roll(Seed(seed), Depth(depth)).unwrap().baseline.0);
        baselines.sum::<i32>() / 2000
    });
    assert!(mean_baselines.windows(2).all(|pair| pair[0] < pair[1]), "{mean_baselines:?}");
}

#[test]
fn a_pool_reports_exactly_the_entries_that_are_never_drawn() {
    let mut pool = basic_pool();
    assert_eq!(pool.unreachable_entries(), []);
    pool.rarities[3].weight = 0.0;
    pool.stats[0].bane.weight = 0.0;
    // Only the last rarity could afford this boon.
    pool.stats[1].boon.points = Count::new(30, 30);
    // No boons add up to what this bane takes away.
    pool.stats[2].bane.points = Count::new(60, 60);
    let fields: Vec<String> = pool.unreachable_entries().into_iter().map(|entry| entry.field).collect();
    assert_eq!(
        fields,
        ["rarities[3].weight", "stats[0].bane.weight", "stats[1].boon.points", "stats[2].bane.points"]
    );

    let mut roller = AugmentRoller::new(&pool);
    let mut rolled = RollStats::new(&pool);
    for seed in 0..5000 {
        rolled.add(&roller.roll(Seed(seed), Depth(0)).unwrap());
    }
    let never_drawn = |histograms: &[SizeHistogram]| {
        (0..6).filter(|&stat| histograms[stat].total() == 0).collect::<Vec<usize>>()
    };
    assert_eq!(never_drawn(&rolled.boons), [1]);
    assert_eq!(never_drawn(&rolled.banes), [0, 2]);
    assert_eq!(rolled.rarities[3], 0);
    assert_eq!(rolled.rarities.iter().sum::<u64>(), 5000);
}

#[test]
fn rarity_weights_keep_their_proportions_at_any_depth() {
    let rarest_in_1000 = |pool: &Pool, depth: u32| {
        let mut roller = AugmentRoller::new(pool);
        let rarest = &pool.rarities.last().unwrap().name;
        (0..1000).filter(|&seed| roller.roll(Seed(seed), Depth(depth)).unwrap().rarity == *rarest).count()
    };
    let mut pool = basic_pool();
    for depth in [40, 60, 1000, u32::MAX] {
        assert!(rarest_in_1000(&pool, depth) >= 990, "at depth {depth}");
    }
    // Weights that all shrink or all grow at one rate give the same rolls as on the first floor.
    for per_depth in [0.01, 100.0] {
        pool.rarities.iter_mut().for_each(|rarity| rarity.per_depth = per_depth);
        assert_eq!(rarest_in_1000(&pool, 500), rarest_in_1000(&pool, 0));
    }
}
