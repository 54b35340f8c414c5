//! The one motion model: its prediction agrees with the pool's step, and walls stop any motion.

use crate::support::{Yard, cases, checks::count_bullets_that_end_early, firing_range::*};
use ashroot_core::{math::Vec3, seed::Seed, time::Ticks};
use ashroot_sim::bullet::BulletPool;
use proptest::prelude::*;

/// A group whose bullets turn about any axis, change speed, and fall or drift. Each change ends at its own time.
fn group_with_any_motion(seed: u64, bullets: u32, top_speed: f32) -> String {
    let mut rng = Seed(seed).rng();
    let turn_rate = rng.plus_minus(1.0).powi(3) * 900.0;
    let turn = if rng.chance(0.5) {
        format!("Curve(rate: {turn_rate}, seconds: {})", rng.between(0.1, 3.0))
    } else {
        format!(
            "Turn(angle: {turn_rate}, pitch: {}, seconds: {})",
            rng.plus_minus(90.0),
            rng.between(0.1, 3.0)
        )
    };
    let speed = format!("Speed(to: {}, seconds: {})", rng.plus_minus(top_speed), rng.between(0.1, 3.0));
    let drift = format!("Drift(to: {}, seconds: {})", rng.plus_minus(20.0), rng.between(0.1, 3.0));
    let changes =
        [(turn, 0.8), (speed, 0.7), (drift, 0.3)].into_iter().filter(|(_, chance)| rng.chance(*chance));
    let stages: String = changes.map(|(change, _)| format!("Meanwhile([{change}]),")).collect();
    format!(
        "formation: Sphere, bullets: {}, speed: {}, plane: Tilted({}), gravity: {}, shot: {}, lifetime: 2.5, \
         stages: [{stages}]",
        exactly(bullets),
        exactly(rng.between(1.0, top_speed)),
        rng.plus_minus(180.0),
        if rng.chance(0.5) { rng.plus_minus(20.0) } else { 0.0 },
        if rng.chance(0.25) { "Zigzag" } else { "Plain" },
    )
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn a_prediction_is_where_the_pool_steps_a_bullet_to(seed: u64, age in 2..40_u32, ticks in 0..110_u32) {
        let mut firing = FiringRange::group(&group_with_any_motion(seed, 5, 30.0)).after(age);
        let before = firing.bullets();
        firing.play(ticks);
        prop_assert_eq!(firing.pool.len(), 5);
        for (before, after) in before.iter().zip(firing.bullets()) {
            let predicted = before.predict(Ticks(ticks));
            assert_near(predicted.position(), after.position(), 0.01);
            assert_near(predicted.velocity(), after.velocity(), 0.01);
        }
    }
}

#[test]
fn no_motion_at_any_speed_passes_a_solid_and_hardly_any_ends_early() {
    const CASES: u64 = 60;
    const BULLETS: u32 = 100;
    let run = Yard::new().obstacles().run();
    let mut ended_early = 0;
    for seed in 0..CASES {
        let top_speed = [10.0, 40.0, 300.0][seed as usize % 3];
        let mut range =
            FiringRange::group(&format!("lift: 1.5, {}", group_with_any_motion(seed, BULLETS, top_speed)));
        range.settings.slows_up_close = false;
        // Once their changes have begun the bullets need no stages, and can be put among the yard's solids.
        let mut pool = BulletPool::default();
        for mut bullet in range.after(2).bullets() {
            bullet.motion.position = Vec3::new(0.0, 2.6, 0.0);
            pool.push(bullet);
        }
        ended_early += count_bullets_that_end_early(pool, &run);
    }
    assert!(ended_early <= CASES as usize * BULLETS as usize / 100, "{ended_early} bullets ended early");
}

#[test]
fn a_bullet_that_turns_away_in_time_does_not_end_at_the_wall_that_it_was_heading_for() {
    let range = FiringRange::new(&one_bullet_with("Wait(0.45), Turn(angle: 180)"));
    let bullet = range.block([-5.0, 0.0, 3.0], [5.0, 3.0, 3.1]).after(56).bullet();
    assert_near(bullet.position(), [0.0, 1.1, 0.0], 0.01);
}

#[test]
fn a_predicted_impact_is_when_and_where_an_arc_meets_the_ground() {
    let mut firing = FiringRange::group("formation: Fan, bullets: (min: 1, max: 1), pitch: 45, gravity: 8")
        .ground()
        .after(1);
    let (seconds, place) = firing.bullet().predict_impact(firing.collision(), Ticks(300)).unwrap();
    let mut path = Vec::new();
    firing.play_out(|pool| path.extend(pool.iter().map(|bullet| bullet.position())));
    assert!((path.len() as f32 - seconds * 60.0).abs() <= 2.0, "{} ticks and {seconds} s", path.len());
    assert_near(place, path[path.len() - 1], 0.3);
}
