//! The `trails` generator: a walk that uses no corridor twice, with a room at each of its nodes.

use super::{Failure, Walk, Winding, cells::Cell};
use crate::{
    content::prelude::*,
    dungeon::{
        RoomKind, Side,
        carving::Cutting,
        casting::{Cast, Casting, Need, Space},
        layout::{Graph, Layout, Mouth, Outline, PORCH, Passage, Plot, even},
    },
    math::Vec3,
    seed::Rng,
};
use std::collections::BTreeMap;

/// Metres by which a room may lie off its lattice point.
const JITTER: f32 = 4.0;

/// Rooms along winding corridors.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "b27d4c81-5f69-4e3a-9c08-7a5e1d3f2b55")]
#[serde(deny_unknown_fields, default)]
pub struct Trails {
    /// The kind of graph that the rooms form.
    pub graph: Walk,
    /// Rooms at normal difficulty.
    #[reflect(min_value = 4.0, max_value = 200.0)]
    pub rooms: u32,
    /// Loops of three or four rooms, on the two graphs that have them.
    #[reflect(min_value = 1.0, max_value = 40.0)]
    pub branches: u32,
    /// Rooms with an augment and no enemies. At least as many stay fights.
    #[reflect(min_value = 0.0, max_value = 40.0)]
    pub treasure_rooms: u32,
    /// Metres across a room that is cut from the rock.
    #[reflect(min_value = 24.0, max_value = 48.0)]
    pub room_size: Span,
    /// How often each kind of room is drawn. The boss's is always a scene.
    #[reflect(min_value = 0.0, max_value = 100.0)]
    pub shapes: Shapes,
    /// Crates in a room that is cut from the rock.
    #[reflect(min_value = 0.0, max_value = 12.0)]
    pub crates: Count,
    /// Metres of corridor between two of the largest rooms, as the crow flies.
    #[reflect(min_value = 12.0, max_value = 80.0)]
    pub corridor_length: f32,
    /// Metres across a corridor.
    #[reflect(min_value = 4.0, max_value = 8.0)]
    pub corridor_width: f32,
    /// How corridors bend.
    pub winding: Winding,
}

/// Weights, relative to each other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "d8a1f3b7-2c95-4d61-8e4b-9f0c7b6a5d66")]
#[serde(deny_unknown_fields, default)]
pub struct Shapes {
    /// Enemies stand in a ring, and crates in a smaller one.
    pub circular: f32,
    /// Enemies and crates stand in rows.
    pub rectangular: f32,
    /// Enemies and crates go where the ground is widest.
    pub irregular: f32,
    /// A scene from the realm's room list.
    pub authored: f32,
}

/// A room before it has a place.
enum Draft<'a> {
    Scene(Cast<'a>),
    Carved(Outline, Vec3),
}

impl Default for Trails {
    fn default() -> Self {
        Self {
            graph: Walk::default(),
            rooms: 10,
            branches: 1,
            treasure_rooms: 2,
            room_size: Span::new(26.0, 34.0),
            shapes: Shapes::default(),
            crates: Count::new(3, 6),
            corridor_length: 22.0,
            corridor_width: 5.0,
            winding: Winding::default(),
        }
    }
}

impl Default for Shapes {
    fn default() -> Self {
        Self { circular: 3.0, rectangular: 2.0, irregular: 3.0, authored: 2.0 }
    }
}

impl Trails {
    pub(super) fn with_more(&self, rooms: i32) -> Self {
        let fewest = self.rooms.min(self.fewest_rooms());
        Self { rooms: self.rooms.saturating_add_signed(rooms).clamp(fewest, 200), ..self.clone() }
    }

    pub(super) fn attempt(&self, mut casting: Casting, dice: &mut Rng) -> Result<Layout, Failure> {
        let Self { graph, rooms, branches, .. } = *self;
        let grown = (rooms >= self.fewest_rooms()).then(|| graph.grow(rooms as usize, branches, dice));
        let (cells, edges) = grown.flatten().ok_or_else(|| {
            let needs = self.fewest_rooms();
            Failure::Generator(format!(
                "no {graph:?} graph of {rooms} rooms was found with branches at {branches}; it needs at least {needs} rooms"
            ))
        })?;
        // The walk finds the rooms in order, so the last is the last new one.
        let pairs = edges.iter().map(|edge| edge.map(|end| end.0));
        let kinds = self.roles(&Graph::new(cells.len(), pairs), cells.len());
        let mut doors = vec![Vec::new(); cells.len()];
        edges.iter().flatten().for_each(|&(room, side)| doors[room].push(side));
        let drafts =
            kinds.iter().zip(&doors).map(|(&kind, doors)| self.draft(kind, doors, &mut casting, dice));
        let drafts: Vec<Draft> = drafts.collect::<Result<_, _>>()?;

        let largest = drafts.iter().map(|draft| draft.half().max() * 2.0).fold(0.0, f32::max);
        let pitch = largest + 2.0 * PORCH + self.corridor_length;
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
        let lines: Vec<[Vec3; 2]> = ends.iter().map(|ends| ends.map(|end| end.1.porch())).collect();
        let paths = self.winding.bend(&lines, self.corridor_width, room_gap, dice);
        let passages = ends.into_iter().zip(paths).map(|([a, b], path)| Passage::new(a, b, path)).collect();
        let cutting = Cutting {
            corridor: self.corridor_width,
            roughness: 5.0,
            crates: self.crates,
            ..Cutting::default()
        };
        Ok(Layout { grid_size: None, plots, passages, cutting: Some(cutting) })
    }

    fn fewest_rooms(&self) -> u32 {
        4 + if self.graph.has_loops() { 3 * self.branches } else { 0 }
    }

    /// Treasure lies at even steps along the walk, in rooms that it passes once.
    fn roles(&self, graph: &Graph, rooms: usize) -> Vec<RoomKind> {
        let mut kinds = graph.roles(0, rooms - 1, 0);
        let plain: Vec<usize> = (1..rooms - 1).filter(|&room| graph.doors(room) == 2).collect();
        let treasures = (self.treasure_rooms as usize).min(plain.len() / 2);
        for treasure in 1..=treasures {
            kinds[plain[treasure * plain.len() / (treasures + 1)]] = RoomKind::Treasure;
        }
        kinds
    }

    fn draft<'a>(
        &self,
        kind: RoomKind,
        doors: &[Side],
        casting: &mut Casting<'a>,
        dice: &mut Rng,
    ) -> Result<Draft<'a>, Failure> {
        let Shapes { circular, rectangular, irregular, authored } = self.shapes;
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
        let [width, length] = [(); 2].map(|()| even(dice.span(self.room_size)) / 2.0);
        Ok(Draft::Carved(
            outline,
            Vec3::new(width, 0.0, if outline == Outline::Round { width } else { length }),
        ))
    }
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
