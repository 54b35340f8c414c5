//! Turns the rock's lattice into the solids of its ground and its walls.

use super::{Node, Rock, Square};
use ashroot_core::{geometry::Solid, math::up};

/// The walls' solids are this many metres high, however high they are drawn, so that nothing leaves over them.
const WALL_TOP: f32 = 64.0;
/// The height of the underside of the ground and the walls, in metres.
const BOTTOM: f32 = Rock::PIT_FLOOR - 1.0;
/// Solids are built in chunks of this many squares each way.
const CHUNK_SIZE: i32 = 8;

impl Rock {
    /// Builds the solids of the ground, of the walls, and of one square of rock behind the walls.
    ///
    /// To keep their number low, chunks that are far from open ground get none, a chunk's ground is one slab unless
    /// it is uneven or a scene stands on it, and whole squares in a row are merged into one block.
    pub(in crate::dungeon) fn build_solids(&self) -> Vec<Solid> {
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
        let is_plain = |node| !self.is_under_scene(node) && self.corner_heights(node) == [0.0; 4];
        let is_one_slab = self.nodes(first, last).all(is_plain);
        if is_one_slab {
            solids.push(self.block(first, last, 0.0));
        }
        for z in first[1]..=last[1] {
            let row: Vec<Node> = (first[0]..=last[0]).map(|x| [x, z]).collect();
            if !is_one_slab {
                self.add_uneven_ground(&row, solids);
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

    /// Adds a block for each run of level squares, and a solid under each triangle of the others.
    fn add_uneven_ground(&self, row: &[Node], solids: &mut Vec<Solid>) {
        let open: Vec<(Node, Square)> = row
            .iter()
            .filter(|&&node| self.has_open_ground(node))
            .filter_map(|&node| Some((node, self.square(node)?)))
            .collect();
        let joins = |(a, left): &(Node, Square), (b, right): &(Node, Square)| {
            a[0] + 1 == b[0] && left.is_level() && right.is_level()
        };
        for run in open.chunk_by(joins) {
            let (first, square) = &run[0];
            if square.is_level() {
                solids.push(self.block(*first, run[run.len() - 1].0, square.heights[0]));
            } else {
                solids.extend(
                    square
                        .ground_triangles()
                        .into_iter()
                        .filter_map(|corners| Solid::under_triangle(corners, BOTTOM)),
                );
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
}
