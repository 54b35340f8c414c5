//! Grows the graph of the `trails` generator: a planar graph that can be walked without using an edge twice.
//!
//! The graph is kept as that walk, on a square lattice, where no two edges can cross. It grows by three moves that
//! each leave it such a walk: extending its end, pushing an edge out sideways, and attaching a loop to a cell. It
//! grows a sixth larger than is asked for, and the surplus cells then get no room, which makes some corridors long.

use crate::dungeon::{cell::Cell, random::random_side};
use ashroot_content::{Side, Walk};
use ashroot_core::{range::Count, rng::Rng};
use std::collections::{BTreeMap, BTreeSet};

/// The number of cells that a loop adds.
const CELLS_PER_LOOP: usize = 3;
/// Growing gives up after this many moves for each cell that it needs.
const MAX_MOVES_PER_CELL: usize = 30;
/// An open walk's end is extended only while the walk has fewer cells than this.
const MAX_CELLS_TO_EXTEND: usize = 12;

pub(super) struct TrailGraph {
    /// The cell of each room, in the order in which the walk first finds them.
    pub cells: Vec<Cell>,
    /// The corridors, in the order in which they are walked.
    pub edges: Vec<[EdgeEnd; 2]>,
}

/// The room at one end of a corridor, and the side by which the corridor leaves it.
#[derive(Clone, Copy)]
pub(super) struct EdgeEnd {
    pub room: usize,
    pub side: Side,
}

struct GrowingWalk {
    steps: Vec<Cell>,
    /// How often the walk comes to each cell. The return of a closed walk to its start is not counted.
    visits: BTreeMap<Cell, u32>,
}

pub(super) fn has_loops(kind: Walk) -> bool {
    matches!(kind, Walk::SemiEulerian | Walk::Eulerian)
}

/// Tries to grow a graph of exactly `room_count` rooms, with `loop_count` loops if its kind has loops.
pub(super) fn grow(kind: Walk, room_count: usize, loop_count: u32, rng: &mut Rng) -> Option<TrailGraph> {
    let is_closed = matches!(kind, Walk::Cycle | Walk::Eulerian);
    let mut walk = GrowingWalk::new(is_closed, rng);
    let mut loops_left = if has_loops(kind) { loop_count as usize } else { 0 };
    let target_cells = room_count + room_count / 6;
    for _ in 0..target_cells * MAX_MOVES_PER_CELL {
        let loop_cells_left = CELLS_PER_LOOP * loops_left;
        let other_cells_left = target_cells.saturating_sub(walk.visits.len() + loop_cells_left);
        let cells_left = loop_cells_left + other_cells_left;
        if cells_left == 0 {
            break;
        }
        let step = walk.pick_step(rng);
        let side = random_side(rng);
        if loops_left > 0 && rng.chance(loop_cells_left as f32 / cells_left as f32) {
            if walk.attach_loop(step, side) {
                loops_left -= 1;
            }
        } else if !is_closed && walk.visits.len() < MAX_CELLS_TO_EXTEND && rng.chance(0.4) {
            walk.extend_end(side);
        } else {
            walk.push_edge_out(step, side);
        }
    }
    if loops_left > 0 {
        return None;
    }
    walk.into_graph(room_count, rng)
}

impl GrowingWalk {
    /// The smallest walk, in a random rotation: all round a square if it is closed, and else half way round.
    fn new(is_closed: bool, rng: &mut Rng) -> Self {
        let facing = random_side(rng);
        let edge_count = if is_closed { 4 } else { 2 };
        let mut cell = Cell { x: 0, y: 0 };
        let mut steps = vec![cell];
        for side in &Side::ALL[..edge_count] {
            cell = cell.neighbor(side.rotated_by(facing));
            steps.push(cell);
        }
        Self { visits: steps.iter().map(|&cell| (cell, 1)).collect(), steps }
    }

