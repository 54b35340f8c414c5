//! Walls, platforms, stairs and standing stones, laid stone by stone to any size.

use super::{
    Facets, Form, Palette, Tint,
    forms::{block, lathe, loft, rings},
    palette::patches,
    runes::rune,
    undergrowth::ivy,
};
use ashroot_sim::{
    dungeon::Side,
    math::{Vec3, up},
    seed::Rng,
};

/// Metres that a stone stands out from the mortar.
const RELIEF: f32 = 0.06;
/// A wall at least this high is out of reach on top, and gets coping, ivy and runes.
const TALL: f32 = 3.5;

pub(super) struct Mason<'a> {
    pub facets: &'a mut Facets,
    pub palette: &'a Palette,
    pub dice: &'a mut Rng,
    pub stone: Tint,
}

/// A rectangle to be covered with stones.
#[derive(Clone, Copy)]
struct Face {
    corner: Vec3,
    along: Vec3,
    across: Vec3,
    outward: Vec3,
    length: f32,
    breadth: f32,
}

impl Face {
    fn side(size: Vec3, side: Side) -> Self {
        let (outward, along) = (side.outward(), side.turn(Vec3::x()));
        let corner = (outward - along - Vec3::y()).component_mul(&size) / 2.0;
        Self { corner, along, across: Vec3::y(), outward, length: along.dot(&size).abs(), breadth: size.y }
    }

    fn top(size: Vec3) -> Self {
        let corner = Vec3::new(-size.x, size.y, -size.z) / 2.0;
        Self {
            corner,
            along: Vec3::x(),
            across: Vec3::z(),
            outward: Vec3::y(),
            length: size.x,
            breadth: size.z,
        }
    }

    fn point(&self, along: f32, across: f32, out: f32) -> Vec3 {
        self.corner + self.along * along + self.across * across + self.outward * out
    }
}

