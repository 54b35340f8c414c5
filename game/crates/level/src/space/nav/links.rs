//! Finds the jumps and drops that lead on from where a walk ends, and the pits that begin there.

use super::{
    builder::Builder,
    grid::{OffMeshLink, Traversal},
    tile::{SIDE_OFFSETS, Tile},
};
use crate::space::{Cylinder, STEP_HEIGHT};
use ashroot_core::math::{Vec3, distance_xz, up};

/// The metres that a jump lifts the feet by.
pub(super) const JUMP_HEIGHT: f32 = 1.4;
/// The metres by which ground may be higher than the take-off, one, two, three and four tiles away. The first two
/// take a pull-up. Even the slowest hero makes each of these jumps.
const MAX_RISES: [f32; 4] = [2.5, 2.5, JUMP_HEIGHT, STEP_HEIGHT];
/// Ground that is more than this many metres lower is another level.
const MIN_DROP: f32 = 0.8;
/// A player who runs off a ledge without jumping gets this many tiles far.
const MAX_DROP_TILES: f32 = 3.0;
const MAX_CLIMB: f32 = 9.0;
/// A tile is over a pit if a ray finds nothing within this many metres below.
const VOID_DEPTH: f32 = 40.0;

impl Builder<'_> {
    /// Looks straight on from a side of a node that cannot be walked through. It links the first ground below, and
    /// the first at about the node's height or above.
    pub(super) fn search_beyond(&mut self, node: u32, side: usize) {
        let from = self.position(node);
        let mut tile = Tile::at(from);
        let mut has_dropped = false;
        for (tiles, max_rise) in (1..).zip(MAX_RISES) {
            tile = tile.shifted(SIDE_OFFSETS[side]);
            if !self.contains(tile) {
                return;
            }
            let levels = self.probe(tile);
            let is_ahead = |&other: &u32| (-MIN_DROP..=max_rise).contains(&(self.position(other).y - from.y));
            if let Some(ledge) = levels.clone().find(is_ahead)
                && self.try_link(node, ledge)
            {
                return;
            }
            if !self.world.fits(tile.center(from.y)) {
                if tiles <= 2 && self.has_narrow_pit(from, side) {
                    self.nodes[node as usize].pit_sides |= 1 << side;
                }
                // A wall's own tile often has no node, and the top of the wall begins in the next.
                if tiles > 1 {
                    return;
                }
                continue;
            }

            let below = levels.rev().find(|&other| self.position(other).y < from.y - MIN_DROP);
            if let Some(below) = below.filter(|_| !has_dropped) {
                has_dropped = self.try_link(node, below);
            }
            if tiles <= 2 && !has_dropped && self.is_void(tile.center(from.y)) {
                self.nodes[node as usize].pit_sides |= 1 << side;
            }
        }
    }

    /// Adds a climb back up each drop. Where a jump does as well, the grid keeps only that.
    pub(super) fn add_ways_up(&mut self) {
        let ways_up = self.links.iter().filter(|link| link.traversal == Traversal::Drop).filter_map(|drop| {
            let rise = self.position(drop.from).y - self.position(drop.to).y;
            (rise <= MAX_CLIMB).then_some(OffMeshLink {
                from: drop.to,
                to: drop.from,
                traversal: Traversal::Climb,
            })
        });
        let ways_up: Vec<OffMeshLink> = ways_up.collect();
        self.links.extend(ways_up);
    }

    /// Whether a player could fall beyond a side where no path leads: into a gap before a wall that lies between the
    /// middles of two tiles, or down the shaft of a platform.
    fn has_narrow_pit(&self, from: Vec3, side: usize) -> bool {
        let (x, z) = SIDE_OFFSETS[side];
        (2..=8)
            .map(|quarters| from + Vec3::new(x as f32, 0.0, z as f32) * quarters as f32 / 4.0)
            .take_while(|&point| Cylinder::PLAYER.fits(self.world.collision, point))
            .any(|point| self.is_void(point))
    }

    /// Whether nothing under a point would hold a player: there is no solid, or only a steep one that leads below the
    /// doorways.
    fn is_void(&self, point: Vec3) -> bool {
        let collision = self.world.collision;
        let solid = || {
            collision
                .raycast(point + up(0.1), up(-VOID_DEPTH))
                .map(|fraction| point.y - fraction * VOID_DEPTH)
        };
        Cylinder::PLAYER.ground_height(collision, point).is_none()
            && solid().is_none_or(|height| height < point.y.min(0.0) - MIN_DROP)
    }

    /// Links two nodes if the way between them is clear, and says whether it is.
    fn try_link(&mut self, from: u32, to: u32) -> bool {
        let (start, end) = (self.position(from), self.position(to));
        let is_direct = self.is_clear_at(start, end, start.y.max(end.y));
        if !is_direct
            && (end.y > start.y + JUMP_HEIGHT || !self.is_clear_at(start, end, start.y + JUMP_HEIGHT))
        {
            return false;
        }
        let distance = distance_xz(start, end);
        let max_drop_distance = if end.y < start.y - MIN_DROP { MAX_DROP_TILES } else { 1.0 };
        let is_drop = is_direct && end.y < start.y - STEP_HEIGHT && distance <= max_drop_distance;
        self.links.push(OffMeshLink {
            from,
            to,
            traversal: if is_drop { Traversal::Drop } else { Traversal::Jump },
        });
        // From under an overhang, no side is closed that would have led to this jump.
        if is_drop && start.y - end.y <= MAX_RISES[0] && distance <= 2.0 {
            self.links.push(OffMeshLink { from: to, to: from, traversal: Traversal::Jump });
        }
        true
    }

    /// Whether a player can go up from `start` to `height`, across, and down to `end`.
    fn is_clear_at(&self, start: Vec3, end: Vec3, height: f32) -> bool {
        let raised = |point: Vec3| Vec3::new(point.x, height, point.z);
        let steps = (distance_xz(start, end) * 2.0).round() as u32;
        (0..=steps).all(|step| self.world.fits(raised(start.lerp(&end, step as f32 / steps as f32))))
            && [start, end]
                .iter()
                .all(|&foot| self.world.collision.is_clear(foot + up(0.5), raised(foot) + up(1.0)))
    }
}
