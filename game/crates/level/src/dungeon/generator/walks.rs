//! Planar graphs that can be walked without using an edge twice.
//!
//! The graph is kept as that walk, over a square lattice, where no two edges can cross. It grows by
//! three moves that each leave it such a walk: lengthening its end, pushing an edge out sideways,
//! and hanging a loop on a corner. Last, some rooms are left out, which makes long corridors.

use super::cells::Cell;
use ashroot_content::Side;
use ashroot_content::Walk;
use ashroot_core::range::Count;
use ashroot_core::seed::Rng;
use std::collections::{BTreeMap, BTreeSet};

/// A corridor: the rooms at its ends, and the side by which it leaves each.
pub(super) type Edge = [(usize, Side); 2];

struct Growth {
    steps: Vec<Cell>,
    /// How often the walk comes to each cell.
    visits: BTreeMap<Cell, u32>,
}

pub(super) fn has_loops(walk: Walk) -> bool {
    matches!(walk, Walk::SemiEulerian | Walk::Eulerian)
}

/// The rooms in the order in which the walk finds them, and its corridors in the order walked.
pub(super) fn grow(walk: Walk, rooms: usize, loops: u32, dice: &mut Rng) -> Option<(Vec<Cell>, Vec<Edge>)> {
    let is_closed = matches!(walk, Walk::Cycle | Walk::Eulerian);
    let mut growth = Growth::new(is_closed, dice);
    let (mut loops, cells) = (if has_loops(walk) { loops as usize } else { 0 }, rooms + rooms / 6);
    for _ in 0..cells * 30 {
        let spare = cells.saturating_sub(growth.visits.len() + 3 * loops);
        if spare == 0 && loops == 0 {
            break;
        }
        let at = growth.pick(dice);
        let side = dice.pick(&Side::ALL).copied().unwrap_or_default();
        if loops > 0 && dice.chance(3.0 * loops as f32 / (3 * loops + spare) as f32) {
            loops -= usize::from(growth.hang_loop(at, side));
        } else if !is_closed && growth.visits.len() < 12 && dice.chance(0.4) {
            growth.lengthen(side);
        } else {
            growth.push_out(at, side);
        }
    }
    (loops == 0).then(|| growth.thin(rooms, dice)).flatten()
}

impl Growth {
    fn new(is_closed: bool, dice: &mut Rng) -> Self {
        let (facing, mut steps) =
            (dice.pick(&Side::ALL).copied().unwrap_or_default(), vec![Cell { x: 0, y: 0 }]);
        for side in &Side::ALL[..if is_closed { 4 } else { 2 }] {
            steps.push(steps[steps.len() - 1].beside(side.turned_by(facing)));
        }
        Self { visits: steps.iter().map(|&cell| (cell, 1)).collect(), steps }
    }

    /// A step of the walk. The nearer of two to the start, which keeps the floor compact.
    fn pick(&self, dice: &mut Rng) -> usize {
        let places = [(); 2].map(|()| dice.count(Count::new(0, self.steps.len() as u32 - 2)) as usize);
        std::cmp::min_by_key(places[0], places[1], |&at| self.steps[at].x.abs().max(self.steps[at].y.abs()))
    }

    fn lengthen(&mut self, side: Side) {
        let last = self.steps.len() - 1;
        self.insert(last, &[self.steps[last].beside(side)]);
    }

    fn push_out(&mut self, at: usize, side: Side) {
        self.insert(at, &[self.steps[at].beside(side), self.steps[at + 1].beside(side)]);
    }

    fn hang_loop(&mut self, at: usize, side: Side) -> bool {
        let (hub, across) = (self.steps[at], side.turned_by(Side::East));
        let is_hung = at > 0
            && self.insert(at, &[hub.beside(side), hub.beside(side).beside(across), hub.beside(across)]);
        if is_hung {
            self.steps.insert(at + 4, hub);
            self.visits.insert(hub, 2);
        }
        is_hung
    }

    /// Puts cells after step `at`, if all are free.
    fn insert(&mut self, at: usize, cells: &[Cell]) -> bool {
        let are_free = cells.iter().all(|cell| !self.visits.contains_key(cell));
        if are_free {
            self.visits.extend(cells.iter().map(|&cell| (cell, 1)));
            self.steps.splice(at + 1..at + 1, cells.iter().copied());
        }
        are_free
    }

    /// Leaves out cells until `rooms` remain: never two in a row, nor so that two corridors join the same rooms.
    fn thin(self, rooms: usize, dice: &mut Rng) -> Option<(Vec<Cell>, Vec<Edge>)> {
        let (steps, surplus) = (&self.steps, self.visits.len().checked_sub(rooms)?);
        let mut places: Vec<usize> =
            (1..steps.len() - 1).filter(|&at| self.visits[&steps[at]] == 1).collect();
        dice.shuffle(&mut places);
        let (mut gone, mut joined) = (BTreeSet::new(), BTreeSet::new());
        for at in places {
            let (before, after) = (steps[at - 1], steps[at + 1]);
            let is_alone = !gone.contains(&(at - 1)) && !gone.contains(&(at + 1));
            if gone.len() < surplus && is_alone && joined.insert((before.min(after), before.max(after))) {
                gone.insert(at);
            }
        }
        let kept: Vec<usize> = (0..steps.len()).filter(|at| !gone.contains(at)).collect();
        let (mut cells, mut ids) = (Vec::new(), BTreeMap::new());
        for &at in &kept {
            ids.entry(steps[at]).or_insert_with(|| {
                cells.push(steps[at]);
                cells.len() - 1
            });
        }
        let end = |at: usize, next: usize| (ids[&steps[at]], steps[at].side_of(steps[next]));
        let edges =
            kept.windows(2).map(|pair| [end(pair[0], pair[0] + 1), end(pair[1], pair[1] - 1)]).collect();
        (cells.len() == rooms).then_some((cells, edges))
    }
}
