//! Runs on whole floors of the fixtures' rooms, whose enemies do nothing and die at the first hit.

use super::{
    fights::{aim_at_enemy, steer_until},
    saga,
};
use crate::fixtures;
use ashroot_content::{Content, Realm};
use ashroot_core::math::{horizontal, normalize_or_zero, yaw_of};
use ashroot_level::dungeon::RoomId;
use ashroot_sim::{
    input::Input,
    run::{Command, Run},
    world::Pedestal,
};
use std::sync::Arc;

/// A copy of the fixtures with a change to their one realm.
pub fn content_with_realm(change: impl FnOnce(&mut Realm)) -> Content {
    let mut content = Content::clone(fixtures::content());
    change(content.realms.get_mut("basic").unwrap());
    content
}

/// A run of three floors, with relics, amber and a shop.
pub fn saga_run(content: &Content, seed: u64) -> Run {
    Run::new(Arc::new(content.clone()), saga(seed, "normal")).unwrap()
}

/// Stands still and shoots until the fight in the player's room is won. Does nothing if there is none.
#[track_caller]
pub fn win_fight(run: &mut Run) {
    // A fight starts in the tick after the player arrives.
    run.tick(&[Input::default()]);
    let shoot_first_enemy = |run: &Run| {
        if run.world().enemies.is_empty() {
            Input::default()
        } else {
            Input { fire: true, ..aim_at_enemy(run, 0) }
        }
    };
    steer_until(run, shoot_first_enemy, |run| run.world().floor_state.fight.is_none());
}

/// Warps to a room and wins its fight.
#[track_caller]
pub fn clear_room(run: &mut Run, room: RoomId) {
    run.command(&Command::Warp(room)).unwrap();
    win_fight(run);
}

/// Clears the room of the first matching pedestal, puts the player in front of it, and returns its index.
#[track_caller]
pub fn visit_pedestal(run: &mut Run, is_match: impl Fn(&Pedestal) -> bool) -> usize {
    let index = run.world().loot.pedestals.iter().position(is_match).expect("no pedestal matches");
    let Pedestal { room, position, .. } = run.world().loot.pedestals[index];
    clear_room(run, room);
    let facing = normalize_or_zero(horizontal(position - run.floor().room(room).center));
    run.command(&Command::Teleport { feet: position - facing * 1.5, yaw: yaw_of(facing) }).unwrap();
    assert_eq!(run.first_view().pedestal_in_reach(), Some(index));
    index
}
