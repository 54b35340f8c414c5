//! The `trails` generator: a walk that uses no corridor twice, with a room at each of its nodes.

use super::Failure;
use super::cells::Cell;
use super::{ravines, walks};
use crate::dungeon::layout::porch;
use crate::dungeon::{
    carving::Cutting,
    casting::{Cast, Casting, Need, Space},
    layout::{Graph, Layout, Outline, PORCH, Passage, Plot, even},
};
use ashroot_content::{Mouth, RoomKind, Shapes, Side, Trails};
use ashroot_core::{math::Vec3, seed::Rng};
use std::collections::BTreeMap;

/// Metres by which a room may lie off its lattice point.
const JITTER: f32 = 4.0;

/// A room before it has a place.
enum Draft<'a> {
    Scene(Cast<'a>),
    Carved(Outline, Vec3),
}

pub(super) fn with_more(params: &Trails, rooms: i32) -> Trails {
    let fewest = params.rooms.min(fewest_rooms(params));
    Trails { rooms: params.rooms.saturating_add_signed(rooms).clamp(fewest, 200), ..params.clone() }
}

pub(super) fn attempt(params: &Trails, mut casting: Casting, dice: &mut Rng) -> Result<Layout, Failure> {
    let Trails { graph, rooms, branches, .. } = *params;
    let grown = (rooms >= fewest_rooms(params)).then(|| walks::grow(graph, rooms as usize, branches, dice));
    let (cells, edges) = grown.flatten().ok_or_else(|| {
            let needs = fewest_rooms(params);
            Failure::Generator(format!(
                "no {graph:?} graph of {rooms} rooms was found with branches at {branches}; it needs at least {needs} rooms"
            ))
        })?;
    // The walk finds the rooms in order, so the last is the last new one.
    let pairs = edges.iter().map(|edge| edge.map(|end| end.0));
    let kinds = roles(params, &Graph::new(cells.len(), pairs), cells.len());
    let mut doors = vec![Vec::new(); cells.len()];
    edges.iter().flatten().for_each(|&(room, side)| doors[room].push(side));
    let drafts =
        kinds.iter().zip(&doors).map(|(&kind, doors)| draft(params, kind, doors, &mut casting, dice));
    let drafts: Vec<Draft> = drafts.collect::<Result<_, _>>()?;

    let largest = drafts.iter().map(|draft| draft.half().max() * 2.0).fold(0.0, f32::max);
    let pitch = largest + 2.0 * PORCH + params.corridor_length;
    let place = |((draft, &kind), cell): ((&Draft, &RoomKind), &Cell)| {
        let jitter = Vec3::new(dice.plus_minus(JITTER), 0.0, dice.plus_minus(JITTER));
        let near = Vec3::new(cell.x as f32, 0.0, cell.y as f32) * pitch + jitter;
        draft.at(kind, (near - draft.half()).map(even) + draft.half())
    };
    let (plots, mouths): (Vec<Plot>, Vec<Vec<Mouth>>) =
        drafts.iter().zip(&kinds).zip(&cells).map(place).unzip();
    let mut end = |(room, side): (usize, Side)| {
        let on_side: Vec<&Mouth> = mouths[room].iter().filter(|mouth| mouth.side == side).collect();
        (room, dice.pick(&on_side).map_or(plots[room].middle_of(side), |mouth| **mouth))
    };
    let ends: Vec<[(usize, Mouth); 2]> = edges.iter().map(|edge| edge.map(&mut end)).collect();

    let rooms: BTreeMap<Cell, &Plot> = cells.iter().copied().zip(&plots).collect();
    let room_gap = |point: Vec3| {
        let cell = Cell { x: (point.x / pitch).round() as i32, y: (point.z / pitch).round() as i32 };
        rooms.get(&cell).map_or(f32::MAX, |plot| -plot.depth_inside(point))
    };
    let lines: Vec<[Vec3; 2]> = ends.iter().map(|ends| ends.map(|end| porch(end.1))).collect();
    let paths = ravines::bend(&params.winding, &lines, params.corridor_width, room_gap, dice);
    let passages = ends.into_iter().zip(paths).map(|([a, b], path)| Passage::new(a, b, path)).collect();
    let cutting = Cutting {
        corridor: params.corridor_width,
        roughness: 5.0,
        crates: params.crates,
        ..Cutting::default()
    };
    Ok(Layout { grid_size: None, plots, passages, cutting: Some(cutting) })
}

fn fewest_rooms(params: &Trails) -> u32 {
    4 + if walks::has_loops(params.graph) { 3 * params.branches } else { 0 }
}

/// Treasure lies at even steps along the walk, in rooms that it passes once.
fn roles(params: &Trails, graph: &Graph, rooms: usize) -> Vec<RoomKind> {
    let mut kinds = graph.roles(0, rooms - 1, 0);
    let plain: Vec<usize> = (1..rooms - 1).filter(|&room| graph.doors(room) == 2).collect();
    let treasures = (params.treasure_rooms as usize).min(plain.len() / 2);
    for treasure in 1..=treasures {
        kinds[plain[treasure * plain.len() / (treasures + 1)]] = RoomKind::Treasure;
    }
    kinds
}

fn draft<'a>(
    params: &Trails,
    kind: RoomKind,
    doors: &[Side],
    casting: &mut Casting<'a>,
    dice: &mut Rng,
) -> Result<Draft<'a>, Failure> {
    let Shapes { circular, rectangular, irregular, authored } = params.shapes;
    let shapes = [
        (Some(Outline::Round), circular),
        (Some(Outline::Rectangular), rectangular),
        (Some(Outline::Irregular), irregular),
        (None, authored),
    ];
    let shape = dice.weighted(&shapes, |shape| shape.1);
    let shape = shape.ok_or(Failure::Generator("shapes needs a weight above 0".into()))?.0;
    let Some(outline) = shape.filter(|_| kind != RoomKind::Boss) else {
        let need = Need { kind, doors, space: Space::Any };
        return casting.draw(need, dice).map(Draft::Scene).map_err(Failure::Rooms);
    };
    let [width, length] = [(); 2].map(|()| even(dice.span(params.room_size)) / 2.0);
    Ok(Draft::Carved(outline, Vec3::new(width, 0.0, if outline == Outline::Round { width } else { length })))
}

impl Draft<'_> {
    fn half(&self) -> Vec3 {
        match self {
            Self::Scene(cast) => cast.half(),
            Self::Carved(_, half) => *half,
        }
    }

    fn at(&self, kind: RoomKind, origin: Vec3) -> (Plot, Vec<Mouth>) {
        match self {
            Self::Scene(cast) => cast.at(kind, origin),
            Self::Carved(outline, half) => (Plot::carved(kind, *outline, origin, *half), Vec::new()),
        }
    }
}
