//! Weapons that are drawn, and shots that fall, return, follow the crosshair, push or kick.

use crate::support::{Yard, aim_at, feet, fights::*, play};
use ashroot_content::{FireMode, Weapon};
use ashroot_core::math::Vec3;
use ashroot_sim::{event::EnemyDamageSource, input::Input, run::Run};

/// A run with one dummy, whose hero's revolver has been changed.
fn armed_with(change: impl FnOnce(&mut Weapon)) -> Run {
    let mut yard = Yard::new();
    change(yard.content.weapons.get_mut("revolver").unwrap());
    dummies(yard, &[AHEAD])
}

fn hits_of_one_shot(run: &mut Run) -> Vec<f32> {
    let aim = aim_at_enemy(run, 0);
    damage_dealt(&shoot(run, aim, 90), EnemyDamageSource::Shot)
}

#[test]
fn a_weapon_that_charges_fires_on_release_and_harder_for_a_longer_draw() {
    // Each release comes halfway between two beats.
    let [short, half, full, overlong] = [10, 30, 60, 120].map(|ticks| {
        let mut run = armed_with(|weapon| (weapon.mode, weapon.rate) = (FireMode::Charge, 1.0));
        let aim = aim_at_enemy(&run, 0);
        play_until(&mut run, aim, |run| (run.world().now.0 + ticks) % BEAT == 14);
        play(&mut run, ticks, Input { fire: true, ..aim });
        assert_eq!(enemy_health_lost(&run), [0.0]);
        play(&mut run, 30, aim);
        enemy_health_lost(&run)[0]
    });
    assert!(0.0 < short && short < half && half < full / 2.0, "{short}, {half}, {full}");
    assert_eq!([full, overlong], [2.0, 2.0]);
}

#[test]
fn a_shot_with_gravity_falls_short_unless_it_is_aimed_higher() {
    let mut run = armed_with(|weapon| (weapon.gravity, weapon.shot_speed) = (16.0, 18.0));
    assert!(hits_of_one_shot(&mut run).is_empty());
    let above = aim_at(&run, run.world().enemies[0].body.center() + Vec3::y() * 2.0);
    assert_eq!(damage_dealt(&shoot(&mut run, above, 60), EnemyDamageSource::Shot), [2.0]);
}

#[test]
fn a_shot_that_returns_hits_on_both_ways() {
    let mut run = armed_with(|weapon| (weapon.returns, weapon.range, weapon.shot_speed) = (true, 16.0, 32.0));
    assert_eq!(hits_of_one_shot(&mut run), [2.0, 2.0]);
    assert!(run.world().projectiles.shots.is_empty());
}

#[test]
fn a_guided_shot_follows_the_crosshair() {
    let lost = [0.0, 420.0].map(|guidance| {
        let mut run = armed_with(|weapon| (weapon.guidance, weapon.shot_speed) = (guidance, 15.0));
        let beside = aim_at(&run, Vec3::new(6.0, 1.0, -0.5));
        shoot(&mut run, beside, 3);
        let aim = aim_at_enemy(&run, 0);
        play(&mut run, 90, aim);
        enemy_health_lost(&run)[0]
    });
    assert_eq!(lost, [0.0, 2.0]);
}

#[test]
fn knockback_pushes_or_pulls_a_small_enemy_and_never_to_point_blank_range() {
    let [pushed, pulled, reeled_in] = [3.0, -1.5, -12.0].map(|knockback| {
        let mut run = armed_with(|weapon| weapon.knockback = knockback);
        hits_of_one_shot(&mut run);
        run.world().enemies[0].body.feet.z
    });
    assert!((pushed + 3.5).abs() < 0.3 && (pulled - 1.0).abs() < 0.3, "{pushed} and {pulled}");
    assert!((1.2..=1.5).contains(&reeled_in), "{reeled_in}");
}

#[test]
fn a_kick_throws_the_player_away_from_where_they_aim() {
    let mut run = armed_with(|weapon| weapon.kick = 12.0);
    shoot(&mut run, look_north(), 30);
    assert!(feet(&run).z > 9.0, "{}", feet(&run));
    shoot(&mut run, Input::default().looking(0.0, -1.5), 20);
    assert!(feet(&run).y > 1.5, "{}", feet(&run));
}
