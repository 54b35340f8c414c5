//! Types of shot, the mana that they cost, and their status effects.

use crate::support::{Yard, fights::*, give, play, player};
use ashroot_core::math::distance_xz;
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    input::Input,
    run::Run,
};

// The indices of the hero's shot types.
const PLAIN: u8 = 0;
const THUNDER: u8 = 1;
pub(super) const WATER: u8 = 2;
const FIRE: u8 = 3;

const NEAR: [f32; 2] = [0.5, 4.5];
const FAST_BULLET: &str = "formation: Fan, bullets: (min: 1, max: 1), speed: (min: 12, max: 12), damage: 2.5";

/// Shoots once at the first enemy, and waits for `ticks`.
fn shoot_with(run: &mut Run, shot_type: u8, ticks: u32) {
    let aim = Input { shot_type, ..aim_at_enemy(run, 0) };
    shoot(run, aim, ticks);
}

fn is_paralysed(run: &Run) -> bool {
    run.world().enemies[0].status.paralysed.is_running()
}

fn is_volley(event: &Event) -> bool {
    matches!(event, Event::Volley { .. })
}

#[test]
fn a_shot_type_costs_mana_in_proportion_to_the_weapons_damage() {
    for (weapon, shot_type, mana, damage) in [
        ("revolver", PLAIN, 0.0, 2.0),
        ("revolver", THUNDER, 1.0, 3.0),
        ("revolver", WATER, 1.0, 3.0),
        ("revolver", FIRE, 1.0, 2.0),
        ("rifle", WATER, 1.3, 3.9),
    ] {
        let mut run = dummies(Yard::new(), &[AHEAD]);
        give(&mut run, weapon);
        shoot_with(&mut run, shot_type, 0);
        assert_eq!(round(10.0 - player(&run).mana), mana);
        assert_eq!(damage_dealt(&play(&mut run, 15, look_north()), EnemyDamageSource::Shot), [damage]);
    }
}

#[test]
fn shots_are_plain_when_mana_runs_out() {
    let mut run = dummies(Yard::new(), &[AHEAD]);
    let events = play(&mut run, 600, Input { fire: true, shot_type: WATER, ..look_north() });
    let hits = damage_dealt(&events, EnemyDamageSource::Shot);
    assert!(hits[1..10] == [3.0; 9] && hits[20..].contains(&2.0), "{hits:?}");
}

#[test]
fn mana_regenerates_and_health_does_not() {
    let mut run = enemies_with_behavior(Yard::new().pattern(FAST_BULLET), &[AHEAD], FIRE_ONCE);
    play(&mut run, 120, Input { fire: true, shot_type: FIRE, ..look_north() });
    assert!(player(&run).mana < 5.0);
    play(&mut run, 900, look_north());
    assert_eq!(player(&run).mana, 10.0);
    assert_eq!(player(&run).health, 17.5);
}

#[test]
fn each_paralysis_lasts_half_as_long_until_the_enemy_has_recovered() {
    let mut run = dummies(Yard::new(), &[NEAR]);
    let durations = [1, 1, 310, 1].map(|pause_after: u32| {
        shoot_with(&mut run, THUNDER, 0);
        play_until(&mut run, look_north(), is_paralysed);
        let ticks = run.world().enemies[0].status.paralysed.0;
        play(&mut run, ticks + pause_after, look_north());
        ticks
    });
    assert_eq!(durations, [72, 36, 18, 72]);
}

#[test]
fn a_paralysed_enemy_neither_moves_nor_fires() {
    let tree = r#"Parallel([Strafe((min: 60, max: 60)), Fire("test")])"#;
    let mut run = enemies_with_behavior(yard_with_tough_hero().pattern(FAST_BULLET), &[[0.5, 5.5]], tree);
    let has_hit = (0..100).any(|_| {
        shoot_with(&mut run, THUNDER, 3);
        is_paralysed(&run)
    });
    assert!(has_hit, "no shot paralysed the enemy");
    let before = run.world().enemies[0].body.feet;
    assert!(ticks_with_event(&mut run, 65, look_north(), is_volley).is_empty());
    assert!(distance_xz(before, run.world().enemies[0].body.feet) < 0.01);
}

#[test]
fn a_slowed_enemy_moves_more_slowly() {
    let [normal, slowed] = [PLAIN, WATER].map(|shot_type| {
        let tree = "Approach(within: 1, seconds: (min: 60, max: 60))";
        let mut run = enemies_with_behavior(Yard::new(), &[[0.5, -12.5]], tree);
        shoot_with(&mut run, shot_type, 60);
        run.world().enemies[0].body.velocity.norm()
    });
    assert!((slowed / normal - 0.55).abs() < 0.02, "{normal} and {slowed} m/s");
}

#[test]
fn a_slowed_enemy_fires_less_often() {
    let [normal, slowed] = [PLAIN, WATER].map(|shot_type| {
        let mut run =
            enemies_with_behavior(yard_with_tough_hero().pattern(FAST_BULLET), &[[0.5, 2.5]], KEEP_FIRING);
        shoot_with(&mut run, shot_type, 8);
        let volleys = ticks_with_event(&mut run, 175, look_north(), is_volley);
        (volleys[1] - volleys[0]) as f32
    });
    assert!((normal / slowed - 0.55).abs() < 0.02, "{normal} and {slowed} ticks between volleys");
}

#[test]
fn a_burning_enemy_takes_damage_once_a_second() {
    let mut run = dummies(Yard::new(), &[NEAR]);
    shoot_with(&mut run, FIRE, 0);
    let is_burn = |event: &Event| matches!(event, Event::EnemyHurt { source: EnemyDamageSource::Burn, .. });
    let burns = ticks_with_event(&mut run, 400, look_north(), is_burn);
    let since_first: Vec<u32> = burns.iter().map(|tick| tick - burns[0]).collect();
    assert_eq!(since_first, [0, 60, 120, 180]);
    assert_eq!(enemy_health_lost(&run), [6.0]);
}

#[test]
fn only_a_shot_type_that_an_enemy_is_weak_to_does_double_damage() {
    for (shot_type, damage) in [(PLAIN, 2.0), (THUNDER, 3.0), (WATER, 6.0)] {
        let yard = Yard::new().enemies(&[AHEAD], IDLE);
        let mut run = yard.edit_enemy("test", |enemy| enemy.weak_to = vec!["water".into()]).run();
        play(&mut run, 5, look_north());
        shoot_with(&mut run, shot_type, 20);
        assert_eq!(enemy_health_lost(&run), [damage]);
    }
}
