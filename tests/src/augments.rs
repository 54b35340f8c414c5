//! The rules of rolling and wearing augments.

use crate::rig::{Yard, cases, content, play, take};
use ashroot_content::{
    Bonus, Sources,
    augment::{
        Augment, AugmentRoller, Exclusion, Points, Pool, Pricing, Rarity, STAT_REGISTRY, StatEntry, Stats,
        stat_factory,
    },
};
use ashroot_core::{ids::Depth, range::Count, seed::Seed};
use ashroot_sim::input::Input;
use proptest::prelude::*;
use std::collections::BTreeSet;

fn check(augment: &Augment, pool: &Pool) {
    let rarity = pool.rarities.iter().find(|rarity| rarity.name == augment.rarity).unwrap();
    let costs: Vec<i32> = augment.effects.iter().map(|effect| effect.cost.0).collect();
    let (boons, banes) = costs.split_at(costs.iter().take_while(|&&cost| cost > 0).count());
    let baseline = rarity.baseline as i32;
    assert_eq!((augment.baseline.0, costs.iter().sum()), (baseline, baseline));
    assert!(boons.iter().sum::<i32>() > baseline, "boons pass the baseline");
    assert!(boons[..boons.len() - 1].iter().sum::<i32>() <= baseline, "and stop there");
    assert!(boons.iter().all(|&cost| cost <= rarity.affords as i32) && banes.iter().all(|&cost| cost < 0));
    assert!((rarity.boons.min..=rarity.boons.max).contains(&(boons.len() as u32)));
    assert!((rarity.banes.min..=rarity.banes.max).contains(&(banes.len() as u32)));
    let stats: BTreeSet<&String> = augment.effects.iter().map(|effect| &effect.stat).collect();
    assert_eq!(stats.len(), costs.len(), "no stat appears twice");
    assert!(!pool.excluded.iter().any(|pair| stats.contains(&pair.a) && stats.contains(&pair.b)));
    for effect in &augment.effects {
        let entry = pool.stats.iter().find(|entry| entry.stat == effect.stat).unwrap();
        let terms = if effect.is_boon() { &entry.boon } else { &entry.bane };
        assert!(
            terms.weight > 0.0
                && (terms.points.min..=terms.points.max).contains(&effect.cost.0.unsigned_abs())
        );
        assert!((effect.amount * terms.price - effect.cost.0 as f32).abs() < 1e-3);
    }
    assert!(augment.name.split(' ').count() >= 4 && !augment.name.contains("  "), "{}", augment.name);
}

/// Whether any augment exists, by trying every one.
fn exists(pool: &Pool, used: &mut Vec<usize>, total: i32, boons: u32, banes: u32) -> bool {
    let rarity = &pool.rarities[0];
    let baseline = rarity.baseline as i32;
    if banes > 0 && total <= baseline {
        return total == baseline && boons >= rarity.boons.min && banes >= rarity.banes.min;
    }
    let boon = total <= baseline;
    let (boons, banes) = (boons + u32::from(boon), banes + u32::from(!boon));
    (0..pool.stats.len()).any(|stat| {
        let clashes =
            used.iter().any(|&other| other == stat || (other + stat == 1 && !pool.excluded.is_empty()));
        let terms = if boon { &pool.stats[stat].boon } else { &pool.stats[stat].bane };
        let mut costs = (terms.points.min..=terms.points.max).filter(|&cost| !boon || cost <= rarity.affords);
        used.push(stat);
        let found = !clashes
            && terms.weight > 0.0
            && boons <= rarity.boons.max
            && banes <= rarity.banes.max
            && costs.any(|cost| {
                exists(pool, used, total + cost as i32 * if boon { 1 } else { -1 }, boons, banes)
            });
        used.pop();
        found
    })
}

prop_compose! {
    fn count(most_min: u32, most_extra: u32)(min in 1..=most_min, extra in 0..=most_extra) -> Count {
        Count::new(min, min + extra)
    }
}

prop_compose! {
    fn terms()(on in 0..5, points in count(12, 2)) -> Pricing {
        Pricing { weight: on as f32, price: 0.5, points }
    }
}

prop_compose! {
    /// Narrow ranges, so that most blind draws would dead-end and many pools cannot work at all.
    fn tight_pool()(
        terms in prop::collection::vec((terms(), terms()), 2..=5),
        baseline in 1..20_u32, affords in 4..15_u32, boons in count(2, 1), banes in count(2, 1), exclude: bool,
    ) -> Pool {
        let stats = STAT_REGISTRY.iter().zip(terms).map(|(factory, (boon, bane))| {
            StatEntry { stat: factory.id.into(), boon, bane }
        });
        let pair = Exclusion { a: STAT_REGISTRY[0].id.into(), b: STAT_REGISTRY[1].id.into() };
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
            excluded: exclude.then_some(pair).into_iter().collect(),
        }
    }
}

