//! Crags, islands, basalt columns, round towers, and sheets of water or lava.

use super::{
    color::DrawColor,
    form::Form,
    form_builder::{FormBuilder, divisions, spaced},
    noise::noise,
    primitives::{Ring, add_loft, form_rings, lathe, split_quad},
};
use ashroot_content::Side;
use ashroot_core::math::{Vec3, heading, horizontal, up};
use std::f32::consts::TAU;

/// Metres by which the face of a crag stands in or out from its solid.
const ROUGHNESS: f32 = 0.3;
/// Metres across a basalt column.
const COLUMN_WIDTH: f32 = 1.3;

impl FormBuilder<'_> {
    pub fn add_crag(&mut self) {
        let (size, stone) = (self.size, self.color);
        let mut outline = Vec::new();
        for side in Side::ALL {
            let along = side.rotate(Vec3::x());
            let count = divisions(along.dot(&size).abs(), 2.2);
            outline.extend((0..count).map(|step| {
                (side.outward() / 2.0 + along * (step as f32 / count as f32 - 0.5)).component_mul(&size)
            }));
        }
        let layers = divisions(size.y, 1.9);
        let ring = |layer: u32| -> Ring {
            let height = (layer as f32 / layers as f32 - 0.5) * size.y;
            // The top edge stays where feet find it.
            let roughness = if layer == layers { 0.0 } else { ROUGHNESS.min(size.min() * 0.3) };
            outline
                .iter()
                .map(|point| point + up(height) + Vec3::from_fn(|_, _| self.rng.plus_minus(roughness)))
                .collect()
        };
        let rings: Vec<Ring> = (0..=layers).map(ring).collect();
        for (layer, pair) in rings.windows(2).enumerate() {
            for side in 0..outline.len() {
                let next = (side + 1) % outline.len();
                let vein = noise(self.mesh.transform_point(pair[0][side]) * 0.25);
                let color =
                    stone.mixed(self.palette.earth, vein * 0.5 + if layer % 2 == 1 { 0.3 } else { 0.0 });
                for corners in
                    split_quad([pair[0][side], pair[0][next], pair[1][next], pair[1][side]], self.rng)
                {
                    self.mesh.add_face(&corners, color.varied(self.rng, 0.1));
                }
            }
        }
        self.mesh.add_face(
            &[(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
                .map(|(x, z)| Vec3::new(x, -0.5, z).component_mul(&size)),
            stone.shaded(0.7),
        );
        for panel in self.panels(size.y / 2.0, 2.2) {
            for corners in split_quad(panel, self.rng) {
                self.add_weathered_top(&corners);
            }
        }
        self.mesh.add_box_occluder(size);
        if self.is_wall() {
            self.add_peaks();
        }
    }

    pub fn add_island(&mut self, variant: u32) {
        let (size, stone) = (self.size, self.color);
        let rings = form_rings(Form::Island, variant);
        let shore: Ring = rings[2].iter().map(|point| point.component_mul(&size)).collect();
        // The loft's own cap lies just under the top, which is laid in rings.
        add_loft(self.mesh, &rings, up(-0.02), size, |_| stone.shaded(0.85).varied(self.rng, 0.12));
        let bands = divisions(size.xz().max() / 2.0, 2.0);
        for band in 0..bands {
            let point = |side: usize, band: u32| {
                horizontal(shore[side % shore.len()]) * band as f32 / bands as f32 + up(size.y / 2.0)
            };
            for side in 0..shore.len() {
                let quad = [
                    point(side, band),
                    point(side + 1, band),
                    point(side + 1, band + 1),
                    point(side, band + 1),
                ];
                for corners in split_quad(quad, self.rng) {
                    self.add_weathered_top(&corners);
                }
            }
        }
    }

    pub fn add_basalt(&mut self) {
        let (size, stone) = (self.size, self.color);
        let core = size.map(|metres| (metres - 0.5).max(metres * 0.5));
        add_loft(self.mesh, &form_rings(Form::Block, 0), up((size.y - core.y) / 2.0 - 0.12), core, |_| {
            stone.shaded(0.35)
        });
        self.mesh.add_box_occluder(size);

        let hexagon = lathe(6, &[(-0.5, 0.64), (0.5, 0.64)]);
        let (rows, columns) = (divisions(size.z, COLUMN_WIDTH), divisions(size.x, COLUMN_WIDTH * 0.9));
        for (column, (x, width)) in (0..).zip(spaced(size.x, COLUMN_WIDTH * 0.9)) {
            for (row, (z, depth)) in (0..).zip(spaced(size.z, COLUMN_WIDTH)) {
                let stagger = if column % 2 == 0 { 0.2 } else { -0.2 } * if rows > 1 { depth } else { 0.4 };
                let extra = if self.is_wall() {
                    self.rng.between(0.0, 1.0).powi(2) * 3.5
                } else {
                    -self.rng.between(0.0, 0.07)
                };
                let is_inside =
                    (1..columns - 1).contains(&column) && (1..rows - 1).contains(&row) && extra <= 0.0;
                let center = Vec3::new(x, extra / 2.0, z + stagger);
                let column_size = Vec3::new(width, size.y + extra, depth * 0.88);
                let color =
                    stone.mixed(self.palette.earth, self.rng.between(-0.2, 0.35)).varied(self.rng, 0.15);
                add_loft(
                    self.mesh,
                    &hexagon[usize::from(is_inside)..][..2 - usize::from(is_inside)],
                    center,
                    column_size,
                    |outward| color.shaded(1.0 + 0.15 * outward.y.abs()),
                );
            }
        }
    }

    pub fn add_tower(&mut self) {
        let (size, stone, moss) = (self.size, self.color, self.palette.turf);
        add_loft(self.mesh, &lathe(12, &[(-0.5, 0.48), (0.5, 0.48)]), up(-0.03), size, |_| {
            stone.mixed(moss, 0.3).shaded(0.55)
        });
        let stones = divisions(size.xz().max() * TAU / 2.0, 1.4).max(8);
        let point = |turns: f32, radius: f32, height: f32| {
            (heading(turns / stones as f32 * TAU) * radius).component_mul(&size) + up(height)
        };
        for (course, (height, thickness)) in spaced(size.y, 0.75).enumerate() {
            for stone_number in 0..stones {
                let start = stone_number as f32 + (course % 2) as f32 / 2.0;
                let [low, high] = [height - thickness * 0.46, height + thickness * 0.46];
                let radius = self.rng.between(0.495, 0.508);
                let corners = [(0.03, low), (0.97, low), (0.97, high), (0.03, high)]
                    .map(|(turn, y)| point(start + turn, radius, y));
                let damp = noise(self.mesh.transform_point(corners[0]) * 0.4)
                    + if course == 0 { 0.3 } else { -0.15 };
                self.mesh.add_face(
                    &corners,
                    stone
                        .mixed(self.palette.earth, self.rng.between(0.0, 0.3))
                        .mixed(moss, damp)
                        .varied(self.rng, 0.1),
                );
            }
        }
        for stone_number in (0..stones).map(|number| number as f32) {
            for [inner, outer] in [[0.0, 0.17], [0.18, 0.34], [0.35, 0.5]] {
                let corners = [(0.02, inner), (0.98, inner), (0.98, outer), (0.02, outer)];
                let color = stone.mixed(moss, self.rng.between(-0.3, 0.4)).varied(self.rng, 0.1);
                self.mesh.add_face(
                    &corners.map(|(turn, radius)| point(stone_number + turn, radius, size.y / 2.0)),
                    color,
                );
            }
            // What is left of the parapet is low enough to step over.
            if self.rng.chance(0.5) {
                let height = self.rng.between(0.15, 0.4);
                let inner = 0.5 - 0.5 / size.xz().max().max(2.0);
                let ring = |y: f32| {
                    [(0.05, inner), (0.95, inner), (0.95, 0.51), (0.05, 0.51)]
                        .map(|(turn, radius)| point(stone_number + turn, radius, y))
                        .to_vec()
                };
                add_loft(
                    self.mesh,
                    &[ring(size.y / 2.0), ring(size.y / 2.0 + height)],
                    Vec3::zeros(),
                    Vec3::repeat(1.0),
                    |_| stone,
                );
            }
        }
    }

    pub fn add_pool(&mut self) {
        for panel in self.panels(self.size.y / 2.0, 4.0) {
            self.mesh.add_face(&panel, self.color);
        }
    }

    /// Adds a face of the top, with patches of the realm's turf, which may be snow or ash.
    fn add_weathered_top(&mut self, corners: &[Vec3]) {
        let patch = noise(self.mesh.transform_point(corners[0]) * 0.2);
        let turf = self.palette.turf;
        let color = DrawColor { rgb: self.color.mixed(turf, 0.6 + patch * 0.7).rgb, ..turf };
        self.mesh.add_face(corners, color.varied(self.rng, 0.05));
    }

    fn add_peaks(&mut self) {
        let size = self.size;
        let along = if size.x >= size.z { Vec3::x() } else { Vec3::z() };
        for (offset, spacing) in spaced(size.xz().max(), 2.4) {
            let height = self.rng.between(0.3, 1.0).powi(2) * 5.0;
            let peak =
                along * spacing * 1.5 + Vec3::new(along.z, 0.0, along.x) * size.xz().min() * 1.1 + up(height);
            let center = along * offset + up((size.y + height) / 2.0);
            let color = self.color.mixed(self.palette.turf, self.rng.between(0.0, 0.5));
            add_loft(self.mesh, &form_rings(Form::Spike, 0), center, peak, |_| color.varied(self.rng, 0.1));
        }
    }
}
