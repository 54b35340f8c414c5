//! The texts that say where the run is and what is left to do there.

use ashroot_content::{Goal, RoomKind};
use ashroot_core::math::distance_xz;
use ashroot_language::{Language, tr};
use ashroot_level::{dungeon::Lock, loot::Item};
use ashroot_sim::run::{PlayerView, Run};

/// How near a door or the stairs must be to get a hint, in metres.
const HINT_DISTANCE: f32 = 6.0;

pub(super) fn floor_text(run: &Run, language: &Language) -> String {
    let number = run.world().floor_state.depth.0 + 1;
    if run.is_endless() {
        tr!(language, "floor", number = number)
    } else {
        tr!(language, "floor.of", number = number, count = run.floors().len())
    }
}

pub(super) fn objective_text(view: PlayerView, language: &Language) -> String {
    let goal = goal_text(view, language);
    if view.world().unranked { tr!(language, "goal-unranked", goal = goal).trim().to_owned() } else { goal }
}

/// A count has a line of its own, since the panel is narrow and would wrap in the middle of it.
fn goal_text(view: PlayerView, language: &Language) -> String {
    let world = view.world();
    let floor = view.floor();
    if floor.rooms.iter().all(|room| room.kind != RoomKind::Boss) {
        return String::new();
    }
    if world.floor_state.open_exit.is_some() {
        return tr!(language, if floor.exit.is_stairs { "goal-stairs" } else { "goal-portal" });
    }
    let is_sealed = floor
        .links
        .iter()
        .any(|link| link.lock == Lock::Seal && !world.floor_state.is_open(link.lock_door.link));
    if !is_sealed {
        return tr!(language, "goal-boss");
    }
    match view.realm().goal {
        Goal::AllEnemies => {
            tr!(language, "goal-enemies", count = world.floor_state.fights_left(floor))
        }
        Goal::Runes(_) if !view.is_goal_met() => {
            let runes: u32 = world.players.iter().map(|player| player.inventory.runes).sum();
            tr!(language, "goal-runes", number = runes, count = floor.count(&Item::Rune))
        }
        Goal::Runes(_) | Goal::Boss => tr!(language, "goal-seal"),
    }
}

/// The id of the message that explains what the player is standing near. Mostly there is none.
pub(super) fn prompt_id(view: PlayerView, is_new_player: bool) -> Option<&'static str> {
    let world = view.world();
    let floor = view.floor();
    if view.pedestal_in_reach().is_some() {
        return None;
    }
    if view.is_switch_in_reach() {
        return Some("prompt-switch");
    }
    let is_near = |position| {
        world.floor_state.fight.is_none() && distance_xz(position, view.player().body.feet) < HINT_DISTANCE
    };
    let closed_door = floor
        .links
        .iter()
        .find(|link| !world.floor_state.is_open(link.lock_door.link) && is_near(link.lock_door.position));
    if let Some(hint) = closed_door.and_then(|link| lock_hint(view, link.lock)) {
        return Some(hint);
    }
    if floor.exit.is_stairs && is_near(floor.exit.position) && world.floor_state.open_exit.is_none() {
        return Some("prompt-stairs-closed");
    }
    match view.room().kind {
        RoomKind::Boss if world.floor_state.open_exit.is_some() && floor.exit.is_stairs => {
            Some("prompt-stairs")
        }
        RoomKind::Boss if world.loot.choices_in_room(view.player().room) > 1 => Some("prompt-reward"),
        RoomKind::Boss if world.floor_state.open_exit.is_some() => Some("prompt-portal"),
        RoomKind::Start if is_new_player && world.floor_state.depth.0 == 0 => Some("prompt-controls"),
        _ => None,
    }
}

/// Says how to open a closed door, unless the player can already open it.
fn lock_hint(view: PlayerView, lock: Lock) -> Option<&'static str> {
    let goal = view.realm().goal;
    match lock {
        Lock::Key if view.player().inventory.keys == 0 => Some("prompt-locked"),
        Lock::Seal if goal == Goal::AllEnemies => Some("prompt-sealed-enemies"),
        Lock::Seal if !view.is_goal_met() => Some("prompt-sealed-runes"),
        Lock::Hidden => Some("prompt-cracked"),
        Lock::None | Lock::Key | Lock::Seal => None,
    }
}
