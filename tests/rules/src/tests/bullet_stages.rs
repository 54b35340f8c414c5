//! The stages of a bullet's life, parts and formulas. The target is 12 m along +Z, and +X is to the left.

use crate::support::{Yard, feet, fights::*, firing_range::*, floors::saga_run};
use ashroot_core::{
    ids::Depth,
    math::{Vec3, normalize_or_zero, up, yaw_of},
};
use ashroot_sim::{
    bullet::{Bullet, MovementType},
    run::Command,
};

/// One bullet with some stages, so many ticks after its first stage began.
fn bullet_after(stages: &str, ticks: u32) -> Bullet {
    FiringRange::new(&one_bullet_with(stages)).after(1 + ticks).bullet()
}

fn speeds(bullets: &[Bullet]) -> Vec<f32> {
    bullets.iter().map(|bullet| round(bullet.motion.speed)).collect()
}

/// The speeds of the bullets that an emitter fires.
fn speeds_fired(fields: &str) -> Vec<f32> {
    speeds(&FiringRange::new(fields).launched())
}

#[test]
fn each_change_of_motion_takes_its_time_and_then_ends() {
    // Each has the velocity after half a second, and after two.
    for (stages, half_way, at_the_end) in [
        ("Wait(1), Speed(to: 0)", [0.0, 0.0, 6.0], [0.0, 0.0, 0.0]),
        ("Speed(to: 2, seconds: 1)", [0.0, 0.0, 4.0], [0.0, 0.0, 2.0]),
        ("Speed(to: -8, from: Current, seconds: 1)", [0.0, 0.0, 2.0], [0.0, 0.0, -2.0]),
        ("Turn(angle: 90, seconds: 1)", [4.243, 0.0, 4.243], [6.0, 0.0, 0.0]),
        ("Turn(angle: 270, seconds: 1)", [-4.243, 0.0, 4.243], [-6.0, 0.0, 0.0]),
        ("Turn(pitch: 90, seconds: 1)", [0.0, 4.243, 4.243], [0.0, 6.0, 0.0]),
        ("Turn(angle: 90), Wait(1), Turn(from: Fixed, angle: 180)", [6.0, 0.0, 0.0], [0.0, 0.0, -6.0]),
        ("Curve(rate: 180, seconds: 1.5)", [6.0, 0.0, 0.0], [-6.0, 0.0, 0.0]),
        ("Drift(to: 2, seconds: 1)", [-1.0, 0.0, 6.0], [-2.0, 0.0, 6.0]),
        (
            "Drift(axis: Ahead, to: 1), Drift(axis: Ahead, to: 2, from: Current, seconds: 1)",
            [0.0, 0.0, 8.0],
            [0.0, 0.0, 9.0],
        ),
        ("Gravity(4)", [0.0, -2.0, 6.0], [0.0, -8.0, 6.0]),
        (
            "Meanwhile([Speed(to: 2, seconds: 1)]), Turn(angle: 90, seconds: 0.5)",
            [4.0, 0.0, 0.0],
            [2.0, 0.0, 0.0],
        ),
        ("Meanwhile([Wait(1), Speed(to: 1)]), Turn(angle: 90)", [6.0, 0.0, 0.0], [1.0, 0.0, 0.0]),
        (
            "Meanwhile([Drift(to: 2, seconds: 1)]), Drift(axis: Up, to: 4, seconds: 1)",
            [-1.0, 2.0, 6.0],
            [-2.0, 4.0, 6.0],
        ),
    ] {
        for (ticks, expected) in [(30, half_way), (120, at_the_end)] {
            let velocity = bullet_after(stages, ticks).velocity();
            assert!(
                (velocity - Vec3::from(expected)).norm() < 0.01,
                "{stages} gives {velocity:?} after {ticks}"
            );
        }
    }
}

#[test]
fn a_stopped_bullet_aims_at_where_the_target_has_gone() {
    let mut firing =
        FiringRange::new(&one_bullet_with("Speed(to: 0), Wait(0.5), Aim(0.5), Speed(to: 5)")).after(10);
    firing.range.target = Vec3::new(-9.0, 3.0, -4.0);
    firing.play(70);
    let bullet = firing.bullet();
    assert_near(
        bullet.velocity(),
        normalize_or_zero(firing.range.target + up(1.1) - bullet.position()) * 5.0,
        0.01,
    );
}

#[test]
fn a_bullet_lands_just_short_of_a_solid_at_any_speed_and_goes_on_with_its_stages() {
    for speed in [3, 300] {
        let stages = format!("Speed(to: {speed}), Land, Wait(4), Vanish");
        let mut firing =
            FiringRange::new(&one_bullet_with(&stages)).block([-5.0, 0.0, 4.0], [5.0, 3.0, 4.01]).after(100);
        assert_near(firing.bullet().position(), [0.0, 1.1, 3.85], 0.01);
        firing.play(230);
        assert!(firing.pool.is_empty());
    }
}

