//! Travelling by the map, and the fog of war.

use crate::{
    fixtures,
    support::{
        floors::{content_with_realm, saga_run, win_fight},
        player,
    },
};
use ashroot_content::RoomKind;
use ashroot_level::dungeon::RoomId;
use ashroot_sim::{
    input::Input,
    run::{Command, Run},
};

const START: RoomId = RoomId(0);

/// Asks to travel to a room, and says whether the player is then in it.
fn travels_to(run: &mut Run, room: RoomId) -> bool {
    run.tick(&[Input { travel: Some(room.0 as u16), ..Input::default() }]);
    player(run).room == room
}

#[test]
fn the_map_leads_only_to_cleared_rooms_and_never_out_of_a_fight() {
    let mut run = saga_run(fixtures::content(), 1);
    let combat_room = run.floor().rooms.iter().find(|room| room.kind == RoomKind::Combat).unwrap().id;
    assert!(!travels_to(&mut run, combat_room));
    assert!(!travels_to(&mut run, RoomId(999)));

    run.command(&Command::Warp(combat_room)).unwrap();
    run.tick(&[Input::default()]);
    assert!(!travels_to(&mut run, START));

    win_fight(&mut run);
    assert!(travels_to(&mut run, START));
    assert!(travels_to(&mut run, combat_room));
}

#[test]
fn the_fog_of_war_lifts_only_near_the_player() {
    let mut run = saga_run(&content_with_realm(|realm| realm.fog_of_war = true), 1);
    run.tick(&[Input::default()]);
    let revealed =
        run.floor().rooms.iter().filter(|room| run.world().floor_state.fog.is_revealed(room.center));
    assert_eq!(revealed.map(|room| room.id).collect::<Vec<_>>(), [START]);
}
