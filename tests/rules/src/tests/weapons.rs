//! Firing weapons, aiming, and the sword and the shield.

use crate::{
    fixtures,
    support::{Yard, feet, fights::*, give, play, player},
};
use ashroot_content::{Bonus, FireMode, Relic};
use ashroot_core::math::{Vec3, distance_xz, yaw_of};
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    input::Input,
    run::Run,
};

const NEAR: [f32; 2] = [0.5, 4.5];
const FAST_BULLET: &str = "formation: Fan, bullets: (min: 1, max: 1), speed: (min: 12, max: 12), damage: 2.5";

fn armed_with(weapon: &str, dummy_positions: &[[f32; 2]]) -> Run {
    let mut run = dummies(Yard::new(), dummy_positions);
    give(&mut run, weapon);
    run
}

fn count_shots(events: &[Event]) -> usize {
    events.iter().filter(|event| matches!(event, Event::Fired { .. })).count()
}

#[test]
fn a_run_begins_with_the_heros_weapon() {
    let run = Yard::new().run();
    assert_eq!(run.first_view().weapon_id(), "revolver");
    assert_eq!(run.first_view().weapon().damage, 2.0);
}

#[test]
fn a_weapon_fires_at_its_speed_for_its_damage() {
    for (id, weapon) in &fixtures::content().weapons {
        let mut run = armed_with(id, &[NEAR]);
        let aim = aim_at_enemy(&run, 0);
        let mut events = shoot(&mut run, aim, 0);
        for shot in &run.world().projectiles.shots {
            assert!((shot.velocity.norm() - weapon.shot_speed).abs() < 0.01, "{id}");
        }
        events.extend(play(&mut run, 15, aim));
        assert_eq!(
            damage_dealt(&events, EnemyDamageSource::Shot),
            vec![weapon.damage; weapon.pellets as usize],
            "{id}"
        );
    }
}

#[test]
fn an_automatic_weapon_repeats_at_its_rate_and_the_others_need_a_press_for_each_shot() {
    for (id, weapon) in &fixtures::content().weapons {
        let mut run = armed_with(id, &[NEAR]);
        let held = count_shots(&play(&mut run.clone(), 600, Input { fire: true, ..look_north() }));
        let tap = |tick: u32| {
            count_shots(&play(&mut run, 1, Input { fire: tick.is_multiple_of(2), ..look_north() }))
        };
        let tapped: usize = (0..600).map(tap).sum();

        assert!((tapped as f32 - weapon.rate * 10.0).abs() <= 1.0, "{id}: {tapped}");
        match weapon.mode {
            FireMode::Automatic => assert!(held > 1 && held.abs_diff(tapped) <= 2, "{id}: {held}"),
            FireMode::SemiAutomatic => assert_eq!(held, 1, "{id}"),
            FireMode::Charge => assert_eq!(held, 0, "{id}"),
        }
    }
}

#[test]
fn shots_end_at_the_weapons_range() {
    for (id, weapon) in &fixtures::content().weapons {
        let mut run = Yard::new().run();
        give(&mut run, id);
        let at_the_sky = Input::default().looking(0.0, 1.5);
        shoot(&mut run, at_the_sky, 0);
        let mut distance = 0.0;
        let follow_shot = |run: &Run| {
            distance = (run.world().projectiles.shots[0].position - player(run).eye()).norm();
            at_the_sky
        };
        steer_until(&mut run, follow_shot, |run| run.world().projectiles.shots.is_empty());
        assert!((distance - weapon.range).abs() <= 2.0 * weapon.shot_speed / 60.0, "{id}: {distance}");
    }
}

#[test]
fn a_shot_with_200_percent_pierce_passes_through_two_enemies() {
    let mut run = armed_with("piercing_gun", &[5.5, 3.5, 1.5, -0.5].map(|z| [0.5, z]));
    shoot(&mut run, look_north(), 10);
    assert_eq!(enemy_health_lost(&run), [6.5, 6.5, 6.5, 0.0]);
}

