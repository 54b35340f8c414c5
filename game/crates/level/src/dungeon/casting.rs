//! Which scene stands on each plot, and which way round.

use super::{
    Placement,
    layout::{Plot, placed},
};
use ashroot_content::{Choice, Content, Mouth, ROOM_SIZE, RoomKind, RoomList, RoomTemplate, Side};
use ashroot_core::{ids::Depth, math::Vec3, seed::Rng};
use std::collections::BTreeMap;

/// A scene with no more than this share of another's weight is drawn only where that one does not fit.
const RESERVE: f32 = 0.005;

/// Draws the scenes of one floor. No scene repeats until those that fit are used up.
#[derive(Clone)]
pub(super) struct Casting<'a> {
    content: &'a Content,
    pub list: &'a RoomList,
    depth: Depth,
    uses: BTreeMap<&'a str, u32>,
}

/// What a plot asks of its scene.
#[derive(Clone, Copy)]
pub(super) struct Need<'a> {
    pub kind: RoomKind,
    pub doors: &'a [Side],
    pub space: Space,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Space {
    /// A cell of the room grid: 32 m square, with doorways in the middles of its sides.
    Cell,
    /// No larger than this many metres along X and Z.
    Within(Vec3),
    Any,
}

/// A scene, turned.
#[derive(Clone, Copy)]
pub(super) struct Cast<'a> {
    name: &'a str,
    template: &'a RoomTemplate,
    facing: Side,
}

struct Candidate<'a> {
    name: &'a str,
    template: &'a RoomTemplate,
    weight: f32,
    facings: Vec<Side>,
}

impl<'a> Casting<'a> {
    pub fn new(content: &'a Content, list: &'a RoomList, depth: Depth) -> Self {
        // Scenes know no floor below the hundredth, and Endless goes on.
        Self { content, list, depth: depth.min(Depth(99)), uses: BTreeMap::new() }
    }

    pub fn draw(&mut self, need: Need, dice: &mut Rng) -> Result<Cast<'a>, String> {
        let mut fitting = self.candidates(need);
        let heaviest = fitting.iter().map(|scene| scene.weight).fold(0.0, f32::max);
        fitting.retain(|scene| scene.weight > heaviest * RESERVE);
        let uses = |candidate: &Candidate| self.uses.get(candidate.name).copied().unwrap_or_default();
        let fewest = fitting.iter().map(uses).min();
        let weight =
            |candidate: &Candidate| if Some(uses(candidate)) == fewest { candidate.weight } else { 0.0 };
        let scene = dice.weighted(&fitting, weight).ok_or_else(|| self.complaint(need))?;
        let facing = dice.pick(&scene.facings).copied().unwrap_or_default();
        Ok(Cast { name: scene.name, template: scene.template, facing }).inspect(|cast| self.count(cast, 1))
    }

    /// Takes back a draw that found no place.
    pub fn put_back(&mut self, cast: &Cast<'a>) {
        self.count(cast, -1);
    }

    /// The scenes that the list requires, each with the kind that its markers give it.
    pub fn required(&self, dice: &mut Rng) -> Vec<(RoomKind, Cast<'a>)> {
        let cast = |name: &'a String| {
            let template = self.content.rooms.get(name)?;
            let facing = dice.pick(&template.terms.facings).copied()?;
            Some((template.likely_kind(), Cast { name, template, facing }))
        };
        self.list.required.iter().filter_map(cast).collect()
    }

    /// The longer side of the smallest scene of a kind.
    pub fn least_side(&self, kind: RoomKind) -> Result<f32, String> {
        let need = Need { kind, doors: &[], space: Space::Any };
        let sides = self.candidates(need).into_iter().map(|scene| scene.template.half().max() * 2.0);
        sides.reduce(f32::min).ok_or_else(|| self.complaint(need))
    }

    /// Whether the list, or a scene that it names, could not be read. That has been reported already.
    pub fn is_incomplete(&self) -> bool {
        let listed = RoomKind::ALL.iter().flat_map(|&kind| self.list.of(kind)).map(|choice| &choice.name);
        self.list.start.is_empty()
            || listed.chain(&self.list.required).any(|name| !self.content.rooms.contains_key(name))
    }

    /// Fails unless there is a scene for every cell that a grid can have.
    pub fn prove_cells(&self) -> Result<(), String> {
        for kind in RoomKind::ALL {
            let is_end = matches!(kind, RoomKind::Treasure | RoomKind::Boss);
            for doors in Side::ALL.chunks(if is_end { 1 } else { Side::ALL.len() }) {
                let need = Need { kind, doors, space: Space::Cell };
                if self.candidates(need).is_empty() {
                    return Err(self.complaint(need));
                }
            }
        }
        Ok(())
    }

    fn count(&mut self, cast: &Cast<'a>, change: i32) {
        let uses = self.uses.entry(cast.name).or_default();
        *uses = uses.saturating_add_signed(change);
    }

    fn candidates(&self, need: Need) -> Vec<Candidate<'a>> {
        let candidate = |choice: &'a Choice| {
            let template = self.content.rooms.get(&choice.name)?;
            let terms = &template.terms;
            let facings: Vec<Side> =
                terms.facings.iter().copied().filter(|&facing| need.is_met_by(template, facing)).collect();
            let weight = choice.weight * terms.weight;
            (weight > 0.0 && (terms.min_depth..=terms.max_depth).contains(&self.depth) && !facings.is_empty())
                .then_some(Candidate { name: &choice.name, template, weight, facings })
        };
        self.list.of(need.kind).iter().filter_map(candidate).collect()
    }

    fn complaint(&self, Need { kind, doors, space }: Need) -> String {
        let mut text = format!("its list has no {kind} room that is allowed at depth {}", self.depth.0);
        if !doors.is_empty() {
            let doors: Vec<String> = doors.iter().map(Side::to_string).collect();
            text += &format!(" and can be turned to open {}", doors.join(", "));
        }
        match space {
            Space::Cell => {
                text + &format!("; a grid needs {ROOM_SIZE} m squares with doorways in the middle")
            }
            Space::Within(size) => text + &format!(", within {} by {} m", size.x, size.z),
            Space::Any => text,
        }
    }
}

impl Need<'_> {
    fn is_met_by(&self, template: &RoomTemplate, facing: Side) -> bool {
        let size = facing.turn(template.half()).abs() * 2.0;
        let fits = match self.space {
            Space::Cell => size.x == ROOM_SIZE && size.z == ROOM_SIZE,
            Space::Within(most) => size.x <= most.x && size.z <= most.z,
            Space::Any => true,
        };
        let opens = |door: &Side| {
            template.mouths().any(|mouth| {
                mouth.side.turned_by(facing) == *door
                    && (self.space != Space::Cell || mouth.at == mouth.side.threshold())
            })
        };
        fits && self.doors.iter().all(opens)
    }
}

impl Cast<'_> {
    pub fn half(&self) -> Vec3 {
        self.facing.turn(self.template.half()).abs()
    }

    /// Its plot when its middle is at `origin`, and the doorways of that.
    pub fn at(&self, kind: RoomKind, origin: Vec3) -> (Plot, Vec<Mouth>) {
        let placement = Placement { origin, facing: self.facing };
        let mouths = self.template.mouths().map(|mouth| placed(mouth, placement)).collect();
        (Plot::of_scene(kind, self.name, self.template, placement), mouths)
    }
}
