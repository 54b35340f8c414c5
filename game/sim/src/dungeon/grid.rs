//! The `grid` generator: which cells hold rooms, and of what kind.
//!
//! A depth-first walk leaves the centre. It never takes a cell that touches a second room, so the
//! rooms form a tree and every shared wall has a door. Left alone it would make one long snake,
//! so a room half the room count from the start adds nothing, which sends the walk back to branch.

use super::{Depth, Link, RoomId, RoomKind, Side};
use crate::{
    content::{Difficulty, Mode, prelude::*},
    seed::{Dice, Seed},
};
use std::collections::BTreeSet;

/// How many walks are tried before the parameters are called impossible.
const WALKS: u32 = 2000;
/// With this many successes among them, about one seed in a billion finds none.
const PROOFS: usize = 20;
/// The start, one fight and three end rooms.
const FEWEST_ROOMS: u32 = 5;
/// The boss's, and two treasure rooms.
const FEWEST_END_ROOMS: usize = 3;

/// Square rooms on a grid.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "c09fa282-4169-4c35-b6ce-6d4109788165")]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Grid {
    /// Columns of cells.
    #[reflect(min_value = 3.0, max_value = 64.0)]
    pub width: u32,
    /// Rows of cells.
    #[reflect(min_value = 3.0, max_value = 64.0)]
    pub height: u32,
    /// Rooms on the first floor at normal difficulty.
    #[reflect(min_value = 5.0, max_value = 400.0)]
    pub rooms: u32,
    /// The chance that the walk passes over a free cell.
    #[reflect(min_value = 0.0, max_value = 0.9)]
    pub skip_chance: f32,
}

/// A place on the room grid. `y` runs along the world's Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

/// Rooms before they have insides. The first is the start.
pub(super) struct Layout {
    pub size: [u32; 2],
    pub rooms: Vec<(Cell, RoomKind)>,
    pub links: Vec<Link>,
}

/// A room that the walk has found.
struct Found {
    cell: Cell,
    parent: usize,
    doors_from_start: u32,
}

impl Default for Grid {
    fn default() -> Self {
        Self { width: 10, height: 10, rooms: 10, skip_chance: 0.25 }
    }
}

