//! The rock between rooms: a field sampled on a lattice, and the walls that marching squares finds in it.

use super::Tiling;
use ashroot_core::{
    geometry::Solid,
    math::{Vec3, up},
};
use serde::{Deserialize, Serialize};

/// Metres between the points of the lattice.
pub(in crate::dungeon) const PITCH: f32 = 2.0;
/// The field where nothing has been cut.
const DEEP: f32 = -4.0;
/// The solids are this many metres high, whatever is drawn, so that nothing leaves over them.
const HEIGHT: f32 = 64.0;
/// The ground is laid in slabs of this many squares each way.
const SLAB: i32 = 8;
/// The corners of a square, in order round it.
const CORNERS: [[i32; 2]; 4] = [[0, 0], [1, 0], [1, 1], [0, 1]];

/// Level ground at height 0, with upright walls.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rock {
    corner: Vec3,
    /// Points along X and Z.
    size: [i32; 2],
    /// Row by row, about the metres from each point to the nearest wall: above zero in the open.
    open: Vec<f32>,
    /// Whether a scene stands on the square that begins at each point.
    stamped: Vec<bool>,
    /// The designer's prefabs.
    pub tilings: Vec<Tiling>,
}

/// One square of the lattice.
pub struct Square {
    /// In order round it.
    pub corners: [Vec3; 4],
    /// The convex part of it that is rock.
    pub rock: Vec<Vec3>,
    /// The foot of each wall in it. The open is to the left, going from the first point to the second.
    pub walls: Vec<[Vec3; 2]>,
    /// Whether any of it is open ground.
    pub is_open: bool,
}

impl Rock {
    /// Metres along the side of a [`Square`].
    pub const SQUARE: f32 = PITCH;