fn bare() -> Stats {
    Stats::base(&content().heroes["tyr"], &content().weapons["revolver"])
}

fn wearing(effects: &[(&str, i32)]) -> Stats {
    let effects =
        effects.iter().map(|&(stat, amount)| stat_factory(stat).unwrap().make(Points(amount), 1.0)).collect();
    bare().with_augments([&Augment {
        effects,
        ..AugmentRoller::new(&content().pools["default"]).roll(Seed(0), Depth(0)).unwrap()
    }])
}

/// A yard whose pedestal holds exactly these two effects.
fn offering(boon: &str, gain: f32, bane: &str, loss: f32) -> Yard {
    let terms = |weight, points: u32, amount: f32| Pricing {
        weight,
        price: points as f32 / amount,
        points: Count::new(points, points),
    };
    let mut yard = Yard::new().pedestal();
    let pool = yard.content.pools.get_mut("classic").unwrap();
    pool.rarities = vec![Rarity { baseline: 1, ..pool.rarities[0].clone() }];
    pool.stats = vec![
        StatEntry { stat: boon.into(), boon: terms(1.0, 2, gain), bane: terms(0.0, 1, 1.0) },
        StatEntry { stat: bane.into(), boon: terms(0.0, 1, 1.0), bane: terms(1.0, 1, loss) },
    ];
    yard
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn shipped_pools_keep_the_rules(seed: u64, depth in 0..6_u32) {
        for pool in content().pools.values() {
            check(&AugmentRoller::new(pool).roll(Seed(seed), Depth(depth)).unwrap(), pool);
        }
    }

    #[test]
    fn a_pool_is_accepted_exactly_when_it_can_finish_and_then_never_dead_ends(pool in tight_pool(), seed: u64) {
        let texts = [("augments/test.ron".to_owned(), ron::to_string(&pool).unwrap())].into();
        let accepted = ashroot_level::load_content(&Sources { texts, ..Sources::default() }).is_ok();
        assert_eq!(accepted, exists(&pool, &mut Vec::new(), 0, 0, 0));
        let mut forge = AugmentRoller::new(&pool);
        for step in (0..20).filter(|_| accepted) {
            check(&forge.roll(Seed(seed).offset(step), Depth(0)).unwrap(), &pool);
        }
    }

    #[test]
    fn no_amounts_kill_immobilise_or_make_damage_heal(amounts in prop::collection::vec(-5000..5000, STAT_REGISTRY.len())) {
        let stats = wearing(&STAT_REGISTRY.iter().map(|factory| factory.id).zip(amounts).collect::<Vec<_>>());
        assert!(stats.max_health >= 1.0 && stats.speed >= 4.0 && stats.defense < 1.0);
        assert!(stats.damage > 0.0 && stats.rate > 0.0 && stats.off_beat() > 0.0 && stats.flow >= 0.0);
    }
}

#[test]
fn every_bane_hurts_and_every_boon_helps() {
    let merit = |stats: Stats| -> f64 {
        let fields = serde_json::to_value(stats).unwrap();
        fields.as_object().unwrap().values().map(|value| value.as_f64().unwrap()).sum()
    };
    for factory in STAT_REGISTRY {
        let sum = |amount| merit(wearing(&[(factory.id, amount)]));
        assert!(sum(0) < sum(5) && (sum(-5) < sum(0)) == factory.can_fall(), "{}", factory.id);
    }
    for entry in content().pools.values().flat_map(|pool| &pool.stats) {
        assert_eq!(entry.bane.weight > 0.0, stat_factory(&entry.stat).unwrap().can_fall(), "{}", entry.stat);
    }
}

#[test]
fn deeper_floors_and_bosses_give_rarer_augments() {
    let mean_baseline = |pool: &str, depth| {
        let mut forge = AugmentRoller::new(&content().pools[pool]);
        (0..2000).map(|seed| forge.roll(Seed(seed), Depth(depth)).unwrap().baseline.0).sum::<i32>() / 2000
    };
    for depth in 0..3 {
        assert!(mean_baseline("default", depth) < mean_baseline("default", depth + 1));
        assert!(mean_baseline("default", depth) < mean_baseline("boss", depth));
    }
}

