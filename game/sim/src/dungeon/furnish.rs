//! From a layout to a floor: scenes, doors, enemies, treasure, trees, and then the ground.
//!
//! Each pass has its own random stream, so a change to one leaves the others as they were.

use super::{
    Door, Floor, FloorError, Offer, Placement, Plan, ROOM_SIZE, Room, RoomId, RoomKind, RoomTemplate, Side,
    Spawn, Tree, WALL_HEIGHT, grid::Layout, planting::plant,
};
use crate::{
    augment::Forge,
    content::Choice,
    math::Vec3,
    space::{Ground, Reach, Solid, Solids, Tile},
};

/// How often the trees are planted anew when they turn out to block something.
const PLANTINGS: u64 = 8;
const PEDESTAL_RADIUS: f32 = 0.55;
const PEDESTAL_HEIGHT: f32 = 1.0;

pub(super) fn furnish(plan: &Plan, layout: &Layout, scenes: &[(&str, Side)]) -> Result<Floor, FloorError> {
    let mut rooms: Vec<Room> =
        (0..).zip(scenes).map(|(id, &scene)| place(plan, layout, RoomId(id), scene)).collect();
    for room in &mut rooms {
        muster(plan, room);
        stock(plan, room);
    }
    let built: Vec<Solid> = rooms.iter().flat_map(|room| stonework(plan, room)).collect();
    let bare = Solids::new(built.clone());
    let mut attempt = 0;
    loop {
        for room in &mut rooms {
            room.trees = plant(plan, room, bare.terrain(), attempt);
        }
        let trunks = rooms.iter().flat_map(|room| &room.trees).map(|tree| tree.trunk.clone());
        let solids = Solids::new(built.iter().cloned().chain(trunks).collect());
        let ground = survey(plan, &rooms, &solids);
        attempt += 1;
        // In the end a cramped room goes without trees, rather than a run without its floor. Its trial says so.
        let insists = attempt < PLANTINGS || rooms.len() == 1;
        let is_wooded = |room: &Room| insists && !plan.content.rooms[&room.scene].tree_areas.is_empty();
        match rooms.iter_mut().try_for_each(|room| settle(is_wooded(room), room, &ground)) {
            Ok(()) => {
                let (realm, links, start) =
                    (plan.realm_name.to_owned(), layout.links.clone(), rooms[0].centre);
                return Ok(Floor {
                    realm,
                    depth: plan.depth,
                    grid_size: layout.size,
                    rooms,
                    links,
                    solids,
                    ground,
                    start,
                });
            }
            Err(error) if attempt == PLANTINGS => return Err(error),
            Err(_) => {}
        }
    }
}

/// The trees that a trial of a scene starts with, whatever else is wrong with it.
pub(super) fn first_planting(plan: &Plan, layout: &Layout, scene: &str) -> Vec<Tree> {
    let mut room = place(plan, layout, RoomId(0), (scene, Side::default()));
    stock(plan, &mut room);
    plant(plan, &room, Solids::new(stonework(plan, &room)).terrain(), 0)
}

/// Stands a scene on its cell, with a door to each linked room and a plug in every other doorway.
fn place(plan: &Plan, layout: &Layout, id: RoomId, (scene, facing): (&str, Side)) -> Room {
    let (cell, kind) = layout.rooms[id.0];
    let origin = Vec3::new(cell.x as f32, 0.0, cell.y as f32) * ROOM_SIZE;
    let placement = Placement { origin, facing };
    let (mut doors, mut gates, mut plugs) = (Vec::new(), Vec::new(), Vec::new());
    for side in Side::ALL {
        match layout.linked(id, side) {
            Some(to) => {
                doors.push(Door { to, side, at: origin + side.threshold() });
                gates.push(side.filling(origin, 0.25, 0.25));
            }
            None => plugs.push(side.filling(origin, 1.0, 0.0)),
        }
    }
    // Each goes to the middle of its tile, or a turn could tip it over the edge into one that was never checked.
    let markers = plan.content.rooms[scene].spawn_points.iter().take(RoomTemplate::markers_of(kind).0);
    Room {
        id,
        kind,
        cell,
        scene: scene.to_owned(),
        placement,
        centre: origin,
        doors,
        gates,
        plugs,
        spawn_points: markers.map(|&point| placement.apply(Tile::at(point).centre(point.y))).collect(),
        enemies: Vec::new(),
        trees: Vec::new(),
        offers: Vec::new(),
    }
}

