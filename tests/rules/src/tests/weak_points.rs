//! The places on an enemy where shots do more damage.

use crate::support::{aim_at, fights::*, play};
use ashroot_content::{ScenePoint, WeakPoint};
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    run::Run,
};

/// It is on the front of the head, and triples the damage.
fn on_the_head() -> WeakPoint {
    WeakPoint { at: ScenePoint { x: 0.0, y: 1.8, z: 0.5 }, radius: 0.3, damage: 3.0, ..WeakPoint::default() }
}

fn against(weak_point: WeakPoint, behavior: &str) -> Run {
    let yard = yard_with_tough_hero()
        .pattern(ONE_BULLET)
        .enemies(&[], behavior)
        .edit_enemy("test", |enemy| enemy.phases[0].weak_points = vec![weak_point]);
    let mut run = yard.run();
    play(&mut run, 60, look_north());
    spawn(&mut run, "test", &[AHEAD]);
    play(&mut run, 30, look_north());
    run
}

fn count_open(run: &Run) -> usize {
    run.world().enemies[0].weak_points(run.content()).count()
}

fn shoot_at_height(run: &mut Run, height: f32) -> Vec<Event> {
    let aim = aim_at(run, [AHEAD[0], height, AHEAD[1]].into());
    shoot(run, aim, 15)
}

fn damage_at_height(run: &mut Run, height: f32) -> Vec<f32> {
    damage_dealt(&shoot_at_height(run, height), EnemyDamageSource::Shot)
}

#[test]
fn a_weak_point_multiplies_the_damage_of_the_shots_that_hit_it() {
    let mut run = against(on_the_head(), IDLE);
    assert_eq!([1.8, 0.7].map(|height| damage_at_height(&mut run, height)), [[6.0], [2.0]]);
}

#[test]
fn a_weak_point_on_the_back_cannot_be_hit_through_the_body() {
    let mut run = against(WeakPoint { at: ScenePoint { x: 0.0, y: 1.6, z: -0.5 }, ..on_the_head() }, IDLE);
    assert_eq!(damage_at_height(&mut run, 1.6), [2.0]);
}

#[test]
fn a_weak_point_can_be_open_only_during_an_attack() {
    let mut run = against(WeakPoint { while_attacking: true, ..on_the_head() }, FIRE_ONCE);
    assert_eq!(count_open(&run), 1);
    play(&mut run, 180, look_north());
    assert_eq!((count_open(&run), damage_at_height(&mut run, 1.8)), (0, vec![2.0]));
}

#[test]
fn a_weak_point_that_breaks_staggers_its_enemy_and_is_gone() {
    let mut run = against(WeakPoint { health: 0.01, stagger: 3.0, ..on_the_head() }, KEEP_FIRING);
    let has_broken =
        |events: Vec<Event>| events.iter().any(|event| matches!(event, Event::BrokeWeakPoint { .. }));
    assert_eq!([(); 2].map(|()| has_broken(shoot_at_height(&mut run, 1.8))), [false, true]);
    assert_eq!(count_open(&run), 0);

    let volleys =
        ticks_with_event(&mut run, 400, look_north(), |event| matches!(event, Event::Volley { .. }));
    assert!(volleys[0] >= 160, "{volleys:?}");
}
