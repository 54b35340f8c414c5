//! Items on the ground: how they come out of containers, land, and are picked up.

use super::items;
use crate::{
    context::TickContext,
    event::Event,
    world::{FloorState, Loot, Pickup, Player, living},
};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, move_towards, up},
    range::Span,
    time::DT,
};
use ashroot_level::{
    dungeon::Room,
    loot::{ContainerKind, Item},
    space::CollisionWorld,
};
use std::f32::consts::TAU;

/// Metres within which an item is picked up.
const PICKUP_REACH: f32 = 1.5;
/// Metres within which a chest opens.
const CHEST_REACH: f32 = 2.8;
/// Metres a second at which an enemy's drops fly to a player.
const DROP_SPEED: f32 = 24.0;
/// Metres from a container within which its contents land.
const CONTENTS_DISTANCE: Span = Span::new(1.3, 2.0);

/// Each pickup goes to the nearest player who wants it.
pub fn collect(
    players: &mut [Player],
    loot: &mut Loot,
    floor_state: &FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let nav_grid = &context.floor.nav_grid;
    loot.pickups.retain_mut(|pickup| {
        if !pickup.air_timer.count_down() {
            return true;
        }
        let is_flying = pickup.is_drop && floor_state.fight.is_none();
        let distance = |player: &&Player| distance_xz(player.body.feet, pickup.position);
        let collector = living(players)
            .filter(|player| player.wants_item(&pickup.item, context.content))
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let Some(collector) = collector.map(|player| player.id.index()) else {
            // A drop that nobody wants comes down where it is, and stays.
            if is_flying {
                pickup.position =
                    nav_grid.nearest_walkable(pickup.position, 8).unwrap_or(players[0].body.feet);
                pickup.is_drop = false;
            }
            return true;
        };
        let player = &mut players[collector];
        if is_flying {
            pickup.position = move_towards(pickup.position, player.body.feet, DROP_SPEED * DT);
        }
        if !is_within_reach(player, pickup.position, PICKUP_REACH) {
            return true;
        }
        events.push(Event::PickedUp {
            player: player.id,
            item: pickup.item.clone(),
            position: pickup.position,
        });
        items::receive(player, &pickup.item, context, events);
        false
    });
}

/// A chest opens when a player is near, with no solid between them.
pub fn open_chests(
    players: &[Player],
    loot: &mut Loot,
    collision: CollisionWorld,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    let is_reached = |chest: Vec3| {
        living(players).any(|player| {
            is_within_reach(player, chest, CHEST_REACH) && collision.is_clear(player.eye(), chest + up(1.0))
        })
    };
    open_containers(ContainerKind::Chest, is_reached, loot, context, events);
}

/// Opens the containers of a kind whose position passes a test, and throws out their contents.
pub fn open_containers(
    kind: ContainerKind,
    is_reached: impl Fn(Vec3) -> bool,
    loot: &mut Loot,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    for (index, (room, container)) in context.floor.containers().enumerate() {
        if container.kind == kind && !loot.opened[index] && is_reached(container.position) {
            loot.opened[index] = true;
            events.push(Event::ContainerOpened { kind, position: container.position });
            scatter(container.contents.clone(), container.position, CONTENTS_DISTANCE, room, loot, context);
        }
    }
}

/// Throws items a random distance from a point, and returns their pickups. They land on safe ground in the room
/// that the point is in, or in `nearby_room` if the point is in a corridor.
pub fn scatter<'a>(
    items: Vec<Item>,
    from: Vec3,
    distance: Span,
    nearby_room: &Room,
    loot: &'a mut Loot,
    context: &TickContext,
) -> &'a mut [Pickup] {
    let nav_grid = &context.floor.nav_grid;
    let room = context.floor.room_at(from).unwrap_or(nearby_room);
    let mut rng = context.setup.seed.derive("scatter", context.now.0.into()).rng();
    let is_safe = |point: Vec3| {
        room.distance_inside(point) > 2.0 && room.hazards.iter().all(|hazard| hazard.distance_to(point) > 0.7)
    };
    let first = loot.pickups.len();
    for item in items {
        let wanted = from + heading(rng.between(0.0, TAU)) * rng.span(distance);
        let landing = nav_grid.nearest_walkable_where(wanted, 5, is_safe).unwrap_or(room.center);
        loot.pickups.push(Pickup::thrown(item, from + up(0.5), landing));
    }
    &mut loot.pickups[first..]
}

fn is_within_reach(player: &Player, point: Vec3, reach: f32) -> bool {
    distance_xz(point, player.body.feet) < reach && (point.y - player.body.feet.y).abs() < 1.5
}
