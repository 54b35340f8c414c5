//! The audit's measures of clutter.

use crate::support::{Yard, feet, fights::*, play};
use ashroot_core::{
    math::{Vec3, up},
    time::Ticks,
};
use ashroot_sim::{
    bullet::{Bullet, Motion},
    run::{Command, Readability, Run},
};

/// The measures after a second with these bullets, for a player who looks at an enemy.
fn measured_with(bullets: impl Fn(&Run) -> Vec<Bullet>) -> Readability {
    let mut run = Yard::new().enemies(&[AHEAD], IDLE).run();
    run.command(&Command::AddBullets(bullets(&run))).unwrap();
    play(&mut run, 1, look_north());
    run.command(&Command::AddBullets(bullets(&run))).unwrap();
    play(&mut run, 60, look_north());
    run.audit().unwrap().readability
}

fn bullet(run: &Run, offset: Vec3, velocity: Vec3, radius: f32) -> Bullet {
    Bullet::new(Motion::with_velocity(feet(run) + offset, velocity), radius, 1.0, Ticks(600))
}

#[test]
fn a_bullet_is_harmless_if_it_stays_above_the_height_of_a_jump() {
    let share = |height: f32, climb: f32| {
        let only =
            |run: &Run| vec![bullet(run, Vec3::new(6.0, height, -6.0), Vec3::new(0.0, climb, -0.5), 0.2)];
        measured_with(only).harmless_share()
    };
    assert_eq!([share(1.1, 0.0), share(3.0, 0.0), share(6.0, -1.0)], [0.0; 3]);
    assert_eq!([share(3.5, 0.0), share(4.0, 1.0)], [1.0; 2]);
}

#[test]
fn an_enemy_is_hidden_only_by_bullets_in_front_of_it_that_cover_half_of_it() {
    let share = |metres: f32, radius: f32| {
        let only = |run: &Run| vec![bullet(run, up(1.4) - Vec3::z() * metres, Vec3::x() * 1e-3, radius)];
        measured_with(only).hidden_share()
    };
    assert!(share(4.0, 0.5) > 0.95);
    assert_eq!([share(4.0, 0.15), share(12.0, 1.0)], [0.0; 2]);
}
