//! The player's attributes, as augments and relics change them.

use crate::{
    fixtures,
    support::{Yard, cases, fights::*, give, play, player, take_offer},
};
use ashroot_content::{
    Attribute, Bonus, Hero, Relic,
    augment::{Attributes, Pricing, Rarity, StatEntry},
    ron_text::parse,
};
use ashroot_core::range::Count;
use ashroot_sim::{event::Event, input::Input, run::Run};
use proptest::prelude::*;
use strum::VariantArray;

const OUT_OF_THE_WAY: [f32; 2] = [9.5, -9.5];

fn base_attributes() -> Attributes {
    let content = fixtures::content();
    Attributes::base(&content.heroes["tyr"], &content.weapons["revolver"])
}

/// A yard whose pedestal holds an augment with exactly this boon and this bane.
fn yard_with_augment(boon: &str, gain: f32, bane: &str, loss: f32) -> Yard {
    let pricing = |weight: f32, points: u32, amount: f32| Pricing {
        weight,
        price: points as f32 / amount,
        points: Count::new(points, points),
    };
    let mut yard = Yard::new().pedestal();
    let pool = yard.content.pools.get_mut("basic").unwrap();
    pool.rarities = vec![Rarity { baseline: 1, ..pool.rarities[0].clone() }];
    pool.stats = vec![
        StatEntry { stat: boon.into(), boon: pricing(1.0, 2, gain), bane: pricing(0.0, 1, 1.0) },
        StatEntry { stat: bane.into(), boon: pricing(0.0, 1, 1.0), bane: pricing(1.0, 1, loss) },
    ];
    yard
}

/// A run with dummies, whose player holds a relic with one bonus.
fn with_bonus(stat: &str, amount: f32, dummy_positions: &[[f32; 2]]) -> Run {
    let mut yard = Yard::new();
    let bonuses = vec![Bonus { stat: stat.into(), amount }];
    yard.content.relics.insert("bonus".into(), Relic { bonuses, ..Relic::default() });
    let mut run = dummies(yard, dummy_positions);
    give(&mut run, "bonus");
    run
}

/// Presses a key three times in half a second, and counts the dashes and jumps.
fn count_moves(mut run: Run, pressed: Input) -> usize {
    let input_at = |tick: u32| if tick.is_multiple_of(14) { pressed } else { look_north() };
    let events = (0..30).flat_map(|tick| play(&mut run, 1, input_at(tick)));
    events.filter(|event| matches!(event, Event::Dashed { .. } | Event::Jumped { .. })).count()
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn no_augment_kills_or_stops_the_player_or_makes_damage_heal(
        amounts in prop::collection::vec(-5000.0..5000.0_f32, Attribute::VARIANTS.len()),
    ) {
        let totals = base_attributes().with_changes(Attribute::VARIANTS.iter().copied().zip(amounts));
        assert!(totals.max_health >= 1.0 && totals.speed >= 4.0 && totals.defense < 1.0 && totals.range > 0.0);
        assert!(totals.damage > 0.0 && totals.fire_rate > 0.0 && totals.off_beat_damage_factor() > 0.0 && totals.flow >= 0.0);
    }
}

#[test]
fn every_attribute_can_rise_up_to_a_limit_and_says_whether_it_can_fall() {
    let mut base = base_attributes();
    base.spread = 9.0;
    for &attribute in Attribute::VARIANTS {
        let [low, none, more, high, higher] = [-5.0, 0.0, 5.0, 1e5, 1e6]
            .map(|amount| base.with_changes([(attribute, amount)]).value(attribute));
        assert!(more > none && high == higher, "{attribute:?}");
        assert_eq!(low == none, attribute.starts_at_minimum(), "{attribute:?}");
    }
}

