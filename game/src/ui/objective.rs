//! Where the run is, what is left to do there, and what the player carries, in words.

use ashroot_sim::{
    content::Goal,
    dungeon::{Lock, RoomKind},
    loot::Item,
    math::distance_xz,
    run::Run,
};

pub(super) fn floor_number(run: &Run) -> String {
    let number = run.world().depth.0 + 1;
    if run.is_endless() {
        format!("Floor {number}")
    } else {
        format!("Floor {number} of {}", run.floors().len())
    }
}

pub(super) fn objective(run: &Run) -> String {
    goal(run) + if run.world().unranked { " (unranked)" } else { "" }
}

/// A count has a line of its own, since the panel is narrow and would wrap in the middle of it.
fn goal(run: &Run) -> String {
    let (state, floor) = (run.world(), run.floor());
    let is_sealed =
        floor.links.iter().any(|link| link.lock == Lock::Seal && !state.is_open(link.guarded.link));
    match run.realm().goal {
        _ if floor.rooms.iter().all(|room| room.kind != RoomKind::Boss) => String::new(),
        _ if state.portal.is_some() => {
            format!("Reach the {}", if floor.exit.is_stairs { "stairs" } else { "portal" })
        }
        Goal::AllEnemies if is_sealed => {
            format!("Kill every enemy\nFights left: {}", state.fights_left(floor))
        }
        goal @ Goal::Runes(_) if is_sealed && !state.is_goal_met(goal, floor) => {
            format!("Gather the runes\n{} of {}", state.player.inventory.runes, floor.count(&Item::Rune))
        }
        _ if is_sealed => "Bring the runes to the boss's seal".to_owned(),
        _ => "Beat the boss".to_owned(),
    }
}

pub(super) fn pouch(run: &Run) -> String {
    let pouch = &run.world().player.inventory;
    let counts = [("Amber", pouch.amber), ("Keys", pouch.keys), ("Runes", pouch.runes)];
    let carried =
        counts.iter().filter(|(_, count)| *count > 0).map(|(name, count)| format!("{name} {count}"));
    carried.collect::<Vec<_>>().join("      ")
}

/// What the player may wonder about where they stand, with controls in braces.
pub(super) fn hint(run: &Run, is_novice: bool) -> &'static str {
    let (state, floor) = (run.world(), run.floor());
    let is_near = |at| state.fight.is_none() && distance_xz(at, state.player.body.feet) < 6.0;
    let lock = floor.links.iter().find(|link| !state.is_open(link.guarded.link) && is_near(link.guarded.position));
    match (lock.map(|link| link.lock), run.room().kind) {
        _ if run.pedestal_in_reach().is_some() => "",
        (Some(Lock::Key), _) if state.player.inventory.keys == 0 => {
            "Locked. The key lies in one of this floor's fights"
        }
        (Some(Lock::Seal), _) if run.realm().goal == Goal::AllEnemies => {
            "Sealed until every other enemy is dead"
        }
        (Some(Lock::Seal), _) if !state.is_goal_met(run.realm().goal, floor) => "Sealed. Bring all the runes",
        (Some(Lock::Hidden), _) => "This wall is cracked. A bomb would open it",
        _ if floor.exit.is_stairs && is_near(floor.exit.position) && state.portal.is_none() => {
            "The stairs open when the boss is dead"
        }
        (_, RoomKind::Boss) if state.portal.is_some() && floor.exit.is_stairs => {
            "Reach the stairs.      {map}  map and travel"
        }
        (_, RoomKind::Boss) if state.choices_in_room() > 1 => "Choose a reward, then step into the portal",
        (_, RoomKind::Boss) if state.portal.is_some() => "Step into the portal",
        (_, RoomKind::Start) if is_novice && state.depth.0 == 0 => {
            "{move}  move      {jump}  jump      {dash}  dash      {fire}  fire\n\
             {take}  take      {map}  map and journal      {pause}  pause"
        }
        _ => "",
    }
}
