//! Finds the triggers that a player cannot set off, such as a switch behind its own gate.

use super::{RoomElement, RoomError, nav};
use crate::space::{Cylinder, Solids};
use ashroot_content::{HazardDef, RoomTemplate, Table, Trigger, TriggerCause};
use ashroot_core::math::{Vec3, up};

/// A player may come in by any doorway, so every trigger must be within reach from each.
pub(super) fn find_unreachable(template: &RoomTemplate, hazards: &Table<HazardDef>) -> Vec<RoomError> {
    let from_first_bad_doorway = template.valid_doorways().find_map(|doorway| {
        let unfired = unfired_triggers(template, hazards, doorway.position - doorway.side.outward() * 0.5);
        (!unfired.is_empty()).then_some((doorway.side, unfired))
    });
    let Some((side, unfired)) = from_first_bad_doorway else { return Vec::new() };
    let error = |index: usize| RoomError {
        message: format!(
            "has a {} that a player who comes in by the {side} doorway cannot get to; move it, or clear the way",
            match template.triggers[index].cause {
                TriggerCause::Volume { .. } => "trigger volume",
                TriggerCause::Switch { .. } => "switch",
                TriggerCause::Breakable { .. } => "breakable",
            }
        ),
        culprit: Some(RoomElement::Trigger(index)),
    };
    unfired.into_iter().map(error).collect()
}

/// Fires every trigger within reach of `start`, which may open the way to more. Returns those that are left.
fn unfired_triggers(template: &RoomTemplate, hazards: &Table<HazardDef>, start: Vec3) -> Vec<usize> {
    let mut unfired: Vec<usize> = (0..template.triggers.len()).collect();
    while !unfired.is_empty() {
        let barriers = unfired.iter().flat_map(|&index| template.triggers[index].barriers());
        let solids = Solids::new(nav::all_solids(template, 0).into_iter().chain(barriers.cloned()).collect());
        let nav_grid = nav::nav_grid_from(template, &solids, hazards, start);
        let ground = || nav_grid.nodes().iter().filter(|node| !node.is_pit());
        let count_before = unfired.len();
        unfired.retain(|&index| {
            !ground().any(|node| can_fire(&template.triggers[index], node.position, &solids))
        });
        if unfired.len() == count_before {
            break;
        }
    }
    unfired
}

fn can_fire(trigger: &Trigger, feet: Vec3, all_solids: &Solids) -> bool {
    let middle = feet + up(Cylinder::PLAYER.height / 2.0);
    let TriggerCause::Breakable { solids, .. } = &trigger.cause else {
        return trigger.cause.is_reached_from(middle);
    };
    solids.iter().any(|solid| {
        let to_center = (solid.min + solid.max) / 2.0 - middle;
        let hit = all_solids.without_doors().raycast(middle, to_center);
        hit.is_none_or(|fraction| solid.contains(middle + to_center * fraction, 0.05))
    })
}
