//! The rock between rooms.
//!
//! Every point of a cliff is displaced by a function of its position alone, so faces that share a point meet.

use super::{
    color::DrawColor,
    detail::Detail::{Coarse, Distant, Fine},
    flat_mesh::{FlatMesh, Occluder},
    form::Form,
    noise::noise,
    palette::Palette,
    plants::add_ivy,
    primitives::{add_loft, form_rings, split_quad},
    runes::add_rune,
    stonework::StoneBuilder,
};
use ashroot_content::Cliffs;
use ashroot_core::{
    math::{Vec3, normalize_or_zero, right_of, up},
    rng::Rng,
};
use ashroot_level::dungeon::{Rock, Square};

/// The shares of a cliff's height at which its layers of rock meet.
const LAYER_HEIGHTS: [f32; 6] = [0.0, 0.16, 0.36, 0.58, 0.82, 1.0];
/// For each layer of a distant cliff, the index of the layer whose colour it has, and the shares at which it begins and ends.
const DISTANT_LAYERS: [(usize, f32, f32); 2] = [(1, 0.0, 0.58), (4, 0.58, 1.0)];
const HEWN_WALL_METRES: f32 = 7.2;

/// Builds the mesh of a floor's rock, one square of its grid at a time.
pub(crate) struct CliffBuilder<'a> {
    pub rock: &'a Rock,
    pub style: Cliffs,
    pub palette: &'a Palette,
    pub has_roofed_corridors: bool,
}

/// The outline of one style of natural cliff, in metres.
struct CliffProfile {
    base_height: f32,
    /// How much sharp peaks add to the height.
    peak_height: f32,
    /// How far the face bulges in and out.
    roughness: f32,
}

