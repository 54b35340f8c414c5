//! The grid that `halls` places its rooms on, and routes its hallways over.

use crate::dungeon::carving::PITCH;
use crate::dungeon::layout::porch;
use ashroot_content::{Mouth, Side};
use ashroot_core::math::Vec3;
use pathfinding::directed::astar::astar;

/// What a step costs through rock, along a hallway that is there, and on top of those for a turn.
const DIGGING: u32 = 5;
const FOLLOWING: u32 = 4;
const TURNING: u32 = 8;

/// A point of the grid.
type Node = [i32; 2];

pub(super) struct Site {
    pub size: Vec3,
    pub padding: f32,
    columns: i32,
    /// For each square of the grid, whether a room or its padding is on it.
    taken: Vec<bool>,
    covered: usize,
    /// For each node, whether it is inside a room's padding, and whether a hallway passes through it.
    walled: Vec<bool>,
    dug: Vec<bool>,
}

impl Site {
    pub fn new(size: Vec3, padding: f32) -> Self {
        let [columns, rows] = node(size).map(|last| last + 1);
        let none = vec![false; (columns * rows) as usize];
        Self { size, padding, columns, taken: none.clone(), covered: 0, walled: none.clone(), dug: none }
    }

    pub fn density(&self) -> f32 {
        self.covered as f32 * PITCH * PITCH / (self.size.x * self.size.z)
    }

    /// Takes the place of a room and its padding, if that is free.
    pub fn claim(&mut self, origin: Vec3, half: Vec3) -> bool {
        let reach = half.add_scalar(self.padding);
        let ([left, top], [right, bottom], last) =
            (node(origin - reach), node(origin + reach), node(self.size));
        let columns = self.columns;
        let squares = (top..bottom).flat_map(|z| (left..right).map(move |x| (z * columns + x) as usize));
        let is_inside = left >= 0 && top >= 0 && right <= last[0] && bottom <= last[1];
        if !is_inside || squares.clone().any(|square| self.taken[square]) {
            return false;
        }
        self.covered += squares.map(|square| self.taken[square] = true).count();
        self.outline([left, top], [right, bottom]);
        true
    }

    /// The middle line of a hallway between two connectors.
    pub fn dig(&mut self, from: Mouth, to: Mouth) -> Option<Vec<Vec3>> {
        // Hallways keep outside the padding, so each is extended through it to meet its connector.
        let [start, goal] = [from, to].map(|mouth| node(mouth.at + mouth.side.outward() * self.padding));
        let steps = |&(here, heading): &(Node, Side)| {
            let site = &*self;
            Side::ALL.into_iter().filter_map(move |side| {
                let there = [here[0] + side.outward().x as i32, here[1] + side.outward().z as i32];
                let step = if site.dug[site.free(there)?] { FOLLOWING } else { DIGGING };
                Some(((there, side), step + if side == heading { 0 } else { TURNING }))
            })
        };
        // A little too high, which keeps the search narrow and costs a step or two.
        let estimate = |(here, _): &(Node, Side)| {
            (here[0].abs_diff(goal[0]) + here[1].abs_diff(goal[1])) * (DIGGING + 2)
        };
        let (way, _) = astar(&(start, from.side), steps, estimate, |(here, _)| *here == goal)?;
        way.iter().for_each(|([x, z], _)| self.dug[(z * self.columns + x) as usize] = true);
        let points = way.iter().map(|([x, z], _)| Vec3::new(*x as f32, 0.0, *z as f32) * PITCH);
        Some([porch(from)].into_iter().chain(points).chain([porch(to)]).collect())
    }

    /// The index of a node that a hallway may use.
    fn free(&self, [x, z]: Node) -> Option<usize> {
        let ([right, bottom], index) = (node(self.size), (z * self.columns + x) as usize);
        ((0..=right).contains(&x) && (0..=bottom).contains(&z) && !self.walled[index]).then_some(index)
    }

    /// Shuts the nodes inside a claim. Those on its edge stay free, so there is always a way round it.
    fn outline(&mut self, [left, top]: Node, [right, bottom]: Node) {
        for (x, z) in (top + 1..bottom).flat_map(|z| (left + 1..right).map(move |x| (x, z))) {
            self.walled[(z * self.columns + x) as usize] = true;
        }
    }
}

fn node(point: Vec3) -> Node {
    [point.x, point.z].map(|metres| (metres / PITCH).round() as i32)
}
