//! The coordinates of a room on a grid of rooms.

use ashroot_content::{ROOM_SIZE, Side};
use ashroot_core::math::Vec3;
use serde::{Deserialize, Serialize};

/// A position on the room grid. `y` runs along the world's Z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Cell {
    pub x: i32,
    pub y: i32,
}

impl Cell {
    /// The neighbouring cell on one side.
    pub fn neighbor(self, side: Side) -> Self {
        let outward = side.outward();
        Self { x: self.x + outward.x as i32, y: self.y + outward.z as i32 }
    }

    /// The middle of the cell in the world.
    pub fn center(self) -> Vec3 {
        Vec3::new(self.x as f32, 0.0, self.y as f32) * ROOM_SIZE
    }

    /// The middle of the rectangle round some cells.
    pub(super) fn middle_of(cells: &[Self]) -> Vec3 {
        let centers = || cells.iter().map(|cell| cell.center());
        let min = centers().reduce(|a, b| a.inf(&b)).unwrap_or_default();
        (min + centers().reduce(|a, b| a.sup(&b)).unwrap_or_default()) / 2.0
    }

    /// The side of this cell on which `neighbor` lies.
    pub(super) fn side_towards(self, neighbor: Self) -> Side {
        Side::ALL.into_iter().find(|&side| self.neighbor(side) == neighbor).unwrap_or_default()
    }

    /// Whether the cell is on a grid of this many columns and rows.
    pub(super) fn is_within(self, [columns, rows]: [u32; 2]) -> bool {
        (0..columns as i32).contains(&self.x) && (0..rows as i32).contains(&self.y)
    }
}