#[test]
fn taking_an_augment_gives_the_numbers_that_were_shown() {
    let mut run = offering("attack_damage", 50.0, "movement_speed", 10.0).run();
    let shown =
        run.first_view().player().stats_after_taking(run.world().loot.pedestals[0].augment().unwrap(), 0);
    take(&mut run, 0);
    assert_eq!(run.first_view().player().stats, shown);
    assert!((shown.damage - 3.0).abs() < 1e-4 && (shown.speed - 8.1).abs() < 1e-4);
    assert!(run.world().loot.pedestals[0].offer.is_none());
}

#[test]
fn negative_flow_weakens_shots_off_the_beat_and_more_flow_strengthens_the_chain() {
    // The damage of a shot off the beat, and then of one on it.
    let shots = |yard: Yard| {
        let mut run = yard.run();
        take(&mut run, 0);
        [10, 60].map(|tick| {
            let wait = tick - run.world().now.0 - 1;
            play(&mut run, wait, Input::default());
            play(&mut run, 1, Input { fire: true, ..Input::default() });
            run.world().projectiles.shots.iter().last().unwrap().damage
        })
    };
    assert_eq!(shots(offering("health", 1.0, "flow", 50.0)), [1.5, 2.25]);
    assert_eq!(shots(offering("flow", 100.0, "health", 1.0)), [2.0, 3.0]);
}

#[test]
fn a_pool_warns_of_exactly_what_is_never_drawn() {
    let mut pool = content().pools["default"].clone();
    assert_eq!(pool.unreachable_entries(), []);
    pool.rarities[3].weight = 0.0;
    pool.stats[0].bane.weight = 0.0;
    // Only the mythic rarity could afford the first, and no boons add up to what the second takes away.
    pool.stats[1].boon.points = ashroot_core::range::Count::new(30, 30);
    pool.stats[2].bane.points = ashroot_core::range::Count::new(60, 60);
    let fields: Vec<String> = pool.unreachable_entries().into_iter().map(|waste| waste.field).collect();
    assert_eq!(
        fields,
        ["rarities[3].weight", "stats[0].bane.weight", "stats[1].boon.points", "stats[2].bane.points"]
    );

    let (mut forge, mut census) =
        (AugmentRoller::new(&pool), ashroot_content::augment::RollStats::new(&pool));
    (0..5000).for_each(|seed| census.add(&forge.roll(Seed(seed), Depth(0)).unwrap()));
    let unseen = |sides: &[ashroot_content::augment::SizeHistogram]| {
        (0..6).filter(|&stat| sides[stat].total() == 0).collect::<Vec<_>>()
    };
    assert_eq!((unseen(&census.boons), unseen(&census.banes), census.rarities[3]), (vec![1], vec![0, 2], 0));
    assert_eq!(census.rarities.iter().sum::<u64>(), 5000);
}

#[test]
fn rarities_keep_their_proportions_at_any_depth() {
    let mut pool = content().pools["default"].clone();
    let share_of_last = |pool: &Pool, depth: u32| {
        let (mut forge, last) = (AugmentRoller::new(pool), &pool.rarities.last().unwrap().name);
        (0..1000).filter(|&seed| forge.roll(Seed(seed), Depth(depth)).unwrap().rarity == *last).count()
    };
    for depth in [40, 60, 1000, u32::MAX] {
        assert!(share_of_last(&pool, depth) >= 990, "at {depth}");
    }
    // Weights that all shrink, or all grow, alike stay as they were on the first floor.
    for per_depth in [0.01, 100.0] {
        pool.rarities.iter_mut().for_each(|rarity| rarity.per_depth = per_depth);
        assert_eq!(share_of_last(&pool, 500), share_of_last(&pool, 0));
    }
}

#[test]
fn speed_is_movement_alone_unless_a_hero_file_names_haste() {
    let text = std::fs::read_to_string(crate::rig::checkout().join("data/heroes/tyr.ron")).unwrap();
    let faster = [Bonus { stat: "movement_speed".into(), amount: 50.0 }];
    let gains = [text.clone(), text.replacen("run_speed:", "haste: 1, run_speed:", 1)].map(|text| {
        let hero = ashroot_content::ron_text::parse("tyr.ron", &text).unwrap();
        let bare = Stats::base(&hero, &content().weapons["revolver"]);
        let stats = bare.with_modifiers([], &faster);
        (stats.speed / bare.speed, stats.rate / bare.rate)
    });
    assert_eq!(gains, [(1.5, 1.0), (1.5, 1.5)]);
}