#[test]
fn a_fire_stage_fires_from_the_bullet_and_lasts_until_its_last_volley() {
    let stages =
        "Wait(0.5), Speed(to: 0), Fire([(bullets: (min: 5, max: 5), volleys: (min: 2, max: 2))]), Vanish";
    let mut firing = FiringRange::new(&one_bullet_with(stages)).after(31);
    let parent = firing.bullet();
    firing.play(1);
    assert_eq!(firing.pool.len(), 6);
    firing.bullets().iter().for_each(|bullet| assert_near(bullet.position(), parent.position(), 0.12));
    firing.play(29);
    assert_eq!(firing.pool.len(), 6);
    firing.play(1);
    assert_eq!(speeds(&firing.bullets()), [7.0; 10]);
}

#[test]
fn a_shot_is_measured_from_the_previous_one_or_else_goes_straight_at_the_target() {
    let stages = "stages: [Turn(angle: 90), Repeat(times: 3, stages: [Shoot(from: Previous, angle: 20, speed: 2, speed_from: Previous)]), Shoot(angle: -10, speed: 3)], bullet: (speed: 4)";
    let bullets = FiringRange::new(stages).launched();
    let degrees: Vec<f32> =
        bullets.iter().map(|bullet| round(yaw_of(bullet.velocity()).to_degrees())).collect();
    assert_eq!(degrees, [0.0, 20.0, 40.0, 80.0]);
    assert_eq!(speeds(&bullets), [4.0, 6.0, 8.0, 3.0]);
}

#[test]
fn vanish_stops_an_emitter_and_all_that_it_has_begun() {
    let fields = format!(
        "groups: [({ONE_BULLET}, volleys: (min: 9, max: 9))], stages: [Meanwhile([Wait(2), Shoot(speed: 1)]), Wait(0.7), Vanish]"
    );
    assert_eq!(speeds_fired(&fields), [7.0; 2]);
}

#[test]
fn round_counts_the_innermost_repeat() {
    let inner = r#"Repeat(times: "round + 1.9", stages: [Shoot(speed: "round + 1")])"#;
    let fields = format!(
        r#"stages: [Repeat(times: 3, stages: [{inner}, Shoot(speed: "10 + round")]), Repeat(times: "rank > 0.5", stages: [Shoot(speed: 9)])]"#
    );
    assert_eq!(speeds_fired(&fields), [1.0, 10.0, 1.0, 2.0, 11.0, 1.0, 2.0, 3.0, 12.0]);
}

#[test]
fn a_part_keeps_its_parameters_across_calls_and_hands_them_to_its_groups_and_bullets() {
    let fields = r#"stages: [Do(part: "outer", with: [2, "1 + 2"]), Shoot(speed: 1)], parts: [
        (name: "outer", parameters: ["a", "b"], stages: [
            Repeat(times: 2, stages: [Do(part: "inner", with: ["a * b + round"])]),
            Fire([(bullets: (min: "a", max: "a"), speed: (min: "b", max: "b"))]),
            Meanwhile([Wait(0.1), Shoot(speed: 1, stages: [Speed(to: "a + b")])]),
            Do(part: "inner", with: ["a"]),
        ]),
        (name: "inner", parameters: ["a"], stages: [Shoot(speed: "a")]),
    ]"#;
    assert_eq!(speeds(&FiringRange::new(fields).after(10).bullets()), [6.0, 7.0, 3.0, 3.0, 2.0, 1.0, 5.0]);
}

#[test]
fn a_part_can_repeat_itself_as_its_last_stage_more_often_than_parts_can_nest() {
    let fields = r#"stages: [Do(part: "again")], parts: [(name: "again", stages: [Shoot(speed: 1), Wait(0.1), Do(part: "again")])]"#;
    assert_eq!(speeds_fired(fields).len(), 601);
}

#[test]
fn another_pattern_is_fired_at_once_with_its_own_parts_and_bullets() {
    let range = FiringRange::with_patterns(&[
        (
            "test",
            r#"stages: [FirePattern("low"), Do(part: "one")], parts: [(name: "one", stages: [Shoot(speed: 1)])]"#,
        ),
        (
            "low",
            r#"stages: [Do(part: "one"), Wait(0.5)], parts: [(name: "one", stages: [Shoot(speed: 2)])], groups: [(bullets: (min: 2, max: 2))], bullet: (height: Low, damage: 3)"#,
        ),
    ]);
    let mut firing = range.after(30);
    assert_eq!(speeds(&firing.bullets()), [7.0, 7.0, 2.0]);
    firing.play(1);
    let [.., low, last] = firing.bullets()[..] else { unreachable!() };
    assert_eq!((low.damage, round(low.position().y), low.movement), (3.0, 0.3, MovementType::Low));
    assert_eq!((last.damage, round(last.position().y), last.motion.speed), (1.0, 1.1, 1.0));
}

