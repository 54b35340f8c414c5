//! The first pass: makes the floor's rooms and links from the layout, with their doors and all that their scenes mark.

use super::chests::roll_container;
use crate::{
    dungeon::{
        floor::{Door, Link, LinkId, Lock, Room, RoomId},
        layout::{Layout, LayoutRoom, LinkEnd},
        plan::FloorPlan,
        scene_space::is_solid_at,
    },
    hazard::Hazard,
    loot::{ContainerKind, Item},
    space::Tile,
};
use ashroot_content::{BoughMarker, Doorway, RoomKind, RoomTemplate, Side};
use ashroot_core::math::{Vec3, heading, up, yaw_of};

pub(super) fn place_rooms(plan: &FloorPlan, layout: &Layout) -> (Vec<Room>, Vec<Link>) {
    let mut doors = vec![Vec::new(); layout.rooms.len()];
    let mut links = Vec::new();
    for (index, link) in layout.links.iter().enumerate() {
        let [a, b] = link.ends;
        let door = |from: LinkEnd, to: LinkEnd| Door {
            to: RoomId(to.room),
            link: LinkId(index),
            side: from.doorway.side,
            position: from.doorway.position,
        };
        doors[a.room].push(door(a, b));
        doors[b.room].push(door(b, a));
        links.push(Link {
            a: RoomId(a.room),
            b: RoomId(b.room),
            path: link.path.clone(),
            lock: link.lock,
            lock_door: door(b, a),
        });
    }
    let rooms = doors
        .into_iter()
        .enumerate()
        .map(|(index, doors)| place_room(plan, layout, RoomId(index), doors))
        .collect();
    (rooms, links)
}

fn place_room(plan: &FloorPlan, layout: &Layout, id: RoomId, mut doors: Vec<Door>) -> Room {
    let layout_room = &layout.rooms[id.0];
    let gate = |door: &Door| {
        // A cracked wall is thicker than a gate.
        let is_cracked_wall = layout.links[door.link.0].lock == Lock::Hidden;
        let inward = if is_cracked_wall { 1.0 } else { 0.25 };
        door.side.doorway_block(door.position, inward, 0.25)
    };
    doors.sort_by_key(|door| door.side as u8);
    let mut room = Room {
        id,
        kind: layout_room.kind,
        cells: layout_room.cells.clone(),
        scene: layout_room.scene_id().map(str::to_owned),
        placement: layout_room.placement,
        half_size: layout_room.half_size,
        is_l_shaped: false,
        center: layout_room.placement.origin,
        gates: doors.iter().map(gate).collect(),
        doors,
        doorway_walls: Vec::new(),
        spawn_points: Vec::new(),
        enemies: Vec::new(),
        damage_factor: 1.0,
        trees: Vec::new(),
        boughs: Vec::new(),
        pedestals: Vec::new(),
        hazards: Vec::new(),
        crates: Vec::new(),
        containers: Vec::new(),
        items: Vec::new(),
    };
    if let Some(template) = plan.template(&room) {
        room.is_l_shaped = template.options.is_l_shaped;
        wall_up_unused_doorways(&mut room, layout_room, template);
        add_marked_spawns_and_keys(&mut room, template);
        add_marked_containers(plan, &mut room, template);
        if room.kind != RoomKind::Shop {
            add_marked_hazards(plan, &mut room, template);
        }
    }
    room
}

/// Walls up each doorway that has no door, and the middle of each side that has ground there but no doorway.
fn wall_up_unused_doorways(room: &mut Room, layout_room: &LayoutRoom, template: &RoomTemplate) {
    let wall = |doorway: Doorway| doorway.side.doorway_block(doorway.position, 1.0, 0.0);
    for &doorway in &layout_room.doorways {
        if room.doors.iter().all(|door| door.position != doorway.position) {
            room.doorway_walls.push(wall(doorway));
        }
    }
    for side in Side::ALL {
        let middle = layout_room.middle_doorway(side);
        let under_threshold = room.placement.undo(middle.position - side.outward() * 0.5 - up(0.1));
        if layout_room.doorways_on(side).next().is_none() && is_solid_at(template, under_threshold, 0.2) {
            room.doorway_walls.push(wall(middle));
        }
    }
}

fn add_marked_spawns_and_keys(room: &mut Room, template: &RoomTemplate) {
    // Each goes to the center of its tile, or a rotation could tip it over the edge into a tile that was never checked.
    let on_tile_center = |point: &Vec3| room.placement.apply(Tile::at(*point).center(point.y));
    room.spawn_points = template.spawn_points.iter().map(on_tile_center).collect();
    room.items = template.keys.iter().map(|point| (Item::Key, on_tile_center(point))).collect();
    if !matches!(room.kind, RoomKind::Combat | RoomKind::Challenge) {
        let (spawns_needed, _) = RoomTemplate::required_markers(room.kind);
        room.spawn_points.truncate(spawns_needed);
    }
}

fn add_marked_containers(plan: &FloorPlan, room: &mut Room, template: &RoomTemplate) {
    let mut rng = plan.room_rng("marked", room);
    for (kind, markers) in [(ContainerKind::Chest, &template.chests), (ContainerKind::Pot, &template.pots)] {
        for &marker in markers {
            let container = roll_container(plan, room, kind, room.placement.apply(marker), &mut rng);
            room.containers.push(container);
        }
    }
}

fn add_marked_hazards(plan: &FloorPlan, room: &mut Room, template: &RoomTemplate) {
    for marker in &template.hazards {
        // Validation of the scene reports a marker that names an unknown hazard.
        let Some(definition) = plan.content.hazards.get(&marker.name) else { continue };
        let points = std::iter::once(&marker.position).chain(&marker.waypoints);
        room.hazards.push(Hazard {
            kind: marker.name.clone(),
            route: points.map(|&point| room.placement.apply(point)).collect(),
            radius: definition.radius * marker.scale,
            yaw: yaw_of(room.placement.facing.rotate(heading(marker.yaw))),
            phase: marker.phase,
        });
    }
}

/// The bough markers of a room's scene, in world coordinates.
pub(super) fn bough_markers(plan: &FloorPlan, room: &Room) -> Vec<BoughMarker> {
    let place = |marker: &BoughMarker| BoughMarker {
        start: room.placement.apply(marker.start),
        targets: marker.targets.iter().map(|&target| room.placement.apply(target)).collect(),
        ..marker.clone()
    };
    plan.template(room).into_iter().flat_map(|template| &template.boughs).map(place).collect()
}
