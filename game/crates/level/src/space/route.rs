//! Finding and following a way over the ground.

use super::{NavGrid, Reach, STEP_HEIGHT, Tile, ground::JUMP};
use ashroot_core::math::{Vec3, distance_xz, horizontal, normalize_or_zero};
use pathfinding::directed::{astar::astar, bfs::bfs};
use serde::{Deserialize, Serialize};

/// The tiles still to pass, the next one last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Route(Vec<Tile>);

impl Route {
    /// A short way that keeps off walls where it can. Empty if there is none.
    pub fn find(ground: &NavGrid, from: Vec3, to: Vec3) -> Self {
        Self::find_shunning(ground, from, to, |_| false)
    }

    /// The same, going a long way round the footings that are `shunned`.
    pub fn find_shunning(ground: &NavGrid, from: Vec3, to: Vec3, shunned: impl Fn(Vec3) -> bool) -> Self {
        let way = || {
            let mut way_down = way_down(ground, Tile::at(from)).unwrap_or_default();
            let start = way_down.pop().or_else(|| ground.nearest_walkable(from, 3))?;
            let goal = ground.nearest_walkable(to, 4)?;
            let steps = |&tile: &Tile| {
                ground.steps(tile).map(|(next, diagonal)| {
                    let cost = if diagonal { 14 } else { 10 } * if ground.is_roomy(next) { 1 } else { 4 };
                    (next, if shunned(ground.footing(next)) { cost * 15 } else { cost })
                })
            };
            let estimate = |tile: &Tile| {
                let (x, z) = (tile.x.abs_diff(goal.x), tile.z.abs_diff(goal.z));
                10 * x.max(z) + 4 * x.min(z)
            };
            Some([way_down, astar(&start, steps, estimate, |&tile| tile == goal)?.0].concat())
        };
        Self(way().map(|tiles| tiles.into_iter().rev().collect()).unwrap_or_default())
    }

    /// A straight line, if all of it is open and level.
    pub fn straight(ground: &NavGrid, from: Vec3, to: Vec3) -> Option<Self> {
        let steps = (distance_xz(from, to) * 2.0).ceil().max(1.0);
        let mut tiles = (0..=steps as u32).map(|step| Tile::at(from.lerp(&to, step as f32 / steps)));
        let is_open = |tile| ground.is_roomy(tile) && (ground.footing(tile).y - from.y).abs() < STEP_HEIGHT;
        tiles.all(is_open).then(|| Self(vec![Tile::at(to)]))
    }

    /// The direction to walk in from `feet`; none at the end of the way.
    pub fn follow(&mut self, ground: &NavGrid, feet: Vec3) -> Option<Vec3> {
        loop {
            let next = ground.footing(*self.0.last()?);
            if distance_xz(next, feet) > 0.75 {
                return Some(normalize_or_zero(horizontal(next - feet)));
            }
            self.0.pop();
        }
    }
}

/// From a tile that only a jump leads to, the way to one that can be walked to. The nearest may lie behind a wall.
fn way_down(ground: &NavGrid, from: Tile) -> Option<Vec<Tile>> {
    let steps = |&tile: &Tile| {
        let beside = [(1, 0), (0, 1), (-1, 0), (0, -1)].map(|side| tile.shifted(side)).into_iter();
        beside.filter(move |&next| {
            ground.reach(next) != Reach::Never && ground.footing(next).y < ground.footing(tile).y + JUMP
        })
    };
    (ground.reach(from) == Reach::Jumping)
        .then(|| bfs(&from, steps, |&tile| ground.reach(tile) == Reach::Walking))?
}
