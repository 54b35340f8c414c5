//! The square metres into which the nav grid cuts a floor.

use ashroot_core::math::Vec3;
use serde::{Deserialize, Serialize};

/// The X and Z offsets to the four neighbours of a tile, in order round it.
pub(super) const SIDE_OFFSETS: [(i32, i32); 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];

/// The square metre whose minimum corner is at `x`, `z`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Tile {
    pub x: i32,
    pub z: i32,
}

/// A rectangle of tiles, which are numbered row by row.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct TileArea {
    pub origin: Tile,
    pub columns: i32,
    pub rows: i32,
}

impl Tile {
    /// The tile that a point lies over.
    #[inline]
    pub fn at(point: Vec3) -> Self {
        Self { x: point.x.floor() as i32, z: point.z.floor() as i32 }
    }

    #[inline]
    pub fn shifted(self, (x, z): (i32, i32)) -> Self {
        Self { x: self.x.saturating_add(x), z: self.z.saturating_add(z) }
    }

    #[inline]
    pub fn center(self, height: f32) -> Vec3 {
        Vec3::new(self.x as f32 + 0.5, height, self.z as f32 + 0.5)
    }

    /// The tiles within `range` of this one along each axis.
    pub(super) fn square(self, range: i32) -> impl Iterator<Item = Self> {
        (-range..=range).flat_map(move |z| (-range..=range).map(move |x| self.shifted((x, z))))
    }
}

impl TileArea {
    /// The tiles from `min` up to `max`.
    pub fn between(min: Vec3, max: Vec3) -> Self {
        let (origin, end) = (Tile::at(min), Tile::at(max));
        Self { origin, columns: (end.x - origin.x).max(0), rows: (end.z - origin.z).max(0) }
    }

    pub fn tile_count(self) -> usize {
        self.columns as usize * self.rows as usize
    }

    #[inline]
    pub fn index(self, tile: Tile) -> Option<usize> {
        let x = tile.x.checked_sub(self.origin.x)?;
        let z = tile.z.checked_sub(self.origin.z)?;
        ((0..self.columns).contains(&x) && (0..self.rows).contains(&z))
            .then(|| (z * self.columns + x) as usize)
    }

    pub fn tile(self, index: u32) -> Tile {
        self.origin.shifted((index as i32 % self.columns, index as i32 / self.columns))
    }
}
