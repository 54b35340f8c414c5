//! Finds the solids near a small box with one look-up.

use ashroot_core::{geometry::Solid, math::Vec3};
use wide::{CmpGe, CmpGt, CmpLe, f32x8};

/// A box may reach this many metres from its middle, seen from above.
pub(super) const REACH: f32 = 5.0;
/// Metres along the side of a cell, unless there would be more than `MOST_CELLS` along an axis.
const CELL: f32 = 3.0;
const MOST_CELLS: f32 = 512.0;

/// Each cell lists the boxes of the solids within `REACH` of it.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    corner: [f32; 2],
    cells_a_metre: f32,
    size: [i32; 2],
    /// Row by row, where each cell's packs begin; and then where the last ends.
    starts: Vec<u32>,
    packs: Vec<Boxes>,
}

/// Eight boxes. Spare lanes hold one that nothing touches.
#[derive(Clone, Debug)]
pub(super) struct Boxes {
    pub min: [f32x8; 3],
    pub max: [f32x8; 3],
    solids: [u32; 8],
}

impl Grid {
    pub fn new(solids: &[Solid]) -> Self {
        let near = solids.iter().map(|s| s.min).reduce(|a, b| a.inf(&b)).unwrap_or_default();
        let far = solids.iter().map(|s| s.max).reduce(|a, b| a.sup(&b)).unwrap_or_default();
        let cell = CELL.max((far - near).xz().max() / MOST_CELLS);
        let mut grid = Self {
            corner: [near.x, near.z],
            cells_a_metre: 1.0 / cell,
            size: [far.x - near.x, far.z - near.z].map(|metres| (metres / cell) as i32 + 1),
            starts: vec![0],
            packs: Vec::new(),
        };
        let mut cells = vec![Vec::new(); (grid.size[0] * grid.size[1]) as usize];
        for (index, solid) in (0..).zip(solids) {
            let reach = Vec3::repeat(REACH + 0.01);
            let ([left, top], [right, bottom]) = (grid.cell(solid.min - reach), grid.cell(solid.max + reach));
            for cell in (top..=bottom).flat_map(|row| (left..=right).map(move |x| row * grid.size[0] + x)) {
                cells[cell as usize].push(index);
            }
        }
        for cell in cells {
            grid.packs.extend(cell.chunks(8).map(|indices| Boxes::of(indices, solids)));
            grid.starts.push(grid.packs.len() as u32);
        }
        grid
    }

    /// Visits the index of each solid whose box touches this one, which must be within `REACH`.
    #[inline]
    pub fn each_touching(&self, min: Vec3, max: Vec3, mut visit: impl FnMut(usize)) {
        let [column, row] = self.cell((min + max) * 0.5);
        for boxes in self.listed_in(row * self.size[0] + column) {
            each_lane(boxes.touching(min, max), |lane| visit(boxes.solid(lane)));
        }
    }

    /// The cell under the middle of each box.
    #[inline]
    pub fn cells_of(&self, boxes: &Boxes) -> [i32; 8] {
        let index = |axis: usize| {
            let metres = (boxes.min[axis * 2] + boxes.max[axis * 2]) * 0.5 - self.corner[axis];
            let last = f32x8::splat((self.size[axis] - 1) as f32);
            (metres * self.cells_a_metre).max(f32x8::ZERO).fast_min(last).fast_trunc_int().round_float()
        };
        (index(1) * self.size[0] as f32 + index(0)).fast_trunc_int().to_array()
    }

    #[inline]
    pub fn listed_in(&self, cell: i32) -> &[Boxes] {
        &self.packs[self.starts[cell as usize] as usize..self.starts[cell as usize + 1] as usize]
    }

    /// A point off the edge is in the edge's cell.
    #[inline]
    fn cell(&self, point: Vec3) -> [i32; 2] {
        let index = |metres: f32, axis: usize| {
            (((metres - self.corner[axis]) * self.cells_a_metre) as i32).min(self.size[axis] - 1).max(0)
        };
        [index(point.x, 0), index(point.z, 1)]
    }
}

impl Boxes {
    pub const BLANK: Self = Self { min: [f32x8::ONE; 3], max: [f32x8::ZERO; 3], solids: [0; 8] };

    /// A bit for each that touches a box.
    #[inline(always)]
    pub fn touching(&self, min: Vec3, max: Vec3) -> u32 {
        let overlap = |axis: usize| {
            self.max[axis].cmp_ge(f32x8::splat(min[axis])) & self.min[axis].cmp_le(f32x8::splat(max[axis]))
        };
        (overlap(0) & overlap(1) & overlap(2)).move_mask() as u32
    }

    /// A bit for each that is wider, seen from above.
    #[inline]
    pub fn wider_than(&self, metres: f32) -> u32 {
        (self.max[0] - self.min[0])
            .fast_max(self.max[2] - self.min[2])
            .cmp_gt(f32x8::splat(metres))
            .move_mask() as u32
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> (Vec3, Vec3) {
        let corner = |[x, y, z]: &[f32x8; 3]| {
            Vec3::new(x.as_array_ref()[lane], y.as_array_ref()[lane], z.as_array_ref()[lane])
        };
        (corner(&self.min), corner(&self.max))
    }

    /// The index of the solid that a lane is the box of.
    #[inline]
    pub fn solid(&self, lane: usize) -> usize {
        self.solids[lane] as usize
    }

    fn of(indices: &[u32], solids: &[Solid]) -> Self {
        let lanes = |corner: fn(&Solid) -> Vec3, spare: f32| {
            [0, 1, 2].map(|axis| {
                let value =
                    |lane| indices.get(lane).map_or(spare, |&at: &u32| corner(&solids[at as usize])[axis]);
                f32x8::from(std::array::from_fn::<_, 8, _>(value))
            })
        };
        Self {
            min: lanes(|solid| solid.min, f32::INFINITY),
            max: lanes(|solid| solid.max, f32::NEG_INFINITY),
            solids: std::array::from_fn(|lane| indices.get(lane).copied().unwrap_or_default()),
        }
    }
}

/// Visits the place of each bit that is set among the lowest eight.
#[inline(always)]
pub(super) fn each_lane(mut lanes: u32, mut visit: impl FnMut(usize)) {
    while lanes != 0 {
        visit(lanes.trailing_zeros() as usize % 8);
        lanes &= lanes - 1;
    }
}
