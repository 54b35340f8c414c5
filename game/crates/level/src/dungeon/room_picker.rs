//! Picks the scene and the rotation of each room, from the realm's room list.

use super::{cell::Cell, error::LayoutError, floor::Placement, layout::LayoutRoom};
use ashroot_content::{Choice, Content, ROOM_SIZE, RoomKind, RoomList, RoomTemplate, Side};
use ashroot_core::{ids::Depth, math::Vec3, rng::Rng};
use std::collections::BTreeMap;

/// A scene with at most this fraction of another's weight is a fallback: it is picked only where that one does not fit.
const FALLBACK_WEIGHT_RATIO: f32 = 0.005;
/// Scenes state their depths only up to this one. An endless mode's deeper floors use the same scenes.
const MAX_SCENE_DEPTH: Depth = Depth(99);

/// Picks the scenes of one floor. No scene repeats until all those that fit have been used.
#[derive(Clone)]
pub(super) struct RoomPicker<'a> {
    content: &'a Content,
    list: &'a RoomList,
    depth: Depth,
    /// How often each scene has been picked, by its id.
    use_counts: BTreeMap<&'a str, u32>,
}

/// What a generator asks of a scene.
#[derive(Clone, Copy)]
pub(super) struct SceneRequest<'a> {
    pub kind: RoomKind,
    /// The sides on which the scene must have a doorway, once it is rotated.
    pub door_sides: &'a [Side],
    pub size: SizeLimit<'a>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum SizeLimit<'a> {
    /// Exactly these cells of the room grid, with doorways in the middles of their outer sides. A room of several
    /// cells must have all of those doorways.
    Cells(&'a [Cell]),
    /// No larger than this many metres along X and Z.
    Within(Vec3),
    Any,
}

/// A scene with its rotation, before it has a position.
#[derive(Clone, Copy)]
pub(super) struct PickedScene<'a> {
    id: &'a str,
    template: &'a RoomTemplate,
    facing: Side,
}

/// A scene that meets a request in each of `facings`.
struct Candidate<'a> {
    id: &'a str,
    template: &'a RoomTemplate,
    weight: f32,
    facings: Vec<Side>,
}

impl<'a> RoomPicker<'a> {
    pub fn new(content: &'a Content, list: &'a RoomList, depth: Depth) -> Self {
        Self { content, list, depth: depth.min(MAX_SCENE_DEPTH), use_counts: BTreeMap::new() }
    }

    /// Picks by weight among the least used of the scenes that meet `request`.
    pub fn pick(&mut self, request: SceneRequest, rng: &mut Rng) -> Result<PickedScene<'a>, LayoutError> {
        let mut candidates = self.candidates(request);
        let max_weight = candidates.iter().map(|candidate| candidate.weight).fold(0.0, f32::max);
        candidates.retain(|candidate| candidate.weight > max_weight * FALLBACK_WEIGHT_RATIO);
        let use_count =
            |candidate: &Candidate| self.use_counts.get(candidate.id).copied().unwrap_or_default();
        let min_use_count = candidates.iter().map(use_count).min().unwrap_or_default();
        candidates.retain(|candidate| use_count(candidate) == min_use_count);

