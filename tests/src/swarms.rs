//! The quick bullet step, against the exact one.

use crate::rig::{classic, content};
use ashroot_bot::sandbox::Storm;
use ashroot_core::ids::ThreatId;
use ashroot_sim::{
    bullet::{BulletFate, BulletPool, Contact},
    run::Run,
};
use std::collections::{BTreeMap, BTreeSet};

fn in_room(room: &str) -> Run {
    Run::single_room(content().clone(), classic(1, "normal"), room).unwrap()
}

fn storm_of(run: &Run, size: usize) -> BulletPool {
    let (mut storm, mut swarm) = (Storm::new(run), BulletPool::default());
    (0..size).for_each(|_| swarm.push(storm.bullet()));
    swarm
}

/// For how many ticks each bullet lives.
fn lives(mut swarm: BulletPool, mut step: impl FnMut(&mut BulletPool)) -> BTreeMap<ThreatId, u32> {
    let mut lives = BTreeMap::new();
    while !swarm.is_empty() {
        swarm.with_threats().for_each(|(_, tag)| *lives.entry(tag.id).or_default() += 1);
        step(&mut swarm);
    }
    lives
}

#[test]
fn no_bullet_outlives_its_exact_twin_and_hardly_any_ends_sooner() {
    for room in ["colonnade", "glade", "arena"] {
        let run = in_room(room);
        let (swarm, target) = (storm_of(&run, 2_000), run.world().players[0].hurtbox(run.hero()));
        let exact = lives(swarm.clone(), |swarm| swarm.advance(run.collision(), |_, _, _| BulletFate::Keep));
        let quick =
            lives(swarm, |swarm| swarm.step_against(run.collision(), target, |_, _, _| BulletFate::Keep));
        assert_eq!(quick.len(), 2_000);
        assert!(quick.iter().all(|(id, life)| *life <= exact[id]), "a bullet passed a solid in {room}");
        let cut_short = quick.iter().filter(|(id, life)| **life + 2 < exact[id]).count();
        assert!(cut_short <= 20, "{cut_short} bullets ended early in {room}");
    }
}

#[test]
fn every_bullet_that_touches_the_target_is_shown_and_no_other() {
    let run = in_room("colonnade");
    let (mut swarm, target) = (storm_of(&run, 4_000), run.world().players[0].hurtbox(run.hero()));
    let mut total = 0;
    while !swarm.is_empty() {
        let (mut expected, mut shown) = (BTreeSet::new(), BTreeSet::new());
        swarm.clone().advance(run.collision(), |bullet, stretch, _| {
            let hit = target.shape.sweep_sphere(target.feet, bullet.position, stretch, bullet.radius);
            expected.extend(hit.map(|_| bullet.position.x.to_bits()));
            BulletFate::Keep
        });
        swarm.step_against(run.collision(), target, |touch, bullet, _| {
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
    let (mut storm, mut swarm) = (Storm::new(&run), storm_of(&run, 5_000));
    let (target, mut respawned) = (run.world().players[0].hurtbox(run.hero()), 0);
    let counted = allocation_counter::measure(|| {
        for _ in 0..400 {
            swarm.step_against(run.collision(), target, |_, _, _| BulletFate::Remove);
            respawned += 5_000 - swarm.len();
            (swarm.len()..5_000).for_each(|_| swarm.push(storm.bullet()));
        }
    });
    assert_eq!(counted.count_total, 0);
    assert!(respawned > 5_000);
}
