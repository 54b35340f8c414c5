//! Rolling augments from a pool.

use crate::{
    fixtures,
    support::{cases, checks::assert_augment_follows_pool},
};
use ashroot_content::{
    Sources,
    augment::{
        AugmentRoller, Exclusion, Pool, Pricing, Rarity, RollStats, SizeHistogram, StatEntry, Unique,
        UniqueEffect,
    },
};
use ashroot_core::{
    ids::Depth,
    range::{Count, Span},
    seed::Seed,
};
use proptest::prelude::*;

fn basic_pool() -> Pool {
    fixtures::content().pools["basic"].clone()
}

fn roller_of(pool: &Pool) -> AugmentRoller<'_> {
    AugmentRoller::new(pool, &fixtures::content().stats)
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
        let ids = ["attack_damage", "attack_rate", "defense", "health", "flow"];
        let stats = ids.into_iter().zip(pricings).map(|(id, (boon, bane))| StatEntry { stat: id.into(), boon, bane });
        let exclusion = Exclusion { a: ids[0].into(), b: ids[1].into() };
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
            uniques: Vec::new(),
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
            let mut roller = roller_of(&pool);
            for offset in 0..20 {
                assert_augment_follows_pool(&roller.roll(Seed(seed).offset(offset), Depth(0)).unwrap(), &pool);
            }
        }
    }
}

#[test]
fn deeper_floors_give_rarer_augments() {
    let pool = basic_pool();
    let mut roller = roller_of(&pool);
    let mean_baselines = [0, 1, 2, 3].map(|depth| {
        let baselines = (0..2000).map(|seed| roller.roll(Seed(seed), Depth(depth)).unwrap().baseline.0);
        baselines.sum::<i32>() / 2000
    });
    assert!(mean_baselines.windows(2).all(|pair| pair[0] < pair[1]), "{mean_baselines:?}");
}

#[test]
fn a_pool_reports_points_that_would_buy_more_than_a_stats_bounds() {
    let pool = basic_pool();
    let mut stats = ashroot_content::built_in_stats();
    assert_eq!(pool.entries_out_of_bounds(&stats), []);
    stats.get_mut(&pool.stats[1].stat).unwrap().bounds.max = 0.5;
    let fields: Vec<String> =
        pool.entries_out_of_bounds(&stats).into_iter().map(|entry| entry.field).collect();
    assert_eq!(fields, ["stats[1].boon.points"]);
}

#[test]
fn a_pool_reports_the_entries_that_have_a_weight_and_are_never_drawn() {
    let mut pool = basic_pool();
    assert_eq!(pool.unreachable_entries(), []);
    pool.rarities[3].weight = 0.0;
    pool.stats[0].bane.weight = 0.0;
    // Only the last rarity could afford this boon.
    pool.stats[1].boon.points = Count::new(30, 30);
    // No boons add up to what this bane takes away.
    pool.stats[2].bane.points = Count::new(60, 60);
    let fields: Vec<String> = pool.unreachable_entries().into_iter().map(|entry| entry.field).collect();
    assert_eq!(fields, ["stats[1].boon.points", "stats[2].bane.points"]);

    let mut roller = roller_of(&pool);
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
        let mut roller = roller_of(pool);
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

/// The number is that of the roller which had its stats built in.
#[test]
fn a_pool_rolls_the_names_and_the_effects_that_it_always_has() {
    let pool = basic_pool();
    let mut roller = roller_of(&pool);
    let mut text = String::new();
    for augment in (1..=5000).map(|seed| roller.roll(Seed(seed), Depth(2)).unwrap()) {
        text += &augment.name;
        text.extend(augment.effects.iter().map(|effect| format!("{}{}", effect.stat, effect.cost.0)));
    }
    assert_eq!(
        text.bytes().fold(0_u64, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into())),
        8919631560164203085
    );
}

#[test]
fn a_unique_takes_its_share_of_the_rolls_from_its_floor_on_and_leaves_the_others_as_they_were() {
    let plain = basic_pool();
    let effects = [("health", -3.0, -3.0), ("attack_damage", 40.0, 60.0), ("flow", 10.0, 10.0)]
        .map(|(stat, min, max)| UniqueEffect { stat: stat.into(), amount: Span::new(min, max) });
    let unique = Unique {
        name: "Oath".into(),
        chance: 0.25,
        first_floor: 2,
        points: 20,
        effects: effects.into(),
        ..Unique::default()
    };
    let pool = Pool { uniques: vec![unique], ..plain.clone() };
    let [mut with, mut without] = [&pool, &plain].map(roller_of);
    assert!((0..200).all(|seed| with.roll(Seed(seed), Depth(0)) == without.roll(Seed(seed), Depth(0))));

    let rolls = (0..1000)
        .map(|seed| [&mut with, &mut without].map(|roller| roller.roll(Seed(seed), Depth(1)).unwrap()));
    let uniques: Vec<_> = rolls.filter(|[with, without]| with != without).map(|[with, _]| with).collect();
    assert!((210..290).contains(&uniques.len()), "{}", uniques.len());
    for augment in &uniques {
        let costs: Vec<i32> = augment.effects.iter().map(|effect| effect.cost.0).collect();
        assert_eq!((&*augment.name, augment.baseline.0, costs), ("Oath", 20, vec![10, 11, -1]));
        assert!((40.0..=60.0).contains(&augment.effects[0].amount) && augment.effects[2].amount == -3.0);
    }
    assert!(uniques.iter().any(|augment| augment.effects != uniques[0].effects));
}

#[test]
fn a_pool_of_the_most_stats_and_effects_is_checked_and_rolled_without_trying_every_way() {
    let pricing = Pricing { weight: 1.0, price: 1.0, points: Count::new(2, 20) };
    let stats = (0..64).map(|index| StatEntry {
        stat: index.to_string(),
        boon: pricing.clone(),
        bane: pricing.clone(),
    });
    let four = Count::new(4, 4);
    let rarity = Rarity {
        weight: 1.0,
        per_depth: 1.0,
        baseline: 40,
        affords: 20,
        boons: four,
        banes: four,
        ..Rarity::default()
    };
    let pool = Pool { rarities: vec![rarity], stats: stats.collect(), ..Pool::default() };
    assert_eq!(pool.unreachable_entries(), []);
    let mut roller = roller_of(&pool);
    assert!((0..50).all(|seed| roller.roll(Seed(seed), Depth(0)).unwrap().effects.len() == 8));
}