#[test]
fn taking_an_augment_gives_the_stats_that_were_shown() {
    let mut run = yard_with_augment("attack_damage", 50.0, "movement_speed", 10.0).run();
    let shown =
        run.first_view().player_after(run.world().loot.pedestals[0].offer.as_ref().unwrap(), 0).attributes;
    take_offer(&mut run, 0);
    assert_eq!(player(&run).attributes, shown);
    assert!((shown.damage - 3.0).abs() < 1e-4 && (shown.speed - 8.1).abs() < 1e-4);
    assert!(run.world().loot.pedestals[0].offer.is_none());
}

#[test]
fn negative_flow_weakens_shots_off_the_beat_and_more_flow_strengthens_the_chain() {
    let damage_off_and_on_beat = |yard: Yard| {
        let mut run = yard.run();
        take_offer(&mut run, 0);
        [10, 60].map(|tick: u32| {
            let wait = tick - run.world().now.0 - 1;
            play(&mut run, wait, Input::default());
            play(&mut run, 1, Input { fire: true, ..Input::default() });
            run.world().projectiles.shots.last().unwrap().damage
        })
    };
    assert_eq!(damage_off_and_on_beat(yard_with_augment("health", 1.0, "flow", 50.0)), [1.5, 2.25]);
    assert_eq!(damage_off_and_on_beat(yard_with_augment("flow", 100.0, "health", 1.0)), [2.0, 3.0]);
}

#[test]
fn movement_speed_raises_the_rate_of_fire_only_if_the_hero_file_sets_haste() {
    let without_haste = fixtures::sources().texts["heroes/tyr.ron"].clone();
    let with_haste = without_haste.replacen("run_speed:", "haste: 1, run_speed:", 1);
    let gains = [without_haste, with_haste].map(|text| {
        let hero: Hero = parse("tyr.ron", &text).unwrap();
        let base = Attributes::base(&hero, &fixtures::content().weapons["revolver"]);
        let stats = base.with_changes([(Attribute::Speed, 50.0)]);
        (stats.speed / base.speed, stats.fire_rate / base.fire_rate)
    });
    assert_eq!(gains, [(1.5, 1.0), (1.5, 1.5)]);
}

#[test]
fn pierce_ricochet_homing_critical_hits_and_size_change_what_shots_hit() {
    for (stat, amount, positions, expected) in [
        ("pierce", 100.0, &[[0.5, 4.5], [0.5, 2.5], AHEAD][..], &[2.0, 2.0, 0.0][..]),
        ("ricochet", 100.0, &[[0.5, 12.5]], &[2.0]),
        ("homing", 300.0, &[[3.5, -9.5]], &[2.0]),
        ("critical", 100.0, &[AHEAD], &[4.0]),
        ("shot_size", 300.0, &[[1.6, -0.5]], &[2.0]),
    ] {
        let [without, with] = [0.0, amount].map(|amount| {
            let mut run = with_bonus(stat, amount, positions);
            shoot(&mut run, look_north(), 60);
            enemy_health_lost(&run)
        });
        assert!(with == expected && without != with, "{stat}: {without:?} and {with:?}");
    }
}

#[test]
fn a_dash_charge_adds_a_dash() {
    let dash = Input { dash: true, ..look_north() };
    let mut run = with_bonus("dash_charges", 1.0, &[OUT_OF_THE_WAY]);
    play(&mut run, 120, look_north());
    assert_eq!(count_moves(run, dash), 3);
    assert_eq!(count_moves(dummies(Yard::new(), &[OUT_OF_THE_WAY]), dash), 2);
}

#[test]
fn an_air_jump_adds_a_jump() {
    let jump = Input { jump: true, ..look_north() };
    let mut run = with_bonus("air_jumps", 1.0, &[OUT_OF_THE_WAY]);
    play(&mut run, 1, look_north());
    assert_eq!(count_moves(run, jump), 2);
    assert_eq!(count_moves(dummies(Yard::new(), &[OUT_OF_THE_WAY]), jump), 1);
}

#[test]
fn mana_regenerates_up_to_a_raised_limit() {
    let mut run = with_bonus("mana", 5.0, &[OUT_OF_THE_WAY]);
    play(&mut run, 600, look_north());
    assert_eq!(player(&run).mana, 15.0);
}