#[test]
fn a_wait_that_is_shorter_than_a_tick_lasts_for_one() {
    let stages = "Repeat(times: 100, stages: [Shoot(speed: 1), Wait(0.005)])";
    let range = FiringRange::group(&format!("bullets: (min: 1, max: 1), stages: [{stages}]"));
    assert!((15..25).contains(&range.after(20).bullets().len()));
}

#[test]
fn a_formula_knows_the_place_of_its_bullet_in_a_group_and_in_its_stages() {
    let group = |fields: &str| {
        FiringRange::group(&format!("bullets: (min: 2, max: 2), volleys: (min: 2, max: 2), {fields}"))
    };
    for (formula, expected) in [
        ("index + 1", [1.0, 2.0, 1.0, 2.0]),
        ("volley + count", [2.0, 2.0, 3.0, 3.0]),
        ("speed + 4 * rank", [8.0; 4]),
        ("1 + (index >= 1) + 2 * (volley <= 0)", [3.0, 4.0, 1.0, 2.0]),
        ("-2 * -(1 + 5 % 3) + max(sin(90), cos(90)) + floor(sqrt(abs(-5))) + (2 < 1)", [9.0; 4]),
    ] {
        let damages: Vec<f32> =
            group(&format!("damage: {formula:?}")).launched().iter().map(|bullet| bullet.damage).collect();
        assert_eq!(damages, expected, "{formula}");
        assert_eq!(
            speeds(&group(&format!("stages: [Speed(to: {formula:?})]")).after(40).bullets()),
            expected
        );
    }
}

#[test]
fn distance_is_from_the_emitter_or_the_bullet_to_the_target() {
    assert_eq!(
        speeds_fired(r#"groups: [(bullets: (min: 1, max: 1), speed: (min: "distance", max: "distance"))]"#),
        [12.0]
    );
    assert_eq!(round(bullet_after(r#"Wait(1), Speed(to: "distance")"#, 61).motion.speed), 5.9);
}

#[test]
fn chance_is_rolled_for_each_bullet_and_follows_the_seed() {
    let rolled = |seed| {
        let mut range =
            FiringRange::group(r#"bullets: (min: 50, max: 50), stages: [Speed(to: "rand(2, 4)")]"#);
        range.seed = seed;
        speeds(&range.after(2).bullets())
    };
    let first = rolled(1);
    assert!(first.iter().all(|speed| (2.0..=4.0).contains(speed)));
    assert!(first.iter().any(|&speed| speed < 2.3) && first.iter().any(|&speed| speed > 3.7));
    assert_eq!(first, rolled(1));
    assert_ne!(first, rolled(2));
}

#[test]
fn a_result_beyond_the_bounds_of_its_field_gives_the_nearer_bound() {
    let bullets =
        FiringRange::group(r#"bullets: (min: "9 * 999", max: "9 * 999"), radius: "2 * 9", damage: "1 / 0""#)
            .launched();
    assert_eq!((bullets.len(), bullets[0].radius, bullets[0].damage), (300, 1.0, 0.1));
    assert_eq!(bullet_after(r#"Speed(to: "0 - 9999")"#, 1).motion.speed, -300.0);

    let widest = |formation| {
        FiringRange::group(&format!(r#"formation: {formation}, spread: (min: "9 * 99", max: "9 * 99")"#))
            .launched()
    };
    assert!(widest("Wall").iter().all(|bullet| bullet.position().x.abs() < 30.0));
    assert!(widest("Cone").iter().all(|bullet| bullet.velocity().z > 0.0));
}

#[test]
fn rank_rises_with_difficulty_and_depth_up_to_1() {
    for (rank, depth, damage) in [(0.25, 0, 3.0), (0.5, 0, 5.0), (0.25, 2, 5.0), (0.9, 2, 9.0)] {
        let yard = Yard::new().pattern(r#"damage: "1 + 8 * rank""#);
        let mut content = yard.define_enemy("test", FIRE_ONCE).content;
        content.difficulties.get_mut("normal").unwrap().rank = rank;
        let mut run = saga_run(&content, 1);
        run.command(&Command::Floor(Depth(depth))).unwrap();
        let positions = vec![feet(&run) + Vec3::x() * 6.0];
        run.command(&Command::Spawn { kind: "test".into(), elite: None, positions }).unwrap();
        play_until(&mut run, look_north(), |run| !run.world().projectiles.bullets.is_empty());
        assert_eq!(run.world().projectiles.bullets.iter().next().unwrap().damage, damage);
    }
}