        let picked = rng
            .weighted(&candidates, |candidate| candidate.weight)
            .ok_or_else(|| self.no_scene_error(request))?;
        let facing = rng.pick(&picked.facings).copied().unwrap_or_default();
        *self.use_counts.entry(picked.id).or_default() += 1;
        Ok(PickedScene { id: picked.id, template: picked.template, facing })
    }

    /// Undoes the pick of a scene for which the generator found no space.
    pub fn put_back(&mut self, scene: &PickedScene) {
        if let Some(count) = self.use_counts.get_mut(scene.id) {
            *count = count.saturating_sub(1);
        }
    }

    /// The scenes that the list requires, each in a random rotation and with the kind that its markers suggest.
    pub fn pick_required(&self, rng: &mut Rng) -> Vec<(RoomKind, PickedScene<'a>)> {
        let mut scenes = Vec::new();
        for id in &self.list.required {
            if let Some(template) = self.content.rooms.get(id)
                && let Some(&facing) = rng.pick(&template.options.facings)
            {
                scenes.push((template.likely_kind(), PickedScene { id, template, facing }));
            }
        }
        scenes
    }

    /// The side of the smallest square that holds some scene of `kind`, in metres.
    pub fn min_scene_size(&self, kind: RoomKind) -> Result<f32, LayoutError> {
        let request = SceneRequest { kind, door_sides: &[], size: SizeLimit::Any };
        let sizes =
            self.candidates(request).into_iter().map(|candidate| candidate.template.half_size().max() * 2.0);
        sizes.reduce(f32::min).ok_or_else(|| self.no_scene_error(request))
    }

    /// Whether the list, or a scene that it names, could not be read. That error has been reported already.
    pub fn is_incomplete(&self) -> bool {
        let listed =
            RoomKind::ALL.iter().flat_map(|&kind| self.list.entries_for(kind)).map(|choice| &choice.name);
        self.list.start.is_empty()
            || listed.chain(&self.list.required).any(|id| !self.content.rooms.contains_key(id))
    }

    /// Fails unless there is a scene for every room that the `grid` generator can ask for.
    pub fn check_grid_scenes(&self) -> Result<(), LayoutError> {
        for kind in RoomKind::ALL {
            // A dead end needs a door on any one side. Every other room may need doors on all four.
            let is_dead_end = matches!(kind, RoomKind::Treasure | RoomKind::Boss);
            let door_count = if is_dead_end { 1 } else { Side::ALL.len() };
            for door_sides in Side::ALL.chunks(door_count) {
                let request =
                    SceneRequest { kind, door_sides, size: SizeLimit::Cells(&[Cell { x: 0, y: 0 }]) };
                if self.candidates(request).is_empty() {
                    return Err(self.no_scene_error(request));
                }
            }
        }
        Ok(())
    }

    /// The numbers of cells above one for which there is a combat scene, however the room is turned.
    pub fn large_cell_counts(&self) -> Vec<usize> {
        let has_scenes = |&count: &usize| {
            Side::ALL.into_iter().all(|side| {
                let first = Cell { x: 0, y: 0 };
                let beside = first.neighbor(side.rotated_by(Side::East));
                let square = [first, first.neighbor(side), beside, beside.neighbor(side)];
                let size = SizeLimit::Cells(&square[..count]);
                !self.candidates(SceneRequest { kind: RoomKind::Combat, door_sides: &[], size }).is_empty()
            })
        };
        (2..=4).filter(has_scenes).collect()
    }

    fn candidates(&self, request: SceneRequest) -> Vec<Candidate<'a>> {
        let to_candidate = |choice: &'a Choice| {
            let template = self.content.rooms.get(&choice.name)?;
            let options = &template.options;
            let weight = choice.weight * options.weight;
            let is_allowed = weight > 0.0 && (options.min_depth..=options.max_depth).contains(&self.depth);
            let facings: Vec<Side> = options
                .facings
                .iter()
                .copied()
                .filter(|&facing| request.is_met_by(template, facing))
                .collect();
            (is_allowed && !facings.is_empty()).then_some(Candidate {
                id: &choice.name,
                template,
                weight,
                facings,
            })
        };
        self.list.entries_for(request.kind).iter().filter_map(to_candidate).collect()
    }

    fn no_scene_error(&self, request: SceneRequest) -> LayoutError {
        let mut message =
            format!("its list has no {} room that is allowed at depth {}", request.kind, self.depth.0);
        if !request.door_sides.is_empty() {
            let sides: Vec<String> = request.door_sides.iter().map(Side::to_string).collect();
            message += &format!(" and can be turned to open {}", sides.join(", "));
        }
        match request.size {
            SizeLimit::Cells(_) => {
                message += &format!("; a grid needs {ROOM_SIZE} m squares with doorways in the middle")
            }
            SizeLimit::Within(size) => message += &format!(", within {} by {} m", size.x, size.z),
            SizeLimit::Any => {}
        }
        LayoutError::Rooms(message)
    }
}

impl SceneRequest<'_> {
    fn is_met_by(&self, template: &RoomTemplate, facing: Side) -> bool {
        let size = facing.rotate(template.half_size()).abs() * 2.0;
        let has_doorway_on =
            |side: &Side| template.valid_doorways().any(|doorway| doorway.side.rotated_by(facing) == *side);
        // A corridor could not get to the doorways in the corner of an L.
        let suits_corridors = || !template.options.is_l_shaped && self.door_sides.iter().all(has_doorway_on);
        match self.size {
            SizeLimit::Cells(cells) => self.fits_cells(cells, template, facing),
            SizeLimit::Within(max) => size.x <= max.x && size.z <= max.z && suits_corridors(),
            SizeLimit::Any => suits_corridors(),
        }
    }

    fn fits_cells(&self, cells: &[Cell], template: &RoomTemplate, facing: Side) -> bool {
        let placement = Placement { origin: Cell::middle_of(cells), facing };
        let outline = template.outline();
        let area = outline.half_size.x * outline.half_size.z * if outline.is_l_shaped { 3.0 } else { 4.0 };
        let is_covered =
            |cell: &Cell| outline.distance_inside(placement.undo(cell.center())) == ROOM_SIZE / 2.0;

        let walls = cells.iter().flat_map(|&cell| Side::ALL.map(|side| (cell, side)));
        let mut needed = walls.filter(|(cell, side)| {
            !cells.contains(&cell.neighbor(*side)) && (cells.len() > 1 || self.door_sides.contains(side))
        });
        let has_doorway = |(cell, side): (Cell, Side)| {
            let position = placement.undo(cell.center() + side.threshold());
            template.valid_doorways().any(|doorway| doorway.position == position)
        };
        area == cells.len() as f32 * ROOM_SIZE * ROOM_SIZE
            && cells.iter().all(is_covered)
            && needed.all(has_doorway)
    }
}

impl PickedScene<'_> {
    pub fn half_size(&self) -> Vec3 {
        self.facing.rotate(self.template.half_size()).abs()
    }

    /// Makes a room of the scene, with its middle at `origin`.
    pub fn place(&self, kind: RoomKind, origin: Vec3) -> LayoutRoom {
        LayoutRoom::scene(kind, self.id, self.template, Placement { origin, facing: self.facing })
    }
}
