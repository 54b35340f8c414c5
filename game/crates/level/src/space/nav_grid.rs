//! The nav grid: a floor seen from above, in tiles of one metre. Pathfinding, the map and room validation read it.
//!
//! Two flood fills build it. The first spreads from the start over every edge that a player can walk across, and the
//! second goes on from there over every edge that a player can jump across. A tile's ground is probed only when a
//! fill comes next to it, so solid rock costs nothing.

use super::{
    collision_world::CollisionWorld,
    cylinder::{Cylinder, STEP_HEIGHT},
};
use ashroot_core::math::{Vec3, distance_xz, up};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// The height of ledge that a jump is sure to reach, in metres.
pub(super) const JUMP_HEIGHT: f32 = 1.4;
/// The X and Z offsets to the four neighbours of a tile, in order round it.
pub(super) const SIDE_OFFSETS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
/// A tile has clearance if this cylinder fits on it.
const LARGE_ENEMY: Cylinder = Cylinder { radius: 0.9, ..Cylinder::PLAYER };

/// The saved flags of a [`NavCell`]: four bits of open sides, two of reachability, and two single flags.
const OPEN_SIDES_MASK: u8 = 0b1111;
const REACHABILITY_SHIFT: u8 = 4;
const PROBED_FLAG: u8 = 1 << 6;
const CLEARANCE_FLAG: u8 = 1 << 7;

/// The square metre whose minimum corner is at `x`, `z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tile {
    pub x: i32,
    pub z: i32,
}

/// How a player can get to a tile from the start. The order of the variants is saved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reachability {
    #[default]
    Never,
    Jumping,
    Walking,
}

/// The ground's height and the walkable edges, for a rectangle of tiles.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct NavGrid {
    /// The tile with the lowest X and Z.
    origin: Tile,
    columns: i32,
    /// One cell for each tile, row by row.
    cells: Vec<NavCell>,
}

/// What is known about one tile. A floor has up to 200,000, so each is saved as its height and one byte of flags.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(from = "(Option<f32>, u8)", into = "(Option<f32>, u8)")]
struct NavCell {
    /// The height of the ground, if a player can stand on the tile.
    height: Option<f32>,
    reachability: Reachability,
    /// Whether the tile's ground has been probed yet.
    is_probed: bool,
    /// Whether a large enemy fits on the tile.
    has_clearance: bool,
    /// A bit for each of [`SIDE_OFFSETS`] that can be walked through.
    open_sides: u8,
}

impl Tile {
    /// The tile that a point lies over.
    #[inline]
    pub fn at(point: Vec3) -> Self {
        Self { x: point.x.floor() as i32, z: point.z.floor() as i32 }
    }

    #[inline]
    pub fn shifted(self, (x, z): (i32, i32)) -> Self {
        Self { x: self.x + x, z: self.z + z }
    }

    #[inline]
    pub fn center(self, height: f32) -> Vec3 {
        Vec3::new(self.x as f32 + 0.5, height, self.z as f32 + 0.5)
    }
}

impl NavGrid {
    /// Builds the grid of the tiles from `min` up to `max`, as far as they can be reached from `start`.
    pub fn build(collision: CollisionWorld, min: Vec3, max: Vec3, start: Vec3) -> Self {
        Self::build_from(collision, min, max, &[start])
    }

    /// Like [`Self::build`], with several starts.
    pub fn build_from(collision: CollisionWorld, min: Vec3, max: Vec3, starts: &[Vec3]) -> Self {
        let first = Tile::at(min);
        let end = Tile::at(max);
        let columns = (end.x - first.x).max(0);
        let rows = (end.z - first.z).max(0);
        let mut grid =
            Self { origin: first, columns, cells: vec![NavCell::default(); (columns * rows) as usize] };
        let starts = starts.iter().copied().map(Tile::at).collect();
        let walkable = grid.flood_fill(collision, starts, Reachability::Walking, can_walk);
        grid.flood_fill(collision, walkable, Reachability::Jumping, can_jump);
        grid
    }

    #[inline]
    pub fn reachability(&self, tile: Tile) -> Reachability {
        self.cell(tile).reachability
    }

    /// The height of a tile's ground. It is known only for tiles that can be reached, and for their neighbours.
    #[inline]
    pub fn height(&self, tile: Tile) -> Option<f32> {
        self.cell(tile).height
    }

    /// The point on the ground at the center of a tile.
    #[inline]
    pub fn ground_position(&self, tile: Tile) -> Vec3 {
        tile.center(self.height(tile).unwrap_or_default())
    }

    /// Whether a large enemy fits on a tile.
    #[inline]
    pub fn has_clearance(&self, tile: Tile) -> bool {
        self.cell(tile).has_clearance
    }