impl Mason<'_> {
    pub fn wall(&mut self, size: Vec3) {
        self.body(size, 1.1);
        if size.y >= TALL {
            self.coping(size);
            for face in
                Side::ALL.map(|side| Face::side(size, side)).into_iter().filter(|face| face.length > 3.0)
            {
                self.overgrow(face);
            }
        }
    }

    /// Large courses on the wall of a hallway, whose foot runs between two points.
    pub fn dress(&mut self, [from, to]: [Vec3; 2], outward: Vec3, height: f32) {
        let (along, length) = ((to - from).normalize(), (to - from).norm());
        let corner = from + outward * RELIEF;
        self.lay(Face { corner, along, across: Vec3::y(), outward, length, breadth: height }, 1.2, 2.0);
    }

    /// One flagstone on the ground, from its least corner.
    pub fn flagstone(&mut self, corner: Vec3, side: f32) {
        let face = Face { corner: corner + up(0.02), ..Face::top(Vec3::repeat(side)) };
        self.stone_between(face, [0.0, side], [0.0, side], 0.0);
    }

    pub fn platform(&mut self, size: Vec3) {
        self.body(size, 1.4);
    }

    pub fn stairs(&mut self, size: Vec3) {
        let steps = (size.y / 0.2).round().clamp(1.0, 60.0);
        let (rise, tread) = (size.y / steps, size.z / steps);
        for step in (0..steps as u32).map(|step| step as f32 + 0.5) {
            // Each tread meets the slope that bodies walk on at its middle.
            let height = rise * step;
            let centre = Vec3::new(0.0, (height - size.y) / 2.0, tread * step - size.z / 2.0);
            let tint = self.weathered(centre, 0.0);
            block(self.facets, centre, Vec3::new(size.x, height, tread * 1.1), |_| tint);
        }
    }

    pub fn ramp(&mut self, size: Vec3) {
        let [across, along] = [size.x, size.z].map(|metres| (metres / 1.1).round().clamp(1.0, 30.0) as u32);
        for (column, row) in (0..across).flat_map(|column| (0..along).map(move |row| (column, row))) {
            // In a unit box, where the slope is as high as it is far along.
            let corners = [(0.02, 0.02), (0.98, 0.02), (0.98, 0.98), (0.02, 0.98)].map(|(x, z)| {
                ((column as f32 + x) / across as f32 - 0.5, (row as f32 + z) / along as f32 - 0.5)
            });
            let rings =
                [corners.map(|(x, z)| Vec3::new(x, -0.5, z)), corners.map(|(x, z)| Vec3::new(x, z, z))];
            let tint = self.weathered(rings[1][0].component_mul(&size), 0.0);
            loft(self.facets, &rings.map(Vec::from), Vec3::zeros(), size, |_| tint);
        }
    }

    pub fn column(&mut self, size: Vec3) {
        let drums = (size.y / (size.x * 0.65)).round().clamp(2.0, 30.0) as u32;
        let height = size.y / drums as f32;
        for drum in 0..drums {
            let radius = if drum == 0 || drum == drums - 1 { 0.54 } else { 0.47 };
            let centre = up((drum as f32 + 0.5) * height - size.y / 2.0);
            let tint = self.weathered(centre, if drum == 0 { 0.4 } else { 0.0 });
            let rings =
                lathe(8, &[(-0.5, radius - 0.04), (-0.42, radius), (0.42, radius), (0.5, radius - 0.04)]);
            loft(self.facets, &rings, centre, Vec3::new(size.x, height, size.z), |_| {
                tint.varied(self.dice, 0.04)
            });
            if drum == drums / 2 && drums > 3 {
                for side in Side::ALL {
                    let at = centre + side.outward().component_mul(&size) * 0.44;
                    let reach = (size.x * 0.17).min(height * 0.35);
                    rune(
                        self.facets,
                        at,
                        side.turn(Vec3::x()) * reach,
                        up(reach * 1.4),
                        self.palette.rune,
                        self.dice,
                    );
                }
            }
        }
    }

    pub fn boulder(&mut self, size: Vec3, variant: u32) {
        let (stone, moss) = (self.stone, self.palette.turf);
        loft(self.facets, &rings(Form::Boulder, variant), Vec3::zeros(), size, |outward| {
            stone.shaded(0.88).mixed(moss, (outward.y - 0.45) * 2.0).varied(self.dice, 0.08)
        });
    }

    pub fn runestone(&mut self, size: Vec3) {
        let stone = self.stone.shaded(0.72);
        loft(self.facets, &rings(Form::Runestone, 0), Vec3::zeros(), size, |_| stone.varied(self.dice, 0.06));
        let reach = (size.x * 0.2).min(size.y * 0.2);
        let count = (size.y * 0.7 / (reach * 2.5)).clamp(1.0, 8.0) as u32;
        for (index, side) in (0..count).flat_map(|index| [(index, 1.0), (index, -1.0)]) {
            let at = Vec3::new(
                0.0,
                size.y * 0.32 - reach * (1.1 + 2.5 * index as f32),
                side * (size.z / 2.0 + 0.01),
            );
            rune(self.facets, at, Vec3::x() * reach * side, up(reach), self.palette.rune, self.dice);
        }
    }

    /// Mortar, with courses on each side and flagstones on top.
    fn body(&mut self, size: Vec3, flagstone: f32) {
        let core = size.map(|metres| (metres - 2.0 * RELIEF).max(metres * 0.2));
        let mortar = self.stone.mixed(self.palette.turf, 0.3).shaded(0.68);
        loft(self.facets, &rings(Form::Block, 0), Vec3::zeros(), core, |_| mortar);
        for side in Side::ALL {
            self.lay(Face::side(size, side), 0.72, 1.5);
        }
        self.lay(Face::top(size), flagstone, flagstone * 1.3);
    }

    fn lay(&mut self, face: Face, course: f32, stone_length: f32) {
        let courses = (face.breadth / course).round().max(1.0);
        for row in (0..courses as u32).map(|row| row as f32) {
            let [low, high] = [row, row + 1.0].map(|row| row * face.breadth / courses);
            let mut start = 0.0;
            while start < face.length {
                let end = start + stone_length * self.dice.between(0.6, 1.4);
                let end = if end > face.length - stone_length * 0.4 { face.length } else { end };
                let damp = if face.outward.y == 0.0 && row == 0.0 { 0.35 } else { 0.0 };
                self.stone_between(face, [start, end], [low, high], damp);
                start = end;
            }
        }
    }

    /// One stone: a slightly uneven front, and four bevels down to the mortar.
    fn stone_between(&mut self, face: Face, [start, end]: [f32; 2], [low, high]: [f32; 2], damp: f32) {
        let tint = self.weathered(face.point((start + end) / 2.0, (low + high) / 2.0, 0.0), damp);
        let bevel = 0.07_f32.min((high - low) / 3.0).min((end - start) / 3.0);
        let corners = [
            (start, low, 1.0, 1.0),
            (end, low, -1.0, 1.0),
            (end, high, -1.0, -1.0),
            (start, high, 1.0, -1.0),
        ];
        let back =
            corners.map(|(a, b, x, y)| face.point(a + x * bevel * 0.25, b + y * bevel * 0.25, -RELIEF));
        let front = corners.map(|(a, b, x, y)| {
            let [along, across] = [x, y].map(|sign| sign * bevel * self.dice.between(0.9, 1.6));
            face.point(a + along, b + across, -self.dice.between(0.0, RELIEF * 0.45))
        });
        self.facets.face(&front, tint);
        for edge in 0..4 {
            let next = (edge + 1) % 4;
            self.facets.face(&[back[edge], back[next], front[next], front[edge]], tint.shaded(0.88));
        }
    }

    /// A ruined top: jutting capstones, with what is left of the courses above them.
    fn coping(&mut self, size: Vec3) {
        let (along, across) = if size.x >= size.z { (Vec3::x(), Vec3::z()) } else { (Vec3::z(), Vec3::x()) };
        let (length, thickness) = (along.dot(&size), across.dot(&size));
        let count = (length / 1.7).round().max(1.0);
        for index in (0..count as u32).map(|index| index as f32 + 0.5) {
            let at = along * (index / count - 0.5) * length + up(size.y / 2.0);
            let (tint, moss) = (self.weathered(at, 0.0).shaded(1.12), self.palette.turf);
            let paint = |outward: Vec3| tint.mixed(moss, outward.y * 0.6);
            block(self.facets, at, along * length / count + across * (thickness + 0.3) + up(0.34), paint);
            let ruin = patches(self.facets.world(at) * 0.45) * 1.6 + self.dice.plus_minus(0.4);
            if ruin > 0.3 {
                block(
                    self.facets,
                    at + up(ruin / 2.0),
                    along * length / count * 0.92 + across * thickness * 0.85 + up(ruin),
                    paint,
                );
            }
        }
    }

    fn overgrow(&mut self, face: Face) {
        for _ in 0..(face.length / 3.0 * self.palette.undergrowth.vines) as u32 {
            let top = face.point(self.dice.between(0.6, face.length - 0.6), face.breadth, 0.05);
            let length = self.dice.between(0.25, 0.8) * face.breadth;
            ivy(self.facets, top, face.along, face.outward, length, self.palette.turf, self.dice);
        }
        if face.length > 6.0 && self.dice.chance(0.6) {
            let first = self.dice.between(1.0, face.length - 4.0);
            for index in 0..4 {
                let at = face.point(first + index as f32 * 0.7, face.breadth * 0.5, 0.015);
                rune(self.facets, at, face.along * 0.28, up(0.28), self.palette.rune, self.dice);
            }
        }
    }

    /// The colour of the stone at a point: uneven, and mossy in patches and where it is damp.
    fn weathered(&mut self, at: Vec3, damp: f32) -> Tint {
        let moss =
            (patches(self.facets.world(at) * 0.4) - 0.15).max(0.0) * 0.9 + damp * self.dice.between(0.3, 1.2);
        let stone = self.stone.mixed(self.palette.earth, self.dice.between(0.0, 0.3));
        stone.mixed(self.palette.turf, moss).shaded(1.0 - damp * 0.4).varied(self.dice, 0.1)
    }
}
