//! Boss rooms that change with the phases of the fight.

use crate::{
    fixtures,
    support::{
        aim_at, edit_world, feet, fights::*, floors::saga_run, play, player, run_console_line, teleport,
    },
};
use ashroot_content::{ArenaPart, Content, Phase, ScenePoint, WeakPoint};
use ashroot_core::{geometry::Solid, math::Vec3};
use ashroot_sim::{
    event::{EnemyDamageSource, Event},
    input::Input,
    run::Run,
    world::ArenaState,
};

/// A fight in a room with a block, 2 m high, that stands from the second phase on. The first has a weak point there.
fn boss_fight() -> Run {
    let mut content = Content::clone(fixtures::content());
    let solids = vec![Solid::block(Vec3::new(6.0, 0.0, 6.0), Vec3::new(12.0, 2.0, 12.0))];
    let block = ArenaPart { first_phase: 2, last_phase: 8, travel: Vec3::y() * -3.0, solids };
    content.rooms.get_mut("boss").unwrap().arena_parts.push(block);
    let boss = content.enemies.get_mut("boss").unwrap();
    boss.health = 100.0;
    let at = ScenePoint { x: 9.0, y: 1.0, z: 9.0 };
    boss.phases[0].weak_points.push(WeakPoint { at, in_arena: true, damage: 2.0, ..WeakPoint::default() });
    boss.phases.push(Phase { from_health: 0.5, ..Phase::first("idle") });
    let mut run = saga_run(&content, 1);
    run_console_line(&mut run, "warp boss").unwrap();
    play(&mut run, 300, Input::default());
    run
}

/// The ground in the middle of the block, however the room has been turned.
fn place_of_block(run: &Run) -> Vec3 {
    run.world().enemies[0].weak_points(run.content()).next().unwrap().position - Vec3::y()
}

fn wound_boss(run: &mut Run, health: f32) -> Vec<Event> {
    edit_world(run, |world| world.enemies[0].health = health);
    let aim = aim_at_enemy(run, 0);
    shoot(run, aim, 20)
}

#[test]
fn a_weak_point_in_the_room_hurts_the_boss() {
    let mut run = boss_fight();
    let aim = aim_at(&run, place_of_block(&run) + Vec3::y());
    assert_eq!(damage_dealt(&shoot(&mut run, aim, 30), EnemyDamageSource::Shot), [4.0]);
}

#[test]
fn a_part_rises_with_its_phase_lifts_the_player_and_goes_when_the_fight_is_won() {
    let mut run = boss_fight();
    let place = place_of_block(&run);
    teleport(&mut run, place.into());
    let events = wound_boss(&mut run, 51.0);
    assert!(events.iter().any(|event| matches!(event, Event::ArenaShook)));
    assert!(feet(&run).y < place.y + 0.1, "the change comes with no warning");

    play(&mut run, ArenaState::WARNING_TIME.0, Input::default());
    assert!((feet(&run).y - place.y - 2.0).abs() < 0.05, "{}", feet(&run));
    assert!(player(&run).body.shape.fits(run.collision(), feet(&run)));

    wound_boss(&mut run, 0.1);
    play(&mut run, 300, Input::default());
    assert!(run.world().floor_state.fight.is_none());
    assert!((feet(&run).y - place.y).abs() < 0.05, "{}", feet(&run));
}

#[test]
fn a_save_keeps_the_room_as_it_was() {
    let mut run = boss_fight();
    let place = place_of_block(&run);
    wound_boss(&mut run, 51.0);
    play(&mut run, ArenaState::WARNING_TIME.0, Input::default());
    edit_world(&mut run, |_| {});
    assert!(!player(&run).body.shape.fits(run.collision(), place));
}
