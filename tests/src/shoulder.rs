//! The over-the-shoulder camera, as far as the rules know it.

use crate::rig::{Yard, cases, classic, content, play};
use ashroot_bot::sandbox::BulletStorm;
use ashroot_core::math::{Vec3, direction, pitch_of, up, yaw_of};
use ashroot_sim::{
    event::Event,
    input::{CameraBoom, Input},
    run::Run,
};
use proptest::prelude::*;
use std::sync::LazyLock;

const FULL: CameraBoom = CameraBoom(u8::MAX);

/// Turns until the middle of the camera's picture is on a point.
fn crosshair_on(run: &Run, point: Vec3) -> Input {
    let (mut yaw, mut pitch) = (0.0, 0.0);
    for _ in 0..40 {
        let line = point - run.first_view().player().eye() - FULL.offset(yaw, pitch);
        (yaw, pitch) = (yaw_of(line), pitch_of(line));
    }
    Input { boom: FULL, ..Input::default().looking(yaw, pitch) }
}

#[test]
fn a_shot_lands_on_the_crosshair_near_and_far() {
    for point in [Vec3::new(3.0, 2.5, -15.0), Vec3::new(15.0, 1.0, 6.0), Vec3::new(-1.0, 0.0, 4.0)] {
        let mut run = Yard::new().run();
        let aim = crosshair_on(&run, point);
        let events = [play(&mut run, 1, Input { fire: true, ..aim }), play(&mut run, 60, aim)].concat();
        let landed = events.iter().find_map(|event| {
            if let Event::ShotHitWall { position, .. } = event { Some(*position) } else { None }
        });
        assert!((landed.unwrap() - point).norm() < 0.05, "aimed at {point:?}, and it landed at {landed:?}");
    }
}

#[test]
fn an_enemy_under_the_crosshair_is_hit_and_the_eye_alone_would_miss_it() {
    for (boom, hurt) in [(FULL, true), (CameraBoom(0), false)] {
        let mut run = Yard::new().enemies(&[[0.5, 3.5]], "Wait((min: 1, max: 1))").run();
        play(&mut run, 120, Input::default());
        let aim = crosshair_on(&run, run.world().enemies[0].body.center() - Vec3::x() * 0.4);
        let events = play(&mut run, 30, Input { fire: true, boom, ..aim });
        assert_eq!(events.iter().any(|event| matches!(event, Event::EnemyHurt { .. })), hurt);
    }
}

#[test]
fn looking_up_brings_the_camera_to_the_eye() {
    let run = Yard::new().run();
    let boom = |pitch| run.longest_camera_boom(run.first_view().player().eye(), 0.0, pitch);
    assert_eq!([-1.5, 0.0, 1.3].map(boom), [FULL, FULL, CameraBoom(0)]);
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn the_camera_stays_out_of_solids_with_the_eye_in_sight(place in 0..4000_usize, yaw in 0.0..6.3_f32, pitch in -1.55..1.55_f32) {
        static ROOM: LazyLock<(Run, Vec<Vec3>)> = LazyLock::new(|| {
            let run = Run::single_room(content().clone(), classic(1, "normal"), "colonnade").unwrap();
            let (mut storm, ground) = (BulletStorm::new(run.first_view()), &run.floor().nav_grid);
            let tiles = (0..4000).map(|_| ashroot_level::space::Tile::at(storm.bullet().position));
            let eyes = tiles.map(|tile| ground.ground_position(tile) + up(ashroot_sim::world::EYE_HEIGHT)).collect();
            (run, eyes)
        });
        let (collision, eye) = (ROOM.0.collision(), ROOM.1[place]);
        let camera = eye + ROOM.0.longest_camera_boom(eye, yaw, pitch).offset(yaw, pitch);
        prop_assert!(collision.is_clear(eye, camera));
        // Further than any corner of its near plane.
        for (turn, tilt) in (0..8).flat_map(|turn| [-1.5, -0.7, 0.0, 0.7, 1.5].map(|tilt| (turn as f32 * 0.785, tilt))) {
            prop_assert!(collision.is_clear(camera, camera + direction(turn, tilt) * 0.1));
        }
    }
}
