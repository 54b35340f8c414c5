//! The nav grid, and the questions that pathfinding, the map and room validation ask of it.

use super::{
    storage::StoredNavGrid,
    tile::{SIDE_OFFSETS, Tile, TileArea},
};
use ashroot_core::math::{Vec3, distance_xz};
use serde::{Deserialize, Serialize};
use std::ops::Range;

/// Ground that is less than this many metres above a point still counts as under it, as on a slope or a step.
const LEVEL_TOLERANCE: f32 = 0.9;

/// All the ground that a player can get to from the start.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "StoredNavGrid", into = "StoredNavGrid")]
pub struct NavGrid {
    pub(super) area: TileArea,
    /// Tile by tile, and the lowest first.
    pub(super) nodes: Vec<NavNode>,
    /// For each tile, the index of its first node. One more entry marks the end of the last tile.
    first_nodes: Vec<u32>,
    /// Sorted by the nodes that they start from.
    pub(super) links: Vec<OffMeshLink>,
}

/// One level of ground on one tile.
#[derive(Clone, Copy, Debug)]
pub struct NavNode {
    /// The point on the ground at the center of the tile.
    pub position: Vec3,
    pub reachability: Reachability,
    /// Whether a large enemy has room here, away from walls, low ceilings and pits.
    pub has_clearance: bool,
    /// A bit for each of [`SIDE_OFFSETS`] that can be walked through.
    pub(super) open_sides: u8,
    /// A bit for each of them beyond which a pit begins.
    pub(super) pit_sides: u8,
}

/// What it takes for a player to get to a node from the start, and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reachability {
    Walking,
    Jumping,
    /// A moving platform, a launch pad or an updraft.
    Riding,
    /// There is no way back, so to land here is a fall.
    Pit,
}

/// A way between two nodes that is no walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct OffMeshLink {
    pub from: u32,
    pub to: u32,
    pub traversal: Traversal,
}

/// How one node leads to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Traversal {
    Walk,
    /// Off a ledge.
    Drop,
    /// Onto a ledge, or over a gap.
    Jump,
    /// Straight up, further than any jump.
    Climb,
    /// Routes never take one, since it has to be timed.
    Ride,
}

impl NavNode {
    #[inline]
    pub fn is_walkable(&self) -> bool {
        self.reachability == Reachability::Walking
    }

    /// Whether a player can get here and back on foot or by jumping.
    #[inline]
    pub fn needs_no_ride(&self) -> bool {
        self.reachability <= Reachability::Jumping
    }

    #[inline]
    pub fn is_pit(&self) -> bool {
        self.reachability == Reachability::Pit
    }

    #[inline]
    pub fn is_beside_pit(&self) -> bool {
        self.pit_sides != 0
    }

    /// Whether it can be walked off in all four directions.
    #[inline]
    pub fn is_in_the_open(&self) -> bool {
        self.open_sides == 0b1111
    }

    #[inline]
    pub(super) fn is_open(&self, side: usize) -> bool {
        self.open_sides & (1 << side) != 0
    }
}

impl NavGrid {
    /// The nodes must lie in the area, in the order of [`Self::nodes`].
    pub(super) fn from_parts(area: TileArea, nodes: Vec<NavNode>, mut links: Vec<OffMeshLink>) -> Self {
        let mut first_nodes = vec![0; area.tile_count() + 1];
        for tile in nodes.iter().filter_map(|node| area.index(Tile::at(node.position))) {
            first_nodes[tile + 1] += 1;
        }
        for tile in 1..first_nodes.len() {
            first_nodes[tile] += first_nodes[tile - 1];
        }
        links.sort();
        links.dedup_by_key(|link| (link.from, link.to));
        Self { area, nodes, first_nodes, links }
    }

    /// The first tile, the number of columns and the number of rows.
    #[inline]
    pub fn extent(&self) -> (Tile, i32, i32) {
        (self.area.origin, self.area.columns, self.area.rows)
    }

    pub fn nodes(&self) -> &[NavNode] {
        &self.nodes
    }

    /// The nodes of one tile, the lowest first.
    #[inline]
    pub fn levels(&self, tile: Tile) -> &[NavNode] {
        &self.nodes[self.level_indices(tile)]
    }

    /// The highest ground that a point is on or above.
    #[inline]
    pub fn ground_under(&self, point: Vec3) -> Option<&NavNode> {
        self.levels(Tile::at(point)).iter().rfind(|node| node.position.y < point.y + LEVEL_TOLERANCE)
    }

