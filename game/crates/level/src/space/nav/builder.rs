//! Builds the nav grid.
//!
//! A flood fill spreads from the start over every edge that a player can walk across, which gives one *patch* of
//! ground. Each node at the rim of a patch is searched for jumps and drops, and every landing starts a patch of its
//! own. When none is left, the rides that can be boarded lead to more. A tile is probed only when the fill comes near
//! it, so solid rock costs nothing. Last, `reachability` works out which patches have a way back.

use super::{
    grid::{NavGrid, NavNode, OffMeshLink, Reachability, Traversal},
    reachability,
    tile::{SIDE_OFFSETS, Tile, TileArea},
};
use crate::space::{CollisionWorld, Cylinder, STEP_HEIGHT};
use ashroot_core::math::{Vec3, distance_xz, up};
use std::ops::Range;

/// A node has clearance if this cylinder fits on it.
const LARGE_ENEMY: Cylinder = Cylinder { radius: 0.9, height: 2.7 };
/// Two levels of a tile are at least this many metres apart.
const MIN_LEVEL_GAP: f32 = 1.0;
/// A player gets on or off a ride where the ground is within this many metres of its height.
const MAX_BOARDING_RISE: f32 = 1.5;

/// What a nav grid is built from.
#[derive(Clone, Copy)]
pub struct NavWorld<'a> {
    /// The solids that never move.
    pub collision: CollisionWorld<'a>,
    /// All the space that moving solids pass through. Routes keep out of it.
    pub swept: Option<CollisionWorld<'a>>,
    pub rides: &'a [Ride],
}

/// Something that carries a player: a moving platform, a launch pad or an updraft.
#[derive(Clone, Debug)]
pub struct Ride {
    pub boarding: Vec<RideStop>,
    pub leaving: Vec<RideStop>,
}

/// A place on a ride, and the metres from it within which a player can step or jump on or off.
#[derive(Clone, Copy, Debug)]
pub struct RideStop {
    pub position: Vec3,
    pub reach: f32,
}

pub(super) struct Builder<'a> {
    pub world: NavWorld<'a>,
    area: TileArea,
    /// For each tile that has been probed, the indices of its nodes.
    levels: Vec<Option<Range<u32>>>,
    pub nodes: Vec<NavNode>,
    /// For each node that a player can get to, the number of its patch.
    pub patches: Vec<Option<u32>>,
    pub patch_count: u32,
    pub links: Vec<OffMeshLink>,
}

/// The nodes from which a ride is boarded, and those at which it is left.
pub(super) struct RideNodes {
    pub boarding: Vec<u32>,
    pub leaving: Vec<u32>,
}

impl<'a> From<CollisionWorld<'a>> for NavWorld<'a> {
    fn from(collision: CollisionWorld<'a>) -> Self {
        Self { collision, swept: None, rides: &[] }
    }
}

impl NavWorld<'_> {
    /// Whether a player has room at `feet`, whatever moves.
    pub(super) fn fits(&self, feet: Vec3) -> bool {
        Cylinder::PLAYER.fits(self.collision, feet)
            && self.swept.is_none_or(|swept| Cylinder::PLAYER.fits(swept, feet))
    }

    /// Whether a player can walk from one ground position to another a metre away, and back.
    fn can_walk(&self, from: Vec3, to: Vec3) -> bool {
        let mut midpoint = (from + to) / 2.0;
        let Some(height) = Cylinder::PLAYER.ground_height(self.collision, midpoint) else { return false };
        midpoint.y = height;
        let is_within_step = |end: Vec3| (end.y - height).abs() <= STEP_HEIGHT + 1e-3;
        is_within_step(from) && is_within_step(to) && self.fits(midpoint)
    }
}

impl NavGrid {
    /// Builds the grid of the tiles from `min` up to `max`, as far as they can be reached from `starts`.
    pub fn build(world: NavWorld, min: Vec3, max: Vec3, starts: &[Vec3]) -> Self {
        let area = TileArea::between(min, max);
        let levels = vec![None; area.tile_count()];
        let mut builder = Builder {
            world,
            area,
            levels,
            nodes: Vec::new(),
            patches: Vec::new(),
            patch_count: 0,
            links: Vec::new(),
        };

        let starts: Vec<u32> = starts.iter().filter_map(|&start| builder.nearest_level(start)).collect();
        builder.explore(starts.clone());
        let rides: Vec<RideNodes> = world.rides.iter().map(|ride| builder.nodes_of(ride)).collect();
        while let Some(link) = rides.iter().find_map(|ride| builder.ride_to_new_ground(ride)) {
            builder.links.push(link);
            builder.explore(vec![link.to]);
        }
        reachability::classify(&mut builder, &starts, &rides);
        builder.add_ways_up();
        builder.finish()
    }
}