    /// The least and greatest corner.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        (self.corner, self.point(self.size.map(|points| points - 1)))
    }

    /// The squares that begin between two corners, but for those under scenes.
    pub fn squares(&self, min: Vec3, max: Vec3) -> impl Iterator<Item = Square> {
        let [first, end] = [min, max].map(|point| self.node(point, f32::ceil));
        self.nodes(first, end.map(|end| end - 1)).filter_map(|node| self.square(node))
    }

    /// About the metres from a point to the nearest wall; below zero in rock and in scenes.
    pub fn openness(&self, point: Vec3) -> f32 {
        let [x, z] = self.node(point, f32::floor);
        let share = (point - self.point([x, z])) / PITCH;
        let row = |z: i32| self.at([x, z]) * (1.0 - share.x) + self.at([x + 1, z]) * share.x;
        row(z) * (1.0 - share.z) + row(z + 1) * share.z
    }

    pub(super) fn whole(min: Vec3, max: Vec3) -> Self {
        let corner = min.map(|metres| (metres / PITCH).floor() * PITCH);
        let size = [max.x - corner.x, max.z - corner.z].map(|metres| (metres / PITCH).ceil() as i32 + 1);
        let points = (size[0] * size[1]) as usize;
        Self { corner, size, open: vec![DEEP; points], stamped: vec![false; points], tilings: Vec::new() }
    }

    /// Gives each point between two corners a new value.
    pub(super) fn change(&mut self, min: Vec3, max: Vec3, new: impl Fn(Vec3, f32) -> f32) {
        for node in self.nodes(self.node(min, f32::ceil), self.node(max, f32::floor)) {
            let index = self.index(node);
            self.open[index] = new(self.point(node), self.open[index]);
        }
    }

    /// Leaves a rectangle to a scene, which has its own ground and walls.
    pub(super) fn leave_out(&mut self, min: Vec3, max: Vec3) {
        for node in self.nodes(self.node(min, f32::round), self.node(max, f32::round).map(|end| end - 1)) {
            let index = self.index(node);
            self.stamped[index] = true;
        }
    }

    /// Turns back to rock all open ground that is not joined to one of `sources`.
    pub(super) fn fill_specks(&mut self, sources: impl Iterator<Item = Vec3>) {
        let mut reached = vec![false; self.open.len()];
        let mut queue: Vec<[i32; 2]> = sources.map(|point| self.node(point, f32::round)).collect();
        while let Some([x, z]) = queue.pop() {
            if self.at([x, z]) > 0.0 && !std::mem::replace(&mut reached[self.index([x, z])], true) {
                queue.extend([[x + 1, z], [x - 1, z], [x, z + 1], [x, z - 1]]);
            }
        }
        for (open, _) in self.open.iter_mut().zip(reached).filter(|(open, reached)| **open > 0.0 && !reached)
        {
            *open = -1.0;
        }
    }

    /// The ground, the walls, and one square of rock behind them.
    pub(in crate::dungeon) fn solids(&self) -> Vec<Solid> {
        let mut solids = Vec::new();
        let block = |from: [i32; 2], [x, z]: [i32; 2], bottom: f32, top: f32| {
            Solid::block(self.point(from) + up(bottom), self.point([x + 1, z + 1]) + up(top))
        };
        let is_open = |[x, z]: [i32; 2]| {
            !self.is_stamped([x, z]) && CORNERS.iter().any(|[dx, dz]| self.at([x + dx, z + dz]) > 0.0)
        };
        for first in self.nodes([0, 0], self.size).filter(|[x, z]| x % SLAB == 0 && z % SLAB == 0) {
            let last = [0, 1].map(|axis| (first[axis] + SLAB - 1).min(self.size[axis] - 2));
            let near = || self.nodes(first.map(|at| at - 1), last.map(|at| at + 1));
            if !near().any(is_open) {
                continue;
            }
            let is_whole = !self.nodes(first, last).any(|node| self.is_stamped(node));
            solids.extend(is_whole.then(|| block(first, last, -1.0, 0.0)));
            for z in first[1]..=last[1] {
                let row: Vec<[i32; 2]> = (first[0]..=last[0]).map(|x| [x, z]).collect();
                let runs = |holds: &dyn Fn([i32; 2]) -> bool, bottom, top| -> Vec<Solid> {
                    let runs = row.split(|&node| self.is_stamped(node) || !holds(node));
                    runs.filter_map(|run| Some(block(*run.first()?, *run.last()?, bottom, top))).collect()
                };
                let backs = |[x, z]: [i32; 2]| {
                    !is_open([x, z]) && self.nodes([x - 1, z - 1], [x + 1, z + 1]).any(is_open)
                };
                solids.extend(runs(&|_| !is_whole, -1.0, 0.0));
                solids.extend(runs(&backs, -1.0, HEIGHT));
                let cut = row.iter().filter(|&&node| is_open(node)).filter_map(|&node| self.square(node));
                solids.extend(cut.filter_map(|square| Solid::prism(&square.rock, -1.0, HEIGHT)));
            }
        }
        solids
    }

    /// Where two open corners face each other across a square, the rock between them stays whole.
    fn square(&self, [x, z]: [i32; 2]) -> Option<Square> {
        if x > self.size[0] - 2 || z > self.size[1] - 2 || self.is_stamped([x, z]) {
            return None;
        }
        let nodes = CORNERS.map(|[dx, dz]| [x + dx, z + dz]);
        let (corners, open) = (nodes.map(|node| self.point(node)), nodes.map(|node| self.at(node)));
        // Each point of the rock's outline, and whether a wall begins there.
        let mut outline: Vec<(Vec3, bool)> = Vec::new();
        for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            outline.extend((open[this] <= 0.0).then_some((corners[this], false)));
            if (open[this] > 0.0) != (open[next] > 0.0) {
                // Kept off the corners, so that no solid is a sliver without thickness.
                let share = (open[this] / (open[this] - open[next])).clamp(0.02, 0.98);
                outline.push((corners[this].lerp(&corners[next], share), open[next] > 0.0));
            }
        }
        let starts = (0..outline.len()).filter(|&at| outline[at].1);
        Some(Square {
            corners,
            walls: starts.map(|at| [outline[at].0, outline[(at + 1) % outline.len()].0]).collect(),
            rock: outline.into_iter().map(|point| point.0).collect(),
            is_open: open.iter().any(|&open| open > 0.0),
        })
    }

    fn is_inside(&self, [x, z]: [i32; 2]) -> bool {
        (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&z)
    }

    fn is_stamped(&self, node: [i32; 2]) -> bool {
        self.is_inside(node) && self.stamped[self.index(node)]
    }

    fn at(&self, node: [i32; 2]) -> f32 {
        if self.is_inside(node) { self.open[self.index(node)] } else { DEEP }
    }

    fn index(&self, [x, z]: [i32; 2]) -> usize {
        (z * self.size[0] + x) as usize
    }

    fn node(&self, point: Vec3, round: fn(f32) -> f32) -> [i32; 2] {
        [point.x - self.corner.x, point.z - self.corner.z].map(|metres| round(metres / PITCH) as i32)
    }

    fn point(&self, [x, z]: [i32; 2]) -> Vec3 {
        self.corner + Vec3::new(x as f32, 0.0, z as f32) * PITCH
    }

    /// The points of the lattice from one to another, both included.
    fn nodes(&self, first: [i32; 2], last: [i32; 2]) -> impl Iterator<Item = [i32; 2]> + use<> {
        let [columns, rows] = [0, 1].map(|axis| first[axis].max(0)..=last[axis].min(self.size[axis] - 1));
        rows.flat_map(move |z| columns.clone().map(move |x| [x, z]))
    }
}
