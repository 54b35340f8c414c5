//! The `grid` generator: which cells hold rooms, and of what kind.
//!
//! A depth-first walk leaves the centre. It never takes a cell that touches a second room, so the
//! rooms form a tree and every shared wall has a door. Left alone it would make one long snake,
//! so a room half the room count from the start adds nothing, which sends the walk back to branch.

use super::cells::{Cell, Cells};
use ashroot_content::{RoomKind, Side};
use ashroot_core::seed::{Rng, Seed};
use std::collections::BTreeSet;

/// How many walks are tried before the parameters are called impossible.
const WALKS: u32 = 2000;
/// With this many successes among them, about one seed in a billion finds none.
const PROOFS: usize = 20;
/// The start, one fight and three end rooms.
const FEWEST_ROOMS: u32 = 5;
/// The boss's, and two treasure rooms.
const FEWEST_END_ROOMS: usize = 3;

/// A room that the walk has found.
struct Found {
    cell: Cell,
    parent: usize,
    doors_from_start: u32,
}

impl Grid {
    pub(super) fn with_more(&self, rooms: i32) -> Self {
        Self { rooms: self.rooms.saturating_add_signed(rooms).max(FEWEST_ROOMS), ..*self }
    }

    /// Fails unless walks succeed so often that no seed can be expected to run out of them.
    pub(super) fn prove(&self) -> Result<(), String> {
        self.layouts(&mut Seed(0).rng()).nth(PROOFS - 1).map(drop).ok_or_else(|| self.complaint("too few"))
    }

    pub(super) fn lay_out(&self, dice: &mut Rng) -> Result<Cells, String> {
        let mut cells = self.layouts(dice).next().ok_or_else(|| self.complaint("none"))?;
        cells.hide_rooms(self.secret_rooms, dice);
        Ok(cells)
    }

    fn layouts(&self, dice: &mut Rng) -> impl Iterator<Item = Cells> {
        let walks = (0..if self.rooms <= self.capacity() { WALKS } else { 0 }).map(|_| self.walk(dice));
        walks.filter(|found| found.len() == self.rooms as usize).filter_map(|found| self.cast_roles(&found))
    }

    /// The most rooms that could form a tree: each cell left empty breaks at most four of the grid's joints.
    fn capacity(&self) -> u32 {
        (2 * self.width * self.height + self.width + self.height - 1) / 3
    }

    fn complaint(&self, how_many: &str) -> String {
        let Self { width, height, rooms, skip_chance, .. } = self;
        if *rooms > self.capacity() {
            let (cells, most) = (width * height, self.capacity());
            return format!(
                "{rooms} rooms do not fit on a {width}x{height} grid: of its {cells} cells, at most {most} can be rooms"
            );
        }
        let skips = if *skip_chance > 0.0 { ", a lower skip_chance" } else { "" };
        format!(
            "{how_many} of {WALKS} walks found {rooms} rooms with {FEWEST_END_ROOMS} end rooms on a {width}x{height} grid \
             at skip_chance {skip_chance}; try fewer rooms{skips} or a larger grid"
        )
    }

    fn walk(&self, dice: &mut Rng) -> Vec<Found> {
        let start = Cell { x: self.width as i32 / 2, y: self.height as i32 / 2 };
        let mut found = vec![Found { cell: start, parent: 0, doors_from_start: 0 }];
        let mut taken = vec![false; ((self.width + 4) * (self.height + 4)) as usize];
        taken[self.index(start)] = true;
        let mut trail = vec![0];
        while found.len() < self.rooms as usize
            && let Some(&here) = trail.last()
        {
            let Found { cell, doors_from_start, .. } = found[here];
            let may_grow = doors_from_start < self.rooms / 2;
            match may_grow.then(|| self.next_cell(cell, &taken, dice)).flatten() {
                Some(cell) => {
                    taken[self.index(cell)] = true;
                    trail.push(found.len());
                    found.push(Found { cell, parent: here, doors_from_start: doors_from_start + 1 });
                }
                None => trail.truncate(trail.len() - 1),
            }
        }
        found
    }

    /// In a table with a rim of two cells, since the walk looks beside the cells beyond the edge.
    fn index(&self, cell: Cell) -> usize {
        ((cell.y + 2) * (self.width as i32 + 4) + cell.x + 2) as usize
    }

    fn next_cell(&self, from: Cell, taken: &[bool], dice: &mut Rng) -> Option<Cell> {
        let mut sides = Side::ALL;
        dice.shuffle(&mut sides);
        sides.into_iter().map(|side| from.beside(side)).find(|&cell| {
            let touched = Side::ALL.iter().filter(|&&side| taken[self.index(cell.beside(side))]).count();
            (0..self.width as i32).contains(&cell.x)
                && (0..self.height as i32).contains(&cell.y)
                && !taken[self.index(cell)]
                && touched == 1
                && !dice.chance(self.skip_chance)
        })
    }

    /// Gives each room its kind; none if the walk has too few end rooms or no place for the boss.
    fn cast_roles(&self, found: &[Found]) -> Option<Cells> {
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
        Some(Cells {
            size: [self.width, self.height],
            rooms: found.iter().enumerate().map(|(index, room)| (room.cell, kind(index))).collect(),
            links: (1..found.len()).map(|index| [found[index].parent, index]).collect(),
        })
    }
}
