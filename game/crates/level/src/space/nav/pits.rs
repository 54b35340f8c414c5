//! What the nav grid says about pits: where one begins, and whether a body has fallen into one.

use super::{
    grid::{NavGrid, NavNode},
    links::JUMP_HEIGHT,
    tile::{SIDE_OFFSETS, Tile},
};
use crate::space::{Body, CollisionWorld, Cylinder};
use ashroot_core::math::{Vec3, distance_xz, heading, up};
use std::f32::consts::TAU;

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

    /// A point just over the edge of the nearest pit within `range` metres, that is on about the level of `point` or up
    /// to `depth` metres below it.
    pub fn nearest_pit_edge(&self, point: Vec3, range: i32, depth: f32) -> Option<Vec3> {
        let is_edge =
            |node: &NavNode| node.is_beside_pit() && (-depth..3.0).contains(&(node.position.y - point.y));
        let node = self.nearest_node(point, range, is_edge)?;
        let (x, z) = SIDE_OFFSETS[node.pit_sides.trailing_zeros() as usize];
        Some(node.position + Vec3::new(x as f32, 0.0, z as f32))
    }

    /// Whether a player who stands at `feet`, on ground that the grid does not know, has no way on from there. An
    /// extra jump or a dash can lead to such a place.
    pub fn is_cut_off(&self, collision: CollisionWorld, feet: Vec3) -> bool {
        let is_known = |point: Vec3| self.ground_at(point).is_some_and(|node| !node.is_pit());
        // The body itself is moved, since a ray would pass through gaps that it cannot.
        let mut reached = places_within_a_run(collision, feet);
        reached.retain(|&place| distance_xz(place, feet) > 1.0);
        let is_over_pit = |place: Vec3| collision.raycast(place + up(0.1), up(-ESCAPE_RANGE)).is_none();
        if reached.iter().any(|&place| self.is_over_ground(place) || is_over_pit(place)) {
            return false;
        }
        let starts: Vec<Vec3> = reached.iter().map(|&place| Tile::at(place).center(feet.y)).collect();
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

/// The places that a player passes in 3 m of running or jumping in each direction, sliding along what is in the way.
fn places_within_a_run(collision: CollisionWorld, feet: Vec3) -> Vec<Vec3> {
    let in_a_jump = Some(feet + up(JUMP_HEIGHT)).filter(|&top| Cylinder::PLAYER.fits(collision, top));
    let mut places = Vec::new();
    for start in in_a_jump.into_iter().chain([feet]) {
        for turn in 0..16 {
            let mut body = Body { grounded: start == feet, ..Body::new(Cylinder::PLAYER, start) };
            for _ in 0..4 {
                body.slide(collision, heading(turn as f32 * TAU / 16.0) * 0.75);
                places.push(body.feet);
            }
        }
    }
    places
}
