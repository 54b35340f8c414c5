//! Places pedestals: first those at a scene's loot markers, and once there is a nav grid, those that nothing marks.

use super::{
    offers::{OfferRoller, UnplacedPedestal},
    room_ground::{LOOT_CLEARANCE, RoomGround},
};
use crate::{
    dungeon::{
        floor::{Floor, Lock, PedestalSpawn, Room},
        plan::FloorPlan,
    },
    loot::{Offer, PedestalKind, Price},
};
use ashroot_content::{RoomKind, RoomTemplate};
use ashroot_core::{
    math::{Vec3, distance_xz, heading, normalize_or_zero, right_of, yaw_of},
    rng::Rng,
};
use std::f32::consts::PI;

/// The least metres between two pedestals.
const MIN_SPACING: f32 = 2.6;
/// Metres from a room's center to the pedestals that nothing marks.
const ARC_RADIUS: f32 = 5.5;

/// Puts a pedestal at each loot marker that the room's kind needs. In a cavern they stand in a row across the middle.
pub(super) fn place_at_loot_markers(plan: &FloorPlan, room: &mut Room, offers: &mut OfferRoller) {
    let mut rng = plan.room_rng("loot", room);
    let has_relics = matches!(room.kind, RoomKind::Boss | RoomKind::Altar);
    let from_boss_pool = has_relics || room.kind == RoomKind::Secret;
    let mut relics = if has_relics { offers.roll_relics(&mut rng) } else { Vec::new() };
    let altar_price = plan.realm.altar_price;
    let price = if room.kind == RoomKind::Altar && altar_price > 0.0 {
        Price::Health(altar_price)
    } else {
        Price::Free
    };
    let cavern_markers = [0.0, -4.0, 4.0].map(|x| Vec3::x() * x);
    let markers = plan.template(room).map_or(&cavern_markers[..], |template| &template.loot);
    let (_, loot_needed) = RoomTemplate::required_markers(room.kind);
    for &marker in markers.iter().take(loot_needed) {
        if let Some(offer) = relics.pop().or_else(|| offers.roll_augment(from_boss_pool, &mut rng)) {
            let position = room.placement.apply(marker);
            room.pedestals.push(PedestalSpawn { position, kind: PedestalKind::Pedestal, offer, price });
        }
    }
}

/// Places the supplies, and in a mode with builds also the shop and the relics of challenges and locked rooms.
pub(super) fn place_unmarked(plan: &FloorPlan, floor: &mut Floor, offers: &mut OfferRoller) {
    if floor.rooms.len() == 1 {
        return;
    }
    let mut rng = plan.seed.derive("stands", 0).rng();
    if plan.mode.builds.enabled {
        place_shop_and_relics(floor, offers, &mut rng);
    }
    if plan.mode.ramp.enabled && plan.depth.0 == 0 {
        place_first_choice(floor, offers, &mut plan.seed.derive("first choice", 0).rng());
    }
    place_supplies(floor, offers, &mut rng);
    let is_last_floor = !plan.mode.endless && plan.depth.0 as usize + 1 >= plan.mode.floors.len();
    if plan.mode.builds.enabled && plan.mode.builds.engraving && !is_last_floor {
        place_engraving_anvil(floor);
    }
}

/// Puts the anvil at the end of the row of the boss's rewards, where nobody who takes one can miss it.
fn place_engraving_anvil(floor: &mut Floor) {
    let Some(room) = floor.rooms.iter().find(|room| room.kind == RoomKind::Boss) else { return };
    let rewards: Vec<Vec3> = room.pedestals.iter().map(|pedestal| pedestal.position).collect();
    let middle = rewards.iter().sum::<Vec3>() / rewards.len().max(1) as f32;
    let end = rewards.into_iter().max_by(|a, b| distance_xz(*a, middle).total_cmp(&distance_xz(*b, middle)));
    let target = end.map_or(room.center, |end| end + normalize_or_zero(end - middle) * (MIN_SPACING + 1.0));
    place_near(floor, room.id.0, UnplacedPedestal::free(PedestalKind::Anvil, Offer::Engrave), target);
}

/// Puts a choice of relics before a player who has just arrived, and so faces the first door.
fn place_first_choice(floor: &mut Floor, offers: &OfferRoller, rng: &mut Rng) {
    let relics = offers.roll_relics(rng).into_iter();
    let pedestals = relics.map(|relic| UnplacedPedestal::free(PedestalKind::Pedestal, relic)).collect();
    place_in_arc(floor, 0, pedestals, PI);
}