impl CliffBuilder<'_> {
    /// Adds one square's ground, cliffs and top. `is_in_room_scene` says whether a point is inside a room that
    /// comes from a scene, towards which the rock also needs a face.
    pub fn add_square(
        &self,
        mesh: &mut FlatMesh,
        square: &Square,
        is_in_room_scene: impl Fn(Vec3) -> bool,
        rng: &mut Rng,
    ) {
        if square.is_open {
            self.add_ground(mesh, square, rng);
            self.add_pit_fill(mesh, square);
            self.add_roof(mesh, square, rng);
        }
        for &wall in &square.walls {
            self.add_cliff(mesh, wall, rng);
            if square.heights.iter().any(|&height| height != 0.0) {
                self.add_foundation(mesh, wall, rng);
            }
            self.decorate_cliff(mesh, wall, rng);
        }
        for (index, &from) in square.rock.iter().enumerate() {
            let to = square.rock[(index + 1) % square.rock.len()];
            let just_outside = (from + to) / 2.0 - normalize_or_zero(right_of(to - from)) * 0.3;
            if is_in_room_scene(just_outside) && !square.walls.contains(&[from, to]) {
                self.add_cliff(mesh, [from, to], rng);
                // The scene may have a pit here.
                self.add_foundation(mesh, [from, to], rng);
            }
        }
        self.add_top(mesh, square, rng);
    }

    /// The point on the rock above `foot`, at a share of the rock's height.
    pub fn rock_point(&self, foot: Vec3, share: f32) -> Vec3 {
        let foot = foot + up(self.rock.ground_height(foot).max(0.0));
        let profile = match self.style {
            Cliffs::Hewn => return foot + up(HEWN_WALL_METRES * share),
            Cliffs::Crags => CliffProfile { base_height: 7.0, peak_height: 1.5, roughness: 0.8 },
            Cliffs::Ice => CliffProfile { base_height: 9.0, peak_height: 3.0, roughness: 0.55 },
            Cliffs::Basalt => CliffProfile { base_height: 7.5, peak_height: 4.5, roughness: 0.8 },
        };
        let wobble = |offset: f32| noise(foot * 1.3 + Vec3::new(offset, share * 9.0, offset * 0.7));
        let rise_behind_edge = (-self.rock.wall_distance(foot)).clamp(0.0, 4.0) * 0.4;
        let hills = noise(foot * 0.17) * 1.5;
        let peaks = noise(foot * 0.9).max(0.0) * profile.peak_height;
        let height = profile.base_height + rise_behind_edge + hills + peaks;
        // Near the ground the face stays close to where bodies and bullets stop.
        let bulge = profile.roughness * (0.15 + share * 1.5).min(1.0);
        let y = height * share + wobble(7.0) * share.min(1.0 - share) * 2.0 - 0.1;
        foot + Vec3::new(wobble(3.0) * bulge, y, wobble(11.0) * bulge)
    }

    /// Carries a face of the rock on down to the bottom of a pit, or under a slope.
    fn add_foundation(&self, mesh: &mut FlatMesh, [from, to]: [Vec3; 2], rng: &mut Rng) {
        let [from_top, to_top] = [from, to].map(|foot| self.rock_point(foot, 0.0) + up(0.1));
        let quad = [from + up(Rock::PIT_FLOOR), to + up(Rock::PIT_FLOOR), to_top, from_top];
        mesh.add_face(&quad, self.palette.stone.shaded(0.6).varied(rng, 0.1));
    }

    fn add_top(&self, mesh: &mut FlatMesh, square: &Square, rng: &mut Rng) {
        let top: Vec<Vec3> = square.rock.iter().map(|&foot| self.rock_point(foot, 1.0)).collect();
        let stone = self.palette.stone.shaded(0.7);
        let turf_share = if self.style == Cliffs::Ice { 0.75 } else { 0.15 };
        for index in 2..top.len() {
            let color = stone.mixed(self.palette.turf, turf_share + noise(top[0] * 0.2) * 0.4);
            mesh.add_face(&[top[0], top[index - 1], top[index]], color.varied(rng, 0.07));
        }
    }

    /// Adds the face of the rock whose foot runs between two points.
    fn add_cliff(&self, mesh: &mut FlatMesh, [from, to]: [Vec3; 2], rng: &mut Rng) {
        let Palette { stone, turf, earth, .. } = *self.palette;
        // A cliff's face bulges, so the wall that surely hides things is lower than it is.
        let height = self.rock_point(from, 1.0).y.min(self.rock_point(to, 1.0).y) * 0.85;
        mesh.occluders.push(Occluder { ends: [from, to].map(|foot| foot + up(height)) });
        if self.style == Cliffs::Hewn {
            let [from, to] = [from, to].map(|foot| self.rock_point(foot, 0.0));
            mesh.add_face(
                &[from, to, to + up(HEWN_WALL_METRES), from + up(HEWN_WALL_METRES)],
                stone.shaded(0.5),
            );
            let mut stonework = StoneBuilder { mesh, palette: self.palette, rng, stone };
            stonework.add_hallway_wall([from, to], -normalize_or_zero(right_of(to - from)), HEWN_WALL_METRES);
            return;
        }
        for layer in 0..LAYER_HEIGHTS.len() - 1 {
            let low = LAYER_HEIGHTS[layer];
            let high = LAYER_HEIGHTS[layer + 1];
            let quad = [
                self.rock_point(from, low),
                self.rock_point(to, low),
                self.rock_point(to, high),
                self.rock_point(from, high),
            ];
            let vein = noise(quad[0] * 0.25);
            let color = match self.style {
                Cliffs::Ice => stone.mixed(turf, low * 0.7 + vein * 0.35).glowing(0.1 + 0.1 * vein.max(0.0)),
                Cliffs::Basalt => stone.mixed(earth, 0.5 - low + vein * 0.4).shaded(1.0 - low * 0.3),
                Cliffs::Crags | Cliffs::Hewn => {
                    let earth_share = if layer % 2 == 1 { 0.45 } else { 0.0 };
                    stone.mixed(earth, earth_share).mixed(turf, vein + low - 0.6)
                }
            };
            mesh.only_at(Fine..=Coarse, |mesh| {
                for corners in split_quad(quad, rng) {
                    mesh.add_face(&corners, color.varied(rng, 0.08));
                }
            });
            if let Some(&(_, bottom, top)) =
                DISTANT_LAYERS.iter().find(|(colored_as, ..)| *colored_as == layer)
            {
                // It overlaps its neighbours, which may have more detail and so another edge.
                let overlap = normalize_or_zero(to - from) * 0.4;
                let corners = [(from, bottom, -1.0), (to, bottom, 1.0), (to, top, 1.0), (from, top, -1.0)];
                mesh.only_at(Distant..=Distant, |mesh| {
                    mesh.add_face(
                        &corners.map(|(foot, share, side)| self.rock_point(foot, share) + overlap * side),
                        color,
                    )
                });
            }
        }
    }

    /// Adds ivy at random, and the style's own details: runes, icicles, crystals, spires or glowing cracks.
    fn decorate_cliff(&self, mesh: &mut FlatMesh, [from, to]: [Vec3; 2], rng: &mut Rng) {
        let palette = self.palette;
        let along = normalize_or_zero(to - from);
        let outward = -right_of(along);
        let is_wide = (to - from).norm() > 1.5;
        let foot = (from + to) / 2.0 + up(self.rock.ground_height((from + to) / 2.0).max(0.0));
        let top = (self.rock_point(from, 1.0) + self.rock_point(to, 1.0)) / 2.0;
        if is_wide && rng.chance(0.15 * palette.undergrowth.vines) {
            add_ivy(mesh, top + outward * 0.25, along, outward, rng.between(2.0, 5.0), palette.turf, rng);
        }
        match self.style {
            Cliffs::Crags => {}
            Cliffs::Hewn => {
                if is_wide {
                    add_rune(
                        mesh,
                        foot + outward * 0.08 + up(3.0),
                        along * 0.32,
                        up(0.36),
                        palette.rune,
                        rng,
                    );
                }
            }
            Cliffs::Ice => {
                if rng.chance(0.45) {
                    // An icicle is a spike with a negative height.
                    let length = rng.between(1.5, 3.5);
                    let center = top + outward * 0.3 - up(length / 2.0);
                    let color = palette.turf.mixed(palette.rune, 0.3).glowing(0.3);
                    add_shard(mesh, Form::Spike, center, Vec3::new(0.55, -length, 0.55), color, rng);
                } else if rng.chance(0.2) {
                    let size = Vec3::new(0.7, rng.between(1.6, 3.4), 0.7);
                    let color = palette.stone.mixed(palette.rune, 0.6).glowing(0.45);
                    add_shard(mesh, Form::Crystal, foot + up(0.4), size, color, rng);
                }
            }
            Cliffs::Basalt => {
                if rng.chance(0.25) {
                    let height = rng.between(3.0, 7.0);
                    let center = top - outward * 0.7 + up(height / 2.0 - 1.0);
                    add_shard(
                        mesh,
                        Form::Spike,
                        center,
                        Vec3::new(1.8, height, 1.8),
                        palette.stone.shaded(0.6),
                        rng,
                    );
                } else if is_wide && rng.chance(0.6) {
                    self.add_crack(mesh, [from, to], rng);
                }
            }
        }
    }

    /// Adds a glowing crack that narrows as it climbs the three lowest layers.
    fn add_crack(&self, mesh: &mut FlatMesh, [from, to]: [Vec3; 2], rng: &mut Rng) {
        let along = normalize_or_zero(to - from);
        let color = self.palette.rune.shaded(0.95);
        let bends = LAYER_HEIGHTS.map(|share| {
            let on_face =
                self.rock_point(from, share).lerp(&self.rock_point(to, share), rng.between(0.25, 0.75));
            on_face - right_of(along) * 0.12
        });
        for (layer, half_width) in [0.15, 0.09, 0.03].into_iter().enumerate() {
            let low = bends[layer];
            let high = bends[layer + 1];
            let low_side = along * half_width;
            let high_side = along * (half_width - 0.03);
            mesh.add_face(&[low - low_side, low + low_side, high + high_side, high - high_side], color);
        }
    }
}

fn add_shard(mesh: &mut FlatMesh, form: Form, center: Vec3, size: Vec3, color: DrawColor, rng: &mut Rng) {
    add_loft(mesh, &form_rings(form, 0), center, size, |_| color.varied(rng, 0.1));
}
