//! The rock between rooms, as a signed distance field on a 2 m lattice. Marching squares finds its walls.
//!
//! A node is a point of the lattice, given by its column and row. A square is known by the node at its minimum corner.

use ashroot_core::{
    geometry::Solid,
    math::{Vec3, up},
};
use serde::{Deserialize, Serialize};

/// Metres between the nodes of the lattice.
pub(super) const LATTICE_SPACING: f32 = 2.0;
/// The value of the field where nothing has been carved.
const UNCARVED: f32 = -4.0;
/// The walls' solids are this many metres high, however high they are drawn, so that nothing leaves over them.
const WALL_TOP: f32 = 64.0;
/// The height of the underside of the ground and the walls, in metres.
const BOTTOM: f32 = -1.0;
/// Solids are built in chunks of this many squares each way.
const CHUNK_SIZE: i32 = 8;
/// The offsets to the corners of a square, in order round it.
const CORNER_OFFSETS: [Node; 4] = [[0, 0], [1, 0], [1, 1], [0, 1]];

type Node = [i32; 2];

/// Carved rock: level ground at height 0, with upright walls.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rock {
    /// The position of the first node.
    origin: Vec3,
    /// The number of nodes along X and Z.
    size: [i32; 2],
    /// For each node, row by row, roughly the metres to the nearest wall. It is positive in the open.
    distances: Vec<f32>,
    /// For each square, whether a room scene stands on it.
    under_scene: Vec<bool>,
    /// The prefabs that decorate the ground and the walls.
    #[serde(serialize_with = "ashroot_core::hash::cosmetic")]
    pub decorations: Vec<Decoration>,
}

/// One decorative prefab on the ground or at a wall.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Decoration {
    pub prefab: String,
    pub position: Vec3,
    pub yaw: f32,
}

/// One square of the lattice, divided into rock and open ground.
pub struct Square {
    /// The square's corners, in order round it.
    pub corners: [Vec3; 4],
    /// The outline of the part that is rock. It is convex.
    pub rock: Vec<Vec3>,
    /// The base of each wall in the square. The open ground is on the left, going from the first point to the second.
    pub walls: Vec<[Vec3; 2]>,
    /// Whether any of the square is open ground.
    pub is_open: bool,
}

impl Rock {
    /// Metres along the side of a [`Square`].
    pub const SQUARE: f32 = LATTICE_SPACING;

    /// The minimum and maximum corner of the lattice.
    pub fn bounds(&self) -> (Vec3, Vec3) {
        (self.origin, self.node_position(self.size.map(|nodes| nodes - 1)))
    }

    /// The squares that begin between two corners, except those under scenes.
    pub fn squares(&self, min: Vec3, max: Vec3) -> impl Iterator<Item = Square> {
        let first = self.node_at(min, f32::ceil);
        let last = self.node_at(max, f32::ceil).map(|end| end - 1);
        self.nodes(first, last).filter_map(|node| self.square(node))
    }

    /// Roughly the metres from a point to the nearest wall. It is negative inside rock and inside scenes.
    pub fn wall_distance(&self, point: Vec3) -> f32 {
        let [x, z] = self.node_at(point, f32::floor);
        let fraction = (point - self.node_position([x, z])) / LATTICE_SPACING;
        let in_row =
            |z: i32| self.distance([x, z]) * (1.0 - fraction.x) + self.distance([x + 1, z]) * fraction.x;
        in_row(z) * (1.0 - fraction.z) + in_row(z + 1) * fraction.z
    }

    /// Solid rock that covers at least the rectangle between two corners.
    pub(super) fn uncarved(min: Vec3, max: Vec3) -> Self {
        let first = min.map(|metres| (metres / LATTICE_SPACING).floor() * LATTICE_SPACING);
        let size =
            [max.x - first.x, max.z - first.z].map(|metres| (metres / LATTICE_SPACING).ceil() as i32 + 1);
        let node_count = (size[0] * size[1]) as usize;
        Self {
            origin: first,
            size,
            distances: vec![UNCARVED; node_count],
            under_scene: vec![false; node_count],
            decorations: Vec::new(),
        }
    }

