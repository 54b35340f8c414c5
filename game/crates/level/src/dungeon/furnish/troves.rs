//! Chests and pots, and the bomb that a floor with pots or a secret owes the player.

use super::{planting, site::Site};
use crate::{
    dungeon::{Floor, Lock, Plan, Room},
    loot::{Container, ContainerKind, Item},
    space::CollisionWorld,
};
use ashroot_content::RoomKind;
use ashroot_core::{
    math::{Vec3, distance_xz, yaw_of},
    seed::Rng,
};
use std::f32::consts::TAU;

/// A chest or a pot that faces `middle`, with its contents rolled.
pub(super) fn cache(plan: &Plan, kind: ContainerKind, at: Vec3, middle: Vec3, dice: &mut Rng) -> Container {
    let rolls = if kind == ContainerKind::Chest {
        1 + u32::from(dice.chance(0.4))
    } else {
        u32::from(dice.chance(0.6))
    };
    let holds = (0..rolls)
        .filter_map(|_| plan.content.draw_item(kind == ContainerKind::Chest, dice))
        .map(Item::named)
        .collect();
    Container { kind, position: at, yaw: yaw_of(middle - at), contents: holds }
}

/// One in each secret room, and the realm's count among the fights. Like a tree, a chest has open ground all round.
pub(super) fn scatter_chests(plan: &Plan, rooms: &mut [Room], terrain: CollisionWorld, attempt: u64) {
    let mut dice = plan.seed.derive("chests", attempt).rng();
    let count = dice.count(plan.realm.chests);
    let mut chosen = among_fights(rooms, count, &mut dice);
    chosen.extend(rooms.iter().filter(|room| room.kind == RoomKind::Secret).map(|room| room.id.0));
    for room in chosen {
        let room = &mut rooms[room];
        let place = (0..40).find_map(|_| {
            let share = Vec3::new(dice.plus_minus(1.0), 0.0, dice.plus_minus(1.0));
            planting::stand(room, terrain, room.placement.origin + share.component_mul(&room.half_size), 0.6)
        });
        room.containers
            .extend(place.map(|at| cache(plan, ContainerKind::Chest, at, room.placement.origin, &mut dice)));
    }
}

/// In twos and threes at the foot of walls.
pub(super) fn scatter_pots(plan: &Plan, floor: &mut Floor) {
    let mut dice = plan.seed.derive("pots", 0).rng();
    let count = dice.count(plan.realm.pots);
    for room in among_fights(&floor.rooms, count, &mut dice) {
        let room = &mut floor.rooms[room];
        let site = Site { room, ground: &floor.nav_grid, exit: floor.exit.position };
        let huddle = |yaw: f32| -> Option<Vec<Vec3>> {
            let places: Vec<Vec3> =
                [0.0, 0.075, 0.15].iter().filter_map(|turn| site.edge(yaw + turn)).collect();
            let is_free = |&at: &Vec3| {
                site.is_spare(at, 1.0) && room.hazards.iter().all(|hazard| hazard.distance_to(at) > 0.5)
            };
            let is_spaced =
                places.windows(2).all(|pair| (0.85..2.5).contains(&distance_xz(pair[0], pair[1])));
            (places.len() > 1 && is_spaced && places.iter().all(is_free)).then_some(places)
        };
        for at in (0..30).find_map(|_| huddle(dice.between(0.0, TAU))).into_iter().flatten() {
            room.containers.push(cache(plan, ContainerKind::Pot, at, room.placement.origin, &mut dice));
        }
    }
    let has_pots =
        floor.rooms.iter().flat_map(|room| &room.containers).any(|cache| cache.kind == ContainerKind::Pot);
    let secrets = floor.links.iter().filter(|link| link.lock == Lock::Hidden).count();
    let start = &mut floor.rooms[0];
    let ahead = start.doors.first().map_or(start.center, |door| start.center.lerp(&door.position, 0.4));
    let at =
        floor.nav_grid.nearest_walkable(ahead, 4).map_or(start.center, |tile| floor.nav_grid.footing(tile));
    let bomb = plan.content.bomb().map(|bomb| (Item::named(bomb), at));
    start.items.extend(std::iter::repeat_n(bomb, secrets.max(usize::from(has_pots))).flatten());
}

/// No room comes twice until all have come once.
fn among_fights(rooms: &[Room], count: u32, dice: &mut Rng) -> Vec<usize> {
    let mut fights: Vec<usize> =
        rooms.iter().filter(|room| room.kind == RoomKind::Combat).map(|room| room.id.0).collect();
    dice.shuffle(&mut fights);
    fights.into_iter().cycle().take(count as usize).collect()
}
