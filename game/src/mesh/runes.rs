//! Glowing runes, carved on stones and laid in circles.

use super::{color::DrawColor, flat_mesh::FlatMesh};
use ashroot_content::Stroke;
use ashroot_core::{
    math::{Vec3, heading, normalize_or_zero, right_of, up},
    rng::Rng,
};
use std::f32::consts::TAU;

/// The upright stroke that every rune has.
const VERTICAL_STROKE: Stroke = [0.0, -1.0, 0.0, 1.0];
/// Each rune also has one of these sets of strokes.
const SIDE_STROKES: [&[Stroke]; 7] = [
    &[[0.0, 1.0, 0.6, 0.5], [0.0, 0.4, 0.6, -0.1]],
    &[[0.0, 0.5, 0.6, 0.0], [0.6, 0.0, 0.0, -0.5]],
    &[[0.0, 0.2, 0.6, 0.9], [0.0, 0.2, -0.6, 0.9]],
    &[[-0.5, 0.3, 0.5, -0.3]],
    &[[0.0, 1.0, 0.6, 0.4], [0.0, 1.0, -0.6, 0.4]],
    &[[0.0, 1.0, 0.55, 0.5], [0.55, 0.5, 0.0, 0.0], [0.0, 0.0, 0.6, -1.0]],
    &[[0.0, 1.0, 0.55, 0.5], [0.0, -1.0, -0.55, -0.5]],
];

/// The strokes of a random rune, with coordinates from -1 to 1.
pub(crate) fn random_rune(rng: &mut Rng) -> impl Iterator<Item = &'static Stroke> + use<> {
    rng.pick(&SIDE_STROKES).copied().unwrap_or_default().iter().chain([&VERTICAL_STROKE])
}

/// Adds a random rune. `right` and `top` lead from its center to its edges.
pub(super) fn add_rune(
    mesh: &mut FlatMesh,
    center: Vec3,
    right: Vec3,
    top: Vec3,
    color: DrawColor,
    rng: &mut Rng,
) {
    let normal = right.cross(&top);
    for &[x0, y0, x1, y1] in random_rune(rng) {
        let start = center + right * x0 + top * y0;
        let end = center + right * x1 + top * y1;
        let side = normalize_or_zero(normal.cross(&(end - start))) * top.norm() * 0.09;
        mesh.add_face(&[start - side, start + side, end + side, end - side], color);
    }
}

/// Adds two rings with runes between them, lying on top of a box of `size`.
pub(super) fn add_rune_circle(mesh: &mut FlatMesh, size: Vec3, color: DrawColor, rng: &mut Rng) {
    let radius = size.x.min(size.z) / 2.0;
    let band_width = (radius * 0.25).min(0.7);
    let height = up(size.y / 2.0);
    let count = (radius * TAU / band_width) as u32;
    let direction = |step: u32| heading(step as f32 * TAU / count as f32);
    for step in 0..count {
        let outward = direction(step);
        let next = direction(step + 1);
        for outer in [radius, radius - band_width] {
            let inner = outer - band_width * 0.07;
            let corners = [outward * outer, next * outer, next * inner, outward * inner];
            mesh.add_face(&corners.map(|corner| corner + height), color);
        }
        let center = outward * (radius - band_width * 0.53) + height;
        add_rune(mesh, center, right_of(outward) * band_width * 0.3, outward * band_width * 0.3, color, rng);
    }
}