impl Builder<'_> {
    pub fn position(&self, node: u32) -> Vec3 {
        self.nodes[node as usize].position
    }

    /// The nodes of a tile, the lowest first.
    pub fn probe(&mut self, tile: Tile) -> Range<u32> {
        let Some(index) = self.area.index(tile) else { return 0..0 };
        if let Some(levels) = &self.levels[index] {
            return levels.clone();
        }
        let first = self.nodes.len() as u32;
        for height in standing_heights(self.world, tile) {
            self.nodes.push(NavNode {
                position: tile.center(height),
                reachability: Reachability::Pit,
                has_clearance: false,
                open_sides: 0,
                pit_sides: 0,
            });
            self.patches.push(None);
        }
        self.levels[index].insert(first..self.nodes.len() as u32).clone()
    }

    pub fn contains(&self, tile: Tile) -> bool {
        self.area.index(tile).is_some()
    }

    fn nearest_level(&mut self, point: Vec3) -> Option<u32> {
        let levels = self.probe(Tile::at(point));
        let gap = |node: &u32| (self.position(*node).y - point.y).abs();
        levels.min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Adds the patches of some nodes, and all that jumps and drops lead to from those.
    fn explore(&mut self, mut landings: Vec<u32>) {
        while let Some(landing) = landings.pop() {
            if self.patches[landing as usize].is_some() {
                continue;
            }
            let first_link = self.links.len();
            for node in self.fill_patch(landing) {
                for side in 0..SIDE_OFFSETS.len() {
                    if !self.nodes[node as usize].is_open(side) {
                        self.search_beyond(node, side);
                    }
                }
            }
            landings.extend(self.links[first_link..].iter().map(|link| link.to));
        }
    }

    /// Makes a patch of all that can be walked to from a node, and returns its nodes.
    fn fill_patch(&mut self, start: u32) -> Vec<u32> {
        let patch = Some(self.patch_count);
        self.patch_count += 1;
        self.patches[start as usize] = patch;

        let mut found = vec![start];
        let mut next = 0;
        while let Some(&node) = found.get(next) {
            next += 1;
            let from = self.position(node);
            for (side, offset) in SIDE_OFFSETS.into_iter().enumerate() {
                if self.nodes[node as usize].is_open(side) {
                    continue;
                }
                let mut levels = self.probe(Tile::at(from).shifted(offset));
                let is_joined = |&other: &u32| {
                    let to = self.position(other);
                    (to.y - from.y).abs() <= 2.0 * STEP_HEIGHT + 1e-2 && self.world.can_walk(from, to)
                };
                let Some(neighbor) = levels.find(is_joined) else { continue };
                self.nodes[node as usize].open_sides |= 1 << side;
                self.nodes[neighbor as usize].open_sides |= 1 << ((side + 2) % 4);
                if self.patches[neighbor as usize].is_none() {
                    self.patches[neighbor as usize] = patch;
                    found.push(neighbor);
                }
            }
        }
        found
    }

    fn nodes_of(&mut self, ride: &Ride) -> RideNodes {
        RideNodes { boarding: self.nodes_near(&ride.boarding), leaving: self.nodes_near(&ride.leaving) }
    }

    fn nodes_near(&mut self, stops: &[RideStop]) -> Vec<u32> {
        let mut near = std::collections::BTreeSet::new();
        for stop in stops {
            for tile in Tile::at(stop.position).square(stop.reach.ceil() as i32) {
                for node in self.probe(tile) {
                    let ground = self.position(node);
                    if distance_xz(ground, stop.position) <= stop.reach
                        && (ground.y - stop.position.y).abs() <= MAX_BOARDING_RISE
                        && !near.contains(&node)
                        && self.world.collision.is_clear(stop.position + up(1.0), ground + up(1.0))
                    {
                        near.insert(node);
                    }
                }
            }
        }
        near.into_iter().collect()
    }

    /// A link to ground that only this ride has led to so far, from the nearest place at which it can be boarded.
    fn ride_to_new_ground(&self, ride: &RideNodes) -> Option<OffMeshLink> {
        let is_reached = |node: &u32| self.patches[*node as usize].is_some();
        let to = ride.leaving.iter().copied().find(|node| !is_reached(node))?;
        let distance = |node: &u32| distance_xz(self.position(*node), self.position(to));
        let from = ride
            .boarding
            .iter()
            .copied()
            .filter(is_reached)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))?;
        Some(OffMeshLink { from, to, traversal: Traversal::Ride })
    }

    /// Keeps the nodes that can be reached, and puts them in the order of their tiles.
    fn finish(self) -> NavGrid {
        let mut new_indices = vec![0; self.nodes.len()];
        let mut nodes = Vec::new();
        for index in self.levels.iter().flatten().cloned().flatten().map(|index| index as usize) {
            if self.patches[index].is_some() {
                let node = self.nodes[index];
                let has_clearance =
                    !node.is_beside_pit() && LARGE_ENEMY.fits(self.world.collision, node.position + up(0.2));
                new_indices[index] = nodes.len() as u32;
                nodes.push(NavNode { has_clearance, ..node });
            }
        }
        let links = self.links.iter().map(|link| OffMeshLink {
            from: new_indices[link.from as usize],
            to: new_indices[link.to as usize],
            traversal: link.traversal,
        });
        NavGrid::from_parts(self.area, nodes, links.collect())
    }
}

/// The heights at which a player can stand on a tile, the lowest first.
fn standing_heights(world: NavWorld, tile: Tile) -> Vec<f32> {
    let mut tops = Vec::new();
    world.collision.for_each_column(tile.center(0.0), Cylinder::PLAYER.feet_radius(), |column| {
        if !column.steep {
            tops.push(column.top);
        }
    });
    tops.sort_by(|a, b| b.total_cmp(a));

    // A player who stands just under another top is lifted onto it, so the highest of those that are close counts.
    let mut heights: Vec<f32> = Vec::new();
    for top in tops {
        if heights.last().is_none_or(|above| above - top > MIN_LEVEL_GAP) && world.fits(tile.center(top)) {
            heights.push(top);
        }
    }
    heights.reverse();
    heights
}
