//! What the floors of the shipped modes offer.

use crate::support::content;
use ashroot_content::RoomKind;
use ashroot_core::seed::Seed;
use ashroot_level::{
    dungeon::{Floor, Lock, Room, RunSetup},
    loot::{ContainerKind, Item, Offer, PedestalKind},
};
use ashroot_rules_tests::support::{cases, saga};
use ashroot_sim::run::Run;
use proptest::prelude::*;

fn rewards_with_relics(floor: &Floor, room: &Room) -> bool {
    match room.kind {
        RoomKind::Boss | RoomKind::Altar | RoomKind::Challenge => true,
        RoomKind::Treasure => floor.link(room.doors[0].link).lock == Lock::Key,
        RoomKind::Start => floor.depth.0 == 0,
        RoomKind::Combat | RoomKind::Secret | RoomKind::Shop => false,
    }
}

/// Everything in a floor's chests, or in its pots.
fn contents_of(floor: &Floor, kind: ContainerKind) -> Vec<&Item> {
    let containers = floor.containers().map(|(_, container)| container);
    containers.filter(|container| container.kind == kind).flat_map(|container| &container.contents).collect()
}

proptest! {
    #![proptest_config(cases(6))]

    #[test]
    fn every_floor_has_space_for_all_the_crates_shop_and_relics_of_its_mode(seed: u64) {
        for (id, mode) in &content().modes {
            let run = Run::new(content().clone(), RunSetup::new(Seed(seed), id, "normal")).unwrap();
            let has_builds = mode.builds.enabled;
            for floor in run.floors() {
                let count = |kind| floor.pedestals().filter(|(_, spawn)| spawn.kind == kind).count() as u32;
                assert_eq!(count(PedestalKind::WeaponCrate), mode.spoils.weapon_crates);
                assert_eq!(count(PedestalKind::HealthCrate), mode.spoils.health_crates);
                let shop = [count(PedestalKind::Merchant), count(PedestalKind::Anvil)];
                let is_last = !run.is_endless() && floor.depth.0 as usize + 1 == run.floors().len();
                let engraving_anvils = u32::from(mode.builds.engraving && !is_last);
                assert_eq!(shop, if has_builds { [1, 2 + engraving_anvils] } else { [0, 0] });
                for room in &floor.rooms {
                    let relics = room.pedestals.iter().filter(|spawn| matches!(spawn.offer, Offer::Relic(_))).count();
                    let expected = if has_builds && rewards_with_relics(floor, room) { 3 } else { 0 };
                    assert_eq!(relics, expected, "{} in {}", room.kind, floor.realm);
                }
            }
        }
    }
}

#[test]
fn each_floor_of_saga_from_the_companion_floor_down_has_a_companion() {
    let run = Run::new(content().clone(), saga(1, "normal")).unwrap();
    for (number, floor) in (1..).zip(run.floors()) {
        let companions =
            floor.pedestals().filter(|(_, spawn)| matches!(spawn.offer, Offer::Companion(_))).count();
        assert_eq!(companions, usize::from(number >= run.mode().builds.companion_floor), "floor {number}");
    }
}

#[test]
fn a_floor_with_pots_has_a_bomb_and_only_chests_hold_splitters() {
    let splitter = Item::named("splitter");
    let mut has_found_splitter = false;
    for seed in 1..=8 {
        for floor in Run::new(content().clone(), saga(seed, "normal")).unwrap().floors() {
            let in_chests = contents_of(floor, ContainerKind::Chest);
            let lying = floor.rooms.iter().flat_map(|room| &room.items).map(|(item, _)| item);
            let has_bomb = lying.chain(in_chests.iter().copied()).any(|item| item.name() == "bomb");
            let has_pots = floor.containers().any(|(_, container)| container.kind == ContainerKind::Pot);
            assert!(has_bomb || !has_pots);
            assert!(!contents_of(floor, ContainerKind::Pot).contains(&&splitter));
            has_found_splitter |= in_chests.contains(&&splitter);
        }
    }
    assert!(has_found_splitter);
}
