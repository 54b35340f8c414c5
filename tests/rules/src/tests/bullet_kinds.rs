//! How plain, rebounding, homing and zigzag bullets fly.

use crate::support::{Yard, feet, fights::*, play};
use ashroot_core::math::{Vec3, distance_xz};
use ashroot_sim::run::Run;

/// A run in which one bullet has just been fired at the player, from 14 m away.
fn just_fired(kind: &str, extra_fields: &str) -> Run {
    let group = format!("{ONE_BULLET}, shot: {kind}, speed: (min: 9, max: 9), damage: 2.5, {extra_fields}");
    let mut run = enemies_with_behavior(Yard::new().pattern(&group), &[[0.5, -5.5]], FIRE_ONCE);
    play_until(&mut run, look_north(), |run| !run.world().projectiles.bullets.is_empty());
    run
}

/// Runs east for `ticks`, stands for four seconds, and returns the damage taken.
pub(super) fn sidestep(run: &mut Run, ticks: u32) -> Vec<f32> {
    let mut events = play(run, ticks, look_north().moving(Vec3::x()));
    events.extend(play(run, 240, look_north()));
    assert_eq!(run.unwarned_hits(), Some(0));
    damage_taken(&events)
}

#[test]
fn a_plain_bullet_hits_once_and_a_sidestep_avoids_it() {
    assert_eq!(sidestep(&mut just_fired("Plain", ""), 0), [2.5]);
    assert!(sidestep(&mut just_fired("Plain", ""), 20).is_empty());
}

#[test]
fn a_rebounding_bullet_comes_back_off_the_wall() {
    let [plain, rebounding] = ["Plain", "Rebounding"].map(|kind| {
        let mut run = just_fired(kind, "");
        play(&mut run, 12, look_north().moving(Vec3::x()));
        let has_passed =
            |run: &Run| run.world().projectiles.bullets.iter().all(|bullet| bullet.position().z > 10.0);
        play_until(&mut run, look_north(), has_passed);
        let mut events = play(&mut run, 12, look_north().moving(-Vec3::x()));
        events.extend(play(&mut run, 120, look_north()));
        damage_taken(&events)
    });
    assert!(plain.is_empty());
    assert_eq!(rebounding, [2.5]);
}

#[test]
fn a_homing_bullet_follows_an_early_sidestep_and_not_a_late_one() {
    let mut run = just_fired("Homing", "curve: (min: 70, max: 70)");
    assert_eq!(sidestep(&mut run.clone(), 20), [2.5]);
    play_until(&mut run, look_north(), |run| {
        run.world().projectiles.bullets.iter().all(|bullet| distance_xz(bullet.position(), feet(run)) < 3.0)
    });
    assert!(sidestep(&mut run, 20).is_empty());
}

#[test]
fn a_zigzag_bullet_weaves_and_can_hit_twice() {
    let mut run = just_fired("Zigzag", "radius: 0.9");
    assert_eq!(sidestep(&mut run.clone(), 0), [2.5, 2.5]);

    let mut offsets = Vec::new();
    for _ in 0..70 {
        run.tick(&[look_north()]);
        offsets.push(run.world().projectiles.bullets.iter().next().unwrap().position().x - 0.5);
    }
    assert!(offsets.iter().any(|&offset| offset < -0.7), "{offsets:?}");
    assert!(offsets.iter().any(|&offset| offset > 0.7), "{offsets:?}");
}
