//! Solids stop bullets and shots, however thin the solid and however fast the projectile.

use crate::support::{Yard, aim_at, cases, checks::MAX_BULLET_TICKS, feet, fights::*, play};
use ashroot_core::{
    geometry::Solid,
    ids::PlayerId,
    math::{Vec3, direction, distance_xz, up},
    time::Ticks,
};
use ashroot_level::space::{Cylinder, Solids};
use ashroot_sim::{
    bullet::{Bullet, BulletFate, BulletPool, Hurtbox, Motion},
    event::Event,
    input::Input,
};
use proptest::prelude::*;
use std::f32::consts::FRAC_PI_2;

proptest! {
    #![proptest_config(cases(500))]

    #[test]
    fn no_bullet_passes_a_wall(
        speed in 1.0..1000.0_f32,
        yaw in -1.4..1.4_f32,
        pitch in -1.0..1.0_f32,
        curve in -2.0..2.0_f32,
        axis_yaw in 0.0..6.3_f32,
        axis_pitch in -1.57..1.57_f32,
        acceleration in -20.0..60.0_f32,
        gravity in 0.0..30.0_f32,
        gap in 0.0001..9.0_f32,
        thickness in 0.01..0.5_f32,
        wall_yaw in 0.0..6.3_f32,
    ) {
        // The wall's front face is at z 0 in its own coordinates.
        let to_world = |x: f32, y: f32, z: f32| {
            direction(wall_yaw, 0.0) * z + direction(wall_yaw + FRAC_PI_2, 0.0) * x + up(y)
        };
        let into_wall = to_world(0.0, 0.0, 1.0);
        let cube: Vec<Vec3> = (0..8).map(|corner| Vec3::from_fn(|axis, _| (corner >> axis & 1) as f32)).collect();
        let wall = Solid::hull(&cube, |p| to_world(p.x * 80.0 - 40.0, p.y * 80.0 - 40.0, p.z * thickness));
        let wall = Solids::new(vec![wall.unwrap()]);
        let mut pool = BulletPool::default();
        let mut motion = Motion::new(to_world(0.0, 0.0, -gap), direction(wall_yaw + yaw, pitch), speed);
        motion.set_turn(direction(axis_yaw, axis_pitch), curve);
        motion.acceleration = acceleration;
        motion.gravity = up(-gravity);
        pool.push(Bullet::new(motion, 0.2, 1.0, Ticks(900)));
        let mut unwatched = pool.clone();
        for _ in 0..MAX_BULLET_TICKS {
            let Some(bullet) = pool.iter().find(|bullet| bullet.position().norm() < 20.0) else { return Ok(()) };
            let step = bullet.motion.clone().step();
            let end = bullet.position() + step * wall.without_doors().raycast(bullet.position(), step).unwrap_or(1.0);
            assert!(end.dot(&into_wall) < 0.005);

            // The bullet touches this hurtbox as soon as its center is 5 mm into the wall.
            let shape = Cylinder { radius: 5.0, height: 10.0 };
            let feet = end + into_wall * (shape.radius + bullet.radius + 0.005 - end.dot(&into_wall)) - up(5.0);
            let behind_wall = Hurtbox { player: PlayerId::FIRST, feet, shape, graze: 0.0 };
            pool.invalidate_sweeps();
            pool.step_against(wall.without_doors(), &[behind_wall], |_| panic!("a hit through the wall"));
            // This pool has no hurtbox near, so it trusts its long sweeps.
            unwatched.step_against(wall.without_doors(), &[], |_| BulletFate::Keep);
            assert!(pool.iter().chain(unwatched.iter()).all(|bullet| bullet.position().dot(&into_wall) < 0.005));
        }
        prop_assert!(pool.is_empty(), "the bullet never ends");
    }
}

#[test]
fn a_shot_at_300_metres_a_second_hits_what_is_in_the_open_and_nothing_behind_a_wall() {
    // No wall, a distant one, and one that the player is pressed against.
    for wall_z in [None, Some(0.0), Some(7.0)] {
        let mut yard = Yard::new().enemies(&[[0.5, -1.5]], IDLE);
        yard.content.weapons.get_mut("revolver").unwrap().shot_speed = 300.0;
        if let Some(z) = wall_z {
            yard = yard.block([-4.0, 0.0, z], [4.0, 4.0, z + 0.05]);
        }
        let mut run = yard.run();
        play(&mut run, 30, Input::default().moving(-Vec3::z()));
        let aim = aim_at_enemy(&run, 0);
        let events = play(&mut run, 60, Input { fire: true, ..aim });
        assert_eq!(events.iter().any(|event| matches!(event, Event::EnemyHurt { .. })), wall_z.is_none());
        assert_eq!(events.iter().any(|event| matches!(event, Event::ShotHitWall { .. })), wall_z.is_some());
    }
}

#[test]
fn a_tree_trunk_stops_shots_and_the_player() {
    let mut run = Yard::new().run();
    let trunk = run.first_view().room().trees[0].position;
    let towards_trunk = (trunk - feet(&run)).normalize();
    let aim = aim_at(&run, trunk + up(1.6));
    let hits_trunk = |event: &Event| matches!(event, Event::ShotHitWall { position, .. } if distance_xz(*position, trunk) < 0.8);
    assert!(play(&mut run, 40, Input { fire: true, ..aim }).iter().any(hits_trunk));
    for _ in 0..120 {
        run.tick(&[Input::default().moving(towards_trunk)]);
        assert!(distance_xz(feet(&run), trunk) > 0.6);
    }
}
