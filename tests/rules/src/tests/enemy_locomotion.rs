//! How enemies get at a player on another level.

use crate::support::{Yard, feet, fights::*, play, teleport};
use ashroot_content::Locomotion;
use ashroot_core::math::{Vec3, distance_xz};
use ashroot_sim::run::Run;

/// A run with one enemy at a pair of x and z, and the player at `player_feet`.
fn fight(yard: Yard, locomotion: Locomotion, behavior: &str, at: [f32; 2], player_feet: [f32; 3]) -> Run {
    let mut run = yard.enemies(&[], behavior).edit_enemy("test", |enemy| enemy.locomotion = locomotion).run();
    teleport(&mut run, player_feet);
    play(&mut run, 60, look_north());
    spawn(&mut run, "test", &[at]);
    run
}

fn enemy_feet(run: &Run) -> Vec3 {
    run.world().enemies[0].body.feet
}

/// A tower in the north of the yard, with no way up on foot.
fn tower(height: f32) -> Yard {
    Yard::new().block([-4.0, 0.0, -12.0], [4.0, height, -4.0])
}

#[test]
fn a_walker_takes_the_ramp_to_a_player_who_is_right_above_it() {
    let mut run = fight(
        Yard::new().bridge(),
        Locomotion::Walks,
        "Approach(within: 2, seconds: (min: 20, max: 20))",
        [0.5, 1.5],
        [0.5, 3.6, -2.5],
    );
    play_until(&mut run, look_north(), |run| (enemy_feet(run) - feet(run)).norm() < 3.0);
    assert_eq!(round(enemy_feet(&run).y), 3.6);
}

#[test]
fn a_jumper_gets_onto_a_ledge_and_a_walker_does_not() {
    for (locomotion, height) in
        [(Locomotion::Walks, 0.0), (Locomotion::Jumps, 2.4), (Locomotion::Climbs, 2.4)]
    {
        let mut run = fight(
            tower(2.4),
            locomotion,
            "Approach(within: 2, seconds: (min: 20, max: 20))",
            [0.5, 6.5],
            [0.5, 2.4, -7.5],
        );
        play(&mut run, 600, look_north());
        assert_eq!(round(enemy_feet(&run).y), height, "{locomotion:?}");
    }
}

#[test]
fn a_climber_goes_straight_up_where_a_jumper_goes_round() {
    let ticks_to_arrive = |locomotion| {
        let yard = Yard::new().bridge().block([-15.0, 0.0, -8.0], [10.0, 3.2, -2.0]);
        let mut run = fight(
            yard,
            locomotion,
            "Approach(within: 2, seconds: (min: 20, max: 20))",
            [-10.5, 4.5],
            [-10.5, 3.6, -2.5],
        );
        let start = run.world().now.0;
        play_until(&mut run, look_north(), |run| {
            enemy_feet(run).y > 3.5 && distance_xz(enemy_feet(run), feet(run)) < 4.0
        });
        run.world().now.0 - start
    };
    assert!(ticks_to_arrive(Locomotion::Climbs) * 2 < ticks_to_arrive(Locomotion::Jumps));
}

#[test]
fn a_flyer_crosses_a_pit_and_keeps_its_altitude_over_the_player() {
    let yard = tower(2.4).pit([-14.0, -2.0], [14.0, 4.0]);
    let mut run = fight(
        yard,
        Locomotion::Flies(3.0),
        "Approach(within: 3, seconds: (min: 20, max: 20))",
        [0.5, 12.5],
        [0.5, 2.4, -7.5],
    );
    for _ in 0..420 {
        play(&mut run, 1, look_north());
        assert!(enemy_feet(&run).x.abs() < 4.0, "it went round");
    }
    assert!(enemy_feet(&run).z < -2.0 && (enemy_feet(&run).y - 5.4).abs() < 0.3, "{}", enemy_feet(&run));
}

#[test]
fn a_flyer_gets_out_from_under_the_deck_that_the_player_is_on() {
    let yard = Yard::new().bridge().pit([-9.0, -12.0], [9.0, 2.0]);
    let mut run = fight(yard, Locomotion::Flies(1.0), IDLE, [0.5, -4.5], [0.5, 3.6, -4.5]);
    play(&mut run, 240, look_north());
    assert!(enemy_feet(&run).y > 4.0, "{}", enemy_feet(&run));
}

#[test]
fn a_percher_goes_to_high_ground_that_looks_onto_the_player() {
    let behavior = "Sequence([Perch((min: 12, max: 12)), Wait((min: 60, max: 60))])";
    let mut run = fight(Yard::new().bridge(), Locomotion::Walks, behavior, [8.5, 8.5], [0.5, 0.0, 12.5]);
    play(&mut run, 800, look_north());
    assert!(enemy_feet(&run).y > 3.0, "{}", enemy_feet(&run));
}

#[test]
fn a_leap_crosses_a_pit_and_lands_near_the_player() {
    let behavior = "Sequence([Leap((min: 4, max: 6)), Wait((min: 60, max: 60))])";
    let yard = Yard::new().pit([-14.0, -2.0], [14.0, 3.0]);
    let mut run = fight(yard, Locomotion::Jumps, behavior, [0.5, -4.5], [0.5, 0.0, 10.5]);
    play(&mut run, 180, look_north());
    let landing = enemy_feet(&run);
    assert!(landing.y == 0.0 && (3.0..7.0).contains(&distance_xz(landing, feet(&run))), "{landing}");
}

#[test]
fn a_behavior_can_ask_whether_the_player_is_above() {
    let behavior = r#"Selector([Sequence([PlayerAbove(2), Fire("test")]), Wait((min: 1, max: 1))])"#;
    for (height, is_hit) in [(0.0, false), (3.6, true)] {
        let yard = Yard::new().bridge().pattern(ONE_BULLET);
        let mut run = fight(yard, Locomotion::Walks, behavior, [0.5, 10.5], [0.5, height, -2.5]);
        let aim = aim_at_enemy(&run, 0);
        assert_eq!(!damage_taken(&play(&mut run, 300, aim)).is_empty(), is_hit);
    }
}
