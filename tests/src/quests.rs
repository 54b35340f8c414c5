//! Keys, chests, bombs, seals, altars, the map and the console.

use crate::rig::{
    Yard, content, feet,
    floors::{only, way},
    play, saga, take, typed,
};
use ashroot_content::RoomKind;
use ashroot_core::{
    ids::Depth,
    math::{Vec3, distance_xz, normalize_or_zero, yaw_of},
};
use ashroot_level::{
    dungeon::{Door, Lock, RoomId},
    loot::{ContainerKind, Item, Offer},
};
use ashroot_sim::{
    event::Event,
    input::Input,
    run::{Command, Run},
};
use std::{f32::consts::PI, sync::Arc};

/// A floor of Saga, with no hazards, and enemies that do nothing and die at once.
fn calm(depth: u32) -> Run {
    let yard = Yard::new().realm(|realm| {
        (realm.hazards_per_room, realm.trees_per_room.max) = (Default::default(), realm.trees_per_room.min)
    });
    let mut content = yard.content;
    content.behaviors.values_mut().for_each(|tree| *tree = Default::default());
    content.enemies.values_mut().for_each(|kind| kind.health = 0.1);
    content.rooms.values_mut().for_each(|room| room.hazards.clear());
    let mut run = Run::new(Arc::new(content), saga(1, "normal")).unwrap();
    run.command(&Command::Floor(Depth(depth))).unwrap();
    run
}

fn guarded(run: &Run, lock: Lock) -> Door {
    run.floor().links.iter().find(|link| link.lock == lock).unwrap().lock_door
}

/// Has the bot win the fight in a room, and fetch nothing.
fn win(run: &mut Run, room: RoomId) {
    let mut bot = ashroot_bot::bot::Bot::new(ashroot_bot::bot::Skill::Expert, run.setup().seed);
    run.command(&Command::Warp(room)).unwrap();
    run.tick(&[Input::default()]);
    while run.world().level.fight.is_some() {
        run.tick(&[bot.input(run.first_view())]);
    }
}

/// Follows the ground to just outside a door, walks at it, and says whether that led into its room.
fn gets_through(run: &mut Run, door: Door) -> bool {
    let outside = door.position + door.side.outward() * 2.5;
    for _ in 0..3000 {
        let Some(step) = way(run.floor(), feet(run), outside) else { break };
        run.tick(&[Input::default().moving(step)]);
    }
    assert!(distance_xz(feet(run), outside) < 2.0);
    let ahead = Input::default().looking(yaw_of(-door.side.outward()), 0.0);
    let mut fresh = run.clone();
    play(
        &mut fresh,
        40,
        ahead.moving(normalize_or_zero(door.position - door.side.outward() * 3.0 - feet(run))),
    );
    let is_through = fresh.first_view().player().room != door.to;
    *run = if is_through { fresh } else { (run.tick(&[ahead]), run.clone()).1 };
    is_through
}

#[test]
fn a_locked_door_holds_until_a_key_is_brought_and_uses_it_up() {
    let mut run = calm(0);
    let door = guarded(&run, Lock::Key);
    win(&mut run, door.to);
    assert!(!gets_through(&mut run, door));
    typed(&mut run, "give key").unwrap();
    assert!(gets_through(&mut run, door) && run.first_view().player().inventory.keys == 0);
}

#[test]
fn a_bomb_opens_a_secret_room() {
    let mut run = calm(0);
    let door = guarded(&run, Lock::Hidden);
    win(&mut run, door.to);
    assert!(!gets_through(&mut run, door));
    typed(&mut run, "give bomb").unwrap();
    play(
        &mut run,
        190,
        Input { use_item: true, ..Input::default().looking(yaw_of(-door.side.outward()), 0.0) },
    );
    assert!(gets_through(&mut run, door) && run.first_view().room().kind == RoomKind::Secret);
}

#[test]
fn a_bomb_breaks_pots_and_hurts_enemies_and_the_player_alike_after_three_seconds() {
    let yard = Yard::new().enemies(&[[2.5, 3.5]], "Wait((min: 60, max: 60))");
    let mut run =
        yard.room(|room| room.pots = vec![Vec3::new(-1.5, 0.0, 3.5), Vec3::new(-9.5, 0.0, 3.5)]).run();
    typed(&mut run, "give bomb").unwrap();
    let facing = Input::default().looking(PI, 0.0);
    play(&mut run, 1, Input { use_item: true, ..facing });
    play(&mut run, 15, facing.moving(-Vec3::z()));
    play(&mut run, 160, facing);
    assert_eq!((&run.world().loot.opened[..], run.first_view().player().health), (&[false, false][..], 20.0));
    play(&mut run, 6, facing);
    let world = run.world();
    assert_eq!(
        (&world.loot.opened[..], run.first_view().player().health, world.enemies[0].health),
        (&[true, false][..], 15.0, 995.0)
    );
    assert_eq!(run.unwarned_hits(), 0);
}

