//! Rooms on their plots: doors, plugs, and what their scenes mark.

use super::troves;
use crate::{
    dungeon::{
        Door, Link, LinkId, Lock, Plan, Room, RoomId,
        layout::{Inside, Layout, Passage, Plot, placed},
    },
    hazard::Hazard,
    loot::{ContainerKind, Item},
    space::Tile,
};
use ashroot_content::{Mouth, RoomKind, RoomTemplate, Side};
use ashroot_core::math::{Vec3, heading, yaw_of};

pub(super) fn stage(plan: &Plan, layout: &Layout) -> (Vec<Room>, Vec<Link>) {
    let mut doors = vec![Vec::new(); layout.plots.len()];
    let link = |(index, passage): (usize, &Passage)| {
        let [guarding, guarded] = [0, 1].map(|end| {
            let ((room, Mouth { side, at }), to) = (passage.ends[end], passage.ends[1 - end].0);
            let door = Door { to, link: LinkId(index), side, position: at };
            doors[room.0].push(door);
            door
        });
        Link { a: guarded.to, b: guarding.to, path: passage.path.clone(), lock: passage.lock, guarded }
    };
    let links = layout.passages.iter().enumerate().map(link).collect();
    (doors.into_iter().enumerate().map(|(id, doors)| room(plan, layout, RoomId(id), doors)).collect(), links)
}

fn room(plan: &Plan, layout: &Layout, id: RoomId, mut doors: Vec<Door>) -> Room {
    let (plot, is_hidden) =
        (&layout.plots[id.0], |door: &Door| layout.passages[door.link.0].lock == Lock::Hidden);
    // A cracked wall is thicker than a gate.
    let gate = |door: &Door| door.side.filling(door.position, if is_hidden(door) { 1.0 } else { 0.25 }, 0.25);
    doors.sort_by_key(|door| door.side as u8);
    let mut room = Room {
        id,
        kind: plot.kind,
        cell: plot.cell,
        scene: if let Inside::Scene(name) = &plot.inside { Some(name.clone()) } else { None },
        placement: plot.placement,
        half_size: plot.half,
        center: plot.placement.origin,
        gates: doors.iter().map(gate).collect(),
        doors,
        plugs: Vec::new(),
        spawn_points: Vec::new(),
        enemies: Vec::new(),
        trees: Vec::new(),
        pedestals: Vec::new(),
        hazards: Vec::new(),
        crates: Vec::new(),
        containers: Vec::new(),
        items: Vec::new(),
    };
    if let Some(scene) = plan.template(&room) {
        plug(&mut room, plot, scene);
        mark(plan, &mut room, scene);
    }
    room
}

/// Walls up each doorway that is not in use, and the middle of each side that has none.
fn plug(room: &mut Room, plot: &Plot, scene: &RoomTemplate) {
    let mouths: Vec<Mouth> = scene.mouths().map(|mouth| placed(mouth, plot.placement)).collect();
    let blind = Side::ALL.into_iter().filter(|&side| mouths.iter().all(|mouth| mouth.side != side));
    let unused =
        mouths.iter().copied().filter(|mouth| room.doors.iter().all(|door| door.position != mouth.at));
    let shut = unused.chain(blind.map(|side| plot.middle_of(side)));
    room.plugs = shut.map(|mouth| mouth.side.filling(mouth.at, 1.0, 0.0)).collect();
}

fn mark(plan: &Plan, room: &mut Room, scene: &RoomTemplate) {
    let (placement, mut dice) = (room.placement, plan.seed.derive("marked", room.id.0 as u64).rng());
    // Each goes to the middle of its tile, or a turn could tip it over the edge into one that was never checked.
    let on_tile = |point: &Vec3| placement.apply(Tile::at(*point).centre(point.y));
    let spawns = if matches!(room.kind, RoomKind::Combat | RoomKind::Challenge) {
        usize::MAX
    } else {
        RoomTemplate::markers_of(room.kind).0
    };
    room.spawn_points = scene.spawn_points.iter().take(spawns).map(on_tile).collect();
    room.items = scene.keys.iter().map(|at| (Item::Key, on_tile(at))).collect();
    for (kind, places) in [(ContainerKind::Chest, &scene.chests), (ContainerKind::Pot, &scene.pots)] {
        for &at in places {
            room.containers.push(troves::cache(plan, kind, placement.apply(at), placement.origin, &mut dice));
        }
    }
    if room.kind == RoomKind::Shop {
        return;
    }
    // A name that is on no shelf is a flaw of the scene, which its check reports.
    for (mark, kind) in
        scene.hazards.iter().filter_map(|mark| Some((mark, plan.content.hazards.get(&mark.name)?)))
    {
        let route =
            [&mark.at].into_iter().chain(&mark.waypoints).map(|&point| placement.apply(point)).collect();
        room.hazards.push(Hazard {
            yaw: yaw_of(placement.facing.turn(heading(mark.yaw))),
            phase: mark.phase,
            ..Hazard::new(&mark.name, kind.radius * mark.scale, route)
        });
    }
}
