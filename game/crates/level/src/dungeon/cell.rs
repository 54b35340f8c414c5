//! The coordinates of a room on a grid of rooms.

use ashroot_content::Side;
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

    /// The side of this cell on which `neighbor` lies.
    pub(super) fn side_towards(self, neighbor: Self) -> Side {
        Side::ALL.into_iter().find(|&side| self.neighbor(side) == neighbor).unwrap_or_default()
    }

    /// Whether the cell is on a grid of this many columns and rows.
    pub(super) fn is_within(self, [columns, rows]: [u32; 2]) -> bool {
        (0..columns as i32).contains(&self.x) && (0..rows as i32).contains(&self.y)
    }
}