    /// The ground that a point is on.
    #[inline]
    pub fn ground_at(&self, point: Vec3) -> Option<&NavNode> {
        self.ground_under(point).filter(|node| node.position.y > point.y - LEVEL_TOLERANCE)
    }

    /// Of the walkable levels above and below a point, the one that is nearest to it.
    pub fn walkable_level(&self, point: Vec3) -> Option<&NavNode> {
        self.nearest_node(point, 0, NavNode::is_walkable)
    }

    /// The walkable ground that is nearest to `point`, within `range` metres along X and Z.
    pub fn nearest_walkable(&self, point: Vec3, range: i32) -> Option<Vec3> {
        self.nearest_walkable_where(point, range, |_| true)
    }

    /// Like [`Self::nearest_walkable`], among the positions that `is_suitable` accepts.
    pub fn nearest_walkable_where(
        &self,
        point: Vec3,
        range: i32,
        is_suitable: impl Fn(Vec3) -> bool,
    ) -> Option<Vec3> {
        let node =
            self.nearest_node(point, range, |node| node.is_walkable() && is_suitable(node.position))?;
        Some(node.position)
    }

    /// The node that is nearest to `point`, within `range` metres along X and Z, of those that `is_suitable` accepts.
    pub fn nearest_node(
        &self,
        point: Vec3,
        range: i32,
        is_suitable: impl Fn(&NavNode) -> bool,
    ) -> Option<&NavNode> {
        self.nearest_index(point, range, is_suitable).map(|index| &self.nodes[index])
    }

    /// Whether a large enemy has room on the ground that a point is on.
    pub fn has_clearance(&self, point: Vec3) -> bool {
        self.ground_at(point).is_some_and(|node| node.has_clearance)
    }

    /// Whether a player can get to ground within a metre of a point, and back.
    pub fn is_reachable_near(&self, point: Vec3) -> bool {
        self.nearest_node(point, 1, |node| !node.is_pit() && (node.position.y - point.y).abs() < 1.0)
            .is_some()
    }

    /// How many square metres can be walked to.
    pub fn walkable_area(&self) -> usize {
        self.nodes.iter().filter(|node| node.is_walkable()).count()
    }

    /// The start and the end of every jump, drop and ride that does not end in a pit.
    pub fn crossings(&self) -> impl Iterator<Item = [Vec3; 2]> {
        let ends = self.links.iter().map(|link| [link.from, link.to].map(|node| &self.nodes[node as usize]));
        ends.filter(|ends| !ends.iter().any(|node| node.is_pit())).map(|ends| ends.map(|node| node.position))
    }

    pub(super) fn nearest_index(
        &self,
        point: Vec3,
        range: i32,
        is_suitable: impl Fn(&NavNode) -> bool,
    ) -> Option<usize> {
        let mut nearest = None;
        let mut least_distance = f32::INFINITY;
        for index in Tile::at(point).square(range).flat_map(|tile| self.level_indices(tile)) {
            let node = &self.nodes[index];
            // Height counts double, since another level is further to walk than it looks.
            let distance = distance_xz(node.position, point) + 2.0 * (node.position.y - point.y).abs();
            if distance < least_distance && is_suitable(node) {
                nearest = Some(index);
                least_distance = distance;
            }
        }
        nearest
    }

    /// The node that a walk through one side of a node leads to.
    #[inline]
    pub(super) fn neighbor(&self, from: usize, side: usize) -> Option<usize> {
        let node = Some(&self.nodes[from]).filter(|node| node.is_open(side))?;
        self.level_indices(Tile::at(node.position).shifted(SIDE_OFFSETS[side]))
            .find(|&index| (self.nodes[index].position.y - node.position.y).abs() < LEVEL_TOLERANCE)
    }

    pub(super) fn links_from(&self, node: usize) -> impl Iterator<Item = &OffMeshLink> {
        let first = self.links.partition_point(|link| (link.from as usize) < node);
        self.links[first..].iter().take_while(move |link| link.from as usize == node)
    }

    #[inline]
    fn level_indices(&self, tile: Tile) -> Range<usize> {
        self.area
            .index(tile)
            .map_or(0..0, |tile| self.first_nodes[tile] as usize..self.first_nodes[tile + 1] as usize)
    }
}
