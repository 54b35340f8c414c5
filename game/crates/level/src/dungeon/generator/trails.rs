//! The `trails` generator: rooms along winding corridors, which can all be walked without using one twice.
//!
//! `trail_graph` grows that walk on a square lattice. Each of its nodes becomes a scene or a cavern, and the lattice
//! is then spaced widely enough for the largest of them. Last, `winding` bends the straight corridors between them.

use super::{
    trail_graph::{self, EdgeEnd, TrailGraph},
    winding::wind_corridors,
};
use crate::dungeon::{
    cell::Cell,
    error::LayoutError,
    layout::{
        APPROACH_LENGTH, CarveSettings, CavernShape, Layout, LayoutLink, LayoutRoom, LinkEnd, approach_point,
        round_to_even,
    },
    random::random_offset,
    room_graph::RoomGraph,
    room_picker::{PickedScene, RoomPicker, SceneRequest, SizeLimit},
};
use ashroot_content::{Doorway, RoomKind, Shapes, Side, Trails};
use ashroot_core::{math::Vec3, rng::Rng};
use std::collections::BTreeMap;

/// The most metres by which a room lies off its lattice point, along X and Z.
const MAX_JITTER: f32 = 4.0;

/// A room before it has a position.
enum UnplacedRoom<'a> {
    Scene(PickedScene<'a>),
    Cavern { shape: CavernShape, half_size: Vec3 },
}

pub(super) fn scale(params: &Trails, extra_rooms: i32) -> Trails {
    // A count that is already too low is left so, for validation to report.
    let lowest = params.rooms.min(min_rooms(params));
    Trails { rooms: params.rooms.saturating_add_signed(extra_rooms).clamp(lowest, 200), ..params.clone() }
}

pub(super) fn generate(
    params: &Trails,
    mut picker: RoomPicker,
    rng: &mut Rng,
) -> Result<Layout, LayoutError> {
    let graph = grow_graph(params, rng)?;
    let kinds = assign_kinds(params, &graph);
    let mut door_sides = vec![Vec::new(); graph.cells.len()];
    for end in graph.edges.iter().flatten() {
        door_sides[end.room].push(end.side);
    }
    let mut unplaced = Vec::new();
    for (&kind, sides) in kinds.iter().zip(&door_sides) {
        unplaced.push(pick_room(params, kind, sides, &mut picker, rng)?);
    }

    let largest_room = unplaced.iter().map(|room| room.half_size().max() * 2.0).fold(0.0, f32::max);
    let spacing = largest_room + 2.0 * APPROACH_LENGTH + params.corridor_length;
    let mut rooms = Vec::new();
    for (index, room) in unplaced.iter().enumerate() {
        let cell = graph.cells[index];
        let jittered =
            Vec3::new(cell.x as f32, 0.0, cell.y as f32) * spacing + random_offset(rng, MAX_JITTER);
        let origin = (jittered - room.half_size()).map(round_to_even) + room.half_size();
        rooms.push(room.place(kinds[index], origin));
    }

    let links = link_rooms(params, &graph, &rooms, spacing, rng);
    let carving = CarveSettings {
        corridor_width: params.corridor_width,
        roughness: 5.0,
        crates: params.crates,
        tiles: params.tiles.clone(),
        ..CarveSettings::default()
    };
    Ok(Layout { grid_size: None, rooms, links, carving: Some(carving) })
}

/// The fewest rooms that the graph needs: four, and three more for each loop.
fn min_rooms(params: &Trails) -> u32 {
    if trail_graph::has_loops(params.graph) { 4 + 3 * params.branches } else { 4 }
}

fn grow_graph(params: &Trails, rng: &mut Rng) -> Result<TrailGraph, LayoutError> {
    let Trails { graph: walk, rooms, branches, .. } = *params;
    let needed = min_rooms(params);
    if rooms >= needed
        && let Some(graph) = trail_graph::grow(walk, rooms as usize, branches, rng)
    {
        return Ok(graph);
    }
    Err(LayoutError::Generator(format!(
        "no {walk:?} graph of {rooms} rooms was found with branches at {branches}; it needs at least {needed} rooms"
    )))
}

