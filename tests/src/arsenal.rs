//! Weapons, types of shot, the sword and the shield.

use crate::rig::{Yard, content, feet, fights::*, give, play};
use ashroot_content::{Bonus, FireMode};
use ashroot_core::math::{Vec3, distance_xz, yaw_of};
use ashroot_sim::{
    event::{DamageSource, Event},
    input::Input,
    run::Run,
};
use std::collections::BTreeSet;

const THUNDER: u8 = 1;
const WATER: u8 = 2;
const FIRE: u8 = 3;
const NEAR: [f32; 2] = [0.5, 4.5];
const ONE_SHOT: &str = "formation: Fan, bullets: (min: 1, max: 1), speed: (min: 12, max: 12), damage: 2.5";

fn armed(weapon: &str, places: &[[f32; 2]]) -> Run {
    let mut run = dummies(Yard::new(), places);
    give(&mut run, weapon);
    run
}

fn charged(run: &mut Run, shot_type: u8, ticks: u32) -> Vec<Event> {
    shoot(run, Input { shot_type, ..at(run, 0) }, ticks)
}

fn is_shot(event: &Event) -> bool {
    matches!(event, Event::Fired { .. })
}

#[test]
fn each_weapon_fires_at_its_speed_for_its_damage() {
    for (name, weapon) in &content().weapons {
        let mut run = armed(name, &[NEAR]);
        let aim = at(&run, 0);
        let mut events = shoot(&mut run, aim, 0);
        assert!(
            run.world()
                .projectiles
                .shots
                .iter()
                .all(|shot| (shot.velocity.norm() - weapon.shot_speed).abs() < 0.01)
        );
        events.extend(play(&mut run, 15, aim));
        assert_eq!(
            wounds(&events, DamageSource::Shot),
            vec![weapon.damage; weapon.pellets as usize],
            "{name}"
        );
    }
    let revolver = Yard::new().run();
    assert_eq!((revolver.first_view().weapon_id(), revolver.first_view().weapon().damage), ("revolver", 2.0));
}

#[test]
fn an_automatic_weapon_repeats_at_its_rate_and_the_others_need_a_press_for_each_shot() {
    for (name, weapon) in &content().weapons {
        let (mut run, trigger) = (armed(name, &[NEAR]), Input { fire: true, ..north() });
        let held = ticks_of(&mut run.clone(), 600, trigger, is_shot).len() as f32;
        let pressed = (0..600).flat_map(|tick| play(&mut run, 1, Input { fire: tick % 2 == 0, ..trigger }));
        let pressed = pressed.filter(is_shot).count() as f32;
        assert!((pressed - weapon.rate * 10.0).abs() <= 1.0, "{name}: {pressed}");
        let expected = if weapon.mode == FireMode::Automatic { pressed } else { 1.0 };
        assert!((held - expected).abs() <= 2.0 && (held == 1.0) == (expected == 1.0), "{name}: {held}");
    }
}

#[test]
fn each_weapons_shots_end_at_its_range() {
    for (name, weapon) in &content().weapons {
        let mut run = Yard::new().run();
        give(&mut run, name);
        let (sky, mut flown) = (Input::default().looking(0.0, 1.5), 0.0);
        shoot(&mut run, sky, 0);
        while let Some(shot) = run.world().projectiles.shots.first() {
            flown = (shot.position - run.first_view().player().eye()).norm();
            run.tick(&[sky]);
        }
        assert!((flown - weapon.range).abs() <= 2.0 * weapon.shot_speed / 60.0, "{name}: {flown}");
    }
}

#[test]
fn no_two_weapons_share_a_model_a_sound_or_a_recoil() {
    let weapons = || content().weapons.values();
    let looks: BTreeSet<_> = weapons().map(|weapon| &weapon.prefab).collect();
    let sounds: BTreeSet<_> = weapons().map(|weapon| &weapon.sound).collect();
    let kicks: BTreeSet<_> = weapons().map(|weapon| weapon.recoil.to_bits()).collect();
    assert_eq!([looks.len(), sounds.len(), kicks.len()], [8; 3]);
}

