//! The over-the-shoulder camera, as far as the rules know it.

use crate::support::{Yard, cases, checks::storm_pool, play, player};
use ashroot_core::math::{Vec3, direction, pitch_of, up, yaw_of};
use ashroot_sim::{
    event::Event,
    input::{CameraBoom, Input},
    run::Run,
    world::EYE_HEIGHT,
};
use proptest::prelude::*;
use std::{f32::consts::FRAC_PI_4, sync::LazyLock};

const FULL_BOOM: CameraBoom = CameraBoom(u8::MAX);
const NO_BOOM: CameraBoom = CameraBoom(0);
const EYE_COUNT: usize = 4000;

static ROOM: LazyLock<Run> = LazyLock::new(|| Yard::new().obstacles().run());

/// The eyes of players who stand on random walkable tiles of [`ROOM`].
static EYES: LazyLock<Vec<Vec3>> = LazyLock::new(|| {
    let pool = storm_pool(&ROOM, EYE_COUNT);
    let ground = pool.iter().filter_map(|bullet| ROOM.floor().nav_grid.walkable_level(bullet.position()));
    ground.map(|node| node.position + up(EYE_HEIGHT)).collect()
});

/// The input that puts the middle of the camera's picture on a point.
fn crosshair_on(run: &Run, point: Vec3) -> Input {
    let mut yaw = 0.0;
    let mut pitch = 0.0;
    // Turning moves the camera, so the angles are found by iteration.
    for _ in 0..40 {
        let line = point - player(run).eye() - FULL_BOOM.offset(yaw, pitch);
        yaw = yaw_of(line);
        pitch = pitch_of(line);
    }
    Input { boom: FULL_BOOM, ..Input::default().looking(yaw, pitch) }
}

#[test]
fn a_shot_lands_on_the_crosshair_near_and_far() {
    for point in [Vec3::new(3.0, 2.5, -15.0), Vec3::new(15.0, 1.0, 6.0), Vec3::new(-1.0, 0.0, 4.0)] {
        let mut run = Yard::new().run();
        let aim = crosshair_on(&run, point);
        let mut events = play(&mut run, 1, Input { fire: true, ..aim });
        events.extend(play(&mut run, 60, aim));
        let landed = events.iter().find_map(|event| match event {
            Event::ShotHitWall { position, .. } => Some(*position),
            _ => None,
        });
        assert!((landed.unwrap() - point).norm() < 0.05, "aimed at {point:?}, and it landed at {landed:?}");
    }
}

#[test]
fn a_shot_hits_an_enemy_under_the_crosshair_that_it_would_miss_from_the_eye() {
    for (boom, is_hit) in [(FULL_BOOM, true), (NO_BOOM, false)] {
        let mut run = Yard::new().enemies(&[[0.5, 3.5]], "Wait((min: 1, max: 1))").run();
        play(&mut run, 120, Input::default());
        let aim = crosshair_on(&run, run.world().enemies[0].body.center() - Vec3::x() * 0.4);
        let events = play(&mut run, 30, Input { fire: true, boom, ..aim });
        assert_eq!(events.iter().any(|event| matches!(event, Event::EnemyHurt { .. })), is_hit);
    }
}

#[test]
fn looking_up_brings_the_camera_to_the_eye() {
    let run = Yard::new().run();
    let boom_at = |pitch| run.longest_camera_boom(player(&run).eye(), 0.0, pitch);
    assert_eq!([-1.5, 0.0, 1.3].map(boom_at), [FULL_BOOM, FULL_BOOM, NO_BOOM]);
}

proptest! {
    #![proptest_config(cases(2000))]

    #[test]
    fn the_camera_stays_out_of_solids_and_in_sight_of_the_eye(
        index in 0..EYE_COUNT,
        yaw in 0.0..6.3_f32,
        pitch in -1.55..1.55_f32,
    ) {
        let eye = EYES[index];
        let camera = eye + ROOM.longest_camera_boom(eye, yaw, pitch).offset(yaw, pitch);
        prop_assert!(ROOM.collision().is_clear(eye, camera));
        // No corner of the camera's near plane is as much as 0.1 m from it.
        for eighth in 0..8 {
            for tilt in [-1.5, -0.7, 0.0, 0.7, 1.5] {
                let nearby = camera + direction(eighth as f32 * FRAC_PI_4, tilt) * 0.1;
                prop_assert!(ROOM.collision().is_clear(camera, nearby));
            }
        }
    }
}