#[test]
fn a_homing_shot_hits_what_a_straight_one_misses() {
    let hits = ["revolver", "homing_gun"].map(|weapon| {
        let mut run = armed_with(weapon, &[[4.5, -6.5]]);
        damage_dealt(&shoot(&mut run, look_north(), 60), EnemyDamageSource::Shot).len()
    });
    assert_eq!(hits, [0, 1]);
}

#[test]
fn a_shot_ricochets_off_a_wall_into_an_enemy() {
    let mut run = armed_with("ricochet_gun", &[[0.5, 12.5]]);
    let events = shoot(&mut run, look_north(), 130);
    assert!(events.iter().any(|event| matches!(event, Event::ShotHitWall { .. })));
    assert!(enemy_health_lost(&run)[0] > 0.0);
}

#[test]
fn a_blast_does_half_damage_to_enemies_beside_its_target() {
    let mut run = armed_with("blast_gun", &[AHEAD, [2.5, -0.5], [8.5, -0.5]]);
    shoot(&mut run, look_north(), 30);
    assert_eq!(enemy_health_lost(&run), [5.2, 2.6, 0.0]);
}

#[test]
fn aiming_narrows_the_spread_and_slows_the_player() {
    let [(hip_spread, hip_distance), (aimed_spread, aimed_distance)] = [false, true].map(|aim| {
        let mut run = armed_with("shotgun", &[[9.5, -9.5]]);
        let input = Input { aim, ..look_north() };
        shoot(&mut run, input, 0);
        let angles = run.world().projectiles.shots.iter().map(|shot| yaw_of(-shot.velocity).abs());
        let spread = angles.fold(0.0, f32::max);
        let start = feet(&run);
        play(&mut run, 60, input.moving(-Vec3::z()));
        (spread, distance_xz(start, feet(&run)))
    });
    assert!(aimed_spread < hip_spread * 0.35, "{aimed_spread} and {hip_spread}");
    assert!(aimed_distance < hip_distance * 0.85, "{aimed_distance} and {hip_distance}");
}

#[test]
fn a_weapon_that_is_faster_than_the_ticks_fires_at_its_rate_and_a_tap_fires_once() {
    let mut yard = Yard::new();
    yard.content.weapons.get_mut("machine_gun").unwrap().rate = 30.0;
    let bonuses = vec![Bonus { stat: "attack_rate".into(), amount: 400.0 }];
    yard.content.relics.insert("rapid_fire".into(), Relic { bonuses, ..Relic::default() });
    let mut run = yard.run();
    give(&mut run, "machine_gun rapid_fire");
    assert_eq!(player(&run).attributes.fire_rate, 150.0);
    assert_eq!(count_shots(&shoot(&mut run, look_north(), 30)), 1);

    let held = Input { fire: true, ..look_north() };
    play(&mut run, 60, held);
    let shots = count_shots(&play(&mut run, 120, held));
    assert!(shots.abs_diff(300) <= 1, "{shots}");
}

#[test]
fn the_sword_reaches_through_cover_but_not_far_or_behind() {
    let yard = Yard::new().block([-3.0, 0.0, 7.0], [3.0, 3.0, 7.4]);
    let mut run = dummies(yard, &[[0.5, 5.5], [0.5, 3.5], [0.5, 10.5]]);
    shoot(&mut run, look_north(), 10);
    play(&mut run, 20, Input { sword: true, ..look_north() });
    assert_eq!(enemy_health_lost(&run), [4.0, 0.0, 0.0]);
}

#[test]
fn the_shield_blocks_bullets_and_firing_until_mana_runs_out() {
    let mut run = enemies_with_behavior(Yard::new().pattern(FAST_BULLET), &[AHEAD], KEEP_FIRING);
    let shielding = Input { shield: true, fire: true, ..look_north() };
    let events = play_until(&mut run, shielding, |run| player(run).mana == 0.0);
    assert!(events.iter().any(|event| matches!(event, Event::Blocked { by_shield: true, .. })));
    assert!(damage_taken(&events).is_empty());
    assert_eq!(count_shots(&events), 0);
    assert_eq!(damage_taken(&play(&mut run, 60, shielding)), [2.5]);
}
