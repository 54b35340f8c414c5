//! The rock between rooms, as a signed distance field on a 2 m lattice. Marching squares finds its walls.
//!
//! A node is a point of the lattice, given by its column and row. A square is known by the node at its minimum corner.

mod solids;

use ashroot_core::math::{Vec3, up};
use serde::{Deserialize, Serialize};

/// Metres between the nodes of the lattice.
pub(super) const LATTICE_SPACING: f32 = 2.0;
/// The value of the field where nothing has been carved.
const UNCARVED: f32 = -4.0;
/// The offsets to the corners of a square, in order round it.
const CORNER_OFFSETS: [Node; 4] = [[0, 0], [1, 0], [1, 1], [0, 1]];

type Node = [i32; 2];

/// Carved rock: ground that has a height at each node, and upright walls.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rock {
    /// The position of the first node.
    origin: Vec3,
    /// The number of nodes along X and Z.
    size: [i32; 2],
    /// For each node, row by row, roughly the metres to the nearest wall. It is positive in the open.
    distances: Vec<f32>,
    /// For each node, the height of the ground.
    heights: Vec<f32>,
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
    /// The square's corners at height 0, in order round it.
    pub corners: [Vec3; 4],
    /// The height of the ground at each corner.
    pub heights: [f32; 4],
    /// The outline of the part that is rock. It is convex.
    pub rock: Vec<Vec3>,
    /// The base of each wall in the square. The open ground is on the left, going from the first point to the second.
    pub walls: Vec<[Vec3; 2]>,
    /// Whether any of the square is open ground.
    pub is_open: bool,
}

impl Square {
    pub fn is_level(&self) -> bool {
        self.heights.iter().all(|&height| height == self.heights[0])
    }

    pub fn ground_corners(&self) -> [Vec3; 4] {
        [0, 1, 2, 3].map(|corner| self.corners[corner] + up(self.heights[corner]))
    }

    /// The ground, folded along the diagonal that slopes less.
    pub fn ground_triangles(&self) -> [[Vec3; 3]; 2] {
        let [a, b, c, d] = self.ground_corners();
        if (a.y - c.y).abs() <= (b.y - d.y).abs() { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] }
    }
}

impl Rock {
    /// The height of the bottom of a pit.
    pub const PIT_FLOOR: f32 = -8.0;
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
        self.interpolate(point, |node| self.distance(node))
    }

    /// Roughly the height of the ground at a point.
    pub fn ground_height(&self, point: Vec3) -> f32 {
        self.interpolate(point, |node| self.height(node))
    }

    /// Whether the ground within `radius` of a point is level, and no pit.
    pub(super) fn is_level(&self, point: Vec3, radius: f32) -> bool {
        let first = self.node_at(point.add_scalar(-radius), f32::floor);
        let height = self.height(first);
        height >= 0.0
            && self
                .nodes(first, self.node_at(point.add_scalar(radius), f32::ceil))
                .all(|node| self.height(node) == height)
    }

    /// Gives each node between two corners a new height, computed from its position at its old height and from its
    /// distance to a wall.
    pub(super) fn update_heights(&mut self, min: Vec3, max: Vec3, new_height: impl Fn(Vec3, f32) -> f32) {
        for node in self.nodes(self.node_at(min, f32::ceil), self.node_at(max, f32::floor)) {
            let index = self.index(node);
            self.heights[index] =
                new_height(self.node_position(node) + up(self.heights[index]), self.distances[index]);
        }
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
            heights: vec![0.0; node_count],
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
            heights: self.corner_heights([x, z]),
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

    fn height(&self, node: Node) -> f32 {
        // A damaged file may have fewer heights than nodes.
        if self.contains(node) {
            self.heights.get(self.index(node)).copied().unwrap_or_default()
        } else {
            0.0
        }
    }

    fn corner_heights(&self, [x, z]: Node) -> [f32; 4] {
        CORNER_OFFSETS.map(|[dx, dz]| self.height([x + dx, z + dz]))
    }

    fn interpolate(&self, point: Vec3, value: impl Fn(Node) -> f32) -> f32 {
        let [x, z] = self.node_at(point, f32::floor);
        let fraction = (point - self.node_position([x, z])) / LATTICE_SPACING;
        let in_row = |z: i32| value([x, z]) * (1.0 - fraction.x) + value([x + 1, z]) * fraction.x;
        in_row(z) * (1.0 - fraction.z) + in_row(z + 1) * fraction.z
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