impl Grid {
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let whole = || value.parse().map_err(|_| format!("{name} must be a whole number, not \"{value}\""));
        match name {
            "width" => self.width = whole()?,
            "height" => self.height = whole()?,
            "rooms" => self.rooms = whole()?,
            "skip_chance" => {
                self.skip_chance =
                    value.parse().map_err(|_| format!("{name} must be a number, not \"{value}\""))?;
            }
            _ => return Err(format!("grid has no \"{name}\"; it has width, height, rooms and skip_chance")),
        }
        Audit::first_out_of_bounds(self).map_or(Ok(()), Err)
    }

    /// This grid with the room count of one floor.
    pub(crate) fn sized_for(&self, mode: &Mode, difficulty: &Difficulty, depth: Depth) -> Self {
        let rooms =
            (self.rooms + depth.0 * mode.rooms_per_depth).saturating_add_signed(difficulty.extra_rooms);
        Self { rooms: rooms.max(FEWEST_ROOMS), ..*self }
    }

    /// Fails unless walks succeed so often that no seed can be expected to run out of them.
    pub(crate) fn prove(&self) -> Result<(), String> {
        self.layouts(&mut Seed(0).dice()).nth(PROOFS - 1).map(drop).ok_or_else(|| self.complaint("too few"))
    }

    pub(super) fn lay_out(&self, dice: &mut Dice) -> Result<Layout, String> {
        self.layouts(dice).next().ok_or_else(|| self.complaint("none"))
    }

    fn layouts(&self, dice: &mut Dice) -> impl Iterator<Item = Layout> {
        let walks = (0..WALKS).map(|_| self.walk(dice));
        walks.filter(|found| found.len() == self.rooms as usize).filter_map(|found| self.cast_roles(&found))
    }

    fn complaint(&self, how_many: &str) -> String {
        let Self { width, height, rooms, skip_chance } = self;
        format!(
            "{how_many} of {WALKS} walks found {rooms} rooms with {FEWEST_END_ROOMS} end rooms on a {width}x{height} grid \
             at skip_chance {skip_chance}; try fewer rooms, a larger grid or a lower skip_chance"
        )
    }

    fn walk(&self, dice: &mut Dice) -> Vec<Found> {
        let start = Cell { x: self.width as i32 / 2, y: self.height as i32 / 2 };
        let mut found = vec![Found { cell: start, parent: 0, doors_from_start: 0 }];
        let mut taken = BTreeSet::from([start]);
        let mut trail = vec![0];
        while found.len() < self.rooms as usize
            && let Some(&here) = trail.last()
        {
            let Found { cell, doors_from_start, .. } = found[here];
            let may_grow = doors_from_start < self.rooms / 2;
            match may_grow.then(|| self.next_cell(cell, &taken, dice)).flatten() {
                Some(cell) => {
                    taken.insert(cell);
                    trail.push(found.len());
                    found.push(Found { cell, parent: here, doors_from_start: doors_from_start + 1 });
                }
                None => trail.truncate(trail.len() - 1),
            }
        }
        found
    }

    fn next_cell(&self, from: Cell, taken: &BTreeSet<Cell>, dice: &mut Dice) -> Option<Cell> {
        let mut sides = Side::ALL;
        dice.shuffle(&mut sides);
        sides.into_iter().map(|side| from.beside(side)).find(|&cell| {
            let touched = Side::ALL.iter().filter(|&&side| taken.contains(&cell.beside(side))).count();
            (0..self.width as i32).contains(&cell.x)
                && (0..self.height as i32).contains(&cell.y)
                && !taken.contains(&cell)
                && touched == 1
                && !dice.chance(self.skip_chance)
        })
    }

    /// Gives each room its kind; none if the walk has too few end rooms or no place for the boss.
    fn cast_roles(&self, found: &[Found]) -> Option<Layout> {
        let parents: BTreeSet<usize> = found.iter().map(|room| room.parent).collect();
        let ends: Vec<usize> = (1..found.len()).filter(|index| !parents.contains(index)).collect();
        let boss = *ends.iter().max_by_key(|&&index| found[index].doors_from_start)?;
        if ends.len() < FEWEST_END_ROOMS || found[boss].doors_from_start < 2 {
            return None;
        }
        let kind = |index| match index {
            0 => RoomKind::Start,
            _ if index == boss => RoomKind::Boss,
            _ if ends.contains(&index) => RoomKind::Treasure,
            _ => RoomKind::Combat,
        };
        Some(Layout {
            size: [self.width, self.height],
            rooms: found.iter().enumerate().map(|(index, room)| (room.cell, kind(index))).collect(),
            links: (1..found.len())
                .map(|index| Link { a: RoomId(found[index].parent), b: RoomId(index) })
                .collect(),
        })
    }
}

impl Layout {
    /// The room that a door on this side of room `id` leads to.
    pub fn linked(&self, id: RoomId, side: Side) -> Option<RoomId> {
        let links = self.links.iter().filter(|link| link.a == id || link.b == id);
        let mut others = links.map(|link| if link.a == id { link.b } else { link.a });
        others.find(|to| self.rooms[to.0].0 == self.rooms[id.0].0.beside(side))
    }

    pub fn single(kind: RoomKind) -> Self {
        Self { size: [1, 1], rooms: vec![(Cell { x: 0, y: 0 }, kind)], links: Vec::new() }
    }
}

impl Cell {
    pub fn beside(self, side: Side) -> Self {
        let outward = side.outward();
        Self { x: self.x + outward.x as i32, y: self.y + outward.z as i32 }
    }
}
