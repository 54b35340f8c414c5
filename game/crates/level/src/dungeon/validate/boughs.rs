//! Checks that every bough of a room can be walked, whichever of its targets it grows to.

use super::{RoomElement, RoomError, format_position, nav};
use crate::{
    space::{NavGrid, Solids},
    trees::bough_error,
};
use ashroot_content::RoomTemplate;

/// `nav_grid` is that of the room with each bough grown to its first target.
pub(super) fn find_errors(template: &RoomTemplate, nav_grid: &NavGrid) -> Vec<RoomError> {
    let mut errors: Vec<RoomError> = Vec::new();
    let mut report = |index: usize, problem: String| {
        let culprit = Some(RoomElement::Bough(index));
        if errors.iter().all(|error| error.culprit != culprit) {
            let message =
                format!("has a bough at {} that {problem}", format_position(template.boughs[index].start));
            errors.push(RoomError { message, culprit });
        }
    };

    for (index, marker) in template.boughs.iter().enumerate() {
        if let Some(problem) = marker.targets.iter().find_map(|&target| bough_error(marker, target)) {
            report(index, problem);
        }
    }
    let choices = template.boughs.iter().map(|marker| marker.targets.len()).max().unwrap_or_default();
    for choice in 0..choices {
        let solids = Solids::new(nav::all_solids(template, choice));
        for (index, bough) in nav::straight_boughs(template, choice) {
            if let Some(point) = bough.first_obstruction(solids.without_doors()) {
                report(
                    index,
                    format!(
                        "is blocked at {}; clear the way, or move one of its ends",
                        format_position(point)
                    ),
                );
            }
        }
    }
    for (index, bough) in nav::straight_boughs(template, 0) {
        if let Some(&joint) = bough.spine.iter().find(|&&joint| !nav_grid.is_reachable_near(joint)) {
            report(
                index,
                format!(
                    "a player cannot get to at {}; put one of its ends on the ground",
                    format_position(joint)
                ),
            );
        }
    }
    errors
}
