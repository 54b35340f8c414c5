//! What makes Saga's realms different places: their own rooms and enemies, large rooms, and ground with height.

use crate::support::{
    content,
    floors::{check_floor, saga_rooms},
    saga,
};
use ashroot_content::{HIGH_GROUND, Locomotion, Realm, RoomKind};
use ashroot_core::ids::Depth;
use ashroot_level::dungeon::{Floor, FloorPlan, Room};
use std::collections::BTreeSet;

fn realms() -> impl Iterator<Item = &'static Realm> {
    content().modes["saga"].floors.iter().map(|id| &content().realms[id])
}

fn floor(seed: u64, depth: u32, settings: &[(&str, &str)]) -> Floor {
    let mut plan = FloorPlan::new(content(), &saga(seed, "normal"), Depth(depth)).unwrap();
    for (name, value) in settings {
        plan.generator.set(name, value).unwrap();
    }
    plan.generate().unwrap()
}

#[test]
fn each_realm_has_twelve_combat_rooms_of_its_own_and_most_have_enemies_on_two_levels() {
    let list_count = |room: &str| {
        let lists = content().room_lists.values();
        lists.filter(|list| list.combat.iter().any(|choice| choice.name == room)).count()
    };
    for realm in realms() {
        let own =
            content().room_lists[&realm.rooms].combat.iter().filter(|choice| list_count(&choice.name) == 1);
        let rooms: Vec<_> = own.map(|choice| &content().rooms[&choice.name]).collect();
        let raised = rooms.iter().filter(|room| room.spawn_points.iter().any(|point| point.y > HIGH_GROUND));
        assert!(rooms.len() >= 12 && raised.count() * 2 > rooms.len(), "{}", realm.title);
    }
}

#[test]
fn saga_has_thirty_kinds_of_enemy_of_which_six_fly_and_none_lives_in_more_than_two_realms() {
    let choices: Vec<&String> =
        realms().flat_map(|realm| &realm.enemies).map(|choice| &choice.name).collect();
    let kinds: BTreeSet<&String> = choices.iter().copied().collect();
    let flyers =
        kinds.iter().filter(|kind| matches!(content().enemies[**kind].locomotion, Locomotion::Flies(_)));
    assert!(kinds.len() >= 30 && flyers.count() >= 6);
    for kind in kinds {
        assert!(choices.iter().filter(|choice| **choice == kind).count() <= 2, "{kind}");
    }
}

#[test]
fn both_grid_generators_place_rooms_of_two_three_and_four_cells() {
    for depth in [0, 1] {
        let rooms = (0..20).flat_map(|seed| saga_rooms(seed, depth));
        assert_eq!(rooms.map(|room| room.cells.len()).collect::<BTreeSet<_>>(), [1, 2, 3, 4].into());
    }
}

#[test]
fn large_rooms_share_no_cell_and_have_doors_to_exactly_the_rooms_that_they_touch() {
    for (seed, depth) in (0..8).flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let floor = floor(seed, depth, &[("large_rooms", "1"), ("secret_rooms", "0")]);
        check_floor(&floor);
        let cells: Vec<_> = floor.rooms.iter().flat_map(|room| &room.cells).collect();
        assert_eq!(cells.iter().collect::<BTreeSet<_>>().len(), cells.len());
        for room in &floor.rooms {
            let touches = |other: &&Room| {
                let pairs = other.cells.iter().flat_map(|a| room.cells.iter().map(move |b| (a, b)));
                pairs.map(|(a, b)| (a.x - b.x).abs() + (a.y - b.y).abs()).min() == Some(1)
            };
            let touching: BTreeSet<_> = floor.rooms.iter().filter(touches).map(|other| other.id).collect();
            assert_eq!(touching, room.doors.iter().map(|door| door.to).collect());
        }
    }
}

#[test]
fn caverns_have_terraces_that_can_be_walked_up_and_boughs_between_them() {
    for (depth, setting) in [(3, "shapes.authored"), (4, "authored_chance")] {
        let floor = floor(1, depth, &[(setting, "0")]);
        let caverns: Vec<&Room> = floor.rooms.iter().filter(|room| room.kind == RoomKind::Combat).collect();
        let has_terrace = |room: &Room| {
            let mut nodes = floor
                .nav_grid
                .nodes()
                .iter()
                .filter(|node| node.is_walkable() && node.position.y > HIGH_GROUND);
            nodes.any(|node| room.distance_inside(node.position) > 0.0)
        };
        assert!(caverns.iter().filter(|room| has_terrace(room)).count() * 2 > caverns.len());
        assert!(caverns.iter().any(|room| !room.boughs.is_empty()));
    }
}
