//! The broad phase of collision: a uniform grid that finds the solids near a small box with one look-up.
//!
//! Each cell lists every solid within [`MAX_QUERY_RADIUS`] of it, so a query reads only the cell under its center.
//! The solids' bounding boxes are stored in packs of eight, and a pack is tested at once with SIMD.

use ashroot_core::{geometry::Solid, math::Vec3};
use wide::{CmpGe, CmpGt, CmpLe, f32x8};

/// The box of a query may extend this many metres from its center, along X and Z.
pub(super) const MAX_QUERY_RADIUS: f32 = 5.0;
/// Metres along the side of a cell. Cells are larger on a floor that would otherwise have too many.
const MIN_CELL_SIZE: f32 = 3.0;
const MAX_CELLS_PER_AXIS: f32 = 512.0;

#[derive(Clone, Debug)]
pub(super) struct BroadPhase {
    /// The lowest X and Z that the grid covers.
    origin: [f32; 2],
    cells_per_metre: f32,
    /// The number of cells along X and Z.
    size: [i32; 2],
    /// For each cell, row by row, the index of its first pack. One more entry marks the end of the last cell.
    cell_starts: Vec<u32>,
    packs: Vec<BoxPack>,
}

/// Eight axis-aligned boxes, one in each SIMD lane. A spare lane holds a box that nothing touches.
#[derive(Clone, Debug)]
pub(super) struct BoxPack {
    pub min: [f32x8; 3],
    pub max: [f32x8; 3],
    solid_indices: [u32; 8],
}

impl BroadPhase {
    pub fn new(solids: &[Solid]) -> Self {
        let min = solids.iter().map(|solid| solid.min).reduce(|a, b| a.inf(&b)).unwrap_or_default();
        let max = solids.iter().map(|solid| solid.max).reduce(|a, b| a.sup(&b)).unwrap_or_default();
        let cell_size = MIN_CELL_SIZE.max((max - min).xz().max() / MAX_CELLS_PER_AXIS);
        let mut grid = Self {
            origin: [min.x, min.z],
            cells_per_metre: 1.0 / cell_size,
            size: [max.x - min.x, max.z - min.z].map(|metres| (metres / cell_size) as i32 + 1),
            cell_starts: vec![0],
            packs: Vec::new(),
        };
        let padding = Vec3::repeat(MAX_QUERY_RADIUS + 0.01);
        let mut cells = vec![Vec::new(); (grid.size[0] * grid.size[1]) as usize];
        for (index, solid) in (0..).zip(solids) {
            let [first_column, first_row] = grid.cell_at(solid.min - padding);
            let [last_column, last_row] = grid.cell_at(solid.max + padding);
            for row in first_row..=last_row {
                for column in first_column..=last_column {
                    cells[(row * grid.size[0] + column) as usize].push(index);
                }
            }
        }
        for cell in cells {
            grid.packs.extend(cell.chunks(8).map(|indices| BoxPack::from_solids(indices, solids)));
            grid.cell_starts.push(grid.packs.len() as u32);
        }
        grid
    }

    /// Visits the index of each solid whose box touches the given one, which must be within [`MAX_QUERY_RADIUS`].
    #[inline]
    pub fn for_each_touching(&self, min: Vec3, max: Vec3, mut visit: impl FnMut(usize)) {
        let [column, row] = self.cell_at((min + max) * 0.5);
        for pack in self.packs_in(row * self.size[0] + column) {
            for_each_lane(pack.touching(min, max), |lane| visit(pack.solid_index(lane)));
        }
    }

    /// The index of the cell under the center of each box.
    #[inline(always)]
    pub fn cells_under(&self, boxes: &BoxPack) -> [i32; 8] {
        // The grid's axes 0 and 1 are the world's axes 0 and 2.
        let coordinate = |axis: usize| {
            let metres = (boxes.min[axis * 2] + boxes.max[axis * 2]) * 0.5 - self.origin[axis];
            let last = f32x8::splat((self.size[axis] - 1) as f32);
            (metres * self.cells_per_metre).max(f32x8::ZERO).fast_min(last).fast_trunc_int().round_float()
        };
        (coordinate(1) * self.size[0] as f32 + coordinate(0)).fast_trunc_int().to_array()
    }

    #[inline]
    pub fn packs_in(&self, cell: i32) -> &[BoxPack] {
        let start = self.cell_starts[cell as usize] as usize;
        let end = self.cell_starts[cell as usize + 1] as usize;
        &self.packs[start..end]
    }

    /// The column and row under a point. A point outside the grid is in the nearest cell.
    #[inline]
    fn cell_at(&self, point: Vec3) -> [i32; 2] {
        let coordinate = |metres: f32, axis: usize| {
            (((metres - self.origin[axis]) * self.cells_per_metre) as i32).min(self.size[axis] - 1).max(0)
        };
        [coordinate(point.x, 0), coordinate(point.z, 1)]
    }
}

impl BoxPack {
    pub const EMPTY: Self = Self { min: [f32x8::ONE; 3], max: [f32x8::ZERO; 3], solid_indices: [0; 8] };

    /// A mask with a bit for each lane whose box touches the given one.
    #[inline(always)]
    pub fn touching(&self, min: Vec3, max: Vec3) -> u32 {
        let overlap = |axis: usize| {
            self.max[axis].cmp_ge(f32x8::splat(min[axis])) & self.min[axis].cmp_le(f32x8::splat(max[axis]))
        };
        (overlap(0) & overlap(1) & overlap(2)).move_mask() as u32
    }

    /// A mask with a bit for each lane whose box is wider than `metres` along X or Z.
    #[inline]
    pub fn wider_than(&self, metres: f32) -> u32 {
        let widths = (self.max[0] - self.min[0]).fast_max(self.max[2] - self.min[2]);
        widths.cmp_gt(f32x8::splat(metres)).move_mask() as u32
    }

    /// The minimum and maximum corner of the box in a lane.
    #[inline(always)]
    pub fn bounds(&self, lane: usize) -> (Vec3, Vec3) {
        let corner = |[x, y, z]: &[f32x8; 3]| {
            Vec3::new(x.as_array_ref()[lane], y.as_array_ref()[lane], z.as_array_ref()[lane])
        };
        (corner(&self.min), corner(&self.max))
    }

    /// The index of the solid whose box is in a lane.
    #[inline]
    pub fn solid_index(&self, lane: usize) -> usize {
        self.solid_indices[lane] as usize
    }

    /// Packs the boxes of up to eight solids.
    fn from_solids(indices: &[u32], solids: &[Solid]) -> Self {
        let mut min = [[f32::INFINITY; 8]; 3];
        let mut max = [[f32::NEG_INFINITY; 8]; 3];
        let mut solid_indices = [0; 8];
        for (lane, &index) in indices.iter().enumerate() {
            solid_indices[lane] = index;
            for axis in 0..3 {
                min[axis][lane] = solids[index as usize].min[axis];
                max[axis][lane] = solids[index as usize].max[axis];
            }
        }
        Self { min: min.map(f32x8::from), max: max.map(f32x8::from), solid_indices }
    }
}

/// Visits each lane whose bit is set in `mask`.
#[inline(always)]
pub(super) fn for_each_lane(mut mask: u32, mut visit: impl FnMut(usize)) {
    while mask != 0 {
        // The remainder changes nothing, but lets the compiler drop the caller's bounds checks.
        visit(mask.trailing_zeros() as usize % 8);
        mask &= mask - 1;
    }
}
