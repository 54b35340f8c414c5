//! The bullet pool's fast step, compared with an exact one.

use crate::support::{
    Yard,
    checks::{MAX_BULLET_TICKS, assert_fast_step_matches_exact_step, step_exactly, storm_pool},
    player,
};
use ashroot_bot::sandbox::BulletStorm;
use ashroot_sim::bullet::{BulletFate, Contact};
use std::collections::BTreeSet;

#[test]
fn no_bullet_passes_a_solid_and_hardly_any_ends_early() {
    assert_fast_step_matches_exact_step(&Yard::new().run());
    assert_fast_step_matches_exact_step(&Yard::new().obstacles().run());
}

#[test]
fn a_step_reports_every_bullet_that_hits_the_player_and_no_other() {
    let run = Yard::new().obstacles().run();
    let target = player(&run).hurtbox(run.hero());
    let mut pool = storm_pool(&run, 4_000);
    let mut total_hits = 0;
    for _ in 0..MAX_BULLET_TICKS {
        if pool.is_empty() {
            break;
        }
        // The bits of a bullet's x tell it from the others.
        let mut expected = BTreeSet::new();
        step_exactly(&mut pool.clone(), run.collision(), |bullet, step| {
            if target.shape.sweep_sphere(target.feet, bullet.position(), step, bullet.radius).is_some() {
                expected.insert(bullet.position().x.to_bits());
            }
        });
        let mut reported = BTreeSet::new();
        pool.step_against(run.collision(), &[target], |touch| {
            if touch.contact == Contact::Hit {
                reported.insert(touch.bullet.position().x.to_bits());
            }
            BulletFate::Keep
        });
        assert_eq!(reported, expected);
        total_hits += reported.len();
    }
    assert!(pool.is_empty(), "some bullets never end");
    assert!(total_hits > 30, "only {total_hits} hits were compared");
}

#[test]
fn stepping_and_refilling_a_pool_allocates_nothing() {
    const SIZE: usize = 5_000;
    let run = Yard::new().obstacles().run();
    let target = player(&run).hurtbox(run.hero());
    let mut storm = BulletStorm::new(run.first_view());
    let mut pool = storm_pool(&run, SIZE);
    let mut replaced = 0;
    let allocations = allocation_counter::measure(|| {
        for _ in 0..400 {
            pool.step_against(run.collision(), &[target], |_| BulletFate::Remove);
            for _ in pool.len()..SIZE {
                pool.push(storm.bullet());
                replaced += 1;
            }
        }
    });
    assert_eq!(allocations.count_total, 0);
    assert!(replaced > SIZE);
}
