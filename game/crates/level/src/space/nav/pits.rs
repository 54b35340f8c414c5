//! What the nav grid says about pits: where one begins, and whether a body has fallen into one.

use super::{
    grid::{NavGrid, NavNode},
    tile::{SIDE_OFFSETS, Tile},
};
use crate::space::{Body, CollisionWorld};
use ashroot_core::math::{Vec3, up};

/// A body has fallen once it is this many metres under the doorways, and under all the ground near it.
const FALL_DEPTH: f32 = 2.0;
const NEAR_TILES: i32 = 3;
/// Metres round a body within which a way out is looked for.
const ESCAPE_RANGE: f32 = 14.0;

impl NavGrid {
    /// Whether a body has landed where there is no way back, or is falling where there is nothing to land on.
    pub fn has_fallen(&self, body: &Body) -> bool {
        let feet = body.feet;
        if body.grounded && self.ground_at(feet).is_some_and(NavNode::is_pit) {
            return true;
        }
        let is_within_reach = |node: &NavNode| !node.is_pit() && node.position.y <= feet.y + FALL_DEPTH;
        !body.grounded
            && feet.y < -FALL_DEPTH
            && self.nearest_node(feet, NEAR_TILES, is_within_reach).is_none()
    }

    /// Whether a body that came straight down from a point would land on ground that has a way back.
    pub fn is_over_ground(&self, point: Vec3) -> bool {
        self.ground_under(point).is_some_and(|node| !node.is_pit())
    }

    /// A point just over the edge of the nearest pit on about the level of `point`, within `range` metres.
    pub fn nearest_pit_edge(&self, point: Vec3, range: i32) -> Option<Vec3> {
        let is_edge = |node: &NavNode| node.is_beside_pit() && (node.position.y - point.y).abs() < 3.0;
        let node = self.nearest_node(point, range, is_edge)?;
        let (x, z) = SIDE_OFFSETS[node.pit_sides.trailing_zeros() as usize];
        Some(node.position + Vec3::new(x as f32, 0.0, z as f32))
    }

    /// Whether a player who stands at `feet`, on ground that the grid does not know, has no way on from there. An
    /// extra jump or a dash can lead to such a place.
    pub fn is_cut_off(&self, collision: CollisionWorld, feet: Vec3) -> bool {
        let is_known = |point: Vec3| self.ground_at(point).is_some_and(|node| !node.is_pit());
        let nearby = Tile::at(feet).square(1).map(|tile| tile.center(feet.y));
        let starts: Vec<Vec3> =
            nearby.filter(|&point| collision.is_clear(feet + up(1.0), point + up(1.0))).collect();
        if starts.iter().any(|&start| is_known(start)) {
            return false;
        }
        let extent = Vec3::repeat(ESCAPE_RANGE);
        let local = Self::build(collision.into(), feet - extent, feet + extent, &starts);
        let leads_on = |node: &NavNode| {
            is_known(node.position)
                || node.is_beside_pit()
                || (node.position - feet).xz().amax() > ESCAPE_RANGE - 2.0
        };
        !local.nodes.iter().any(leads_on)
    }
}
