//! Where the bot goes between fights. It knows only the rooms it has been in, what lies in them, and their doors.

use super::wares::{self, Deal, Taste};
use ashroot_level::{dungeon::{Door, Lock, RoomId}, loot::{ContainerKind, Item}};
use ashroot_content::{RoomKind, ItemEffect};
use ashroot_core::{math::{Vec3, distance_xz, horizontal, normalize_or_zero, up}, time::{TICK_RATE, Ticks}};
use ashroot_sim::run::Run;

/// It uses the map rather than walk through more rooms than this.
const STROLL: usize = 1;
/// After this long without progress, it uses the map to get out of whatever corner it is in.
const LOST: Ticks = Ticks(45 * TICK_RATE);
/// A pot within this many metres of a chest is taken to bar the way to it.
const BARRED: f32 = 3.0;

pub(super) enum Errand {
    Walk(Vec3),
    /// Walk to a stand, and take or salvage its ware.
    Take(Deal),
    /// Walk up to a cracked wall or a pot, and toss a bomb.
    Bomb(Vec3),
    Travel(RoomId),
}

/// What is worth having in the room; else the way down; else what it has dropped; else the nearest new room, the boss's last.
/// `bound_for` is the new room that it has set out for.
pub(super) fn errand(run: &Run, bound_for: &mut Option<(RoomId, Vec3)>, taste: Taste) -> Errand {
    let (state, floor) = (run.world(), run.floor());
    let idle = state.now.since(state.stats.last_progress).0;
    if idle % LOST.0 == LOST.0 - 1 && state.can_travel_to(state.room) {
        return Errand::Travel(state.room);
    }
    // A stall may stand behind others. When the map has not helped twice, it does without.
    let deal_in = |room| wares::best_in(run, room, taste).filter(|_| idle < 2 * LOST.0);
    if let Some(deal) = deal_in(state.room) {
        return Errand::Take(deal);
    }
    let is_here = |at: &Vec3| run.room().distance_inside(*at) > 0.0;
    let whole = |kind: ContainerKind| {
        let caches = floor.containers().zip(&state.opened);
        caches.filter(move |((_, cache), opened)| cache.kind == kind && !**opened).map(|cache| cache.0.1.position)
    };
    let pot_before = |chest: Vec3| whole(ContainerKind::Pot).find(|&pot| distance_xz(pot, chest) < BARRED);
    // An item may have been thrown behind pots. It tries for a while, and then does without.
    let is_given_up = |item: &Item| idle > LOST.0 && !is_needed(item);
    let things = state
        .pickups
        .iter()
        .filter(|pickup| is_worth_having(run, &pickup.item) && !is_given_up(&pickup.item))
        .map(|pickup| pickup.position)
        .chain(whole(ContainerKind::Chest).filter(|&chest| pot_before(chest).is_none()));
    let feet = state.player.body.feet;
    if let Some(at) = things.filter(is_here).min_by(|a, b| distance_xz(*a, feet).total_cmp(&distance_xz(*b, feet))) {
        return Errand::Walk(at);
    }
    let is_cracked = |door: &&Door| floor.link(door.link).lock == Lock::Hidden && !state.is_open(door.link);
    let has_bomb = run.content().bomb().is_some_and(|bomb| state.player.inventory.count(bomb) > 0);
    let barring = whole(ContainerKind::Chest).filter(is_here).find_map(pot_before);
    if let Some(pot) = barring.filter(|_| idle < LOST.0 / 2) {
        if let Some(bomb) = state.bombs.first() {
            return Errand::Walk(feet + normalize_or_zero(horizontal(feet - bomb.position)));
        } else if has_bomb {
            let is_in_view = run.collision().is_clear(state.player.eye(), pot + up(0.5));
            return if is_in_view { Errand::Bomb(pot) } else { Errand::Walk(pot) };
        }
    }
    if let Some(wall) = run.room().doors.iter().find(is_cracked).filter(|_| idle < LOST.0 / 2) {
        if !state.bombs.is_empty() {
            return Errand::Walk(wall.position - wall.side.outward() * 10.0);
        } else if has_bomb {
            return Errand::Bomb(wall.position);
        }
    }
    if let Some(portal) = state.portal.filter(|_| state.has_visited(floor.exit.room)) {
        // Last of all it goes back for what it can now afford, or now needs.
        let mut known = floor.rooms.iter().filter(|room| state.can_travel_to(room.id));
        if let Some(room) = known.find(|room| deal_in(room.id).is_some()) {
            return Errand::Travel(room.id);
        }
        // The portal wakes only once the player has stood clear of it.
        let clear = run.room().doors.first().map_or(portal, |door| door.position);
        let goal = if state.is_portal_open() { portal } else { clear };
        return if state.room == floor.exit.room {
            Errand::Walk(goal)
        } else {
            Errand::Travel(floor.exit.room)
        };
    }
    let needed = state.pickups.iter().filter(|pickup| is_needed(&pickup.item));
    let mut holders = needed.filter_map(|pickup| floor.room_at(pickup.position));
    holders
        .find(|room| state.can_travel_to(room.id))
        .map_or_else(|| onwards(run, bound_for), |room| Errand::Travel(room.id))
}

fn is_needed(item: &Item) -> bool {
    matches!(item, Item::Key | Item::Rune)
}

pub(super) fn is_worth_having(run: &Run, item: &Item) -> bool {
    let (state, player) = (run.world(), &run.world().player);
    match run.content().items.get(item.name()).map(|kind| &kind.effect) {
        Some(ItemEffect::Heal(health)) => player.stats.max_health - player.health > health * 0.6,
        _ => state.wants_item(item, run.content()),
    }
}

fn onwards(run: &Run, bound_for: &mut Option<(RoomId, Vec3)>) -> Errand {
    let (state, floor) = (run.world(), run.floor());
    // The way may lead through a room from which another looks nearer, and so back again for ever.
    let is_new =
        |room: RoomId, goal| floor.room_at(goal).is_some_and(|it| it.id == room && !state.has_visited(room));
    if let Some((_, goal)) = bound_for.filter(|&(room, goal)| is_new(room, goal)) {
        return Errand::Walk(goal);
    }
    let opens = |door: &&Door| match floor.link(door.link).lock {
        _ if state.is_open(door.link) => true,
        Lock::Key => state.player.inventory.keys > 0,
        Lock::Seal => state.is_goal_met(run.realm().goal, floor),
        _ => false,
    };
    // Each room, with the door into it from the one before, and the rooms on the way.
    let mut found = vec![(state.room, None::<(RoomId, &Door)>, 0)];
    let mut next = 0;
    while let Some(&(room, _, steps)) = found.get(next) {
        next += 1;
        for door in floor.room(room).doors.iter().filter(|_| state.has_visited(room)).filter(opens) {
            if found.iter().all(|known| known.0 != door.to) {
                found.push((door.to, Some((room, door)), steps + 1));
            }
        }
    }
    let new = found.iter().filter(|(room, ..)| !state.has_visited(*room));
    match new.min_by_key(|(room, ..)| floor.room(*room).kind == RoomKind::Boss) {
        Some(&(_, Some((from, _)), steps)) if steps > STROLL + 1 => Errand::Travel(from),
        Some((_, Some((_, door)), _)) => {
            let inside = floor.far_end(door);
            Errand::Walk(bound_for.insert((door.to, inside.position - inside.side.outward() * 3.0)).1)
        }
        _ => Errand::Walk(run.room().center),
    }
}
