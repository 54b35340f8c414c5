//! The rules of the `grid` generator.

use crate::support::{
    DIFFICULTIES, cases, classic, content,
    floors::{doors_from_start, is_walkable},
};
use ashroot_content::{Generator, Grid, RoomKind};
use ashroot_core::{
    ids::Depth,
    math::{distance_xz, up},
};
use ashroot_level::{
    dungeon::{Cell, Floor, FloorError, FloorPlan, Room},
    loot::PedestalKind,
};
use proptest::prelude::*;
use std::collections::BTreeSet;

fn floor(seed: u64, difficulty: &str, depth: u32) -> Floor {
    FloorPlan::new(content(), &classic(seed, difficulty), Depth(depth)).unwrap().generate().unwrap()
}

fn on_grid(seed: u64, width: u32, height: u32, rooms: u32) -> Result<Floor, FloorError> {
    let mut plan = FloorPlan::new(content(), &classic(seed, "normal"), Depth(0)).unwrap();
    plan.generator = Generator::Grid(Grid { width, height, rooms, ..Grid::default() });
    plan.generate()
}

fn cell(room: &Room) -> Cell {
    assert_eq!(room.cells.len(), 1, "Classic has no large rooms");
    room.cells[0]
}

fn check_layout(floor: &Floor) {
    let rooms = &floor.rooms;
    let doors = doors_from_start(floor);
    let [width, height] = floor.grid_size.unwrap().map(|cells| cells as i32);
    assert_eq!(
        (rooms[0].kind, cell(&rooms[0]).x, cell(&rooms[0]).y),
        (RoomKind::Start, width / 2, height / 2)
    );
    assert_eq!(rooms.iter().map(cell).collect::<BTreeSet<_>>().len(), rooms.len());
    assert_eq!(floor.links.len(), rooms.len() - 1, "the rooms form a tree");
    let of_kind = |kind| rooms.iter().filter(move |room| room.kind == kind);
    assert!(of_kind(RoomKind::Treasure).count() >= 2);
    let [boss] = of_kind(RoomKind::Boss).collect::<Vec<_>>()[..] else { panic!("not one boss room") };
    assert!(doors[boss.id.0] >= 2 && doors[boss.id.0] <= rooms.len() / 2);
    assert_eq!(
        doors.iter().max(),
        Some(&doors[boss.id.0]),
        "every room is reached, and the boss's is furthest"
    );
    for room in rooms {
        assert!((0..width).contains(&cell(room).x) && (0..height).contains(&cell(room).y));
        let touches =
            |other: &&Room| (cell(other).x - cell(room).x).abs() + (cell(other).y - cell(room).y).abs() == 1;
        let touching: BTreeSet<_> = rooms.iter().filter(touches).map(|other| other.id).collect();
        assert_eq!(
            touching,
            room.doors.iter().map(|door| door.to).collect(),
            "doors join exactly the rooms that touch"
        );
        if room.id.0 > 0 {
            assert_eq!(room.doors.len() > 1, room.kind == RoomKind::Combat);
        }
    }
}

fn check_contents(floor: &Floor, room: &Room) {
    let (points, enemies, offers) = match room.kind {
        RoomKind::Start => (0, 0..=0, 0),
        RoomKind::Combat => (5, 2..=5, 0),
        RoomKind::Treasure => (0, 0..=0, 1),
        RoomKind::Boss => (1, 1..=1, 3),
        other => panic!("the grid has no {other} rooms"),
    };
    let pedestals = room.pedestals.iter().filter(|pedestal| pedestal.kind == PedestalKind::Pedestal).count();
    assert_eq!((room.spawn_points.len(), pedestals), (points, offers));
    assert!(enemies.contains(&room.enemies.len()));
    assert_eq!(
        room.enemies.iter().map(|spawn| spawn.point).collect::<BTreeSet<_>>().len(),
        room.enemies.len()
    );

    let mut places = room
        .doors
        .iter()
        .map(|door| door.position)
        .chain(room.spawn_points.iter().copied())
        .chain([room.center]);
    assert!(places.clone().all(|place| is_walkable(floor, place)));
    assert!(!room.trees.is_empty());
    assert!(places.all(|place| room.trees.iter().all(|tree| distance_xz(tree.position, place) > 1.5)));
    for door in &room.doors {
        let inside = door.position - door.side.outward() * 2.0 + up(1.0);
        let outside = door.position + door.side.outward() * 2.0 + up(1.0);
        assert!(floor.solids.without_doors().is_clear(inside, outside), "a doorway is open");
        assert!(!floor.solids.with_doors(&room.gates).is_clear(inside, outside), "a gate shuts it");
    }
    assert_eq!(room.doors.len() + room.doorway_walls.len(), 4);
}

proptest! {
    #![proptest_config(cases(150))]

    #[test]
    fn every_classic_floor_keeps_the_layout_and_content_rules(seed: u64, difficulty in 0..3_usize, depth in 0..3_u32) {
        let floor = floor(seed, DIFFICULTIES[difficulty], depth);
        check_layout(&floor);
        floor.rooms.iter().for_each(|room| check_contents(&floor, room));
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn grids_of_other_sizes_keep_the_layout_rules(seed: u64, width in 7..22_u32, height in 7..16_u32, rooms in 5..20_u32) {
        let floor = on_grid(seed, width, height, rooms).unwrap();
        assert_eq!((floor.rooms.len(), floor.grid_size), (rooms as usize, Some([width, height])));
        check_layout(&floor);
    }
}

#[test]
fn rooms_rise_with_difficulty_and_depth() {
    let counts =
        DIFFICULTIES.map(|difficulty| [0, 1, 2].map(|depth| floor(1, difficulty, depth).rooms.len()));
    assert!(counts.iter().all(|by_depth| by_depth.is_sorted_by(|a, b| a < b)), "{counts:?}");
    assert!(counts.map(|by_depth| by_depth[0]).is_sorted_by(|a, b| a < b), "{counts:?}");
}

#[test]
fn an_impossible_grid_is_an_error_that_names_its_numbers() {
    let error = on_grid(1, 3, 3, 50).unwrap_err().to_string();
    assert!(error.contains("50 rooms") && error.contains("3x3"), "{error}");
}

#[test]
fn floors_use_at_least_eight_interiors_and_four_tree_styles() {
    let rooms: Vec<Room> = (0..6).flat_map(|seed| floor(seed, "normal", 0).rooms).collect();
    assert!(
        rooms
            .iter()
            .filter(|room| room.kind == RoomKind::Combat)
            .map(|room| &room.scene)
            .collect::<BTreeSet<_>>()
            .len()
            >= 8
    );
    assert!(
        rooms.iter().flat_map(|room| &room.trees).map(|tree| &tree.style).collect::<BTreeSet<_>>().len() >= 4
    );
}
