//! Opens locked doors with keys, and the boss's seals with the realm's goal. `bombs.rs` opens cracked walls.

use crate::{
    context::TickContext,
    event::Event,
    world::{FloorState, Player, living_mut},
};
use ashroot_content::Goal;
use ashroot_core::math::distance_xz;
use ashroot_level::{
    dungeon::{LinkId, Lock},
    loot::Item,
};

/// Metres within which a lock takes its key or its runes.
const LOCK_REACH: f32 = 3.5;

pub fn open_locks(
    players: &mut [Player],
    floor_state: &mut FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    if floor_state.fight.is_some() {
        return;
    }
    for (index, link) in context.floor.links.iter().enumerate() {
        if floor_state.is_open(LinkId(index)) {
            continue;
        }
        let mut near = living_mut(players)
            .filter(|player| distance_xz(link.lock_door.position, player.body.feet) < LOCK_REACH);
        match link.lock {
            Lock::Key => {
                if let Some(player) = near.find(|player| player.inventory.keys > 0) {
                    player.inventory.keys -= 1;
                    unlock(LinkId(index), floor_state, context, events);
                }
            }
            Lock::Seal => {
                let should_check_goal = near.next().is_some() || context.realm().goal == Goal::AllEnemies;
                drop(near);
                if should_check_goal && is_goal_met(players, floor_state, context) {
                    break_seals(players, floor_state, context, events);
                }
            }
            Lock::None | Lock::Hidden => {}
        }
    }
}

/// Whether the boss's seals have all that they ask for. The players' runes count together.
pub fn is_goal_met(players: &[Player], floor_state: &FloorState, context: &TickContext) -> bool {
    match context.realm().goal {
        Goal::Boss => true,
        Goal::AllEnemies => floor_state.fights_left(context.floor) == 0,
        Goal::Runes(_) => {
            players.iter().map(|player| player.inventory.runes).sum::<u32>()
                >= context.floor.count(&Item::Rune)
        }
    }
}

pub fn unlock(link: LinkId, floor_state: &mut FloorState, context: &TickContext, events: &mut Vec<Event>) {
    if !floor_state.is_open(link) {
        floor_state.unlocked[link.0] = true;
        let link = context.floor.link(link);
        events.push(Event::Unlocked { lock: link.lock, position: link.lock_door.position });
    }
}

fn break_seals(
    players: &mut [Player],
    floor_state: &mut FloorState,
    context: &TickContext,
    events: &mut Vec<Event>,
) {
    for player in players {
        player.inventory.runes = 0;
    }
    for (index, link) in context.floor.links.iter().enumerate() {
        if link.lock == Lock::Seal {
            unlock(LinkId(index), floor_state, context, events);
        }
    }
}
