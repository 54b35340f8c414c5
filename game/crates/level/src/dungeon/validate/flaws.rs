//! Finds what does not keep a room from being played, but would not play as it looks in the editor.

use super::{RoomElement, RoomError, format_position, nav};
use crate::space::{NavGrid, Solids};
use ashroot_content::{Content, RoomTemplate};
use ashroot_core::math::Vec3;

/// A spawn marker may be this many metres above or below the ground on which its enemy appears.
const MAX_SPAWN_HEIGHT_ERROR: f32 = 1.0;

/// Ground with no way back is taken to be meant as a pit if it is at least this many metres below the doorways.
const MIN_PIT_DEPTH: f32 = 2.0;
/// A player can take nothing that is more than this many metres above their ground.
const MAX_REACH: f32 = 2.5;

/// Each message follows the name of its culprit, and says what to do.
pub fn find_flaws(template: &RoomTemplate, content: &Content) -> Vec<RoomError> {
    let nav_grid =
        nav::build_nav_grid(template, &Solids::new(nav::all_solids(template, 0)), &content.hazards);
    let mut flaws = find_dead_ends(template, &nav_grid);
    let mut spawns: Vec<(RoomElement, Vec3)> =
        (0..).map(RoomElement::Spawn).zip(template.spawn_points.iter().copied()).collect();
    for (owner, trigger) in template.triggers.iter().enumerate() {
        let own = trigger.spawns.iter().enumerate();
        spawns.extend(own.map(|(index, spawn)| (RoomElement::TriggerSpawn(owner, index), spawn.position)));
    }
    flaws.extend(spawns.into_iter().filter_map(|(marker, position)| {
        Some(RoomError { message: why_spawn_moves(position, &nav_grid)?, culprit: Some(marker) })
    }));
    let loot = (0..).map(RoomElement::Loot).zip(&template.loot);
    let chests = (0..).map(RoomElement::Chest).zip(&template.chests);
    for (marker, &position) in loot.chain(chests).chain((0..).map(RoomElement::Key).zip(&template.keys)) {
        let above = nav_grid.walkable_level(position).map_or(0.0, |ground| position.y - ground.position.y);
        if above > MAX_REACH {
            let message = format!(
                "is {above:.1} m above the nearest ground that can be walked to; put it on that ground"
            );
            flaws.push(RoomError { message, culprit: Some(marker) });
        }
    }
    flaws
}

fn why_spawn_moves(marker: Vec3, nav_grid: &NavGrid) -> Option<String> {
    let above = marker.y - nav_grid.walkable_level(marker)?.position.y;
    if above > MAX_SPAWN_HEIGHT_ERROR {
        Some(format!(
            "will spawn its enemy {above:.1} m below itself, on the nearest ground that can be walked to; put it on that \
             ground, or give its own a ramp or stairs"
        ))
    } else if -above > MAX_SPAWN_HEIGHT_ERROR {
        Some(format!(
            "is {:.1} m under the ground on which its enemy will spawn; raise it to that ground",
            -above
        ))
    } else {
        None
    }
}

/// Reports each solid once that looks like ground, but counts as a pit because there is no way back from it.
fn find_dead_ends(template: &RoomTemplate, nav_grid: &NavGrid) -> Vec<RoomError> {
    let mut dead_ends: Vec<RoomError> = Vec::new();
    for node in nav_grid.nodes().iter().filter(|node| node.is_pit() && node.position.y > -MIN_PIT_DEPTH) {
        let culprit = template
            .solids
            .iter()
            .position(|solid| solid.contains(node.position, 0.3))
            .map(RoomElement::Solid);
        if dead_ends.iter().all(|known| known.culprit != culprit) {
            let message = format!(
                "is ground at {} that a player can get to and never leave, so landing on it counts as a fall; add a ramp, \
                 steps or a launch tile, or wall it off",
                format_position(node.position)
            );
            dead_ends.push(RoomError { message, culprit });
        }
    }
    dead_ends
}
