//! Answers thousands of lines of sight from one eye. This is a hot loop.
//!
//! A ray through the broad phase looks up several cells and tests every solid whose box it touches. From one eye
//! that work can be shared. Seen from above, the view is cut into narrow columns, and each column into rows of depth.
//! A cell knows the highest solid between it and the eye. A line that passes over that one is clear, and most others
//! end in it. Only the rest are tested against all the solids of their column.

use super::collision_world::CollisionWorld;
use ashroot_core::{
    bits::set_bits,
    geometry::Solid,
    math::{Vec3, heading, right_of},
};

const COLUMNS: usize = 48;
/// Each row is a metre deep.
const ROWS: usize = 48;
/// The tangent of half the angle that the columns cover.
const HALF_WIDTH: f32 = 0.75;
/// Metres by which a solid's box is widened, so that no rounding leaves it out of a cell.
const PADDING: f32 = 0.01;
/// Filling the cells pays from about this many lines.
const MIN_LINES: usize = 1000;

pub struct SightLines<'a> {
    collision: CollisionWorld<'a>,
    eye: Vec3,
    forward: Vec3,
    right: Vec3,
    /// Column by column, each cell's highest solid so far. It is empty if there are too few lines.
    cells: Vec<Cell>,
    /// Column by column, the solids from near to far.
    occluders: Vec<Occluder<'a>>,
}

#[derive(Clone, Copy)]
struct Cell {
    top: f32,
    /// Indices into the occluders: the highest, and the range of those between the eye and the cell's far side.
    highest: u32,
    first: u32,
    end: u32,
}

#[derive(Clone, Copy)]
struct Occluder<'a> {
    /// The least metres ahead of the eye at which it is in its column.
    depth: f32,
    top: f32,
    solid: &'a Solid,
}

impl<'a> SightLines<'a> {
    /// For about `lines` lines from an eye that looks along a yaw. The answers depend on neither of those numbers.
    pub fn new(collision: CollisionWorld<'a>, eye: Vec3, yaw: f32, lines: usize) -> Self {
        let forward = heading(yaw);
        let mut sight = Self {
            collision,
            eye,
            forward,
            right: right_of(forward),
            cells: Vec::new(),
            occluders: Vec::new(),
        };
        if lines >= MIN_LINES {
            sight.fill_cells();
        }
        sight
    }

    /// Of the points whose numbers are the bits of `wanted`, the set of those that the eye has a clear line to. Each
    /// answer is that of [`CollisionWorld::is_clear`].
    #[inline(always)]
    pub fn clear_of(&self, wanted: u64, point: impl Fn(usize) -> Vec3) -> u64 {
        // Each loop narrows the set without a branch, which the processor could not predict.
        let mut cells = [0; 64];
        let mut clear = 0;
        let mut uncovered = 0;
        for bit in set_bits(wanted) {
            let point = point(bit);
            let (across, depth) = self.to_view(point - self.eye);
            if self.cells.is_empty() || across.abs() >= depth * HALF_WIDTH || depth >= ROWS as f32 {
                uncovered |= 1 << bit;
                continue;
            }
            let column = ((across / depth + HALF_WIDTH) * (COLUMNS as f32 / 2.0 / HALF_WIDTH)) as u8;
            cells[bit] = u16::from(column).min(COLUMNS as u16 - 1) * ROWS as u16 + u16::from(depth as u8);
            let top = self.cells[usize::from(cells[bit])].top;
            clear |= u64::from((top < point.y) & (top < self.eye.y)) << bit;
        }
        let cell = |bit: usize| &self.cells[usize::from(cells[bit])];
        let misses = |occluder: &Occluder, point: Vec3| {
            occluder.solid.planes.entry(self.eye, point - self.eye, 0.0) > 1.0
        };
        let mut doubtful = 0;
        for bit in set_bits(wanted & !clear & !uncovered) {
            let highest = self.occluders.get(cell(bit).highest as usize);
            doubtful |= u64::from(highest.is_none_or(|highest| misses(highest, point(bit)))) << bit;
        }
        for bit in set_bits(doubtful) {
            let (&Cell { highest, first, end, .. }, point) = (cell(bit), point(bit));
            let lowest = point.y.min(self.eye.y);
            let others =
                (first..end).filter(|&index| index != highest).map(|index| &self.occluders[index as usize]);
            let is_clear =
                others.filter(|occluder| occluder.top >= lowest).all(|occluder| misses(occluder, point));
            clear |= u64::from(is_clear) << bit;
        }
        for bit in set_bits(uncovered) {
            clear |= u64::from(self.collision.is_clear(self.eye, point(bit))) << bit;
        }
        clear
    }

