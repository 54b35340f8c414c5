//! Where the bot goes between fights. It knows only the rooms it has been in and their doors.

use crate::{
    augment::Stats,
    dungeon::RoomKind,
    math::{Vec3, apart},
    run::Run,
};

pub(super) struct Errand {
    pub goal: Vec3,
    /// The pedestal to take from on arrival, and the slot to take into.
    pub take: Option<(usize, u8)>,
}

/// A better augment if one is in the room; else the portal; else the nearest new room, the boss's last.
pub(super) fn errand(run: &Run) -> Errand {
    let (state, floor) = (run.state(), run.floor());
    if let Some((pedestal, slot)) = best_offer(run) {
        return Errand { goal: state.pedestals[pedestal].at, take: Some((pedestal, slot)) };
    }
    if let Some(portal) = state.portal {
        // The portal wakes only once the player has stood clear of it.
        let clear = run.room().doors.first().map_or(portal, |door| door.at);
        return Errand { goal: if state.is_portal_open() { portal } else { clear }, take: None };
    }
    let mut found = vec![(state.room, None::<Vec3>)];
    let mut next = 0;
    while let Some(&(room, _)) = found.get(next) {
        next += 1;
        for door in floor.room(room).doors.iter().filter(|_| state.has_visited(room)) {
            if found.iter().all(|(known, _)| *known != door.to) {
                found.push((door.to, Some(door.at + door.side.outward() * 3.0)));
            }
        }
    }
    let new = found.iter().filter(|(room, _)| !state.has_visited(*room));
    let chosen = new.min_by_key(|(room, _)| floor.room(*room).kind == RoomKind::Boss);
    let goal =
        chosen.and_then(|(_, inside)| *inside).filter(|&goal| apart(goal, state.player.body.feet) > 0.1);
    Errand { goal: goal.unwrap_or(run.room().centre), take: None }
}

fn best_offer(run: &Run) -> Option<(usize, u8)> {
    let (state, player) = (run.state(), &run.state().player);
    let mut best = (worth(&player.stats) * 1.02, None);
    for (index, pedestal) in
        state.pedestals.iter().enumerate().filter(|(_, pedestal)| pedestal.room == state.room)
    {
        let Some(augment) = &pedestal.augment else { continue };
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
