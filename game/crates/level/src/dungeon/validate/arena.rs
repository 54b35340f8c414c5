//! Finds the phases of a boss fight in which its room cannot be played.

use super::{RoomElement, RoomError, nav};
use crate::space::Solids;
use ashroot_content::{ArenaPart, HazardDef, RoomTemplate, Table};

/// A player needs this many square metres to dodge in.
const MIN_AREA: usize = 200;

pub(super) fn find_errors(template: &RoomTemplate, hazards: &Table<HazardDef>) -> Vec<RoomError> {
    let Some(&spawn) = template.spawn_points.first() else { return Vec::new() };
    let changes_solids = |&phase: &u32| {
        template
            .arena_parts
            .iter()
            .any(|part| !part.solids.is_empty() && part.stands_in(phase) != part.stands_in(phase - 1))
    };
    let error_in = |phase: u32| {
        let solids = template.solids_in_phase(phase, nav::all_solids(template, 0).iter(), Clone::clone);
        let nav_grid = nav::nav_grid_from(template, &Solids::new(solids), hazards, spawn);
        let area = nav_grid.walkable_area();
        let message = if nav_grid.walkable_level(spawn).is_none() {
            format!(
                "has no ground at its boss's spawn marker in phase {phase}; leave some there in every phase"
            )
        } else if area < MIN_AREA {
            format!(
                "has {area} square metres that can be walked to from its boss's spawn marker in phase {phase}, and needs {MIN_AREA}"
            )
        } else {
            return None;
        };
        Some(RoomError { message, culprit: Some(RoomElement::Spawn(0)) })
    };
    (1..=ArenaPart::MAX_PHASE).filter(changes_solids).filter_map(error_in).collect()
}
