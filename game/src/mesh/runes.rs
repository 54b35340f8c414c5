//! Glowing carvings.

use super::{Facets, Tint};
use ashroot_sim::{
    augment::Stroke,
    math::{Vec3, heading, right_of, normalize_or_zero, up},
    seed::Rng,
};
use std::f32::consts::TAU;

const STAVE: Stroke = [0.0, -1.0, 0.0, 1.0];
/// Twigs that a rune's stave may carry.
const TWIGS: [&[Stroke]; 7] = [
    &[[0.0, 1.0, 0.6, 0.5], [0.0, 0.4, 0.6, -0.1]],
    &[[0.0, 0.5, 0.6, 0.0], [0.6, 0.0, 0.0, -0.5]],
    &[[0.0, 0.2, 0.6, 0.9], [0.0, 0.2, -0.6, 0.9]],
    &[[-0.5, 0.3, 0.5, -0.3]],
    &[[0.0, 1.0, 0.6, 0.4], [0.0, 1.0, -0.6, 0.4]],
    &[[0.0, 1.0, 0.55, 0.5], [0.55, 0.5, 0.0, 0.0], [0.0, 0.0, 0.6, -1.0]],
    &[[0.0, 1.0, 0.55, 0.5], [0.0, -1.0, -0.55, -0.5]],
];

/// The strokes of a random rune, within -1 to 1.
pub(crate) fn random_rune(dice: &mut Rng) -> impl Iterator<Item = &'static Stroke> + use<> {
    dice.pick(&TWIGS).copied().unwrap_or_default().iter().chain([&STAVE])
}

/// A random rune round `centre`, reaching as far as `right` and `top`.
pub(super) fn rune(facets: &mut Facets, centre: Vec3, right: Vec3, top: Vec3, tint: Tint, dice: &mut Rng) {
    let normal = right.cross(&top);
    for [x0, y0, x1, y1] in random_rune(dice) {
        let (a, b) = (centre + right * *x0 + top * *y0, centre + right * *x1 + top * *y1);
        let side = normalize_or_zero(normal.cross(&(b - a))) * top.norm() * 0.09;
        facets.face(&[a - side, a + side, b + side, b - side], tint);
    }
}

/// Two rings with runes between them, lying on top of a box of `size`.
pub(super) fn circle(facets: &mut Facets, size: Vec3, tint: Tint, dice: &mut Rng) {
    let radius = size.x.min(size.z) / 2.0;
    let (band, height) = ((radius * 0.25).min(0.7), up(size.y / 2.0));
    let count = (radius * TAU / band) as u32;
    let outward = |step: u32| heading(step as f32 * TAU / count as f32);
    for step in 0..count {
        let (a, b) = (outward(step), outward(step + 1));
        for edge in [radius, radius - band] {
            let inner = edge - band * 0.07;
            facets.face(&[a * edge, b * edge, b * inner, a * inner].map(|corner| corner + height), tint);
        }
        rune(
            facets,
            a * (radius - band * 0.53) + height,
            right_of(a) * band * 0.3,
            a * band * 0.3,
            tint,
            dice,
        );
    }
}