#[test]
fn a_chest_opens_on_approach_and_gives_up_what_it_holds() {
    let mut run = Yard::new().room(|room| room.chests = vec![Vec3::new(0.5, 0.0, 0.5)]).run();
    let holds = run.first_view().room().containers[0].contents.clone();
    assert!(
        !play(&mut run, 30, Input::default())
            .iter()
            .any(|event| matches!(event, Event::ContainerOpened { .. }))
    );
    let events = play(&mut run, 45, Input::default().moving(-Vec3::z()));
    assert!(
        events.iter().any(|event| matches!(event, Event::ContainerOpened { kind: ContainerKind::Chest, .. }))
    );
    assert_eq!(run.world().loot.pickups.iter().map(|pickup| pickup.item.clone()).collect::<Vec<_>>(), holds);
}

#[test]
fn niflheims_boss_is_sealed_until_every_other_enemy_is_dead() {
    let mut run = calm(3);
    let door = guarded(&run, Lock::Seal);
    let fights: Vec<RoomId> =
        run.floor().rooms.iter().filter(|room| room.kind == RoomKind::Combat).map(|room| room.id).collect();
    for room in fights {
        assert!(!run.world().level.is_open(door.link));
        win(&mut run, room);
    }
    assert!(run.world().level.is_open(door.link));
}

#[test]
fn hels_boss_is_sealed_until_three_runes_are_brought() {
    let mut run = calm(4);
    let door = guarded(&run, Lock::Seal);
    win(&mut run, door.to);
    while run.first_view().player().inventory.runes < 3 {
        assert!(!gets_through(&mut run, door));
        run.command(&Command::Give(Offer::Item(Item::Rune))).unwrap();
    }
    assert!(gets_through(&mut run, door));
}

#[test]
fn an_altar_takes_a_quarter_of_full_health_once() {
    let mut run = calm(2);
    typed(&mut run, "warp altar").unwrap();
    let (at, before) =
        (only(run.floor(), RoomKind::Altar).pedestals[1].position, run.first_view().player().health);
    while run.first_view().pedestal_in_reach().is_none() {
        let step = way(run.floor(), feet(&run), at).unwrap();
        run.tick(&[Input::default().looking(yaw_of(at - feet(&run)), 0.0).moving(step)]);
    }
    take(&mut run, 0);
    let player = run.first_view().player();
    assert_eq!(
        (before, player.gear.relics.len(), run.world().loot.choices_in_room(player.room)),
        (20.0, 1, 0)
    );
    assert!((player.health / player.stats.max_health - 0.75).abs() < 1e-5);
}

#[test]
fn the_map_leads_only_to_cleared_rooms_and_never_out_of_a_fight() {
    let mut run = calm(1);
    let travel = |run: &mut Run, room: RoomId| {
        run.tick(&[Input { travel: Some(room.0 as u16), ..Input::default() }]);
        run.first_view().player().room == room
    };
    let fight = run.floor().rooms.iter().find(|room| room.kind == RoomKind::Combat).unwrap().id;
    assert!(!travel(&mut run, fight) && !travel(&mut run, RoomId(999)));
    run.command(&Command::Warp(fight)).unwrap();
    run.tick(&[Input::default()]);
    assert!(!travel(&mut run, RoomId(0)));
    win(&mut run, fight);
    assert!(travel(&mut run, RoomId(0)) && travel(&mut run, fight));
}

#[test]
fn hels_fog_lifts_only_near_the_player() {
    let mut run = calm(4);
    run.tick(&[Input::default()]);
    let lifted = run.floor().rooms.iter().filter(|room| run.world().level.fog.is_revealed(room.center));
    assert_eq!(lifted.map(|room| room.id).collect::<Vec<_>>(), [RoomId(0)]);
}

#[test]
fn the_console_unranks_a_run_only_when_it_changes_it() {
    let mut run = Run::new(content().clone(), saga(1, "normal")).unwrap();
    let hash = run.hash();
    for (line, hint) in [
        ("dance", "type help"),
        ("warp 99", "rooms 0 to"),
        ("floor 6", "has 5 floors"),
        ("spawn wolf", "there are: adder"),
        ("spawn wisp 0", "from 1 to 20"),
        ("give gold", "key, rune, amber, bomb"),
    ] {
        assert!(typed(&mut run, line).unwrap_err().contains(hint), "{line}");
    }
    assert_eq!((run.hash(), run.world().unranked), (hash, false));

    typed(&mut run, "spawn wisp 3").unwrap();
    assert!(run.world().unranked && run.world().enemies.len() == 3 && run.world().level.fight.is_some());
    typed(&mut run, "floor 3").unwrap();
    typed(&mut run, "regenerate 7").unwrap();
    let fresh = Run::new(content().clone(), saga(7, "normal")).unwrap();
    assert_eq!((feet(&run), run.world().enemies.len()), (fresh.floors()[2].start, 0));
    typed(&mut run, "warp boss").unwrap();
    run.tick(&[Input::default()]);
    assert_eq!(run.world().enemies[0].kind, run.realm().boss);
}
