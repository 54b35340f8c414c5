//! What sets a relic off, and how one relic's effect sets off another.

use super::shot_types::WATER;
use crate::support::{Yard, fights::*, give, play, player};
use ashroot_core::math::Vec3;
use ashroot_sim::{event::EnemyDamageSource, input::Input, run::Run};

fn holding(relics: &str, dummy_positions: &[[f32; 2]]) -> Run {
    let mut run = dummies(Yard::new(), dummy_positions);
    give(&mut run, relics);
    run
}

#[test]
fn a_dash_can_leave_fire_which_another_relic_spreads() {
    let enemies_burnt = ["dash_fire", "dash_fire spreading_fire"].map(|relics| {
        let mut run = holding(relics, &[[2.0, 5.5], [6.5, 5.5], [12.5, -9.5]]);
        play(&mut run, 12, Input { dash: true, ..look_north().moving(-Vec3::z()) });
        play(&mut run, 200, look_north());
        assert_eq!(player(&run).health, 20.0);
        enemy_health_lost(&run).iter().filter(|&&health| health > 0.0).count()
    });
    assert_eq!(enemies_burnt, [1, 2]);
}

#[test]
fn a_miss_can_leave_fire_that_burns_an_enemy_beside_the_wall() {
    let is_burnt = ["", "miss_fire"].map(|relics| {
        let mut run = holding(relics, &[[2.0, -14.0]]);
        for _ in 0..8 {
            shoot(&mut run, look_north(), 30);
        }
        enemy_health_lost(&run)[0] > 0.0
    });
    assert_eq!(is_burnt, [false, true]);
}

#[test]
fn a_block_can_fire_a_volley() {
    let is_hurt = ["", "block_volley"].map(|relics| {
        let mut run =
            enemies_with_behavior(yard_with_tough_hero().pattern(ONE_BULLET), &[AHEAD], KEEP_FIRING);
        give(&mut run, relics);
        play(&mut run, 170, Input { shield: true, ..look_north() });
        enemy_health_lost(&run)[0] > 0.0
    });
    assert_eq!(is_hurt, [false, true]);
}

#[test]
fn a_status_effect_that_one_relic_applies_sets_off_another() {
    let outcomes = ["", "paralysing_water", "paralysing_water chain_lightning"].map(|relics| {
        let mut run = holding(relics, &[AHEAD, [2.5, -0.5], [9.5, -9.5]]);
        shoot(&mut run, Input { shot_type: WATER, ..look_north() }, 15);
        let paralysed = run.world().enemies.iter().filter(|enemy| enemy.status.paralysed.is_running());
        (paralysed.count(), enemy_health_lost(&run)[1])
    });
    assert_eq!(outcomes, [(0, 0.0), (2, 0.0), (2, 2.5)]);
}

#[test]
fn a_relics_shots_are_homing_when_the_weapons_are() {
    let hits = ["dash_volley", "dash_volley homing_shots"].map(|relics| {
        let mut run = holding(relics, &[[6.5, -9.5]]);
        let events = play(&mut run, 60, Input { dash: true, ..look_north() });
        damage_dealt(&events, EnemyDamageSource::Shot).len()
    });
    assert_eq!(hits, [0, 5]);
}