    /// Gives each node between two corners a new distance, computed from its position and its old distance.
    pub(super) fn update_distances(&mut self, min: Vec3, max: Vec3, new_distance: impl Fn(Vec3, f32) -> f32) {
        for node in self.nodes(self.node_at(min, f32::ceil), self.node_at(max, f32::floor)) {
            let index = self.index(node);
            self.distances[index] = new_distance(self.node_position(node), self.distances[index]);
        }
    }

    /// Leaves a rectangle to a scene, which has its own ground and walls.
    pub(super) fn reserve_for_scene(&mut self, min: Vec3, max: Vec3) {
        let first = self.node_at(min, f32::round);
        let last = self.node_at(max, f32::round).map(|end| end - 1);
        for node in self.nodes(first, last) {
            let index = self.index(node);
            self.under_scene[index] = true;
        }
    }

    /// Turns all open ground that is not connected to one of `sources` back into rock.
    pub(super) fn fill_pockets(&mut self, sources: impl Iterator<Item = Vec3>) {
        let mut reached = vec![false; self.distances.len()];
        let mut stack: Vec<Node> = sources.map(|point| self.node_at(point, f32::round)).collect();
        while let Some(node @ [x, z]) = stack.pop() {
            if self.distance(node) > 0.0 && !reached[self.index(node)] {
                reached[self.index(node)] = true;
                stack.extend([[x + 1, z], [x - 1, z], [x, z + 1], [x, z - 1]]);
            }
        }
        for (distance, is_reached) in self.distances.iter_mut().zip(reached) {
            if *distance > 0.0 && !is_reached {
                *distance = -1.0;
            }
        }
    }

    /// Builds the solids of the ground, of the walls, and of one square of rock behind the walls.
    ///
    /// To keep their number low, chunks that are far from open ground get none, a chunk's ground is one slab unless
    /// a scene stands on it, and whole squares in a row are merged into one block.
    pub(super) fn build_solids(&self) -> Vec<Solid> {
        let mut solids = Vec::new();
        let chunks =
            self.nodes([0, 0], self.size).filter(|[x, z]| x % CHUNK_SIZE == 0 && z % CHUNK_SIZE == 0);
        for first in chunks {
            let last = [0, 1].map(|axis| (first[axis] + CHUNK_SIZE - 1).min(self.size[axis] - 2));
            if self.is_near_open_ground(first, last) {
                self.add_chunk_solids(first, last, &mut solids);
            }
        }
        solids
    }

    fn add_chunk_solids(&self, first: Node, last: Node, solids: &mut Vec<Solid>) {
        let has_scene = self.nodes(first, last).any(|node| self.is_under_scene(node));
        if !has_scene {
            solids.push(self.block(first, last, 0.0));
        }
        for z in first[1]..=last[1] {
            let row: Vec<Node> = (first[0]..=last[0]).map(|x| [x, z]).collect();
            if has_scene {
                self.add_merged_blocks(&row, 0.0, |_| true, solids);
            }
            let is_behind_wall = |node| !self.has_open_ground(node) && self.is_near_open_ground(node, node);
            self.add_merged_blocks(&row, WALL_TOP, is_behind_wall, solids);
            for node in row {
                if self.has_open_ground(node)
                    && let Some(square) = self.square(node)
                {
                    solids.extend(Solid::prism(&square.rock, BOTTOM, WALL_TOP));
                }
            }
        }
    }

    /// Adds one block for each run of squares in `row` that `is_filled` accepts and that no scene stands on.
    fn add_merged_blocks(
        &self,
        row: &[Node],
        top: f32,
        is_filled: impl Fn(Node) -> bool,
        solids: &mut Vec<Solid>,
    ) {
        for run in row.split(|&node| self.is_under_scene(node) || !is_filled(node)) {
            if let (Some(&first), Some(&last)) = (run.first(), run.last()) {
                solids.push(self.block(first, last, top));
            }
        }
    }