#[test]
fn the_bolt_rifle_passes_through_two_enemies() {
    let mut run = armed("bolt_rifle", &[5.5, 3.5, 1.5, -0.5].map(|z| [0.5, z]));
    shoot(&mut run, north(), 10);
    assert_eq!(lost(&run), [6.5, 6.5, 6.5, 0.0]);
}

#[test]
fn the_raven_bow_hunts_what_the_revolver_would_miss() {
    let hits = ["revolver", "raven_bow"].map(|weapon| {
        let mut run = armed(weapon, &[[4.5, -6.5]]);
        wounds(&shoot(&mut run, north(), 60), DamageSource::Shot).len()
    });
    assert_eq!(hits, [0, 1]);
}

#[test]
fn a_thrown_ring_glances_off_a_wall_into_an_enemy() {
    let mut run = armed("ring_thrower", &[[0.5, 12.5]]);
    let events = shoot(&mut run, north(), 130);
    assert!(events.iter().any(|event| matches!(event, Event::ShotHitWall { .. })) && lost(&run)[0] > 0.0);
}

#[test]
fn a_mortar_shell_hurts_those_beside_its_target_by_half() {
    let mut run = armed("thunder_mortar", &[AHEAD, [2.5, -0.5], [8.5, -0.5]]);
    shoot(&mut run, north(), 30);
    assert_eq!(lost(&run), [5.2, 2.6, 0.0]);
}

#[test]
fn aiming_steadies_shots_and_slows_the_feet() {
    let [hip, aimed] = [false, true].map(|aim| {
        let (mut run, input) = (armed("scattergun", &[[9.5, -9.5]]), Input { aim, ..north() });
        shoot(&mut run, input, 0);
        let strays = run.world().projectiles.shots.iter().map(|shot| yaw_of(-shot.velocity).abs());
        let (stray, from) = (strays.fold(0.0, f32::max), feet(&run));
        play(&mut run, 60, input.moving(-Vec3::z()));
        (stray, distance_xz(from, feet(&run)))
    });
    assert!(aimed.0 < hip.0 * 0.35 && aimed.1 < hip.1 * 0.85, "{hip:?} {aimed:?}");
}

#[test]
fn types_of_shot_cost_mana_in_proportion_and_without_it_shots_are_plain() {
    for (weapon, shot_type, mana, damage) in [
        ("revolver", 0, 0.0, 2.0),
        ("revolver", THUNDER, 1.0, 3.0),
        ("revolver", WATER, 1.0, 3.0),
        ("revolver", FIRE, 1.0, 2.0),
        ("rifle", WATER, 1.3, 3.9),
    ] {
        let mut run = armed(weapon, &[AHEAD]);
        charged(&mut run, shot_type, 0);
        assert_eq!(round(10.0 - run.first_view().player().mana), mana);
        assert_eq!(wounds(&play(&mut run, 15, north()), DamageSource::Shot), [damage]);
    }
    let mut run = armed("revolver", &[AHEAD]);
    let blows =
        wounds(&play(&mut run, 600, Input { fire: true, shot_type: WATER, ..north() }), DamageSource::Shot);
    assert!(blows[1..10] == [3.0; 9] && blows[20..].contains(&2.0), "{blows:?}");
}

#[test]
fn thunder_paralyses_for_half_as_long_each_time_until_the_enemy_has_recovered() {
    let mut run = armed("revolver", &[NEAR]);
    let mut spell = |rest: u32| {
        charged(&mut run, THUNDER, 0);
        until(&mut run, north(), |run| run.world().enemies[0].status.paralysed.is_running());
        let ticks = run.world().enemies[0].status.paralysed.0;
        play(&mut run, ticks + rest, north());
        ticks
    };
    assert_eq!([1, 1, 310, 1].map(&mut spell), [72, 36, 18, 72]);
}

#[test]
fn the_paralysed_neither_move_nor_fire() {
    let tree = r#"Parallel([Strafe((min: 60, max: 60)), Fire("test")])"#;
    let mut run = against(sturdy().pattern(ONE_SHOT), &[[0.5, 5.5]], tree);
    while !run.world().enemies[0].status.paralysed.is_running() {
        charged(&mut run, THUNDER, 3);
    }
    let before = run.world().enemies[0].body.feet;
    let volleys = ticks_of(&mut run, 65, north(), |event| matches!(event, Event::Volley { .. }));
    assert!(volleys.is_empty() && distance_xz(before, run.world().enemies[0].body.feet) < 0.01);
}

