//! Reaching a pedestal, and what crates, altars, challenges and bosses offer.

use crate::{
    fixtures,
    support::{
        Yard, edit_world,
        fights::look_north,
        floors::{clear_room, content_with_realm, saga_run, visit_pedestal, win_fight},
        play, player, take_offer,
    },
};
use ashroot_content::RoomKind;
use ashroot_level::{
    dungeon::Room,
    loot::{Offer, PedestalKind},
};
use ashroot_sim::{
    input::Input,
    run::{Command, Refusal, Run},
};

fn find_room(run: &Run, kind: RoomKind) -> Option<&Room> {
    run.floor().rooms.iter().find(|room| room.kind == kind)
}

/// The relics that are on offer in the player's room.
fn relics_on_offer(run: &Run) -> Vec<Offer> {
    let in_room = run.world().loot.pedestals.iter().filter(|pedestal| pedestal.room == player(run).room);
    in_room
        .filter_map(|pedestal| pedestal.offer.clone())
        .filter(|offer| matches!(offer, Offer::Relic(_)))
        .collect()
}

#[test]
fn an_offer_can_be_read_from_afar_but_not_through_a_wall() {
    let looked_at = [Yard::new(), Yard::new().block([-2.0, 0.0, 2.0], [3.0, 4.0, 3.0])].map(|yard| {
        let mut run = yard.room(|room| room.loot.push([0.5, 0.0, -2.0].into())).run();
        play(&mut run, 2, look_north());
        run.first_view().pedestal_looked_at()
    });
    assert_eq!(looked_at, [Some(0), None]);
}

#[test]
fn an_offer_within_reach_cannot_be_taken_through_a_wall() {
    let outcomes = [Yard::new(), Yard::new().block([-2.0, 0.0, 7.2], [3.0, 4.0, 7.5])].map(|yard| {
        let mut run = yard.pedestal().run();
        play(&mut run, 2, look_north());
        let in_reach = run.first_view().pedestal_in_reach();
        play(&mut run, 2, Input { take: true, ..look_north() });
        (in_reach, player(&run).augments.len())
    });
    assert_eq!(outcomes, [(Some(0), 1), (None, 0)]);
}

#[test]
fn a_weapon_crate_swaps_its_weapon_for_the_players() {
    let mut run = saga_run(fixtures::content(), 1);
    let index = visit_pedestal(&mut run, |pedestal| pedestal.kind == PedestalKind::WeaponCrate);
    let Some(Offer::Weapon(found)) = run.world().loot.pedestals[index].offer.clone() else {
        panic!("no weapon")
    };
    for (held, left) in [(found.id.as_str(), "revolver"), ("revolver", found.id.as_str())] {
        take_offer(&mut run, 0);
        assert_eq!(run.first_view().weapon_id(), held);
        assert_eq!(run.world().loot.pedestals[index].offer, Some(Offer::weapon(left)));
    }
}

#[test]
fn a_health_crate_heals_only_a_player_who_is_hurt() {
    let mut run = saga_run(fixtures::content(), 1);
    let index = visit_pedestal(&mut run, |pedestal| pedestal.kind == PedestalKind::HealthCrate);
    take_offer(&mut run, 0);
    assert_eq!(run.first_view().refusal(index, 0), Some(Refusal::FullHealth));

    edit_world(&mut run, |world| world.players[0].health = 15.0);
    take_offer(&mut run, 0);
    assert_eq!(player(&run).health, 20.0);
    assert!(run.world().loot.pedestals[index].offer.is_none());
}

#[test]
fn an_altar_gives_one_relic_of_three_for_a_share_of_full_health() {
    let mut content = content_with_realm(|realm| realm.altar_price = 0.25);
    // A treasure room becomes the altar, which needs three loot markers.
    let markers = content.rooms["boss"].loot.clone();
    content.rooms.get_mut("treasure").unwrap().loot = markers;
    let mut run = saga_run(&content, 1);
    let altar = find_room(&run, RoomKind::Altar).unwrap().id;
    visit_pedestal(&mut run, |pedestal| pedestal.room == altar);
    assert_eq!(relics_on_offer(&run).len(), 3);
    assert_eq!(player(&run).health, 20.0);

    take_offer(&mut run, 0);
    assert_eq!(player(&run).gear.relics.len(), 1);
    assert_eq!(run.world().loot.choices_in_room(altar), 0);
    assert_eq!(player(&run).health, 15.0);
}

#[test]
fn a_challenge_begins_only_when_taken_and_pays_one_relic_of_three() {
    let content = content_with_realm(|realm| realm.challenge_rooms = 1);
    // Which enemies of a challenge are elites is left to chance.
    let starts_with_elite =
        |room: &Room| room.enemies.iter().any(|spawn| spawn.wave == 0 && spawn.elite.is_some());
    let mut run = (1..=8)
        .map(|seed| saga_run(&content, seed))
        .find(|run| find_room(run, RoomKind::Challenge).is_some_and(starts_with_elite))
        .expect("no challenge starts with an elite");
    visit_pedestal(&mut run, |pedestal| pedestal.offer == Some(Offer::Challenge));
    assert_eq!(player(&run).run_stats.kills, 0);
    assert!(relics_on_offer(&run).is_empty());

    take_offer(&mut run, 0);
    assert!(run.world().enemies.iter().any(|enemy| enemy.elite.is_some()));
    win_fight(&mut run);
    assert_eq!(relics_on_offer(&run).len(), 3);

    let room = player(&run).room;
    visit_pedestal(&mut run, |pedestal| pedestal.room == room && pedestal.offer.is_some());
    take_offer(&mut run, 0);
    assert_eq!(player(&run).gear.relics.len(), 1);
    assert!(relics_on_offer(&run).is_empty());
}

#[test]
fn a_boss_drops_items_and_offers_three_relics_that_the_player_lacks() {
    let mut run = saga_run(fixtures::content(), 1);
    let boss_room = find_room(&run, RoomKind::Boss).unwrap();
    let room = boss_room.id;
    let planned_relic = boss_room.pedestals[0].offer.clone();
    run.command(&Command::Give(planned_relic.clone())).unwrap();
    clear_room(&mut run, room);

    let relics = relics_on_offer(&run);
    assert!(relics.len() == 3 && !relics.contains(&planned_relic), "{relics:?}");
    let items_in_room = run.world().loot.pickups.iter().filter(|pickup| {
        run.floor().room(room).distance_inside(pickup.position) > 0.0
            && run.content().items.contains_key(pickup.item.name())
    });
    assert_eq!(items_in_room.count(), 2);
}
