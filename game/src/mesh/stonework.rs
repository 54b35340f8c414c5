//! Walls, platforms, stairs, columns and rocks, built stone by stone to any size.

use super::{
    color::DrawColor,
    detail::Detail::{self, Coarse, Distant, Fine, Medium},
    flat_mesh::FlatMesh,
    form::Form,
    noise::noise,
    palette::Palette,
    plants::add_ivy,
    primitives::{add_block, add_loft, form_rings, lathe},
    runes::add_rune,
};
use ashroot_content::Side;
use ashroot_core::{
    math::{Vec3, up},
    rng::Rng,
};

/// How far a stone stands out from the mortar.
const RELIEF_METRES: f32 = 0.06;
/// The top of a wall at least this high is out of reach, so the wall gets capstones, ivy and runes.
const TALL_WALL_METRES: f32 = 3.5;

/// Adds things of stone to a mesh. Each fills a box of the given size round the mesh's current origin.
pub(super) struct StoneBuilder<'a> {
    pub mesh: &'a mut FlatMesh,
    pub palette: &'a Palette,
    pub rng: &'a mut Rng,
    pub stone: DrawColor,
}

/// A rectangle to be covered with stones. Its three directions have length 1.
#[derive(Clone, Copy)]
struct Panel {
    corner: Vec3,
    /// The direction in which rows of stones run.
    along: Vec3,
    /// The direction from one row to the next.
    across: Vec3,
    outward: Vec3,
    /// Metres in the direction `along`.
    length: f32,
    /// Metres in the direction `across`.
    width: f32,
}

impl Panel {
    fn box_side(size: Vec3, side: Side) -> Self {
        let outward = side.outward();
        let along = side.rotate(Vec3::x());
        let corner = (outward - along - Vec3::y()).component_mul(&size) / 2.0;
        Self { corner, along, across: Vec3::y(), outward, length: along.dot(&size).abs(), width: size.y }
    }

    fn box_top(size: Vec3) -> Self {
        let corner = Vec3::new(-size.x, size.y, -size.z) / 2.0;
        Self {
            corner,
            along: Vec3::x(),
            across: Vec3::z(),
            outward: Vec3::y(),
            length: size.x,
            width: size.z,
        }
    }

    fn point(&self, along: f32, across: f32, outward: f32) -> Vec3 {
        self.corner + self.along * along + self.across * across + self.outward * outward
    }
}

