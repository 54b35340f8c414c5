//! How the player runs, jumps and dashes.

use crate::support::{
    Yard, cases, checks::assert_random_movement_stays_in_bounds, feet, fights::play_until, play, player,
};
use ashroot_core::{
    geometry::Solid,
    ids::PlayerId,
    math::{Vec3, distance_xz, horizontal},
    seed::Seed,
};
use ashroot_sim::{event::Event, input::Input, run::Run};
use proptest::prelude::*;

const JUMPED: Event = Event::Jumped { player: PlayerId::FIRST };
const DASHED: Event = Event::Dashed { player: PlayerId::FIRST };

fn move_north() -> Input {
    Input::default().moving(-Vec3::z())
}

fn jump() -> Input {
    Input { jump: true, ..Input::default() }
}

fn speed(run: &Run) -> f32 {
    horizontal(player(run).body.velocity).norm()
}

/// Presses the dash key. If the player dashes, returns how many tenths of a metre.
fn try_dash(run: &mut Run) -> Option<f32> {
    let start = feet(run);
    let has_dashed = play(run, 12, Input { dash: true, ..move_north() }).contains(&DASHED);
    let metres = distance_xz(start, feet(run));
    play(run, 10, Input::default());
    has_dashed.then_some((metres * 10.0).round())
}

#[test]
fn full_speed_comes_within_the_run_up_and_diagonals_are_no_faster() {
    for input in [move_north(), Input { right: 127, ..move_north() }] {
        let mut run = Yard::new().run();
        play(&mut run, 8, input);
        assert!((speed(&run) - 9.0).abs() < 0.01, "{}", speed(&run));
        play(&mut run, 8, Input::default());
        assert_eq!(speed(&run), 0.0);
    }
}

#[test]
fn a_jump_reaches_the_heros_jump_height_and_holding_the_key_jumps_once() {
    let mut run = Yard::new().run();
    play(&mut run, 2, Input::default());
    let mut peak = 0.0_f32;
    let mut jumps = 0;
    for _ in 0..120 {
        jumps += play(&mut run, 1, jump()).iter().filter(|event| **event == JUMPED).count();
        peak = peak.max(feet(&run).y);
    }
    assert!((peak - 1.4).abs() < 0.01, "{peak}");
    assert_eq!(jumps, 1);
    assert_eq!(feet(&run).y, 0.0);
}

#[test]
fn a_low_ledge_is_a_step_and_a_higher_one_is_a_wall() {
    for (height, is_step) in [(0.4, true), (0.5, false)] {
        let mut run = Yard::new().block([-5.0, 0.0, -5.0], [5.0, height, 4.0]).run();
        play(&mut run, 60, move_north());
        assert_eq!(feet(&run).z < 4.0 && feet(&run).y == height, is_step, "{height} m");
    }
}

#[test]
fn the_player_stays_on_the_ground_up_and_down_a_ramp() {
    let corners = [-2.0, 3.0].map(|x| [[x, 0.0, 6.0], [x, 0.0, 1.0], [x, 2.0, 1.0]].map(Vec3::from));
    let ramp = Solid::hull(corners.as_flattened(), |point| point).unwrap();
    let mut run = Yard::new().solid(ramp).block([-2.0, 0.0, -9.0], [3.0, 2.0, 1.0]).run();
    for (input, height) in [(move_north(), 2.0), (Input::default().moving(Vec3::z()), 0.0)] {
        for _ in 0..80 {
            run.tick(&[input]);
            assert!(player(&run).body.grounded);
        }
        assert_eq!(feet(&run).y, height);
    }
}

#[test]
fn the_player_slides_along_a_wall_and_over_its_seams() {
    let mut yard = Yard::new();
    for index in -7..7 {
        let x = index as f32 * 2.0;
        yard = yard.block([x, 0.0, 6.0], [x + 2.0, 3.0, 7.0]);
    }
    let mut run = yard.run();
    let north_east = Input::default().moving(Vec3::new(0.7, 0.0, -0.7));
    play(&mut run, 30, north_east);
    for _ in 0..60 {
        run.tick(&[north_east]);
        assert!(speed(&run) > 6.0 && (feet(&run).z - 7.4).abs() < 0.01, "{} at {}", speed(&run), feet(&run));
    }
}

#[test]
fn a_jump_works_just_after_leaving_an_edge_and_no_later() {
    for (ticks_late, jumps) in [(5, true), (10, false)] {
        let mut run = Yard::new().block([-5.0, 0.0, 2.0], [5.0, 1.5, 6.0]).run();
        play(&mut run, 6, move_north());
        play(&mut run, 25, Input { jump: true, ..move_north() });
        play_until(&mut run, move_north(), |run| feet(run).z <= 1.9 && !player(run).body.grounded);
        assert!(feet(&run).y > 1.4);
        play(&mut run, ticks_late, move_north());
        assert_eq!(play(&mut run, 1, jump()).contains(&JUMPED), jumps, "{ticks_late} ticks late");
    }
}

#[test]
fn a_jump_pressed_just_before_landing_is_buffered() {
    // A jump lasts 39 ticks.
    for (pressed_at, jumps) in [(35, true), (25, false)] {
        let mut run = Yard::new().run();
        play(&mut run, 2, Input::default());
        play(&mut run, 1, jump());
        play(&mut run, pressed_at, Input::default());
        play(&mut run, 1, jump());
        assert_eq!(play(&mut run, 30, Input::default()).contains(&JUMPED), jumps);
    }
}

#[test]
fn a_dash_multiplies_speed_and_uses_a_charge_that_comes_back() {
    let mut run = Yard::new().run();
    assert_eq!(try_dash(&mut run), Some(54.0));
    assert_eq!(try_dash(&mut run), Some(54.0));
    assert_eq!(try_dash(&mut run), None);
    play(&mut run, 10, Input::default());
    assert_eq!(try_dash(&mut run), Some(54.0));
}

proptest! {
    #![proptest_config(cases(10))]

    #[test]
    fn random_movement_never_gets_the_player_into_a_solid_or_out_of_the_room(seed: u64) {
        assert_random_movement_stays_in_bounds(Yard::new().obstacles().run(), Seed(seed));
    }
}
