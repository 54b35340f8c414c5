//! Solids that move: they carry, they push, and they crush nobody.

use crate::support::{Yard, feet, fights::*, play, player, teleport};
use ashroot_content::{MovingPlatform, PlatformTrack};
use ashroot_core::{
    geometry::Solid,
    math::{Rotation, Vec3, rotation_about},
};
use ashroot_sim::run::Run;
use std::f32::consts::TAU;

/// A yard with a box, given two corners, that goes through `poses` in four seconds, again and again.
fn yard_with(a: [f32; 3], b: [f32; 3], poses: Vec<(Vec3, Rotation)>) -> Yard {
    let track = PlatformTrack { pivot: Vec3::zeros(), poses, seconds: 4.0, is_looping: true, trigger: None };
    let platform = MovingPlatform { solids: vec![Solid::block(a.into(), b.into())], tracks: vec![track] };
    Yard::new().room(|room| room.moving_platforms.push(platform))
}

fn there_and_back(travel: [f32; 3]) -> Vec<(Vec3, Rotation)> {
    [Vec3::zeros(), travel.into(), Vec3::zeros()].map(|offset| (offset, Rotation::identity())).into()
}

#[track_caller]
fn assert_near(run: &Run, point: [f32; 3]) {
    assert!((feet(run) - Vec3::from(point)).norm() < 0.3, "{}", feet(run));
}

#[test]
fn a_platform_carries_its_rider_up_along_and_down() {
    let mut run = yard_with([-2.0, 0.5, -2.0], [2.0, 1.0, 2.0], there_and_back([6.0, 3.0, 0.0])).run();
    teleport(&mut run, [0.5, 1.05, 0.5]);
    play(&mut run, 120, look_north());
    assert_near(&run, [6.5, 4.0, 0.5]);
    for _ in 0..120 {
        play(&mut run, 1, look_north());
        assert!(player(&run).body.grounded);
    }
    assert_near(&run, [0.5, 1.0, 0.5]);
}

#[test]
fn a_turning_platform_carries_its_rider_round() {
    let turn = (0..=16).map(|step| (Vec3::zeros(), rotation_about(Vec3::y(), TAU * step as f32 / 16.0)));
    let mut run = yard_with([-4.0, 0.5, -4.0], [4.0, 1.0, 4.0], turn.collect()).run();
    teleport(&mut run, [0.0, 1.0, 3.0]);
    play(&mut run, 120, look_north());
    assert_near(&run, [0.0, 1.0, -3.0]);
}

#[test]
fn a_platform_crushes_nobody_against_the_ground_or_a_wall() {
    let press = yard_with([-3.0, 4.0, -3.0], [3.0, 5.0, 3.0], there_and_back([0.0, -4.0, 0.0]));
    let ram = yard_with([-6.0, 0.0, -3.0], [-3.0, 3.0, 3.0], there_and_back([18.0, 0.0, 0.0]));
    for yard in [press, ram] {
        let mut run = yard.run();
        teleport(&mut run, [0.5, 0.0, 0.5]);
        for _ in 0..480 {
            assert!(damage_taken(&play(&mut run, 1, look_north())).is_empty());
            assert!(feet(&run).y >= 0.0 && feet(&run).xz().abs().max() < 15.0, "{}", feet(&run));
        }
        assert!(
            (feet(&run) - Vec3::new(0.5, 0.0, 0.5)).norm() > 2.0,
            "the platform passed through the player"
        );
    }
}

#[test]
fn a_platform_stops_bullets_only_while_it_is_in_their_way() {
    let hits = |travel: f32| {
        let wall =
            yard_with([-3.0, 0.0, 5.0], [3.0, 3.0, 5.5], vec![(Vec3::x() * travel, Rotation::identity())]);
        let mut run = enemies_with_behavior(wall.pattern(ONE_BULLET), &[AHEAD], KEEP_FIRING);
        damage_taken(&play(&mut run, 300, look_north())).len()
    };
    assert!(hits(0.0) == 0 && hits(8.0) > 0);
}
