//! Checks that every floor must pass, whichever generator made it.

use super::{content, saga};
use ashroot_content::RoomKind;
use ashroot_core::{
    ids::Depth,
    math::{Vec3, up},
};
use ashroot_level::{
    dungeon::{Floor, FloorPlan, Lock, Room},
    loot::Item,
    space::NavNode,
};
use std::{collections::BTreeSet, sync::OnceLock};

/// The rooms of a Saga floor on normal, for seeds below 20. Several tests read them, so they are generated once.
pub fn saga_rooms(seed: u64, depth: u32) -> &'static [Room] {
    static ROOMS: [[OnceLock<Vec<Room>>; 5]; 20] = [const { [const { OnceLock::new() }; 5] }; 20];
    ROOMS[seed as usize][depth as usize].get_or_init(|| {
        let plan = FloorPlan::new(content(), &saga(seed, "normal"), Depth(depth)).unwrap();
        plan.generate().unwrap().rooms
    })
}

/// For each room, the fewest doors that lie between it and the start.
pub fn doors_from_start(floor: &Floor) -> Vec<usize> {
    let mut doors = vec![usize::MAX; floor.rooms.len()];
    let mut queue = std::collections::VecDeque::from([(0, 0)]);
    while let Some((room, count)) = queue.pop_front() {
        if count < doors[room] {
            doors[room] = count;
            queue.extend(floor.rooms[room].doors.iter().map(|door| (door.to.0, count + 1)));
        }
    }
    doors
}

/// The one room of a kind that the floor must have.
pub fn only(floor: &Floor, kind: RoomKind) -> &Room {
    let rooms: Vec<&Room> = floor.rooms.iter().filter(|room| room.kind == kind).collect();
    assert_eq!(rooms.len(), 1, "{kind} rooms");
    rooms[0]
}

pub fn check_floor(floor: &Floor) {
    assert_eq!(only(floor, RoomKind::Start).id.0, 0);
    assert!(floor.rooms[0].enemies.is_empty() && only(floor, RoomKind::Boss).enemies.len() == 1);
    assert!(doors_from_start(floor).iter().all(|&doors| doors < usize::MAX), "every room is linked");
    assert!(is_walkable(floor, floor.start) && is_walkable(floor, floor.exit.position));
    floor.rooms.iter().for_each(|room| check_room(floor, room));
    for bough in floor.rooms.iter().flat_map(|room| &room.boughs) {
        assert_eq!(bough.first_obstruction(floor.solids.without_doors()), None, "a bough is blocked");
    }
    check_locks(floor);
}

pub fn is_walkable(floor: &Floor, at: Vec3) -> bool {
    floor.nav_grid.ground_at(at).is_some_and(NavNode::is_walkable)
}

fn check_room(floor: &Floor, room: &Room) {
    let places = room.doors.iter().map(|door| door.position).chain(room.items.iter().map(|item| item.1));
    assert!(
        places.chain(room.spawn_points.iter().copied()).chain([room.center]).all(|at| is_walkable(floor, at))
    );
    let mut pedestals = room
        .pedestals
        .iter()
        .map(|pedestal| pedestal.position)
        .chain(room.containers.iter().map(|container| container.position));
    assert!(pedestals.all(|at| floor.nav_grid.nearest_walkable(at, 2).is_some()));
    let is_a_fight = matches!(room.kind, RoomKind::Combat | RoomKind::Boss | RoomKind::Challenge);
    assert_eq!(is_a_fight, !room.enemies.is_empty());
    let occupied_points: BTreeSet<_> = room.enemies.iter().map(|spawn| (spawn.wave, spawn.point)).collect();
    assert_eq!(occupied_points.len(), room.enemies.len(), "a spawn point is shared");
    for hazard in &room.hazards {
        assert!(
            hazard.distance_to(room.center) > 0.0 && hazard.distance_to(floor.exit.position) > 0.0,
            "{hazard:?} is where the player arrives"
        );
    }
    // With its gates shut, no ground at the edge of the room leads to ground outside.
    let gated = floor.solids.with_doors(&room.gates);
    let origin = room.placement.origin;
    for side in ashroot_content::Side::ALL {
        let along = side.rotate(Vec3::x());
        let outward = side.outward();
        let half_length = along.dot(&room.half_size).abs() as i32;
        for step in -half_length..half_length {
            let edge = origin + outward.component_mul(&room.half_size) + along * (step as f32 + 0.5);
            let [inside, outside] = [-0.5, 0.5].map(|metres| edge + outward * metres);
            let leaks = room.distance_inside(inside) > 0.0
                && is_walkable(floor, inside)
                && gated.is_clear(inside + up(1.0), outside + up(1.0));
            assert!(!leaks, "room {} leaks at {edge:?}", room.id.0);
        }
    }
}

/// With every lock shut, all keys, runes and fights can be reached, and there is a key for each lock.
/// So no order of opening them can go wrong.
fn check_locks(floor: &Floor) {
    let mut reached = vec![&floor.rooms[0]];
    let mut next = 0;
    while let Some(room) = reached.get(next) {
        next += 1;
        let open = room.doors.iter().filter(|door| {
            floor.link(door.link).lock == Lock::None && floor.room(door.to).kind != RoomKind::Boss
        });
        for door in open.collect::<Vec<_>>() {
            if reached.iter().all(|room| room.id != door.to) {
                reached.push(floor.room(door.to));
            }
        }
    }
    let within = |item: Item| reached.iter().map(|room| room.count(&item)).sum::<u32>();
    let locks = |lock| floor.links.iter().filter(|link| link.lock == lock).count() as u32;
    assert!(within(Item::Key) >= locks(Lock::Key) && within(Item::named("bomb")) >= locks(Lock::Hidden));
    assert_eq!(within(Item::Rune), floor.count(&Item::Rune));
    for room in floor.rooms.iter().filter(|room| reached.iter().all(|other| other.id != room.id)) {
        assert!(room.kind != RoomKind::Combat, "a fight lies behind a lock or the boss");
        assert!(room.doors.iter().all(|door| reached.iter().any(|other| other.id == door.to)));
    }
}
