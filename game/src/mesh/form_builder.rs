//! What the forms of stone, wood, rock, metal and bone are built with.

use super::{
    color::DrawColor, flat_mesh::FlatMesh, palette::Palette, primitives::add_loft, stonework::StoneBuilder,
};
use ashroot_core::{
    math::{Vec3, normalize_or_zero, right_of},
    rng::Rng,
};
use std::f32::consts::TAU;

/// A box is a wall, and no platform, if it is at least this tall and at most this thick, in metres.
const MIN_WALL_HEIGHT: f32 = 4.5;
const MAX_WALL_THICKNESS: f32 = 3.0;

/// Adds a form to a mesh. It fills a box of `size` round the mesh's current origin.
pub(super) struct FormBuilder<'a> {
    pub mesh: &'a mut FlatMesh,
    pub palette: &'a Palette,
    pub rng: &'a mut Rng,
    pub color: DrawColor,
    pub size: Vec3,
}

impl FormBuilder<'_> {
    pub fn stonework(&mut self) -> StoneBuilder<'_> {
        StoneBuilder { mesh: self.mesh, palette: self.palette, rng: self.rng, stone: self.color }
    }

    pub fn is_wall(&self) -> bool {
        self.size.y >= MIN_WALL_HEIGHT && self.size.xz().min() <= MAX_WALL_THICKNESS
    }

    /// A bar of some sides between two points, with a radius at each.
    pub fn add_bar(&mut self, [from, to]: [Vec3; 2], radii: [f32; 2], sides: u32, color: DrawColor) {
        self.add_tube(&[(from, radii[0]), (to, radii[1])], sides, color);
    }

    /// A tube through some points, each with its radius.
    pub fn add_tube(&mut self, joints: &[(Vec3, f32)], sides: u32, color: DrawColor) {
        let axis = normalize_or_zero(joints[joints.len() - 1].0 - joints[0].0);
        let across = right_of(axis).try_normalize(0.1).unwrap_or_else(Vec3::x);
        let ring = |&(center, radius): &(Vec3, f32)| {
            let corner = |side: u32| {
                let (sin, cos) = ((side as f32 + 0.5) * TAU / sides as f32).sin_cos();
                center + (across * cos + axis.cross(&across) * sin) * radius
            };
            (0..sides).map(corner).collect()
        };
        let rings: Vec<_> = joints.iter().map(ring).collect();
        add_loft(self.mesh, &rings, Vec3::zeros(), Vec3::repeat(1.0), |_| color.varied(self.rng, 0.09));
    }

    /// The level rectangles, of about `metres` each way, that cover the box at one height.
    pub fn panels(&self, height: f32, metres: f32) -> Vec<[Vec3; 4]> {
        let [columns, rows] = [self.size.x, self.size.z].map(|side| divisions(side, metres));
        let corner = |column: u32, row: u32| {
            Vec3::new(
                (column as f32 / columns as f32 - 0.5) * self.size.x,
                height,
                (row as f32 / rows as f32 - 0.5) * self.size.z,
            )
        };
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row)));
        cells.map(|(x, z)| [corner(x, z), corner(x + 1, z), corner(x + 1, z + 1), corner(x, z + 1)]).collect()
    }
}

/// Into how many parts of about `metres` a length is cut.
pub(super) fn divisions(length: f32, metres: f32) -> u32 {
    (length / metres).round().clamp(1.0, 100.0) as u32
}

/// The middles of the parts of about `metres` into which a length round the origin is cut, each with its own length.
pub(super) fn spaced(length: f32, metres: f32) -> impl Iterator<Item = (f32, f32)> {
    let count = divisions(length, metres);
    let part = length / count as f32;
    (0..count).map(move |index| ((index as f32 + 0.5) * part - length / 2.0, part))
}
