//! The texts that say where the run is and what is left to do there.

use ashroot_content::{Goal, RoomKind};
use ashroot_core::math::distance_xz;
use ashroot_level::{dungeon::Lock, loot::Item};
use ashroot_sim::run::{PlayerView, Run};

/// How near a door or the stairs must be to get a hint, in metres.
const HINT_DISTANCE: f32 = 6.0;

pub(super) fn floor_text(run: &Run) -> String {
    let number = run.world().floor_state.depth.0 + 1;
    if run.is_endless() {
        format!("Floor {number}")
    } else {
        format!("Floor {number} of {}", run.floors().len())
    }
}

pub(super) fn objective_text(view: PlayerView) -> String {
    let suffix = if view.world().unranked { " (unranked)" } else { "" };
    goal_text(view) + suffix
}

/// A count has a line of its own, since the panel is narrow and would wrap in the middle of it.
fn goal_text(view: PlayerView) -> String {
    let world = view.world();
    let floor = view.floor();
    if floor.rooms.iter().all(|room| room.kind != RoomKind::Boss) {
        return String::new();
    }
    if world.floor_state.open_exit.is_some() {
        return format!("Reach the {}", if floor.exit.is_stairs { "stairs" } else { "portal" });
    }
    let is_sealed = floor
        .links
        .iter()
        .any(|link| link.lock == Lock::Seal && !world.floor_state.is_open(link.lock_door.link));
    if !is_sealed {
        return "Beat the boss".to_owned();
    }
    match view.realm().goal {
        Goal::AllEnemies => {
            format!("Kill every enemy\nFights left: {}", world.floor_state.fights_left(floor))
        }
        Goal::Runes(_) if !view.is_goal_met() => {
            let runes: u32 = world.players.iter().map(|player| player.inventory.runes).sum();
            format!("Gather the runes\n{runes} of {}", floor.count(&Item::Rune))
        }
        Goal::Runes(_) | Goal::Boss => "Bring the runes to the boss's seal".to_owned(),
    }
}

/// Explains what the player is standing near, with controls in braces. Mostly it is empty.
pub(super) fn hint_text(view: PlayerView, is_new_player: bool) -> &'static str {
    let world = view.world();
    let floor = view.floor();
    if view.pedestal_in_reach().is_some() {
        return "";
    }
    if view.is_switch_in_reach() {
        return "{take}  use";
    }
    let is_near = |position| {
        world.floor_state.fight.is_none() && distance_xz(position, view.player().body.feet) < HINT_DISTANCE
    };
    let closed_door = floor
        .links
        .iter()
        .find(|link| !world.floor_state.is_open(link.lock_door.link) && is_near(link.lock_door.position));
    if let Some(hint) = closed_door.and_then(|link| lock_hint(view, link.lock)) {
        return hint;
    }
    if floor.exit.is_stairs && is_near(floor.exit.position) && world.floor_state.open_exit.is_none() {
        return "The stairs open when the boss is dead";
    }
    match view.room().kind {
        RoomKind::Boss if world.floor_state.open_exit.is_some() && floor.exit.is_stairs => {
            "Reach the stairs.      {map}  map and travel"
        }
        RoomKind::Boss if world.loot.choices_in_room(view.player().room) > 1 => {
            "Choose a reward, then step into the portal"
        }
        RoomKind::Boss if world.floor_state.open_exit.is_some() => "Step into the portal",
        RoomKind::Start if is_new_player && world.floor_state.depth.0 == 0 => {
            "{move}  move      {jump}  jump      {dash}  dash      {fire}  fire\n\
             {take}  take      {map}  map and journal      {pause}  pause"
        }
        _ => "",
    }
}

/// Says how to open a closed door, unless the player can already open it.
fn lock_hint(view: PlayerView, lock: Lock) -> Option<&'static str> {
    let goal = view.realm().goal;
    match lock {
        Lock::Key if view.player().inventory.keys == 0 => {
            Some("Locked. The key lies in one of this floor's fights")
        }
        Lock::Seal if goal == Goal::AllEnemies => Some("Sealed until every other enemy is dead"),
        Lock::Seal if !view.is_goal_met() => Some("Sealed. Bring all the runes"),
        Lock::Hidden => Some("This wall is cracked. A bomb would open it"),
        Lock::None | Lock::Key | Lock::Seal => None,
    }
}
