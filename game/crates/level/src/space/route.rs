//! Pathfinding: finds a route over the nav grid with A*, and follows it.

use super::{
    cylinder::STEP_HEIGHT,
    nav_grid::{JUMP_HEIGHT, NavGrid, Reachability, SIDE_OFFSETS, Tile},
};
use ashroot_core::math::{Vec3, distance_xz, horizontal, normalize_or_zero};
use pathfinding::directed::{astar::astar, bfs::bfs};
use serde::{Deserialize, Serialize};

/// The costs of a step to a neighbouring tile, in tenths of a metre.
const STRAIGHT_COST: u32 = 10;
const DIAGONAL_COST: u32 = 14;
/// Multiplies the cost of a step onto a tile that is close to a wall.
const NEAR_WALL_FACTOR: u32 = 4;
/// Multiplies the cost of a step onto a tile that the caller wants to avoid.
const AVOIDED_FACTOR: u32 = 15;
/// A walker has passed a tile when it comes within this many metres of the tile's center.
const ARRIVAL_DISTANCE: f32 = 0.75;

/// The tiles that a walker has still to pass, with the next one last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Route(Vec<Tile>);

impl Route {
    /// Finds a short route that keeps away from walls where it can. The route is empty if there is none.
    pub fn find(nav_grid: &NavGrid, from: Vec3, to: Vec3) -> Self {
        Self::find_avoiding(nav_grid, from, to, |_| false)
    }

    /// Like [`Self::find`], but takes a long detour to stay off the ground positions for which `is_avoided` holds.
    pub fn find_avoiding(
        nav_grid: &NavGrid,
        from: Vec3,
        to: Vec3,
        is_avoided: impl Fn(Vec3) -> bool,
    ) -> Self {
        let mut tiles = find_path(nav_grid, from, to, is_avoided).unwrap_or_default();
        tiles.reverse();
        Self(tiles)
    }

    /// A straight route, if the whole line is level and away from walls.
    pub fn straight(nav_grid: &NavGrid, from: Vec3, to: Vec3) -> Option<Self> {
        let samples = (distance_xz(from, to) * 2.0).ceil().max(1.0);
        let mut tiles = (0..=samples as u32).map(|sample| Tile::at(from.lerp(&to, sample as f32 / samples)));
        let is_open = |tile| {
            nav_grid.has_clearance(tile) && (nav_grid.ground_position(tile).y - from.y).abs() < STEP_HEIGHT
        };
        tiles.all(is_open).then(|| Self(vec![Tile::at(to)]))
    }

    /// Drops the tiles that `feet` have reached, and returns the direction to walk in. There is none at the end.
    pub fn follow(&mut self, nav_grid: &NavGrid, feet: Vec3) -> Option<Vec3> {
        loop {
            let next = nav_grid.ground_position(*self.0.last()?);
            if distance_xz(next, feet) > ARRIVAL_DISTANCE {
                return Some(normalize_or_zero(horizontal(next - feet)));
            }
            self.0.pop();
        }
    }
}

/// The tiles from `from` to `to`, in the order in which they are walked.
fn find_path(
    nav_grid: &NavGrid,
    from: Vec3,
    to: Vec3,
    is_avoided: impl Fn(Vec3) -> bool,
) -> Option<Vec<Tile>> {
    let mut path = path_off_ledge(nav_grid, Tile::at(from)).unwrap_or_default();
    let start = path.pop().or_else(|| nav_grid.nearest_walkable(from, 3))?;
    let goal = nav_grid.nearest_walkable(to, 4)?;
    let successors = |&tile: &Tile| {
        nav_grid.neighbors(tile).map(|(next, is_diagonal)| {
            let mut cost = if is_diagonal { DIAGONAL_COST } else { STRAIGHT_COST };
            if !nav_grid.has_clearance(next) {
                cost *= NEAR_WALL_FACTOR;
            }
            if is_avoided(nav_grid.ground_position(next)) {
                cost *= AVOIDED_FACTOR;
            }
            (next, cost)
        })
    };
    let heuristic = |tile: &Tile| {
        let x = tile.x.abs_diff(goal.x);
        let z = tile.z.abs_diff(goal.z);
        STRAIGHT_COST * x.max(z) + (DIAGONAL_COST - STRAIGHT_COST) * x.min(z)
    };
    let (tiles, _cost) = astar(&start, successors, heuristic, |&tile| tile == goal)?;
    path.extend(tiles);
    Some(path)
}

/// From a tile that only a jump leads to, the path to a walkable tile. This needs a search, because the nearest
/// walkable tile may lie behind a wall.
fn path_off_ledge(nav_grid: &NavGrid, from: Tile) -> Option<Vec<Tile>> {
    if nav_grid.reachability(from) != Reachability::Jumping {
        return None;
    }
    let successors = |&tile: &Tile| {
        SIDE_OFFSETS.map(|offset| tile.shifted(offset)).into_iter().filter(move |&next| {
            nav_grid.reachability(next) != Reachability::Never
                && nav_grid.ground_position(next).y < nav_grid.ground_position(tile).y + JUMP_HEIGHT
        })
    };
    bfs(&from, successors, |&tile| nav_grid.reachability(tile) == Reachability::Walking)
}