    /// The index of any step but the last. Of two random steps it is the nearer to the start, for a compact floor.
    fn pick_step(&self, rng: &mut Rng) -> usize {
        let range = Count::new(0, self.steps.len() as u32 - 2);
        let first = rng.count(range) as usize;
        let second = rng.count(range) as usize;
        let distance = |step: usize| self.steps[step].x.abs().max(self.steps[step].y.abs());
        if distance(second) < distance(first) { second } else { first }
    }

    fn extend_end(&mut self, side: Side) {
        let last = self.steps.len() - 1;
        self.insert_after(last, &[self.steps[last].neighbor(side)]);
    }

    /// Replaces the edge that follows `step` with a detour through the two cells beside it.
    fn push_edge_out(&mut self, step: usize, side: Side) {
        self.insert_after(step, &[self.steps[step].neighbor(side), self.steps[step + 1].neighbor(side)]);
    }

    /// Makes the walk go round a square at `step`, and come back to it. Returns whether there was space.
    fn attach_loop(&mut self, step: usize, side: Side) -> bool {
        let hub = self.steps[step];
        let next_side = side.rotated_by(Side::East);
        let cells: [Cell; CELLS_PER_LOOP] =
            [hub.neighbor(side), hub.neighbor(side).neighbor(next_side), hub.neighbor(next_side)];
        if step == 0 || !self.insert_after(step, &cells) {
            return false;
        }
        self.steps.insert(step + CELLS_PER_LOOP + 1, hub);
        self.visits.insert(hub, 2);
        true
    }

    /// Inserts cells after `step` if all of them are free, and returns whether they were.
    fn insert_after(&mut self, step: usize, cells: &[Cell]) -> bool {
        if cells.iter().any(|cell| self.visits.contains_key(cell)) {
            return false;
        }
        self.visits.extend(cells.iter().map(|&cell| (cell, 1)));
        self.steps.splice(step + 1..step + 1, cells.iter().copied());
        true
    }

    /// Makes rooms of `room_count` of the cells, and corridors of the walk between them.
    fn into_graph(self, room_count: usize, rng: &mut Rng) -> Option<TrailGraph> {
        let surplus = self.visits.len().checked_sub(room_count)?;
        let skipped = self.pick_steps_to_skip(surplus, rng);
        let kept: Vec<usize> = (0..self.steps.len()).filter(|step| !skipped.contains(step)).collect();
        let mut cells = Vec::new();
        let mut room_indices = BTreeMap::new();
        for &step in &kept {
            room_indices.entry(self.steps[step]).or_insert_with(|| {
                cells.push(self.steps[step]);
                cells.len() - 1
            });
        }
        let edge_end = |step: usize, towards: usize| EdgeEnd {
            room: room_indices[&self.steps[step]],
            side: self.steps[step].side_towards(self.steps[towards]),
        };
        let edges = kept
            .windows(2)
            .map(|pair| [edge_end(pair[0], pair[0] + 1), edge_end(pair[1], pair[1] - 1)])
            .collect();
        (cells.len() == room_count).then_some(TrailGraph { cells, edges })
    }

    /// Picks up to `count` steps that get no room: never two in a row, nor so that two corridors link the same rooms.
    fn pick_steps_to_skip(&self, count: usize, rng: &mut Rng) -> BTreeSet<usize> {
        let mut candidates: Vec<usize> =
            (1..self.steps.len() - 1).filter(|&step| self.visits[&self.steps[step]] == 1).collect();
        rng.shuffle(&mut candidates);
        let mut skipped = BTreeSet::new();
        let mut linked_cells = BTreeSet::new();
        for step in candidates {
            let before = self.steps[step - 1];
            let after = self.steps[step + 1];
            let pair = (before.min(after), before.max(after));
            let is_beside_skipped = skipped.contains(&(step - 1)) || skipped.contains(&(step + 1));
            if skipped.len() < count && !is_beside_skipped && !linked_cells.contains(&pair) {
                linked_cells.insert(pair);
                skipped.insert(step);
            }
        }
        skipped
    }
}
