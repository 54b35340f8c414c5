//! Finds what does not keep a room from being played, but would not play as it looks in the editor.

use super::{RoomElement, RoomError, build_nav_grid, format_position};
use crate::space::{NavGrid, Reachability, Solids, Tile};
use ashroot_content::{Content, HazardEffect, RoomTemplate};
use ashroot_core::math::{Vec3, distance_xz};

/// A spawn marker may be this many metres above or below the ground on which its enemy appears.
const MAX_SPAWN_HEIGHT_ERROR: f32 = 1.0;

/// Each message follows the name of its culprit, and says what to do.
pub fn find_flaws(template: &RoomTemplate, content: &Content) -> Vec<RoomError> {
    let nav_grid = build_nav_grid(template);
    let mut flaws = find_pits(template, &nav_grid, content);
    let mut spawns: Vec<(RoomElement, Vec3)> =
        (0..).map(RoomElement::Spawn).zip(template.spawn_points.iter().copied()).collect();
    for (owner, trigger) in template.triggers.iter().enumerate() {
        let own = trigger.spawns.iter().enumerate();
        spawns.extend(own.map(|(index, spawn)| (RoomElement::TriggerSpawn(owner, index), spawn.position)));
    }
    flaws.extend(spawns.into_iter().filter_map(|(marker, position)| {
        Some(RoomError { message: why_spawn_moves(position, &nav_grid)?, culprit: Some(marker) })
    }));
    flaws
}

fn why_spawn_moves(marker: Vec3, nav_grid: &NavGrid) -> Option<String> {
    let tile = Tile::at(marker);
    let ground = nav_grid.height(tile).filter(|_| nav_grid.reachability(tile) == Reachability::Walking)?;
    let above = marker.y - ground;
    if above > MAX_SPAWN_HEIGHT_ERROR {
        Some(format!(
            "will spawn its enemy {above:.1} m below itself, because enemies walk only on the lowest ground at each \
             point; put it on that ground, or fill the space under it"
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

/// Reports each solid that is the floor of a pit once.
fn find_pits(template: &RoomTemplate, nav_grid: &NavGrid, content: &Content) -> Vec<RoomError> {
    let is_on_launch_tile = |ground: Vec3| {
        template.hazards.iter().any(|marker| {
            content.hazards.get(&marker.name).is_some_and(|hazard| {
                matches!(hazard.effect, HazardEffect::Launch { .. })
                    && distance_xz(marker.position, ground) < hazard.radius * marker.scale
            })
        })
    };
    let solids = Solids::new(template.solids.clone());
    let mut pits: Vec<RoomError> = Vec::new();
    for tile in nav_grid.dead_ends(solids.without_doors(), is_on_launch_tile) {
        let ground = nav_grid.ground_position(tile);
        let culprit =
            template.solids.iter().position(|solid| solid.contains(ground, 0.3)).map(RoomElement::Solid);
        if pits.iter().all(|pit| pit.culprit != culprit) {
            let message = format!(
                "is the floor of a pit at {} that a player can fall into and never leave; add a ramp, steps or a \
                 launch tile, or wall it off",
                format_position(ground)
            );
            pits.push(RoomError { message, culprit });
        }
    }
    pits
}
