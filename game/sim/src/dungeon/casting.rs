//! Which scene stands on each cell, and which way round.

use super::{Depth, Plan, RoomId, RoomKind, RoomTemplate, Side, grid::Layout};
use crate::content::{Choice, Content, RoomList};

/// A scene and a facing for each room. No scene repeats until those that fit are used up.
pub(super) fn choose_scenes<'a>(plan: &Plan<'a>, layout: &Layout) -> Result<Vec<(&'a str, Side)>, String> {
    let list = &plan.content.room_lists[&plan.realm.rooms];
    let mut dice = plan.seed.derive("scenes", 0).dice();
    let mut chosen: Vec<(&str, Side)> = Vec::new();
    for (id, &(_, kind)) in layout.rooms.iter().enumerate() {
        let doors: Vec<Side> =
            Side::ALL.into_iter().filter(|&side| layout.linked(RoomId(id), side).is_some()).collect();
        let fitting = candidates(plan.content, list.of(kind), plan.depth, &doors);
        let uses = |candidate: &Candidate| chosen.iter().filter(|(name, _)| *name == candidate.name).count();
        let fewest = fitting.iter().map(uses).min();
        let weight =
            |candidate: &Candidate| if Some(uses(candidate)) == fewest { candidate.weight } else { 0.0 };
        let scene = dice.weighted(&fitting, weight).ok_or_else(|| complaint(kind, plan.depth, &doors))?;
        chosen.push((scene.name, dice.pick(&scene.facings).copied().unwrap_or_default()));
    }
    Ok(chosen)
}

impl RoomList {
    /// Fails unless it has a scene for every cell that a floor at `depth` can have.
    pub(crate) fn prove(&self, content: &Content, depth: Depth) -> Result<(), String> {
        for kind in RoomKind::ALL {
            let is_end = matches!(kind, RoomKind::Treasure | RoomKind::Boss);
            // A scene that could not be read has been reported already.
            let unread = self.of(kind).iter().any(|choice| !content.rooms.contains_key(&choice.name));
            for doors in Side::ALL.chunks(if is_end { 1 } else { Side::ALL.len() }) {
                if !unread && candidates(content, self.of(kind), depth, doors).is_empty() {
                    return Err(complaint(kind, depth, doors));
                }
            }
        }
        Ok(())
    }
}

struct Candidate<'a> {
    name: &'a str,
    weight: f32,
    facings: Vec<Side>,
}

/// The entries of a list that can be drawn at `depth` and turned to have all of `doors`.
fn candidates<'a>(content: &Content, list: &'a [Choice], depth: Depth, doors: &[Side]) -> Vec<Candidate<'a>> {
    let candidate = |choice: &'a Choice| {
        let room = content.rooms.get(&choice.name)?;
        let (terms, facings) = (&room.terms, facings(room, doors));
        let weight = choice.weight * terms.weight;
        (weight > 0.0 && (terms.min_depth..=terms.max_depth).contains(&depth) && !facings.is_empty())
            .then_some(Candidate { name: &choice.name, weight, facings })
    };
    list.iter().filter_map(candidate).collect()
}

fn facings(room: &RoomTemplate, doors: &[Side]) -> Vec<Side> {
    let opens = |facing: Side, door: Side| {
        Side::ALL.iter().any(|&own| room.has_doorway(own) && facing.turn(own.outward()) == door.outward())
    };
    let allowed = room.terms.facings.iter().copied();
    allowed.filter(|&facing| doors.iter().all(|&door| opens(facing, door))).collect()
}

fn complaint(kind: RoomKind, depth: Depth, doors: &[Side]) -> String {
    let doors: Vec<String> = doors.iter().map(Side::to_string).collect();
    format!(
        "its list has no {kind} room that is allowed at depth {} and can be turned to open {}",
        depth.0,
        doors.join(", ")
    )
}