/// The boss gets the last room that the walk finds. Treasure is spread evenly over the rooms that it passes once.
fn assign_kinds(params: &Trails, trail: &TrailGraph) -> Vec<RoomKind> {
    let boss = trail.cells.len() - 1;
    let graph = RoomGraph::new(trail.cells.len(), trail.edges.iter().map(|[a, b]| [a.room, b.room]));
    let mut kinds = graph.assign_kinds(0, boss, 0);
    let passed_once: Vec<usize> = (1..boss).filter(|&room| graph.door_count(room) == 2).collect();
    let treasure_count = (params.treasure_rooms as usize).min(passed_once.len() / 2);
    for treasure in 1..=treasure_count {
        let room = passed_once[treasure * passed_once.len() / (treasure_count + 1)];
        kinds[room] = RoomKind::Treasure;
    }
    kinds
}

/// Picks a scene or the shape and size of a cavern. The boss always gets a scene.
fn pick_room<'a>(
    params: &Trails,
    kind: RoomKind,
    door_sides: &[Side],
    picker: &mut RoomPicker<'a>,
    rng: &mut Rng,
) -> Result<UnplacedRoom<'a>, LayoutError> {
    let Shapes { circular, rectangular, irregular, authored } = params.shapes;
    let choices = [
        (Some(CavernShape::Round), circular),
        (Some(CavernShape::Rectangular), rectangular),
        (Some(CavernShape::Irregular), irregular),
        (None, authored),
    ];
    let Some(&(cavern_shape, _)) = rng.weighted(&choices, |&(_, weight)| weight) else {
        return Err(LayoutError::Generator("shapes needs a weight above 0".into()));
    };
    if let Some(shape) = cavern_shape
        && kind != RoomKind::Boss
    {
        let half_width = round_to_even(rng.span(params.room_size)) / 2.0;
        let half_length = round_to_even(rng.span(params.room_size)) / 2.0;
        let half_length = if shape == CavernShape::Round { half_width } else { half_length };
        return Ok(UnplacedRoom::Cavern { shape, half_size: Vec3::new(half_width, 0.0, half_length) });
    }
    picker.pick(SceneRequest { kind, door_sides, size: SizeLimit::Any }, rng).map(UnplacedRoom::Scene)
}

/// Makes a winding corridor for each edge of the graph. `spacing` is the metres between the lattice's points.
fn link_rooms(
    params: &Trails,
    graph: &TrailGraph,
    rooms: &[LayoutRoom],
    spacing: f32,
    rng: &mut Rng,
) -> Vec<LayoutLink> {
    let mut pick_doorway = |EdgeEnd { room, side }| {
        let marked: Vec<Doorway> = rooms[room].doorways_on(side).collect();
        LinkEnd { room, doorway: rng.pick(&marked).copied().unwrap_or(rooms[room].middle_doorway(side)) }
    };
    let link_ends: Vec<[LinkEnd; 2]> = graph.edges.iter().map(|edge| edge.map(&mut pick_doorway)).collect();

    let rooms_by_cell: BTreeMap<Cell, &LayoutRoom> = graph.cells.iter().copied().zip(rooms).collect();
    let distance_to_room = |point: Vec3| {
        let cell = Cell { x: (point.x / spacing).round() as i32, y: (point.z / spacing).round() as i32 };
        rooms_by_cell.get(&cell).map_or(f32::MAX, |room| -room.distance_inside(point))
    };
    let lines: Vec<[Vec3; 2]> =
        link_ends.iter().map(|ends| ends.map(|end| approach_point(end.doorway))).collect();
    let paths = wind_corridors(&params.winding, &lines, params.corridor_width, distance_to_room, rng);
    link_ends.into_iter().zip(paths).map(|(ends, path)| LayoutLink::unlocked(ends, path)).collect()
}

impl UnplacedRoom<'_> {
    fn half_size(&self) -> Vec3 {
        match self {
            Self::Scene(scene) => scene.half_size(),
            Self::Cavern { half_size, .. } => *half_size,
        }
    }

    fn place(&self, kind: RoomKind, origin: Vec3) -> LayoutRoom {
        match self {
            Self::Scene(scene) => scene.place(kind, origin),
            Self::Cavern { shape, half_size } => LayoutRoom::cavern(kind, *shape, origin, *half_size),
        }
    }
}