impl StoneBuilder<'_> {
    pub fn add_wall(&mut self, size: Vec3) {
        self.add_stone_box(size);
        if size.y < TALL_WALL_METRES {
            self.add_flagstones(size, 1.1);
        } else {
            self.add_capstones(size);
            for side in Side::ALL {
                let panel = Panel::box_side(size, side);
                if panel.length > 3.0 && !self.faces_out_of_room(panel) {
                    self.add_ivy_and_runes(panel);
                }
            }
        }
    }

    /// Covers the wall of a hallway with large stones. The foot of the wall runs between two points.
    pub fn add_hallway_wall(&mut self, [from, to]: [Vec3; 2], outward: Vec3, height: f32) {
        let panel = Panel {
            corner: from + outward * RELIEF_METRES,
            along: (to - from).normalize(),
            across: Vec3::y(),
            outward,
            length: (to - from).norm(),
            width: height,
        };
        self.add_rows(panel, 1.2, 2.0);
    }

    /// Adds one square flagstone on the ground. `corner` is the one with the lowest X and Z.
    pub fn add_flagstone(&mut self, corner: Vec3, size: f32) {
        let panel = Panel { corner: corner + up(0.02), ..Panel::box_top(Vec3::repeat(size)) };
        self.add_stone(panel, [0.0, size], [0.0, size], 0.0);
        self.add_strips(panel, Distant);
    }

    pub fn add_platform(&mut self, size: Vec3) {
        self.add_stone_box(size);
        self.add_flagstones(size, 1.4);
    }

    pub fn add_stairs(&mut self, size: Vec3) {
        let steps = (size.y / 0.2).round().clamp(1.0, 60.0);
        let rise = size.y / steps;
        let tread = size.z / steps;
        for step in 0..steps as u32 {
            // Bodies walk on a smooth slope, which each tread meets at its middle.
            let middle = step as f32 + 0.5;
            let height = rise * middle;
            let center = Vec3::new(0.0, (height - size.y) / 2.0, tread * middle - size.z / 2.0);
            let color = self.weathered_color(center, 0.0);
            add_block(self.mesh, center, Vec3::new(size.x, height, tread * 1.1), |_| color);
        }
    }

    pub fn add_ramp(&mut self, size: Vec3) {
        let [columns, rows] = [size.x, size.z].map(|metres| (metres / 1.1).round().clamp(1.0, 30.0) as u32);
        for column in 0..columns {
            for row in 0..rows {
                // The corners are in a unit box, where the height of the slope equals Z.
                let corners = [(0.02, 0.02), (0.98, 0.02), (0.98, 0.98), (0.02, 0.98)].map(|(x, z)| {
                    ((column as f32 + x) / columns as f32 - 0.5, (row as f32 + z) / rows as f32 - 0.5)
                });
                let bottom = corners.map(|(x, z)| Vec3::new(x, -0.5, z));
                let top = corners.map(|(x, z)| Vec3::new(x, z, z));
                let color = self.weathered_color(top[0].component_mul(&size), 0.0);
                add_loft(self.mesh, &[bottom.to_vec(), top.to_vec()], Vec3::zeros(), size, |_| color);
            }
        }
    }

    /// Adds a stack of eight-sided stones. The top and bottom ones are wider, and the middle one carries runes.
    pub fn add_column(&mut self, size: Vec3) {
        let count = (size.y / (size.x * 0.65)).round().clamp(2.0, 30.0) as u32;
        let height = size.y / count as f32;
        let (shaft, stone) =
            (lathe(8, &[(-0.5, 0.47), (0.5, 0.47)]), self.stone.mixed(self.palette.earth, 0.15));
        self.mesh.only_at(Coarse..=Distant, |mesh| add_loft(mesh, &shaft, Vec3::zeros(), size, |_| stone));
        for index in 0..count {
            let radius = if index == 0 || index == count - 1 { 0.54 } else { 0.47 };
            let center = up((index as f32 + 0.5) * height - size.y / 2.0);
            let dampness = if index == 0 { 0.4 } else { 0.0 };
            let color = self.weathered_color(center, dampness);
            let rings =
                lathe(8, &[(-0.5, radius - 0.04), (-0.42, radius), (0.42, radius), (0.5, radius - 0.04)]);
            let stone_size = Vec3::new(size.x, height, size.z);
            self.mesh.only_at(Fine..=Fine, |mesh| {
                add_loft(mesh, &rings, center, stone_size, |_| color.varied(self.rng, 0.04))
            });
            let plain_rings = lathe(8, &[(-0.5, radius), (0.5, radius)]);
            self.mesh
                .only_at(Medium..=Medium, |mesh| add_loft(mesh, &plain_rings, center, stone_size, |_| color));
            if index == count / 2 && count > 3 {
                let rune_size = (size.x * 0.17).min(height * 0.35);
                for side in Side::ALL {
                    let position = center + side.outward().component_mul(&size) * 0.44;
                    self.add_rune(position, side.rotate(Vec3::x()) * rune_size, rune_size * 1.4);
                }
            }
        }
    }

    /// Adds a rock with moss on the faces that look up.
    pub fn add_boulder(&mut self, size: Vec3, variant: u32) {
        let stone = self.stone.shaded(0.88);
        let moss = self.palette.turf;
        add_loft(self.mesh, &form_rings(Form::Boulder, variant), Vec3::zeros(), size, |outward| {
            stone.mixed(moss, (outward.y - 0.45) * 2.0).varied(self.rng, 0.08)
        });
    }

    pub fn add_runestone(&mut self, size: Vec3) {
        let stone = self.stone.shaded(0.72);
        add_loft(self.mesh, &form_rings(Form::Runestone, 0), Vec3::zeros(), size, |_| {
            stone.varied(self.rng, 0.06)
        });
        let rune_size = (size.x * 0.2).min(size.y * 0.2);
        let count = (size.y * 0.7 / (rune_size * 2.5)).clamp(1.0, 8.0) as u32;
        for index in 0..count {
            let y = size.y * 0.32 - rune_size * (1.1 + 2.5 * index as f32);
            for side in [1.0, -1.0] {
                let position = Vec3::new(0.0, y, side * (size.z / 2.0 + 0.01));
                self.add_rune(position, Vec3::x() * rune_size * side, rune_size);
            }
        }
    }

    /// Adds an upright rune in the realm's colour.
    fn add_rune(&mut self, center: Vec3, right: Vec3, half_height: f32) {
        add_rune(self.mesh, center, right, up(half_height), self.palette.rune, self.rng);
    }

    /// Adds a box of mortar, with rows of stones on each side.
    fn add_stone_box(&mut self, size: Vec3) {
        let mortar_size = size.map(|metres| (metres - 2.0 * RELIEF_METRES).max(metres * 0.2));
        let mortar = self.stone.mixed(self.palette.turf, 0.3).shaded(0.68);
        add_loft(self.mesh, &form_rings(Form::Block, 0), Vec3::zeros(), mortar_size, |_| mortar);
        for side in Side::ALL {
            self.add_rows(Panel::box_side(size, side), 0.72, 1.5);
        }
        self.mesh.add_box_occluder(size);
    }

    fn add_flagstones(&mut self, box_size: Vec3, flagstone_size: f32) {
        self.add_rows(Panel::box_top(box_size), flagstone_size, flagstone_size * 1.3);
    }

    /// Covers a panel with rows of stones of about the given size.
    fn add_rows(&mut self, panel: Panel, row_width: f32, stone_length: f32) {
        if self.faces_out_of_room(panel) {
            return self.add_strips(panel, Fine);
        }
        let rows = (panel.width / row_width).round().max(1.0);
        let is_upright = panel.outward.y == 0.0;
        for row in 0..rows as u32 {
            let low = row as f32 * panel.width / rows;
            let high = (row as f32 + 1.0) * panel.width / rows;
            let dampness = if is_upright && row == 0 { 0.35 } else { 0.0 };
            let mut start = 0.0;
            while start < panel.length {
                let mut end = start + stone_length * self.rng.between(0.6, 1.4);
                // The last stone is stretched so that no sliver is left.
                if end > panel.length - stone_length * 0.4 {
                    end = panel.length;
                }
                self.add_stone(panel, [start, end], [low, high], dampness);
                start = end;
            }
        }
        self.add_strips(panel, Distant);
    }

    /// No player ever stands before such a panel.
    fn faces_out_of_room(&self, panel: Panel) -> bool {
        self.mesh.is_outside_room(panel.point(panel.length / 2.0, panel.width / 2.0, 0.3))
    }

    /// Covers a panel with a few faces in the mean colour of its stones and their joints, from a level down.
    fn add_strips(&mut self, panel: Panel, highest_level: Detail) {
        let count = (panel.length / 4.0).ceil().max(1.0);
        let stone = self.stone.mixed(self.palette.earth, 0.15);
        self.mesh.only_at(highest_level..=Distant, |mesh| {
            for strip in 0..count as u32 {
                let [start, end] = [strip, strip + 1].map(|edge| edge as f32 / count * panel.length);
                let corners = [(start, 0.0), (end, 0.0), (end, panel.width), (start, panel.width)]
                    .map(|(along, across)| panel.point(along, across, -0.01));
                let moss =
                    (noise(mesh.transform_point(corners[0].lerp(&corners[2], 0.5)) * 0.4) - 0.15).max(0.0);
                mesh.add_face(&corners, stone.mixed(self.palette.turf, 0.08 + moss * 0.5).shaded(0.93));
            }
        });
    }

    /// Adds one stone: a slightly uneven front, and four bevels down to the mortar.
    fn add_stone(&mut self, panel: Panel, [start, end]: [f32; 2], [low, high]: [f32; 2], dampness: f32) {
        let color = self.weathered_color(panel.point((start + end) / 2.0, (low + high) / 2.0, 0.0), dampness);
        let bevel = 0.07_f32.min((high - low) / 3.0).min((end - start) / 3.0);
        // Each corner's position on the panel, and the signs that lead from it into the stone.
        let corners = [
            ([start, low], [1.0, 1.0]),
            ([end, low], [-1.0, 1.0]),
            ([end, high], [-1.0, -1.0]),
            ([start, high], [1.0, -1.0]),
        ];
        let back = corners.map(|([along, across], inward)| {
            let inset = inward.map(|sign| sign * bevel * 0.25);
            panel.point(along + inset[0], across + inset[1], -RELIEF_METRES)
        });
        let front = corners.map(|([along, across], inward)| {
            let inset = inward.map(|sign| sign * bevel * self.rng.between(0.9, 1.6));
            panel.point(along + inset[0], across + inset[1], -self.rng.between(0.0, RELIEF_METRES * 0.45))
        });
        self.mesh.only_at(Fine..=Fine, |mesh| {
            mesh.add_face(&front, color);
            for edge in 0..4 {
                let next = (edge + 1) % 4;
                mesh.add_face(&[back[edge], back[next], front[next], front[edge]], color.shaded(0.88));
            }
        });
        let flat = [0, 1, 2, 3]
            .map(|corner| back[corner].lerp(&front[corner], 0.2) + panel.outward * RELIEF_METRES * 0.6);
        self.mesh.only_at(Medium..=Coarse, |mesh| mesh.add_face(&flat, color));
    }

    /// Gives a wall a ruined top: jutting capstones, with what is left of the stones above them.
    fn add_capstones(&mut self, size: Vec3) {
        let along = if size.x >= size.z { Vec3::x() } else { Vec3::z() };
        let across = if size.x >= size.z { Vec3::z() } else { Vec3::x() };
        let length = along.dot(&size);
        let thickness = across.dot(&size);
        let count = (length / 1.7).round().max(1.0);
        let moss = self.palette.turf;
        for index in 0..count as u32 {
            let center = along * ((index as f32 + 0.5) / count - 0.5) * length + up(size.y / 2.0);
            let color = self.weathered_color(center, 0.0).shaded(1.12);
            let mossy_on_top = |outward: Vec3| color.mixed(moss, outward.y * 0.6);
            let capstone_size = along * length / count + across * (thickness + 0.3) + up(0.34);
            self.mesh.only_at(Fine..=Coarse, |mesh| add_block(mesh, center, capstone_size, mossy_on_top));
            if index % 4 == 0 {
                let joined = (count - index as f32).min(4.0) - 1.0;
                let extra = along * length / count * joined;
                self.mesh.only_at(Distant..=Distant, |mesh| {
                    add_block(mesh, center + extra / 2.0, capstone_size + extra, mossy_on_top)
                });
            }
            let ruin_height =
                noise(self.mesh.transform_point(center) * 0.45) * 1.6 + self.rng.plus_minus(0.4);
            if ruin_height > 0.3 {
                let ruin_size = along * length / count * 0.92 + across * thickness * 0.85 + up(ruin_height);
                add_block(self.mesh, center + up(ruin_height / 2.0), ruin_size, mossy_on_top);
            }
        }
    }

    fn add_ivy_and_runes(&mut self, panel: Panel) {
        for _ in 0..(panel.length / 3.0 * self.palette.undergrowth.vines) as u32 {
            let top = panel.point(self.rng.between(0.6, panel.length - 0.6), panel.width, 0.05);
            let length = self.rng.between(0.25, 0.8) * panel.width;
            add_ivy(self.mesh, top, panel.along, panel.outward, length, self.palette.turf, self.rng);
        }
        if panel.length > 6.0 && self.rng.chance(0.6) {
            let start = self.rng.between(1.0, panel.length - 4.0);
            for index in 0..4 {
                let position = panel.point(start + index as f32 * 0.7, panel.width * 0.5, 0.015);
                self.add_rune(position, panel.along * 0.28, 0.28);
            }
        }
    }

    /// The colour of the stone at a point: uneven, and mossy in patches and where it is damp.
    fn weathered_color(&mut self, position: Vec3, dampness: f32) -> DrawColor {
        let moss_patch = (noise(self.mesh.transform_point(position) * 0.4) - 0.15).max(0.0);
        let moss = moss_patch * 0.9 + dampness * self.rng.between(0.3, 1.2);
        let stone = self.stone.mixed(self.palette.earth, self.rng.between(0.0, 0.3));
        stone.mixed(self.palette.turf, moss).shaded(1.0 - dampness * 0.4).varied(self.rng, 0.1)
    }
}