    /// The walkable tile that is nearest to `point`, within `range` metres along each axis.
    pub fn nearest_walkable(&self, point: Vec3, range: i32) -> Option<Tile> {
        self.nearest_walkable_where(point, range, |_| true)
    }

    /// Like [`Self::nearest_walkable`], among the tiles whose ground position `is_suitable` accepts.
    pub fn nearest_walkable_where(
        &self,
        point: Vec3,
        range: i32,
        is_suitable: impl Fn(Vec3) -> bool,
    ) -> Option<Tile> {
        let center = Tile::at(point);
        let distance = |tile: &Tile| {
            let ground = self.ground_position(*tile);
            distance_xz(ground, point) + (ground.y - point.y).abs()
        };
        (-range..=range)
            .flat_map(|z| (-range..=range).map(move |x| center.shifted((x, z))))
            .filter(|&tile| {
                self.reachability(tile) == Reachability::Walking && is_suitable(self.ground_position(tile))
            })
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    /// The first tile, the number of columns and the number of rows.
    #[inline]
    pub fn extent(&self) -> (Tile, i32, i32) {
        (self.origin, self.columns, self.cells.len() as i32 / self.columns.max(1))
    }

    /// How many square metres can be walked to.
    pub fn walkable_area(&self) -> usize {
        self.cells.iter().filter(|cell| cell.reachability == Reachability::Walking).count()
    }

    /// The tiles that a player can jump or drop to, and cannot get back from. `is_way_out` accepts the ground from
    /// which something else takes them out.
    pub fn dead_ends(&self, collision: CollisionWorld, is_way_out: impl Fn(Vec3) -> bool) -> Vec<Tile> {
        let (mut free, mut trapped): (Vec<Tile>, Vec<Tile>) =
            self.reachable_ground().map(Tile::at).partition(|&tile| {
                self.reachability(tile) == Reachability::Walking || is_way_out(self.ground_position(tile))
            });
        let mut is_trapped: BTreeSet<Tile> = trapped.iter().copied().collect();
        while let Some(tile) = free.pop() {
            for neighbor in SIDE_OFFSETS.map(|offset| tile.shifted(offset)) {
                let (from, to) = (self.ground_position(neighbor), self.ground_position(tile));
                if is_trapped.contains(&neighbor)
                    && (can_jump(collision, from, to) || can_walk(collision, from, to))
                {
                    is_trapped.remove(&neighbor);
                    free.push(neighbor);
                }
            }
        }
        trapped.retain(|tile| is_trapped.contains(tile));
        trapped
    }

    /// The ground of every tile that a player can get to.
    pub fn reachable_ground(&self) -> impl Iterator<Item = Vec3> {
        let (first, columns, rows) = self.extent();
        let tiles = (0..rows).flat_map(move |z| (0..columns).map(move |x| first.shifted((x, z))));
        tiles
            .filter(|&tile| self.reachability(tile) != Reachability::Never)
            .map(|tile| self.ground_position(tile))
    }

    /// The tiles that are one step away on foot, each with whether the step is diagonal. No step cuts a corner.
    pub(super) fn neighbors(&self, from: Tile) -> impl Iterator<Item = (Tile, bool)> {
        let is_open = |tile: Tile, side: usize| self.cell(tile).is_open(side);
        (0..4).filter(move |&side| is_open(from, side)).flat_map(move |side| {
            let next_side = (side + 1) % 4;
            let ahead = from.shifted(SIDE_OFFSETS[side]);
            let beside = from.shifted(SIDE_OFFSETS[next_side]);
            let is_corner_open =
                is_open(ahead, next_side) && is_open(from, next_side) && is_open(beside, side);
            let diagonal = is_corner_open.then(|| (ahead.shifted(SIDE_OFFSETS[next_side]), true));
            [Some((ahead, false)), diagonal].into_iter().flatten()
        })
    }

    #[inline]
    fn index(&self, tile: Tile) -> Option<usize> {
        let (first, columns, rows) = self.extent();
        let x = tile.x.checked_sub(first.x)?;
        let z = tile.z.checked_sub(first.z)?;
        ((0..columns).contains(&x) && (0..rows).contains(&z)).then(|| (z * columns + x) as usize)
    }

    #[inline]
    fn cell(&self, tile: Tile) -> NavCell {
        self.index(tile).map(|index| self.cells[index]).unwrap_or_default()
    }

    /// Probes a tile unless that has been done, and returns its index if it has ground.
    fn probe(&mut self, collision: CollisionWorld, tile: Tile) -> Option<usize> {
        let index = self.index(tile)?;
        if !self.cells[index].is_probed {
            self.cells[index] = NavCell::probe(collision, tile);
        }
        self.cells[index].height.map(|_| index)
    }

    /// Spreads `reachability` from the tiles in `queue` over every edge that `can_cross` accepts. Returns those
    /// tiles and all that were added to them.
    fn flood_fill(
        &mut self,
        collision: CollisionWorld,
        mut queue: Vec<Tile>,
        reachability: Reachability,
        can_cross: impl Fn(CollisionWorld, Vec3, Vec3) -> bool,
    ) -> Vec<Tile> {
        let mut next = 0;
        while let Some(&tile) = queue.get(next) {
            next += 1;
            let Some(from) = self.probe(collision, tile) else { continue };
            for (side, offset) in SIDE_OFFSETS.into_iter().enumerate() {
                let neighbor = tile.shifted(offset);
                let Some(to) = self.probe(collision, neighbor) else { continue };
                let is_new = self.cells[to].reachability == Reachability::Never;
                // Walking records every open edge, for pathfinding. Jumping only looks for new tiles.
                let is_known =
                    self.cells[from].is_open(side) || (!is_new && reachability == Reachability::Jumping);
                if is_known
                    || !can_cross(collision, self.ground_position(tile), self.ground_position(neighbor))
                {
                    continue;
                }
                if reachability == Reachability::Walking {
                    let opposite_side = (side + 2) % 4;
                    self.cells[from].open_sides |= 1 << side;
                    self.cells[from].reachability = reachability;
                    self.cells[to].open_sides |= 1 << opposite_side;
                }
                if is_new {
                    self.cells[to].reachability = reachability;
                    queue.push(neighbor);
                }
            }
        }
        queue
    }
}

impl NavCell {
    /// Finds a tile's ground, which is the lowest top of a solid that a player fits on.
    fn probe(collision: CollisionWorld, tile: Tile) -> Self {
        let mut lowest = None::<f32>;
        collision.for_each_column(tile.center(0.0), Cylinder::PLAYER.radius, |column| {
            let feet = tile.center(column.top);
            if lowest.is_none_or(|lowest| column.top < lowest) && Cylinder::PLAYER.fits(collision, feet) {
                lowest = Some(column.top);
            }
        });
        // A player who stands there is lifted onto any low step that is under their feet.
        let height = lowest.map(|top| {
            let step = Cylinder::PLAYER.ground_height(collision, tile.center(top));
            step.map_or(top, |step| step.max(top))
        });
        let fits_large_enemy =
            height.is_some_and(|height| LARGE_ENEMY.fits(collision, tile.center(height + 0.2)));
        Self { height, has_clearance: fits_large_enemy, is_probed: true, ..Self::default() }
    }