    /// A block over the squares from `first` to `last`, both included.
    fn block(&self, first: Node, last: Node, top: f32) -> Solid {
        let end = last.map(|coordinate| coordinate + 1);
        Solid::block(self.node_position(first) + up(BOTTOM), self.node_position(end) + up(top))
    }

    /// One step of marching squares. Where two open corners face each other diagonally, the rock between them stays.
    fn square(&self, [x, z]: Node) -> Option<Square> {
        if x > self.size[0] - 2 || z > self.size[1] - 2 || self.is_under_scene([x, z]) {
            return None;
        }
        let nodes = CORNER_OFFSETS.map(|[dx, dz]| [x + dx, z + dz]);
        let corners = nodes.map(|node| self.node_position(node));
        let distances = nodes.map(|node| self.distance(node));
        let mut outline = Vec::new();
        // The indices of the points of the outline at which a wall begins.
        let mut wall_starts = Vec::new();
        for (this, next) in [(0, 1), (1, 2), (2, 3), (3, 0)] {
            if distances[this] <= 0.0 {
                outline.push(corners[this]);
            }
            if (distances[this] > 0.0) != (distances[next] > 0.0) {
                if distances[next] > 0.0 {
                    wall_starts.push(outline.len());
                }
                // The crossing is kept off the corners, so that no solid is a sliver without thickness.
                let fraction = (distances[this] / (distances[this] - distances[next])).clamp(0.02, 0.98);
                outline.push(corners[this].lerp(&corners[next], fraction));
            }
        }
        let walls =
            wall_starts.iter().map(|&start| [outline[start], outline[(start + 1) % outline.len()]]).collect();
        Some(Square {
            corners,
            rock: outline,
            walls,
            is_open: distances.iter().any(|&distance| distance > 0.0),
        })
    }

    fn has_open_ground(&self, [x, z]: Node) -> bool {
        !self.is_under_scene([x, z])
            && CORNER_OFFSETS.iter().any(|[dx, dz]| self.distance([x + dx, z + dz]) > 0.0)
    }

    /// Whether any square from `first` to `last`, or next to those, has open ground.
    fn is_near_open_ground(&self, first: Node, last: Node) -> bool {
        let mut nearby =
            self.nodes(first.map(|coordinate| coordinate - 1), last.map(|coordinate| coordinate + 1));
        nearby.any(|node| self.has_open_ground(node))
    }

    fn is_under_scene(&self, node: Node) -> bool {
        self.contains(node) && self.under_scene[self.index(node)]
    }

    fn distance(&self, node: Node) -> f32 {
        if self.contains(node) { self.distances[self.index(node)] } else { UNCARVED }
    }

    fn contains(&self, [x, z]: Node) -> bool {
        (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&z)
    }

    fn index(&self, [x, z]: Node) -> usize {
        (z * self.size[0] + x) as usize
    }

    fn node_at(&self, point: Vec3, round: fn(f32) -> f32) -> Node {
        [point.x - self.origin.x, point.z - self.origin.z]
            .map(|metres| round(metres / LATTICE_SPACING) as i32)
    }

    fn node_position(&self, [x, z]: Node) -> Vec3 {
        self.origin + Vec3::new(x as f32, 0.0, z as f32) * LATTICE_SPACING
    }

    /// The nodes from `first` to `last`, both included, as far as they are on the lattice.
    fn nodes(&self, first: Node, last: Node) -> impl Iterator<Item = Node> + use<> {
        let [columns, rows] = [0, 1].map(|axis| first[axis].max(0)..=last[axis].min(self.size[axis] - 1));
        rows.flat_map(move |z| columns.clone().map(move |x| [x, z]))
    }
}