    /// The metres to the right and ahead.
    #[inline]
    fn to_view(&self, offset: Vec3) -> (f32, f32) {
        (
            offset.x * self.right.x + offset.z * self.right.z,
            offset.x * self.forward.x + offset.z * self.forward.z,
        )
    }

    fn fill_cells(&mut self) {
        let mut columns = vec![Vec::new(); COLUMNS];
        for solid in self.collision.solids() {
            self.add_to_columns(solid, &mut columns);
        }
        self.cells.reserve(COLUMNS * ROWS);
        for mut column in columns {
            column.sort_by(|a, b| a.depth.total_cmp(&b.depth));
            let first = self.occluders.len() as u32;
            self.occluders.append(&mut column);
            let mut cell = Cell { top: f32::NEG_INFINITY, highest: u32::MAX, first, end: first };
            for row in 1..=ROWS {
                while let Some(next) =
                    self.occluders.get(cell.end as usize).filter(|next| next.depth <= row as f32)
                {
                    if next.top > cell.top {
                        cell.top = next.top;
                        cell.highest = cell.end;
                    }
                    cell.end += 1;
                }
                self.cells.push(cell);
            }
        }
    }

    /// Within a column, a box is nearest at one of its corners or where an edge of the column enters it.
    fn add_to_columns(&self, solid: &'a Solid, columns: &mut [Vec<Occluder<'a>>]) {
        let min = solid.min - self.eye - Vec3::repeat(PADDING);
        let max = solid.max - self.eye + Vec3::repeat(PADDING);
        let corners = [min, max, Vec3::new(min.x, 0.0, max.z), Vec3::new(max.x, 0.0, min.z)]
            .map(|corner| self.to_view(corner));
        if corners.iter().all(|&(across, depth)| across > depth * HALF_WIDTH)
            || corners.iter().all(|&(across, depth)| across < -depth * HALF_WIDTH)
            || corners.iter().all(|&(_, depth)| depth > ROWS as f32)
        {
            return;
        }
        let slope_of = |edge: usize| (edge as f32 / COLUMNS as f32 * 2.0 - 1.0) * HALF_WIDTH;
        let entry_depth = |edge: usize| {
            let ray = self.forward + self.right * slope_of(edge);
            let [(enter_x, leave_x), (enter_z, leave_z)] = [0, 2].map(|axis| {
                let (a, b) = (min[axis] / ray[axis], max[axis] / ray[axis]);
                (a.min(b), a.max(b))
            });
            let enter = enter_x.max(enter_z).max(0.0);
            if enter <= leave_x.min(leave_z) { enter } else { f32::INFINITY }
        };
        let mut left_entry = entry_depth(0);
        for (index, column) in columns.iter_mut().enumerate() {
            let right_entry = entry_depth(index + 1);
            let is_inside = |&&(across, depth): &&(f32, f32)| {
                (depth * slope_of(index)..=depth * slope_of(index + 1)).contains(&across)
            };
            let depth = corners
                .iter()
                .filter(is_inside)
                .map(|(_, depth)| *depth)
                .fold(left_entry.min(right_entry), f32::min);
            if depth <= ROWS as f32 {
                column.push(Occluder { depth, top: solid.max.y + PADDING, solid });
            }
            left_entry = right_entry;
        }
    }
}
