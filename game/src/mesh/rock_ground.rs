//! The ground, the pits and the roofs of the passages that are cut through the rock.

use super::{
    cliffs::CliffBuilder,
    flat_mesh::FlatMesh,
    ground::add_ground_triangle,
    palette::{PIT_FILL_HEIGHT, Palette},
    stonework::StoneBuilder,
};
use ashroot_content::Cliffs;
use ashroot_core::{
    math::{Vec3, normalize_or_zero, up},
    rng::Rng,
};
use ashroot_level::dungeon::{Rock, Square};

impl CliffBuilder<'_> {
    pub(super) fn add_ground(&self, mesh: &mut FlatMesh, square: &Square, rng: &mut Rng) {
        let palette = self.palette;
        if !square.is_level() || square.heights[0] < 0.0 {
            return self.add_uneven_ground(mesh, square, rng);
        }
        let corners = square.ground_corners();
        let middle = (corners[0] + corners[2]) / 2.0;
        if self.style == Cliffs::Hewn {
            // Flagstones are laid like a chessboard, on dark mortar.
            mesh.add_face(&corners.map(|corner| corner - up(0.04)), palette.stone.shaded(0.45));
            let is_dark = ((middle.x + middle.z) / Rock::SQUARE).round() as i32 % 2 == 0;
            let stone = palette.stone.mixed(palette.earth, if is_dark { 0.5 } else { 0.1 });
            StoneBuilder { mesh, palette, rng, stone }.add_flagstone(corners[0], Rock::SQUARE);
            return;
        }
        let center = middle + Vec3::new(rng.plus_minus(0.45), rng.between(-0.08, 0.02), rng.plus_minus(0.45));
        // Little grows where the way is narrow, since all feet pass there.
        let wear = 0.4 - (self.rock.wall_distance(center) - 2.3).abs() * 0.6;
        for side in 0..4 {
            let triangle = [corners[side], corners[(side + 1) % 4], center];
            add_ground_triangle(mesh, triangle, wear, palette.turf, palette, rng);
        }
    }

    /// A slope is ground like any other. What is too steep to stand on is bare rock, which darkens down a pit.
    fn add_uneven_ground(&self, mesh: &mut FlatMesh, square: &Square, rng: &mut Rng) {
        let Palette { stone, turf, earth, .. } = *self.palette;
        for corners in square.ground_triangles() {
            let [a, b, c] = corners;
            let is_steep = normalize_or_zero((b - a).cross(&(c - a))).y.abs() < 0.7;
            if is_steep || a.y < 0.0 {
                let depth = -a.y.min(b.y).min(c.y).min(0.0) / -Rock::PIT_FLOOR;
                let brightness = if is_steep { 1.0 - 0.35 * depth } else { 0.12 };
                mesh.add_face(&corners, stone.mixed(earth, 0.2).shaded(brightness).varied(rng, 0.12));
            } else if self.style == Cliffs::Hewn {
                mesh.add_face(&corners, stone.mixed(earth, 0.3).varied(rng, 0.1));
            } else {
                add_ground_triangle(mesh, corners, 0.2, turf, self.palette, rng);
            }
        }
    }

    pub(super) fn add_pit_fill(&self, mesh: &mut FlatMesh, square: &Square) {
        if let Some(color) = self.palette.pit_fill
            && square.heights.iter().any(|&height| height < PIT_FILL_HEIGHT)
        {
            mesh.add_face(&square.corners.map(|corner| corner + up(PIT_FILL_HEIGHT)), color);
        }
    }

    pub(super) fn add_roof(&self, mesh: &mut FlatMesh, square: &Square, rng: &mut Rng) {
        if self.has_roofed_corridors {
            let color = self.palette.stone.shaded(0.45).glowing(0.12).varied(rng, 0.14);
            mesh.only_with_roofs(|mesh| {
                mesh.add_face(&square.corners.map(|corner| self.rock_point(corner, 0.97)), color)
            });
        }
    }
}