fn place_shop_and_relics(floor: &mut Floor, offers: &mut OfferRoller, rng: &mut Rng) {
    let has_shop_room = floor.rooms.iter().any(|room| room.kind == RoomKind::Shop);
    for room in 0..floor.rooms.len() {
        let doors = &floor.rooms[room].doors;
        let is_locked = doors.len() == 1 && floor.link(doors[0].link).lock == Lock::Key;
        // Relics are rolled for every room. Skipping those that go unused would change what each seed gives.
        let relics = offers.roll_relics(rng);
        let kind = floor.rooms[room].kind;
        if kind == RoomKind::Shop || (kind == RoomKind::Start && !has_shop_room) {
            place_in_arc(floor, room, offers.roll_shop(rng), 0.0);
        } else if kind == RoomKind::Challenge {
            let mut pedestals: Vec<_> = relics
                .into_iter()
                .map(|relic| UnplacedPedestal::free(PedestalKind::Pedestal, relic))
                .collect();
            pedestals
                .insert(pedestals.len() / 2, UnplacedPedestal::free(PedestalKind::Stump, Offer::Challenge));
            place_in_arc(floor, room, pedestals, 0.0);
        } else if kind == RoomKind::Treasure && is_locked {
            replace_treasure(floor, room, relics);
        }
    }
}

/// Deals the supplies out over the combat rooms. One that does not fit goes to the next room, which may be the start.
fn place_supplies(floor: &mut Floor, offers: &OfferRoller, rng: &mut Rng) {
    let mut rooms: Vec<usize> =
        (0..floor.rooms.len()).filter(|&room| floor.rooms[room].kind == RoomKind::Combat).collect();
    rng.shuffle(&mut rooms);
    let combat_room_count = rooms.len();
    rooms.push(0);
    for (index, supply) in offers.roll_supplies(rng).into_iter().enumerate() {
        let offset = heading(rng.plus_minus(PI)) * ARC_RADIUS;
        let first_choice = index % combat_room_count.max(1);
        for &room in rooms.iter().cycle().skip(first_choice).take(rooms.len()) {
            if let Some(position) = find_position(floor, room, floor.rooms[room].center + offset) {
                floor.rooms[room].pedestals.push(supply.place(position));
                break;
            }
        }
    }
}

/// Places pedestals in an arc round the room's center, turned by `turn` radians from the side opposite its first door.
fn place_in_arc(floor: &mut Floor, room: usize, pedestals: Vec<UnplacedPedestal>, turn: f32) {
    let center = floor.rooms[room].center;
    let middle_yaw = floor.rooms[room].doors.first().map_or(0.0, |door| yaw_of(center - door.position));
    let middle_index = (pedestals.len() as f32 - 1.0) / 2.0;
    for (index, pedestal) in pedestals.into_iter().enumerate() {
        let yaw = middle_yaw + turn + (index as f32 - middle_index) * (MIN_SPACING + 0.5) / ARC_RADIUS;
        place_near(floor, room, pedestal, center + heading(yaw) * ARC_RADIUS);
    }
}

/// Puts the first offer on a treasure room's one pedestal, and the next two on new pedestals on either side of it.
fn replace_treasure(floor: &mut Floor, room: usize, offers: Vec<Offer>) {
    let door = floor.rooms[room].doors[0].position;
    let mut offers = offers.into_iter();
    let Some(treasure) = floor.rooms[room].pedestals.first_mut() else { return };
    let Some(first_offer) = offers.next() else { return };
    treasure.offer = first_offer;
    let middle = treasure.position;
    let sideways = right_of(normalize_or_zero(middle - door)) * (MIN_SPACING + 0.4);
    for (offer, target) in offers.zip([middle + sideways, middle - sideways]) {
        place_near(floor, room, UnplacedPedestal::free(PedestalKind::Pedestal, offer), target);
    }
}

/// Places a pedestal as near to `target` as it fits, or leaves it out.
fn place_near(floor: &mut Floor, room: usize, pedestal: UnplacedPedestal, target: Vec3) {
    if let Some(position) = find_position(floor, room, target) {
        floor.rooms[room].pedestals.push(pedestal.place(position));
    }
}

/// The position nearest to `target` where a pedestal has open, safe ground all round and is in nobody's way.
fn find_position(floor: &Floor, room: usize, target: Vec3) -> Option<Vec3> {
    let room = &floor.rooms[room];
    let nav_grid = &floor.nav_grid;
    let ground = RoomGround { room, nav_grid, exit: floor.exit.position };
    let is_suitable = |point: Vec3, level_radius: f32| {
        room.distance_inside(point) > 3.0
            && ground.is_out_of_the_way(point, MIN_SPACING - LOOT_CLEARANCE)
            && room.is_clear_of_hazards(point, 1.5)
            && (room.kind == RoomKind::Shop
                || room.spawn_points.iter().all(|&spawn| distance_xz(spawn, point) > 1.6))
            && nav_grid.has_clearance(point)
            && ground.is_level(point, level_radius.min(1.4), false)
            && ground.is_level(point, level_radius, false)
    };
    // The small search is much quicker, and usually enough. Only a cramped room has a pedestal on a walkway.
    [(3, 2.4), (10, 2.4), (20, 1.4), (32, 0.7)].into_iter().find_map(|(range, level_radius)| {
        nav_grid.nearest_walkable_where(target, range, |point| is_suitable(point, level_radius))
    })
}
