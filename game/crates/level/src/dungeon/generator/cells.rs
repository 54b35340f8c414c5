//! What `grid` and `crawler` share: square rooms that stand wall to wall.

use super::Failure;
use crate::dungeon::{
    Lock,
    casting::{Casting, Need, Space},
    layout::{Layout, Passage},
};
use ashroot_content::{ROOM_SIZE, RoomKind, Side};
use ashroot_core::{math::Vec3, seed::Rng};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A place on the room grid. `y` runs along the world's Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

/// Rooms before they have scenes. The first is the start.
pub(super) struct Cells {
    pub size: [u32; 2],
    pub rooms: Vec<(Cell, RoomKind)>,
    pub links: Vec<[usize; 2]>,
}

impl Cell {
    pub fn beside(self, side: Side) -> Self {
        let outward = side.outward();
        Self { x: self.x + outward.x as i32, y: self.y + outward.z as i32 }
    }

    /// The side on which a cell that touches it lies.
    pub(super) fn side_of(self, other: Self) -> Side {
        Side::ALL.into_iter().find(|&side| self.beside(side) == other).unwrap_or_default()
    }
}

impl Cells {
    /// Adds up to `count` rooms behind the walls of fights, in the nooks that most rooms touch.
    pub fn hide_rooms(&mut self, count: u32, dice: &mut Rng) {
        let mut taken: BTreeMap<Cell, usize> = self.rooms.iter().map(|room| room.0).zip(0..).collect();
        for _ in 0..count {
            let is_free = |cell: &Cell| {
                (0..self.size[0] as i32).contains(&cell.x)
                    && (0..self.size[1] as i32).contains(&cell.y)
                    && !taken.contains_key(cell)
            };
            let fights = self.rooms.iter().enumerate().filter(|(_, room)| room.1 == RoomKind::Combat);
            let nooks: Vec<(usize, Cell)> = fights
                .flat_map(|(index, room)| Side::ALL.map(|side| (index, room.0.beside(side))))
                .filter(|(_, cell)| is_free(cell))
                .collect();
            let touched =
                |cell: Cell| Side::ALL.iter().filter(|&&side| taken.contains_key(&cell.beside(side))).count();
            let Some(&(from, cell)) = dice.weighted(&nooks, |nook| touched(nook.1).pow(3) as f32) else {
                return;
            };
            taken.insert(cell, self.rooms.len());
            self.links.push([from, self.rooms.len()]);
            self.rooms.push((cell, RoomKind::Secret));
        }
    }

    /// Stands a scene on each cell.
    pub fn cast(self, mut casting: Casting, dice: &mut Rng) -> Result<Layout, Failure> {
        let side = |from: usize, to: usize| self.rooms[from].0.side_of(self.rooms[to].0);
        let mut open = vec![Vec::new(); self.rooms.len()];
        for &[a, b] in &self.links {
            open[a].push(side(a, b));
            open[b].push(side(b, a));
        }
        let mut layout = Layout { grid_size: Some(self.size), ..Layout::default() };
        for (&(cell, kind), open) in self.rooms.iter().zip(open) {
            let doors: Vec<Side> = Side::ALL.into_iter().filter(|side| open.contains(side)).collect();
            let cast = casting.draw(Need { kind, doors: &doors, space: Space::Cell }, dice);
            let origin = Vec3::new(cell.x as f32, 0.0, cell.y as f32) * ROOM_SIZE;
            let mut plot = cast.map_err(Failure::Rooms)?.at(kind, origin).0;
            plot.cell = Some(cell);
            layout.plots.push(plot);
        }
        for &[a, b] in &self.links {
            let end = |from: usize, to| (from, layout.plots[from].middle_of(side(from, to)));
            let lock = if self.rooms[b].1 == RoomKind::Secret { Lock::Hidden } else { Lock::None };
            layout.passages.push(Passage { lock, ..Passage::new(end(a, b), end(b, a), Vec::new()) });
        }
        Ok(layout)
    }
}
