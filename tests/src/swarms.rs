//! The quick bullet step, against the exact one.

use crate::rig::{classic, content};
use ashroot_bot::sandbox::BulletStorm;
use ashroot_core::{
    ids::{PlayerId, ThreatId},
    math::{Vec3, up},
    time::DT,
};
use ashroot_level::space::{CollisionWorld, Cylinder};
use ashroot_sim::{
    bullet::{Bullet, BulletFate, BulletPool, Contact, Hurtbox},
    run::Run,
};
use std::collections::{BTreeMap, BTreeSet};

fn in_room(room: &str) -> Run {
    Run::single_room(content().clone(), classic(1, "normal"), room).unwrap()
}

fn storm_of(run: &Run, size: usize) -> BulletPool {
    let (mut storm, mut pool) = (BulletStorm::new(run.first_view()), BulletPool::default());
    (0..size).for_each(|_| pool.push(storm.bullet()));
    pool
}

/// Moves the bullets and checks each exactly against the solids. `visit` gets every bullet at the start of
/// its step, and that step, cut short at the first solid.
fn step_exactly(pool: &mut BulletPool, collision: CollisionWorld, mut visit: impl FnMut(&Bullet, Vec3)) {
    let shape = Cylinder { radius: 1000.0, height: 2000.0 };
    let everywhere = Hurtbox { player: PlayerId::FIRST, feet: up(-1000.0), shape, graze: 0.0 };
    let mut unvisited = pool.len();
    pool.invalidate_sweeps();
    pool.step_against(collision, &[everywhere], |_, _, bullet, _| {
        let step = bullet.velocity * DT;
        visit(bullet, step * collision.raycast(bullet.position, step).unwrap_or(1.0));
        unvisited -= 1;
        BulletFate::Keep
    });
    assert_eq!(unvisited, 0);
}

/// For how many ticks each bullet lives.
fn lives(mut pool: BulletPool, mut step: impl FnMut(&mut BulletPool)) -> BTreeMap<ThreatId, u32> {
    let mut lives = BTreeMap::new();
    while !pool.is_empty() {
        pool.with_threats().for_each(|(_, threat)| *lives.entry(threat.id).or_default() += 1);
        step(&mut pool);
    }
    lives
}

#[test]
fn no_bullet_outlives_its_exact_twin_and_hardly_any_ends_sooner() {
    for room in ["colonnade", "glade", "arena"] {
        let run = in_room(room);
        let (pool, target) = (storm_of(&run, 2_000), run.first_view().player().hurtbox(run.hero()));
        let exact = lives(pool.clone(), |pool| step_exactly(pool, run.collision(), |_, _| {}));
        let quick =
            lives(pool, |pool| pool.step_against(run.collision(), &[target], |_, _, _, _| BulletFate::Keep));
        assert_eq!(quick.len(), 2_000);
        assert!(quick.iter().all(|(id, life)| *life <= exact[id]), "a bullet passed a solid in {room}");
        let cut_short = quick.iter().filter(|(id, life)| **life + 2 < exact[id]).count();
        assert!(cut_short <= 20, "{cut_short} bullets ended early in {room}");
    }
}

#[test]
fn every_bullet_that_touches_the_target_is_shown_and_no_other() {
    let run = in_room("colonnade");
    let (mut pool, target) = (storm_of(&run, 4_000), run.first_view().player().hurtbox(run.hero()));
    let mut total = 0;
    while !pool.is_empty() {
        let (mut expected, mut shown) = (BTreeSet::new(), BTreeSet::new());
        step_exactly(&mut pool.clone(), run.collision(), |bullet, stretch| {
            let hit = target.shape.sweep_sphere(target.feet, bullet.position, stretch, bullet.radius);
            expected.extend(hit.map(|_| bullet.position.x.to_bits()));
        });
        pool.step_against(run.collision(), &[target], |_, touch, bullet, _| {
            shown.extend((touch == Contact::Hit).then_some(bullet.position.x.to_bits()));
            BulletFate::Keep
        });
        assert_eq!(shown, expected);
        total += shown.len();
    }
    assert!(total > 30, "only {total} touches were compared");
}

#[test]
fn a_warm_step_allocates_nothing() {
    let run = in_room("colonnade");
    let (mut storm, mut pool) = (BulletStorm::new(run.first_view()), storm_of(&run, 5_000));
    let (target, mut respawned) = (run.first_view().player().hurtbox(run.hero()), 0);
    let counted = allocation_counter::measure(|| {
        for _ in 0..400 {
            pool.step_against(run.collision(), &[target], |_, _, _, _| BulletFate::Remove);
            respawned += 5_000 - pool.len();
            (pool.len()..5_000).for_each(|_| pool.push(storm.bullet()));
        }
    });
    assert_eq!(counted.count_total, 0);
    assert!(respawned > 5_000);
}