#[test]
fn water_slows_movement_and_attacks() {
    let [dry, wet] = [0, WATER].map(|shot_type| {
        let mut runner =
            against(Yard::new(), &[[0.5, -12.5]], "Approach(within: 1, seconds: (min: 60, max: 60))");
        charged(&mut runner, shot_type, 60);
        let mut gunner = against(sturdy().pattern(ONE_SHOT), &[NEAR], r#"Fire("test")"#);
        charged(&mut gunner, shot_type, 5);
        let volleys = ticks_of(&mut gunner, 175, north(), |event| matches!(event, Event::Volley { .. }));
        (runner.world().enemies[0].body.velocity.norm(), (volleys[1] - volleys[0]) as f32)
    });
    assert!((wet.0 / dry.0 - 0.55).abs() < 0.02 && (dry.1 / wet.1 - 0.55).abs() < 0.02, "{dry:?} {wet:?}");
}

#[test]
fn fire_burns_one_a_second_for_four_seconds() {
    let mut run = armed("revolver", &[NEAR]);
    charged(&mut run, FIRE, 0);
    let burns = ticks_of(&mut run, 400, north(), |event| {
        matches!(event, Event::EnemyHurt { source: DamageSource::Burn, .. })
    });
    assert_eq!(burns.iter().map(|tick| tick - burns[0]).collect::<Vec<_>>(), [0, 60, 120, 180]);
    assert_eq!(lost(&run), [6.0]);
}

#[test]
fn the_sword_reaches_through_cover_but_not_far_or_behind() {
    let yard = Yard::new().block([-3.0, 0.0, 7.0], [3.0, 3.0, 7.4]);
    let mut run = dummies(yard, &[[0.5, 5.5], [0.5, 3.5], [0.5, 10.5]]);
    shoot(&mut run, north(), 10);
    play(&mut run, 20, Input { sword: true, ..north() });
    assert_eq!(lost(&run), [4.0, 0.0, 0.0]);
}

#[test]
fn the_shield_stops_shots_drains_mana_and_falls_when_that_is_spent() {
    let mut run = against(Yard::new().pattern(ONE_SHOT), &[AHEAD], r#"Fire("test")"#);
    let raised = Input { shield: true, fire: true, ..north() };
    let events = until(&mut run, raised, |run| run.first_view().player().mana == 0.0);
    assert!(events.iter().any(|event| matches!(event, Event::Blocked { by_shield: true, .. })));
    assert!(hurts(&events).is_empty() && !events.iter().any(is_shot));
    assert_eq!(hurts(&play(&mut run, 60, raised)), [2.5]);
}

#[test]
fn mana_comes_back_and_health_does_not() {
    let mut run =
        against(Yard::new().pattern(ONE_SHOT), &[AHEAD], &format!(r#"Sequence([Fire("test"), {IDLE}])"#));
    play(&mut run, 120, Input { fire: true, shot_type: FIRE, ..north() });
    assert!(run.first_view().player().mana < 5.0);
    play(&mut run, 900, north());
    assert_eq!((run.first_view().player().mana, run.first_view().player().health), (10.0, 17.5));
}

#[test]
fn a_weapon_that_is_quicker_than_the_ticks_fires_at_its_rate_and_a_tap_fires_once() {
    let mut yard = Yard::new();
    yard.content.weapons.get_mut("submachine_gun").unwrap().rate = 30.0;
    let bonus = Bonus { stat: "attack_rate".into(), amount: 400.0 };
    yard.content.relics.get_mut("draupnir").unwrap().bonuses = vec![bonus];
    let mut run = yard.run();
    give(&mut run, "submachine_gun draupnir");
    assert_eq!(shoot(&mut run, north(), 30).iter().filter(|event| is_shot(event)).count(), 1);
    let held = Input { fire: true, ..north() };
    play(&mut run, 60, held);
    let shots = play(&mut run, 120, held).iter().filter(|event| is_shot(event)).count();
    assert!(run.first_view().player().stats.rate == 150.0 && shots.abs_diff(300) <= 1, "{shots}");
}