/// Gives a room its enemies, each on a spawn point of its own.
fn muster(plan: &Plan, room: &mut Room) {
    let mut dice = plan.seed.derive("enemies", room.id.0 as u64).dice();
    let mut points: Vec<usize> = (0..room.spawn_points.len()).collect();
    dice.shuffle(&mut points);
    points.truncate(dice.count(plan.difficulty.enemies) as usize);
    for point in points {
        // A kind already here is drawn less often, so that a room mixes its patterns.
        let present = |choice: &Choice| room.enemies.iter().filter(|spawn| spawn.kind == choice.name).count();
        let drawn =
            dice.weighted(&plan.realm.enemies, |choice| choice.weight / (1 + 2 * present(choice)) as f32);
        let kind = if room.kind == RoomKind::Boss {
            Some(&plan.realm.boss)
        } else {
            drawn.map(|choice| &choice.name)
        };
        room.enemies.extend(kind.map(|kind| Spawn { kind: kind.clone(), point }));
    }
}

/// Rolls the augments a room offers.
fn stock(plan: &Plan, room: &mut Room) {
    let pool = if room.kind == RoomKind::Boss { &plan.realm.boss_pool } else { &plan.realm.treasure_pool };
    let mut forge = Forge::new(&plan.content.pools[pool]);
    let mut dice = plan.seed.derive("loot", room.id.0 as u64).dice();
    for &point in plan.content.rooms[&room.scene].loot.iter().take(RoomTemplate::markers_of(room.kind).1) {
        let at = room.placement.apply(point);
        room.offers.extend(forge.roll(dice.seed(), plan.depth).map(|augment| Offer { at, augment }));
    }
}

/// A room's solids in the world, trees aside.
fn stonework(plan: &Plan, room: &Room) -> Vec<Solid> {
    let Placement { origin, facing } = room.placement;
    let scene =
        plan.content.rooms[&room.scene].solids.iter().map(|solid| solid.placed(|v| facing.turn(v), origin));
    let pedestals = room.offers.iter().map(|offer| Solid::post(offer.at, PEDESTAL_RADIUS, PEDESTAL_HEIGHT));
    // Unseen walls stand on the outer ones, so that no tall rock or trunk is a way out of a fight.
    let ramparts = Side::ALL.map(|side| {
        let corner = |x: f32, y, z| origin + side.threshold() + side.turn(Vec3::new(x * ROOM_SIZE, y, z));
        Solid::block(corner(-0.5, WALL_HEIGHT, -1.0), corner(0.5, ROOM_SIZE * 2.0, 0.0))
    });
    scene.chain(room.plugs.iter().cloned()).chain(pedestals).chain(ramparts).collect()
}

fn survey(plan: &Plan, rooms: &[Room], solids: &Solids) -> Ground {
    let (first, half) = (&rooms[0], Vec3::repeat(ROOM_SIZE / 2.0));
    let origins = rooms.iter().map(|room| room.placement.origin);
    let min = origins.clone().fold(first.placement.origin, |min, origin| min.inf(&origin));
    let max = origins.fold(first.placement.origin, |max, origin| max.sup(&origin));
    let start = first.placement.apply(plan.content.rooms[&first.scene].entrance());
    Ground::survey(solids.terrain(), min - half, max + half, start)
}

/// Sets a room's centre and spawn points on the ground, and proves that all in it can be walked to.
fn settle(needs_trees: bool, room: &mut Room, ground: &Ground) -> Result<(), FloorError> {
    let flawed = |flaw: &str| FloorError::Room { room: room.scene.clone(), flaw: flaw.to_owned() };
    if room.trees.is_empty() && needs_trees {
        return Err(flawed("has no place for a tree: it needs a tree area with 5 m of open, level ground"));
    }
    let centre = ground.nearest_walkable(room.placement.origin, 12);
    room.centre = ground.footing(centre.ok_or_else(|| flawed("has no way on foot to its middle"))?);
    let walkable = |point: Vec3| ground.reach(Tile::at(point)) == Reach::Walking;
    let open = room.doors.iter().all(|door| walkable(door.at))
        && room.spawn_points.iter().all(|&point| walkable(point))
        && room.offers.iter().all(|offer| ground.nearest_walkable(offer.at, 2).is_some());
    if !open {
        return Err(flawed("has a doorway or a marker that cannot be walked to"));
    }
    room.spawn_points.iter_mut().for_each(|point| *point = ground.footing(Tile::at(*point)));
    Ok(())
}
