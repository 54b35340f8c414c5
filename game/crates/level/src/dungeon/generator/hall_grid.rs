//! The 2 m grid on which the `halls` generator reserves space for its rooms, and routes its corridors with A*.

use crate::dungeon::{layout::approach_point, rock::LATTICE_SPACING};
use ashroot_content::{Doorway, Side};
use ashroot_core::math::Vec3;
use pathfinding::directed::astar::astar;

/// The cost of a step through rock.
const DIG_COST: u32 = 5;
/// The cost of a step along an existing corridor. It is lower, so that corridors merge.
const FOLLOW_COST: u32 = 4;
/// The extra cost of a step that changes direction.
const TURN_COST: u32 = 8;

/// A point of the grid, as its column and row. A square is known by the node at its minimum corner.
type Node = [i32; 2];

pub(super) struct HallGrid {
    /// The size of the whole area, in metres.
    pub size: Vec3,
    /// Metres that are kept free all round each room.
    pub padding: f32,
    columns: i32,
    rows: i32,
    /// For each square, whether a room or its padding is on it.
    occupied: Vec<bool>,
    occupied_count: usize,
    /// For each node, whether it is inside a room or its padding.
    blocked: Vec<bool>,
    /// For each node, whether a corridor passes through it.
    dug: Vec<bool>,
}

impl HallGrid {
    pub fn new(size: Vec3, padding: f32) -> Self {
        let [columns, rows] = node_at(size).map(|last| last + 1);
        let node_count = (columns * rows) as usize;
        Self {
            size,
            padding,
            columns,
            rows,
            occupied: vec![false; node_count],
            occupied_count: 0,
            blocked: vec![false; node_count],
            dug: vec![false; node_count],
        }
    }

    /// The fraction of the area that rooms and their padding cover.
    pub fn density(&self) -> f32 {
        self.occupied_count as f32 * LATTICE_SPACING * LATTICE_SPACING / (self.size.x * self.size.z)
    }

    /// Reserves the space for a room and its padding. Returns false if that space is not free.
    pub fn try_occupy(&mut self, origin: Vec3, half_size: Vec3) -> bool {
        let extent = half_size.add_scalar(self.padding);
        let min = node_at(origin - extent);
        let max = node_at(origin + extent);
        let is_inside = self.contains(min) && self.contains(max);
        if !is_inside || nodes(min, max).any(|square| self.occupied[self.index(square)]) {
            return false;
        }
        for square in nodes(min, max) {
            let index = self.index(square);
            self.occupied[index] = true;
            self.occupied_count += 1;
        }
        // The nodes on the edge of the padding stay free, so there is always a way round a room.
        for node in nodes([min[0] + 1, min[1] + 1], max) {
            let index = self.index(node);
            self.blocked[index] = true;
        }
        true
    }

    /// Routes a corridor between two doorways, and returns its center line.
    pub fn dig_corridor(&mut self, from: Doorway, to: Doorway) -> Option<Vec<Vec3>> {
        // The search keeps outside the rooms' padding. The corridor is then extended through that to its doorways.
        let outside_padding =
            |doorway: Doorway| node_at(doorway.position + doorway.side.outward() * self.padding);
        let start = outside_padding(from);
        let goal = outside_padding(to);
        // This estimate is a little too high, which keeps the search narrow and costs a step or two.
        let heuristic =
            |([x, z], _): &(Node, Side)| (x.abs_diff(goal[0]) + z.abs_diff(goal[1])) * (DIG_COST + 2);
        let successors = |&(node, heading): &(Node, Side)| self.steps_from(node, heading);
        let (steps, _cost) = astar(&(start, from.side), successors, heuristic, |(node, _)| *node == goal)?;

        let mut path = vec![approach_point(from)];
        for (node, _) in steps {
            let index = self.index(node);
            self.dug[index] = true;
            path.push(Vec3::new(node[0] as f32, 0.0, node[1] as f32) * LATTICE_SPACING);
        }
        path.push(approach_point(to));
        Some(path)
    }

    /// The steps that a corridor can take from a node, each as the next node and heading, with its cost.
    fn steps_from(&self, [x, z]: Node, heading: Side) -> impl Iterator<Item = ((Node, Side), u32)> {
        Side::ALL.into_iter().filter_map(move |side| {
            let next = [x + side.outward().x as i32, z + side.outward().z as i32];
            if !self.contains(next) || self.blocked[self.index(next)] {
                return None;
            }
            let step_cost = if self.dug[self.index(next)] { FOLLOW_COST } else { DIG_COST };
            let turn_cost = if side == heading { 0 } else { TURN_COST };
            Some(((next, side), step_cost + turn_cost))
        })
    }

    fn contains(&self, [x, z]: Node) -> bool {
        (0..self.columns).contains(&x) && (0..self.rows).contains(&z)
    }

    fn index(&self, [x, z]: Node) -> usize {
        (z * self.columns + x) as usize
    }
}

fn node_at(point: Vec3) -> Node {
    [point.x, point.z].map(|metres| (metres / LATTICE_SPACING).round() as i32)
}

/// The nodes from `first` up to `end`, without the column and the row of `end`.
fn nodes(first: Node, end: Node) -> impl Iterator<Item = Node> {
    (first[1]..end[1]).flat_map(move |z| (first[0]..end[0]).map(move |x| [x, z]))
}