    #[inline]
    fn is_open(&self, side: usize) -> bool {
        self.open_sides & (1 << side) != 0
    }
}

impl From<NavCell> for (Option<f32>, u8) {
    fn from(cell: NavCell) -> Self {
        let mut flags = cell.open_sides | ((cell.reachability as u8) << REACHABILITY_SHIFT);
        if cell.is_probed {
            flags |= PROBED_FLAG;
        }
        if cell.has_clearance {
            flags |= CLEARANCE_FLAG;
        }
        (cell.height, flags)
    }
}

impl From<(Option<f32>, u8)> for NavCell {
    fn from((height, flags): (Option<f32>, u8)) -> Self {
        Self {
            height,
            reachability: match (flags >> REACHABILITY_SHIFT) & 0b11 {
                1 => Reachability::Jumping,
                2 => Reachability::Walking,
                _ => Reachability::Never,
            },
            is_probed: flags & PROBED_FLAG != 0,
            has_clearance: flags & CLEARANCE_FLAG != 0,
            open_sides: flags & OPEN_SIDES_MASK,
        }
    }
}

/// Whether a player can walk from one ground position to its neighbour, and back.
fn can_walk(collision: CollisionWorld, from: Vec3, to: Vec3) -> bool {
    let mut midpoint = (from + to) / 2.0;
    let Some(height) = Cylinder::PLAYER.ground_height(collision, midpoint) else { return false };
    midpoint.y = height;
    let is_within_step = |end: Vec3| (end.y - height).abs() <= STEP_HEIGHT + 1e-3;
    is_within_step(from) && is_within_step(to) && Cylinder::PLAYER.fits(collision, midpoint)
}

/// Whether a player can jump or drop from one ground position to its neighbour.
fn can_jump(collision: CollisionWorld, from: Vec3, to: Vec3) -> bool {
    let midpoint = (from + to) / 2.0;
    let fits_at = |height: f32| Cylinder::PLAYER.fits(collision, midpoint + up(height - midpoint.y));
    to.y <= from.y + JUMP_HEIGHT + STEP_HEIGHT && (fits_at(from.y.max(to.y)) || fits_at(from.y + JUMP_HEIGHT))
}
