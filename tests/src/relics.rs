//! Relics, alone and together, and the stats that they share with augments.

use crate::rig::{Yard, content, feet, fights::*, give, play};
use ashroot_content::{Bonus, augment::STAT_REGISTRY};
use ashroot_core::math::{Vec3, horizontal, normalize_or_zero};
use ashroot_sim::{
    event::{DamageSource, Event},
    input::Input,
    run::Run,
};

const WATER: u8 = 2;
const ROW: [[f32; 2]; 3] = [AHEAD, [2.5, -0.5], [9.5, -9.5]];

fn holding(relics: &str, places: &[[f32; 2]]) -> Run {
    let mut run = dummies(Yard::new(), places);
    give(&mut run, relics);
    run
}

/// Dummies, and a relic with one bonus.
fn with_stat(stat: &str, amount: f32, places: &[[f32; 2]]) -> Run {
    let mut yard = Yard::new();
    let bonuses = vec![Bonus { stat: stat.into(), amount }];
    yard.content.relics.get_mut("draupnir").unwrap().bonuses = bonuses;
    let mut run = dummies(yard, places);
    give(&mut run, "draupnir");
    run
}

/// Forty seconds of every move there is, against frail gunners. Returns a trace of it.
fn brawl(relics: &str) -> (Run, Vec<String>) {
    let mut yard =
        sturdy().pattern("formation: Fan, bullets: (min: 9, max: 9)").enemies(&[], r#"Fire("test")"#);
    yard.content.enemies.get_mut("test").unwrap().health = 14.0;
    let (mut run, mut trace) = (yard.run(), Vec::new());
    give(&mut run, relics);
    play(&mut run, 400, north());
    for tick in 0..2400_u32 {
        if run.world().enemies.is_empty() {
            let inwards = north().moving(-normalize_or_zero(horizontal(feet(&run))));
            until(&mut run, inwards, |run| run.first_view().room().distance_inside(feet(run)) > 2.5);
            spawn(&mut run, "test", &[AHEAD, [2.5, -0.5], [-1.5, -2.5], [0.5, -4.5]]);
        }
        // A strong build kills them as they appear.
        let Some(first) = run.world().enemies.first() else { continue };
        let line = horizontal(first.body.feet - feet(&run));
        let aim = if tick % 300 < 20 { north().looking(0.0, -0.3) } else { at(&run, 0) };
        let input = Input {
            fire: tick % 10 < 5,
            sword: tick % 90 == 0,
            jump: [0, 15].contains(&(tick % 200)),
            dash: [100, 115, 130].contains(&(tick % 400)),
            shield: (150..190).contains(&(tick % 200)),
            shot_type: (tick / 100 % 4) as u8,
            ..aim.moving(normalize_or_zero(line) * if tick % 400 < 200 { -0.5 } else { 0.5 })
        };
        run.tick(&[input]);
        let (world, player) = (run.world(), run.first_view().player());
        let ailing: Vec<_> =
            world.enemies.iter().map(|enemy| (enemy.health, enemy.status.speed_factor())).collect();
        let about = [world.projectiles.bullets.len(), world.projectiles.patches.len()];
        trace.push(format!("{:?}", (ailing, feet(&run), player.health, player.mana, about)));
    }
    (run, trace)
}

#[test]
fn each_of_thirty_relics_and_more_changes_a_fight() {
    let bare = brawl("").1;
    assert!(content().relics.len() >= 30 && brawl("").1 == bare);
    let idle: Vec<_> = content().relics.keys().filter(|relic| brawl(relic).1 == bare).collect();
    assert!(idle.is_empty(), "{idle:?}");
}

#[test]
fn all_relics_at_once_stay_within_bounds() {
    let all = content().relics.keys().cloned().collect::<Vec<_>>().join(" ");
    let (run, _) = brawl(&format!("{all} {all} splitter splitter splitter"));
    let (world, player) = (run.world(), run.first_view().player());
    assert_eq!((player.gear.relics.len(), player.stats.projectiles), (content().relics.len(), 6.0));
    assert!(player.run_stats.kills > 2 * brawl("").0.first_view().player().run_stats.kills);
    assert!(world.projectiles.patches.len() <= 48 && player.gear.orbs.len() <= 6 && run.unwarned_hits() == 0);
}

#[test]
fn a_dash_leaves_fire_and_with_a_seed_the_fire_spreads() {
    let burnt = ["surtrs_spurs", "surtrs_spurs wildfire_seed"].map(|relics| {
        let mut run = holding(relics, &[[2.0, 5.5], [6.5, 5.5], [12.5, -9.5]]);
        play(&mut run, 12, Input { dash: true, ..north().moving(-Vec3::z()) });
        play(&mut run, 200, north());
        assert_eq!(run.first_view().player().health, 20.0);
        lost(&run).iter().filter(|&&health| health > 0.0).count()
    });
    assert_eq!(burnt, [1, 2]);
}

#[test]
fn with_flint_a_miss_burns_an_enemy_beside_the_wall() {
    let burnt = ["", "flint_and_steel"].map(|relics| {
        let mut run = holding(relics, &[[2.0, -14.0]]);
        (0..8).for_each(|_| drop(shoot(&mut run, north(), 30)));
        lost(&run)[0] > 0.0
    });
    assert_eq!(burnt, [false, true]);
}

#[test]
fn svalinn_sends_back_what_the_shield_stops() {
    let hurt = ["", "svalinn"].map(|relics| {
        let yard = sturdy().pattern("formation: Fan, bullets: (min: 1, max: 1)");
        let mut run = against(yard, &[AHEAD], r#"Fire("test")"#);
        give(&mut run, relics);
        play(&mut run, 170, Input { shield: true, ..north() });
        lost(&run)[0] > 0.0
    });
    assert_eq!(hurt, [false, true]);
}

#[test]
fn water_carries_thunder_and_that_thunder_sets_off_another_relic() {
    let outcomes = ["", "storm_tide", "storm_tide mjolnirs_chip"].map(|relics| {
        let mut run = holding(relics, &ROW);
        shoot(&mut run, Input { shot_type: WATER, ..north() }, 15);
        let paralysed = run.world().enemies.iter().filter(|enemy| enemy.status.paralysed.is_running());
        (paralysed.count(), lost(&run)[1])
    });
    assert_eq!(outcomes, [(0, 0.0), (2, 0.0), (2, 2.5)]);
}

#[test]
fn a_relics_shots_hunt_when_the_weapons_do() {
    let hits = ["elf_shot", "elf_shot huginns_eye"].map(|relics| {
        let mut run = holding(relics, &[[6.5, -9.5]]);
        wounds(&play(&mut run, 60, Input { dash: true, ..north() }), DamageSource::Shot).len()
    });
    assert_eq!(hits, [0, 5]);
}

#[test]
fn pierce_ricochet_homing_and_critical_hits_act_on_shots() {
    for (stat, amount, places, expected) in [
        ("pierce", 100.0, &[[0.5, 4.5], [0.5, 2.5], AHEAD][..], &[2.0, 2.0, 0.0][..]),
        ("ricochet", 100.0, &[[0.5, 12.5]], &[2.0]),
        ("homing", 300.0, &[[3.5, -9.5]], &[2.0]),
        ("critical", 100.0, &[AHEAD], &[4.0]),
        ("shot_size", 300.0, &[[1.6, -0.5]], &[2.0]),
    ] {
        let [bare, raised] = [0.0, amount].map(|amount| {
            let mut run = with_stat(stat, amount, places);
            shoot(&mut run, north(), 60);
            lost(&run)
        });
        assert!(raised == expected && bare != raised, "{stat}: {bare:?} {raised:?}");
    }
}

#[test]
fn dashes_air_jumps_and_mana_act_on_the_hero() {
    let count = |mut run: Run, is_dash: bool| {
        let press = |tick: u32| Input {
            dash: is_dash && tick.is_multiple_of(14),
            jump: !is_dash && tick.is_multiple_of(14),
            ..north()
        };
        let events: Vec<Event> = (0..30).flat_map(|tick| play(&mut run, 1, press(tick))).collect();
        events.iter().filter(|event| matches!(event, Event::Dashed { .. } | Event::Jumped { .. })).count()
    };
    let away = &[[9.5, -9.5]];
    let mut dasher = with_stat("dash_charges", 1.0, away);
    play(&mut dasher, 120, north());
    assert_eq!([count(dasher, true), count(holding("", away), true)], [3, 2]);
    let mut jumper = with_stat("air_jumps", 1.0, away);
    play(&mut jumper, 1, north());
    assert_eq!([count(jumper, false), count(holding("", away), false)], [2, 1]);
    let mut deep = with_stat("mana", 5.0, away);
    play(&mut deep, 600, north());
    assert_eq!(deep.first_view().player().mana, 15.0);
}

#[test]
fn the_default_pool_rolls_eight_stats_beyond_the_core_six_and_every_stat_is_bounded() {
    let beyond = STAT_REGISTRY[6..].iter().filter(|factory| {
        content().pools["default"]
            .stats
            .iter()
            .any(|entry| entry.stat == factory.id && entry.boon.weight > 0.0)
    });
    assert!(beyond.count() >= 8);
    for factory in STAT_REGISTRY {
        let [high, higher] =
            [1e5, 1e6].map(|amount| with_stat(factory.id, amount, &[AHEAD]).first_view().player().stats);
        assert_eq!(high, higher, "{}", factory.id);
    }
}
