//! Locks and their keys, the realm's goal, and the way down.
//!
//! Only dead ends are locked, each has a key, and no key or rune lies behind any lock or seal. The
//! boss's room is never the only way to another. So nothing is out of reach however keys are spent.

use super::site::Site;
use crate::{
    dungeon::{Exit, Floor, FloorError, Lock, Plan, RoomId, layout::Graph},
    loot::Item,
};
use ashroot_content::{Goal, RoomKind};
use ashroot_core::{
    math::{Vec3, distance_xz},
    seed::Rng,
};
use std::cmp::Reverse;

pub(super) fn set(plan: &Plan, floor: &mut Floor) -> Result<(), FloorError> {
    let mut dice = plan.seed.derive("quest", 0).rng();
    let graph = Graph::new(floor.rooms.len(), floor.links.iter().map(|link| [link.a.0, link.b.0]));
    let locked = lock_rooms(plan, floor, &mut dice);
    let is_open = |room: &usize| {
        !locked.contains(room) && !matches!(floor.rooms[*room].kind, RoomKind::Boss | RoomKind::Secret)
    };
    // The start holds nothing, unless there is no other room.
    let open: Vec<usize> = (1..floor.rooms.len()).filter(is_open).collect();
    let fights: Vec<usize> =
        open.iter().copied().filter(|&room| floor.rooms[room].kind == RoomKind::Combat).collect();
    for _ in &locked {
        let room = dice.pick(&fights).copied().unwrap_or_default();
        lay(Item::Key, RoomId(room), floor, &mut dice)?;
    }
    let Some(boss) = floor.rooms.iter().position(|room| room.kind == RoomKind::Boss) else { return Ok(()) };
    if plan.realm.goal != Goal::Boss {
        shut(floor, boss, Lock::Seal);
    }
    floor.exit = exit(plan, floor, boss, false);
    if let (Goal::Runes(runes), false) = (plan.realm.goal, open.is_empty()) {
        let furthest = |among: &[usize], from: &[usize]| {
            let doors = graph.distances(from);
            let crow = |room: usize| distance_xz(floor.rooms[room].center, floor.start) as u32;
            let rank = |room: &usize| (doors[*room], Reverse(graph.doors(*room)), crow(*room));
            among.iter().copied().max_by_key(rank).unwrap_or_default()
        };
        // The stairs are behind the furthest fight. Each rune is as far as it can be from
        // the start, the stairs and the other runes.
        let mut marked = vec![0, furthest(if fights.is_empty() { &open } else { &fights }, &[0])];
        (0..runes).for_each(|_| marked.push(furthest(&open, &marked)));
        floor.exit = exit(plan, floor, marked[1], true);
        for &room in &marked[2..] {
            lay(Item::Rune, RoomId(room), floor, &mut dice)?;
        }
    }
    Ok(())
}

/// Locks the dead ends whose scenes ask for it, and then treasure rooms up to the realm's count.
fn lock_rooms(plan: &Plan, floor: &mut Floor, dice: &mut Rng) -> Vec<usize> {
    let is_lockable = |room: &usize| {
        let room = &floor.rooms[*room];
        room.doors.len() == 1 && matches!(room.kind, RoomKind::Treasure | RoomKind::Altar)
    };
    let asks = |room: &usize| plan.template(&floor.rooms[*room]).is_some_and(|scene| scene.is_locked);
    let (mut locked, mut others): (Vec<usize>, Vec<usize>) =
        (1..floor.rooms.len()).filter(is_lockable).partition(asks);
    others.retain(|&room| floor.rooms[room].kind == RoomKind::Treasure);
    dice.shuffle(&mut others);
    others.truncate((plan.realm.locked_rooms as usize).saturating_sub(locked.len()));
    locked.extend(others);
    locked.iter().for_each(|&room| shut(floor, room, Lock::Key));
    locked
}

fn shut(floor: &mut Floor, room: usize, lock: Lock) {
    for &door in &floor.rooms[room].doors {
        let link = &mut floor.links[door.link.0];
        (link.lock, link.guarded) = (lock, door);
    }
}

/// At the scene's Portal marker, or else in the middle, or beside what stands there.
fn exit(plan: &Plan, floor: &Floor, room: usize, is_stairs: bool) -> Exit {
    let room = &floor.rooms[room];
    let marked = plan.template(room).and_then(|scene| scene.portal).map(|at| room.placement.apply(at));
    let site = Site { room, ground: &floor.nav_grid, exit: room.center };
    let is_fit = |at| {
        let stands = room
            .pedestals
            .iter()
            .map(|offer| offer.position)
            .chain(room.containers.iter().map(|cache| cache.position));
        let mut stands = stands.chain(room.trees.iter().map(|tree| tree.foot));
        site.is_level(at, 2.0, false)
            && stands.all(|other| distance_xz(other, at) > 4.0)
            && site.is_spare(at, 2.0)
            && room.hazards.iter().all(|hazard| hazard.distance_to(at) > 2.5)
    };
    // Stairs keep off the centre, which is where a traveller arrives.
    let level = is_stairs.then(|| floor.nav_grid.nearest_walkable_where(room.center, 10, is_fit)).flatten();
    let at = marked.or(level.map(|tile| floor.nav_grid.footing(tile))).unwrap_or(room.center);
    Exit { room: room.id, position: at, is_stairs }
}

/// Lays an item on safe ground near the middle of a room.
fn lay(item: Item, room: RoomId, floor: &mut Floor, dice: &mut Rng) -> Result<(), FloorError> {
    let room = &mut floor.rooms[room.0];
    let near = room.center + Vec3::new(dice.plus_minus(3.0), 0.0, dice.plus_minus(3.0));
    let is_safe = |at| {
        room.distance_inside(at) > 3.0
            && room.hazards.iter().all(|hazard| hazard.distance_to(at) > 1.0)
            && room.items.iter().all(|lying| distance_xz(lying.1, at) > 1.5)
            && room.pedestals.iter().all(|offer| distance_xz(offer.position, at) > 1.5)
    };
    let tile = floor.nav_grid.nearest_walkable_where(near, 8, is_safe);
    let tile = tile.ok_or_else(|| room.flaw(&format!("has no safe ground for a {}", item.name())))?;
    room.items.push((item, floor.nav_grid.footing(tile)));
    Ok(())
}
