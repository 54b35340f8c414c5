//! The shapes that a room on a grid can have: one cell, two in a row, three in an L, or four in a square.

use crate::dungeon::cell::Cell;
use ashroot_core::rng::Rng;

/// The cells of a room of `count` cells that covers `anchor`, in every way that it can, and always with `anchor` first.
fn placements(anchor: Cell, count: usize) -> Vec<Vec<Cell>> {
    let at = |x: i32, y: i32| Cell { x: anchor.x + x, y: anchor.y + y };
    let corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
    let squares = corners.map(|(x, y)| vec![anchor, at(x, 0), at(0, y), at(x, y)]);
    match count {
        2 => [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|(x, y)| vec![anchor, at(x, y)]).into(),
        3 => {
            let without = |square: &Vec<Cell>, missing| [&square[..missing], &square[missing + 1..]].concat();
            squares.iter().flat_map(|square| (1..4).map(move |missing| without(square, missing))).collect()
        }
        _ => squares.into(),
    }
}

/// How a generator makes rooms of several cells.
pub(super) struct LargeRooms {
    pub chance: f32,
    /// The numbers of cells for which the room list has a scene.
    pub cell_counts: Vec<usize>,
}

impl LargeRooms {
    /// The cells of a room that covers `anchor`, and otherwise only cells that pass a test. By the chance it is large,
    /// if any large shape fits. With no chance, no random number is drawn.
    pub fn pick_cells(&self, anchor: Cell, is_free: impl Fn(Cell) -> bool, rng: &mut Rng) -> Vec<Cell> {
        if self.chance == 0.0 || !rng.chance(self.chance) {
            return vec![anchor];
        }
        let fitting = |&count: &usize| {
            let mut fitting = placements(anchor, count);
            fitting.retain(|cells| cells[1..].iter().all(|&cell| is_free(cell)));
            Some(fitting).filter(|fitting| !fitting.is_empty())
        };
        // The shape is drawn first, or the L would win by having the most placements.
        let shapes: Vec<Vec<Vec<Cell>>> = self.cell_counts.iter().filter_map(fitting).collect();
        rng.pick(&shapes).and_then(|placements| rng.pick(placements)).cloned().unwrap_or_else(|| vec![anchor])
    }
}
