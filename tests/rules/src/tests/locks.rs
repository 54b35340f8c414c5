//! Locked doors, cracked walls, and the seals on a boss's room.

use crate::support::{
    edit_world,
    floors::{clear_room, content_with_realm, saga_run},
    give, play, player,
};
use ashroot_content::{Generator, Goal, Grid, Realm, RoomKind};
use ashroot_core::math::yaw_of;
use ashroot_level::dungeon::{Door, Lock, RoomId};
use ashroot_sim::{
    input::Input,
    run::{Command, Run},
};

/// A run on floors that have a lock, and the door of the room that it closes. Nothing lies about to open it with.
fn run_with_lock(lock: Lock, change: impl FnOnce(&mut Realm)) -> (Run, Door) {
    let mut run = saga_run(&content_with_realm(change), 1);
    edit_world(&mut run, |world| world.loot.pickups.clear());
    let door = run.floor().links.iter().find(|link| link.lock == lock).unwrap().lock_door;
    (run, door)
}

/// Faces a room's door from the outside.
fn facing(door: Door) -> Input {
    Input::default().looking(yaw_of(-door.side.outward()), 0.0)
}

/// Runs at a room's door from the outside, and says whether that leads into the room.
fn gets_through(run: &mut Run, door: Door) -> bool {
    let inward = -door.side.outward();
    run.command(&Command::Teleport { feet: door.position - inward * 2.5, yaw: yaw_of(inward) }).unwrap();
    play(run, 40, facing(door).moving(inward));
    player(run).room != door.to
}

#[test]
fn a_locked_door_opens_only_for_a_key_and_uses_it_up() {
    let (mut run, door) = run_with_lock(Lock::Key, |realm| realm.locked_rooms = 1);
    clear_room(&mut run, door.to);
    assert!(!gets_through(&mut run, door));
    give(&mut run, "key");
    assert!(gets_through(&mut run, door));
    assert_eq!(player(&run).inventory.keys, 0);
}

#[test]
fn a_bomb_opens_a_secret_room() {
    let grid = Grid { secret_rooms: 1, ..Grid::default() };
    let (mut run, door) = run_with_lock(Lock::Hidden, |realm| realm.generator = Generator::Grid(grid));
    clear_room(&mut run, door.to);
    assert!(!gets_through(&mut run, door));
    give(&mut run, "bomb");
    play(&mut run, 190, Input { use_item: true, ..facing(door) });
    assert!(gets_through(&mut run, door));
    assert_eq!(run.first_view().room().kind, RoomKind::Secret);
}

#[test]
fn with_the_goal_all_enemies_the_boss_room_opens_when_every_other_fight_is_won() {
    let (mut run, door) = run_with_lock(Lock::Seal, |realm| realm.goal = Goal::AllEnemies);
    let combat_rooms: Vec<RoomId> =
        run.floor().rooms.iter().filter(|room| room.kind == RoomKind::Combat).map(|room| room.id).collect();
    for room in combat_rooms {
        assert!(!run.world().floor_state.is_open(door.link));
        clear_room(&mut run, room);
    }
    assert!(run.world().floor_state.is_open(door.link));
}

#[test]
fn with_the_goal_runes_the_boss_room_opens_when_all_runes_are_brought() {
    let (mut run, door) = run_with_lock(Lock::Seal, |realm| realm.goal = Goal::Runes(3));
    clear_room(&mut run, door.to);
    for _ in 0..3 {
        assert!(!gets_through(&mut run, door));
        give(&mut run, "rune");
    }
    assert!(gets_through(&mut run, door));
}
