//! The rock between rooms, and the ground that is cut from it.
//!
//! Every point of a cliff is moved by a function of its place alone, so faces that share one meet.

use super::{
    Facets, Form, Palette, Tint,
    forms::{loft, rings},
    palette::patches,
    runes::rune,
    stonework::Mason,
    undergrowth::{ivy, sod},
};
use ashroot_sim::{
    content::Cliffs,
    dungeon::{Rock, Square},
    math::{Vec3, right_of, normalize_or_zero, up},
    seed::Rng,
};

/// The shares of a cliff's height at which its strata meet.
const STRATA: [f32; 6] = [0.0, 0.16, 0.36, 0.58, 0.82, 1.0];
const HEWN_HEIGHT: f32 = 7.2;

pub(crate) struct Quarry<'a> {
    pub rock: &'a Rock,
    pub style: Cliffs,
    pub palette: &'a Palette,
}

impl Quarry<'_> {
    /// `is_scene` says whether a point is inside a scene, towards which the rock needs a face too.
    pub fn draw(
        &self,
        facets: &mut Facets,
        square: &Square,
        is_scene: impl Fn(Vec3) -> bool,
        dice: &mut Rng,
    ) {
        if square.is_open {
            self.ground(facets, square, dice);
        }
        for &wall in &square.walls {
            self.cliff(facets, wall, dice);
            self.adorn(facets, wall, dice);
        }
        for (&from, &to) in square.rock.iter().zip(square.rock.iter().cycle().skip(1)) {
            if is_scene((from + to) / 2.0 - normalize_or_zero(right_of(to - from)) * 0.3)
                && !square.walls.contains(&[from, to])
            {
                self.cliff(facets, [from, to], dice);
            }
        }
        let top: Vec<Vec3> = square.rock.iter().map(|&foot| self.point(foot, 1.0)).collect();
        for corners in (2..top.len()).map(|next| [top[0], top[next - 1], top[next]]) {
            let (stone, turf) = (self.palette.stone.shaded(0.7), self.palette.turf);
            let cover = if self.style == Cliffs::Ice { 0.75 } else { 0.15 };
            facets.face(
                &corners,
                stone.mixed(turf, cover + patches(corners[0] * 0.2) * 0.4).varied(dice, 0.07),
            );
        }
    }

    /// The point that is a share of the way up the rock over `foot`.
    pub fn point(&self, foot: Vec3, share: f32) -> Vec3 {
        let (least, jagged, ragged) = match self.style {
            Cliffs::Hewn => return foot + up(HEWN_HEIGHT * share),
            Cliffs::Ice => (9.0, 3.0, 0.55),
            Cliffs::Basalt => (7.5, 4.5, 0.8),
            _ => (7.0, 1.5, 0.8),
        };
        let wobble = |shift: f32| patches(foot * 1.3 + Vec3::new(shift, share * 9.0, shift * 0.7));
        let behind = (-self.rock.openness(foot)).clamp(0.0, 4.0) * 0.4;
        let height = least + behind + patches(foot * 0.17) * 1.5 + patches(foot * 0.9).max(0.0) * jagged;
        // Low down it keeps close to where bodies and bullets stop.
        let sway = ragged * (0.15 + share * 1.5).min(1.0);
        foot + Vec3::new(
            wobble(3.0) * sway,
            height * share + wobble(7.0) * share.min(1.0 - share) * 2.0 - 0.1,
            wobble(11.0) * sway,
        )
    }

    fn ground(&self, facets: &mut Facets, square: &Square, dice: &mut Rng) {
        let (palette, corners) = (self.palette, square.corners);
        let middle = (corners[0] + corners[2]) / 2.0;
        if self.style == Cliffs::Hewn {
            facets.face(&corners.map(|corner| corner - up(0.04)), palette.stone.shaded(0.45));
            let is_dark = ((middle.x + middle.z) / Rock::SQUARE).round() as i32 % 2 == 0;
            let stone = palette.stone.mixed(palette.earth, if is_dark { 0.5 } else { 0.1 });
            return Mason { facets, palette, dice, stone }.flagstone(corners[0], Rock::SQUARE);
        }
        let hub = middle + Vec3::new(dice.plus_minus(0.45), dice.between(-0.08, 0.02), dice.plus_minus(0.45));
        for side in 0..4 {
            // Little grows where the way is narrow, since all feet pass there.
            let trodden = 0.4 - (self.rock.openness(hub) - 2.3).abs() * 0.6;
            sod(facets, [corners[side], corners[(side + 1) % 4], hub], trodden, palette.turf, palette, dice);
        }
    }

    fn cliff(&self, facets: &mut Facets, [from, to]: [Vec3; 2], dice: &mut Rng) {
        let Palette { stone, turf, earth, .. } = *self.palette;
        if self.style == Cliffs::Hewn {
            facets.face(&[from, to, to + up(HEWN_HEIGHT), from + up(HEWN_HEIGHT)], stone.shaded(0.5));
            return Mason { facets, palette: self.palette, dice, stone }.dress(
                [from, to],
                -normalize_or_zero(right_of(to - from)),
                HEWN_HEIGHT,
            );
        }
        for (layer, pair) in STRATA.windows(2).enumerate() {
            let [a, b, c, d] = [(from, pair[0]), (to, pair[0]), (to, pair[1]), (from, pair[1])]
                .map(|(foot, share)| self.point(foot, share));
            let vein = patches(a * 0.25);
            let tint = match self.style {
                Cliffs::Ice => {
                    stone.mixed(turf, pair[0] * 0.7 + vein * 0.35).glowing(0.1 + 0.1 * vein.max(0.0))
                }
                Cliffs::Basalt => stone.mixed(earth, 0.5 - pair[0] + vein * 0.4).shaded(1.0 - pair[0] * 0.3),
                _ => stone.mixed(earth, (layer % 2) as f32 * 0.45).mixed(turf, vein + pair[0] - 0.6),
            };
            for corners in if dice.chance(0.5) { [[a, b, c], [a, c, d]] } else { [[a, b, d], [b, c, d]] } {
                facets.face(&corners, tint.varied(dice, 0.08));
            }
        }
    }

    fn adorn(&self, facets: &mut Facets, [from, to]: [Vec3; 2], dice: &mut Rng) {
        let (along, middle, palette) = (normalize_or_zero(to - from), (from + to) / 2.0, self.palette);
        let (outward, is_wide) = (-right_of(along), (to - from).norm() > 1.5);
        let brink = (self.point(from, 1.0) + self.point(to, 1.0)) / 2.0;
        if is_wide && dice.chance(0.15 * palette.undergrowth.vines) {
            ivy(facets, brink + outward * 0.25, along, outward, dice.between(2.0, 5.0), palette.turf, dice);
        }
        let mut shard = |form: Form, at: Vec3, size: Vec3, tint: Tint, dice: &mut Rng| {
            loft(facets, &rings(form, 0), at, size, |_| tint.varied(dice, 0.1));
        };
        match self.style {
            Cliffs::Hewn if is_wide => {
                rune(facets, middle + outward * 0.08 + up(3.0), along * 0.32, up(0.36), palette.rune, dice);
            }
            Cliffs::Ice if dice.chance(0.45) => {
                let (length, ice) =
                    (dice.between(1.5, 3.5), palette.turf.mixed(palette.rune, 0.3).glowing(0.3));
                shard(
                    Form::Spike,
                    brink + outward * 0.3 - up(length / 2.0),
                    Vec3::new(0.55, -length, 0.55),
                    ice,
                    dice,
                );
            }
            Cliffs::Ice if dice.chance(0.2) => {
                let ice = palette.stone.mixed(palette.rune, 0.6).glowing(0.45);
                shard(
                    Form::Crystal,
                    middle + up(0.4),
                    Vec3::new(0.7, dice.between(1.6, 3.4), 0.7),
                    ice,
                    dice,
                );
            }
            Cliffs::Basalt if dice.chance(0.25) => {
                let (height, fang) = (dice.between(3.0, 7.0), palette.stone.shaded(0.6));
                shard(
                    Form::Spike,
                    brink - outward * 0.7 + up(height / 2.0 - 1.0),
                    Vec3::new(1.8, height, 1.8),
                    fang,
                    dice,
                );
            }
            Cliffs::Basalt if is_wide && dice.chance(0.6) => self.crack(facets, [from, to], dice),
            _ => {}
        }
    }

    /// A glowing seam up the lower strata.
    fn crack(&self, facets: &mut Facets, [from, to]: [Vec3; 2], dice: &mut Rng) {
        let (along, ember) = (normalize_or_zero(to - from), self.palette.rune.shaded(0.95));
        let joints = STRATA.map(|share| {
            self.point(from, share).lerp(&self.point(to, share), dice.between(0.25, 0.75))
                - right_of(along) * 0.12
        });
        for (pair, width) in joints.windows(2).zip([0.15, 0.09, 0.03]) {
            facets.face(
                &[
                    pair[0] - along * width,
                    pair[0] + along * width,
                    pair[1] + along * (width - 0.03),
                    pair[1] - along * (width - 0.03),
                ],
                ember,
            );
        }
    }
}
