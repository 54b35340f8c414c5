//! Where the bot goes between fights. It knows only the rooms it has been in, what lies in them, and their doors.

use crate::{
    augment::Stats,
    dungeon::{Door, Lock, RoomId, RoomKind},
    loot::{CacheKind, Item, Pickup},
    math::{Vec3, apart},
    run::Run,
    time::{TICK_RATE, Ticks},
};

/// It uses the map rather than walk through more rooms than this.
const STROLL: usize = 1;
/// After this long without progress, it uses the map to get out of whatever corner it is in.
const LOST: Ticks = Ticks(45 * TICK_RATE);

pub(super) enum Errand {
    Walk(Vec3),
    /// Walk to a pedestal, and take its augment into a slot.
    Take {
        pedestal: usize,
        slot: u8,
    },
    Travel(RoomId),
}

/// What is worth having in the room; else the way down; else what it has dropped; else the nearest new room, the boss's last.
/// `bound_for` is the new room that it has set out for.
pub(super) fn errand(run: &Run, bound_for: &mut Option<(RoomId, Vec3)>) -> Errand {
    let (state, floor) = (run.state(), run.floor());
    let idle = state.now.since(state.tally.last_progress).0;
    if idle % LOST.0 == LOST.0 - 1 && state.can_travel_to(state.room) {
        return Errand::Travel(state.room);
    }
    if let Some((pedestal, slot)) = best_offer(run) {
        return Errand::Take { pedestal, slot };
    }
    let is_here = |at: &Vec3| run.room().depth_inside(*at) > 0.0;
    let is_wanted = |pickup: &&Pickup| {
        pickup.item != Item::Potion
            || state.player.stats.max_health - state.player.health > run.hero().potion * 0.6
    };
    let chests = floor
        .caches()
        .zip(&state.opened)
        .filter(|((_, cache), opened)| cache.kind == CacheKind::Chest && !**opened);
    let things = state
        .pickups
        .iter()
        .filter(is_wanted)
        .map(|pickup| pickup.at)
        .chain(chests.map(|chest| chest.0.1.at));
    let feet = state.player.body.feet;
    if let Some(at) = things.filter(is_here).min_by(|a, b| apart(*a, feet).total_cmp(&apart(*b, feet))) {
        return Errand::Walk(at);
    }
    if let Some(portal) = state.portal.filter(|_| state.has_visited(floor.exit.room)) {
        // The portal wakes only once the player has stood clear of it.
        let clear = run.room().doors.first().map_or(portal, |door| door.at);
        let goal = if state.is_portal_open() { portal } else { clear };
        return if state.room == floor.exit.room {
            Errand::Walk(goal)
        } else {
            Errand::Travel(floor.exit.room)
        };
    }
    let needed = state.pickups.iter().filter(|pickup| matches!(pickup.item, Item::Key | Item::Rune));
    let mut holders = needed.filter_map(|pickup| floor.room_at(pickup.at));
    holders
        .find(|room| state.can_travel_to(room.id))
        .map_or_else(|| onwards(run, bound_for), |room| Errand::Travel(room.id))
}

fn onwards(run: &Run, bound_for: &mut Option<(RoomId, Vec3)>) -> Errand {
    let (state, floor) = (run.state(), run.floor());
    // The way may lead through a room from which another looks nearer, and so back again for ever.
    let is_new =
        |room: RoomId, goal| floor.room_at(goal).is_some_and(|it| it.id == room && !state.has_visited(room));
    if let Some((_, goal)) = bound_for.filter(|&(room, goal)| is_new(room, goal)) {
        return Errand::Walk(goal);
    }
    let opens = |door: &&Door| match floor.link(door.link).lock {
        _ if state.is_open(door.link) => true,
        Lock::Key => state.player.pouch.keys > 0,
        Lock::Seal => state.has_met(run.realm().goal, floor),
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
            Errand::Walk(bound_for.insert((door.to, inside.at - inside.side.outward() * 3.0)).1)
        }
        _ => Errand::Walk(run.room().centre),
    }
}

fn best_offer(run: &Run) -> Option<(usize, u8)> {
    let (state, player) = (run.state(), &run.state().player);
    let mut best = (worth(&player.stats) * 1.02, None);
    for (index, pedestal) in
        state.pedestals.iter().enumerate().filter(|(_, pedestal)| pedestal.room == state.room)
    {
        // It pays at an altar only from what it can spare.
        let price = run.price_of(index);
        let can_pay = price == 0.0 || player.health - price > player.stats.max_health / 2.0;
        let Some(augment) = pedestal.augment.as_ref().filter(|_| can_pay) else { continue };
        for slot in 0..player.worn.len().max(1) as u8 {
            let worth = worth(&player.stats_after_taking(augment, slot));
            if worth > best.0 {
                best = (worth, Some((index, slot)));
            }
        }
    }
    best.1
}

/// Damage dealt before dying, roughly, for a player who holds the trigger.
fn worth(stats: &Stats) -> f32 {
    stats.damage * stats.rate * stats.off_beat() * stats.max_health / (1.0 - stats.defense)
        * stats.speed.sqrt()
}
