//! How the player moves.

use crate::rig::{Yard, cases, classic, content, feet, play};
use ashroot_core::{
    geometry::Solid,
    ids::PlayerId,
    math::{Vec3, distance_xz, heading, horizontal},
    seed::Seed,
};
use ashroot_level::space::Cylinder;
use ashroot_sim::{event::Event, input::Input, run::Run};
use proptest::prelude::*;
use std::sync::Arc;

fn north() -> Input {
    Input::default().moving(-Vec3::z())
}

fn speed(run: &Run) -> f32 {
    horizontal(run.first_view().player().body.velocity).norm()
}

fn jump() -> Input {
    Input { jump: true, ..Input::default() }
}

#[test]
fn full_speed_comes_within_a_run_up_and_diagonals_are_no_faster() {
    for input in [north(), Input { right: 127, ..north() }] {
        let mut run = Yard::new().run();
        play(&mut run, 8, input);
        assert!((speed(&run) - 9.0).abs() < 0.01, "{}", speed(&run));
        play(&mut run, 8, Input::default());
        assert_eq!(speed(&run), 0.0);
    }
}

#[test]
fn a_jump_is_as_high_as_the_hero_says_and_holding_it_jumps_once() {
    let mut run = Yard::new().run();
    play(&mut run, 2, Input::default());
    let (mut top, mut jumps) = (0.0_f32, 0);
    for _ in 0..120 {
        jumps += play(&mut run, 1, jump())
            .iter()
            .filter(|event| **event == Event::Jumped { player: PlayerId::FIRST })
            .count();
        top = top.max(feet(&run).y);
    }
    assert!((top - 1.4).abs() < 0.01, "{top}");
    assert_eq!((jumps, feet(&run).y), (1, 0.0));
}

#[test]
fn a_low_ledge_is_a_step_and_a_higher_one_a_wall() {
    for (height, climbs) in [(0.4, true), (0.5, false)] {
        let mut run = Yard::new().block([-5.0, 0.0, -5.0], [5.0, height, 4.0]).run();
        play(&mut run, 60, north());
        assert_eq!(feet(&run).z < 4.0 && feet(&run).y == height, climbs, "{height} m");
    }
}

#[test]
fn a_ramp_is_walked_up_and_down_without_leaving_the_ground() {
    let corners = [-2.0, 3.0].map(|x| [[x, 0.0, 6.0], [x, 0.0, 1.0], [x, 2.0, 1.0]].map(Vec3::from));
    let mut run = Yard::new()
        .solid(Solid::hull(corners.as_flattened(), |point| point).unwrap())
        .block([-2.0, 0.0, -9.0], [3.0, 2.0, 1.0])
        .run();
    for (input, height) in [(north(), 2.0), (Input::default().moving(Vec3::z()), 0.0)] {
        for _ in 0..80 {
            run.tick(&[input]);
            assert!(run.first_view().player().body.grounded);
        }
        assert_eq!(feet(&run).y, height);
    }
}

#[test]
fn the_player_slides_along_a_wall_and_over_its_seams() {
    let wall = (-7..7).fold(Yard::new(), |yard, n| {
        yard.block([n as f32 * 2.0, 0.0, 6.0], [n as f32 * 2.0 + 2.0, 3.0, 7.0])
    });
    let mut run = wall.run();
    play(&mut run, 30, Input::default().moving(Vec3::new(0.7, 0.0, -0.7)));
    for _ in 0..60 {
        run.tick(&[Input::default().moving(Vec3::new(0.7, 0.0, -0.7))]);
        assert!(speed(&run) > 6.0 && (feet(&run).z - 7.4).abs() < 0.01, "{} at {}", speed(&run), feet(&run));
    }
}

#[test]
fn a_jump_works_just_after_an_edge_and_no_later() {
    for (late, jumps) in [(5, true), (10, false)] {
        let mut run = Yard::new().block([-5.0, 0.0, 2.0], [5.0, 1.5, 6.0]).run();
        play(&mut run, 6, north());
        play(&mut run, 25, Input { jump: true, ..north() });
        while feet(&run).z > 1.9 || run.first_view().player().body.grounded {
            run.tick(&[north()]);
        }
        assert!(feet(&run).y > 1.4);
        play(&mut run, late, north());
        assert_eq!(
            play(&mut run, 1, jump()).contains(&Event::Jumped { player: PlayerId::FIRST }),
            jumps,
            "{late} ticks late"
        );
    }
}

#[test]
fn a_jump_pressed_just_before_landing_is_remembered() {
    // A jump lasts 39 ticks.
    for (pressed_at, jumps) in [(35, true), (25, false)] {
        let mut run = Yard::new().run();
        play(&mut run, 2, Input::default());
        play(&mut run, 1, jump());
        play(&mut run, pressed_at, Input::default());
        play(&mut run, 1, jump());
        assert_eq!(
            play(&mut run, 30, Input::default()).contains(&Event::Jumped { player: PlayerId::FIRST }),
            jumps
        );
    }
}

#[test]
fn there_are_two_dashes_of_three_times_the_speed_and_they_come_back() {
    let mut run = Yard::new().run();
    let dash = |run: &mut Run| {
        let start = feet(run);
        let dashed = play(run, 12, Input { dash: true, ..north() })
            .contains(&Event::Dashed { player: PlayerId::FIRST });
        let metres = distance_xz(start, feet(run));
        play(run, 10, Input::default());
        dashed.then_some((metres * 10.0).round())
    };
    assert_eq!([dash(&mut run), dash(&mut run), dash(&mut run)], [Some(54.0), Some(54.0), None]);
    play(&mut run, 10, Input::default());
    assert_eq!(dash(&mut run), Some(54.0));
}

proptest! {
    #![proptest_config(cases(60))]

    #[test]
    fn no_flailing_gets_the_player_into_a_solid_or_out_of_a_room(seed: u64, room in 0..content().rooms.len()) {
        let mut content = (**content()).clone();
        content.heroes.get_mut("tyr").unwrap().health = 10_000.0;
        let name = content.rooms.keys().nth(room).unwrap().clone();
        let (mut run, mut rng) =
            (Run::single_room(Arc::new(content), classic(seed, "easy"), &name).unwrap(), Seed(seed).rng());
        let mut way = Vec3::zeros();
        for _ in 0..3000 {
            way = if rng.chance(0.03) { heading(rng.plus_minus(3.2)) } else { way };
            let jump = rng.chance(0.1);
            let dash = rng.chance(0.03);
            run.tick(&[Input { jump, dash, ..Input::default().moving(way) }]);
            let slim = Cylinder { radius: 0.39, ..Cylinder::PLAYER };
            assert!(slim.fits(run.collision(), feet(&run)), "inside a solid at {} in {name}", feet(&run));
            assert!(
                run.first_view().room().distance_inside(feet(&run)) > 1.0 && feet(&run).y > -0.01,
                "at {} in {name}",
                feet(&run)
            );
        }
    }
}
