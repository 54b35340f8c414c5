//! Effects that several parts of the view draw: blast rings, fountains of light and numbers.

use crate::{
    mesh::DrawColor,
    render::{Billboard, BillboardKind},
};
use ashroot_core::math::{Vec3, heading, up};
use std::f32::consts::TAU;

/// Draws the rim of a coming blast, and a stain that fills it as `progress` runs from 0 to 1.
pub(super) fn draw_blast_ring(
    center: Vec3,
    radius: f32,
    progress: f32,
    color: DrawColor,
    billboards: &mut Vec<Billboard>,
) {
    billboards.push(Billboard::new(
        BillboardKind::FlatDisc,
        center + up(0.06),
        radius * progress,
        color,
        0.35,
    ));
    billboards.push(Billboard::new(BillboardKind::FlatRing, center + up(0.08), radius, color, 0.9));
    for ember in 0..24 {
        let position = center + heading(ember as f32 * TAU / 24.0) * radius + up(0.2 + 0.5 * progress);
        let glow = Billboard::new(BillboardKind::Glow, position, 0.08 + 0.08 * progress, color, 1.0);
        billboards.push(glow.with_direction(up(1.0)));
    }
}

/// Draws specks of light that circle upwards from `base`.
pub(super) fn draw_fountain(
    base: Vec3,
    radius: f32,
    color: DrawColor,
    time: f32,
    billboards: &mut Vec<Billboard>,
) {
    for speck in 0..24 {
        let phase = speck as f32;
        // Steps of the golden ratio (0.618) and the golden angle (2.4) spread any number of specks evenly.
        let rise = (time * 0.3 + phase * 0.618).fract();
        let position = base + heading(phase * 2.4 + time * 0.6) * radius + up(rise * radius * 3.5);
        billboards.push(Billboard::new(
            BillboardKind::Glow,
            position,
            radius * 0.08,
            color,
            4.0 * rise * (1.0 - rise),
        ));
    }
}

/// Draws a number centered on `position`. `size` is half of a digit's height.
pub(super) fn draw_number(
    value: u32,
    position: Vec3,
    size: f32,
    color: DrawColor,
    opacity: f32,
    billboards: &mut Vec<Billboard>,
) {
    let count = digit_count(value);
    for place in 0..count {
        let billboard = Billboard::new(BillboardKind::Digit, position, size, color, opacity);
        let offset = (count - 1) as f32 / 2.0 - place as f32;
        billboards.push(billboard.with_digit(value / 10_u32.pow(place) % 10, offset));
    }
}

/// The metres from the middle of a number that [`draw_number`] draws to either of its ends.
pub(super) fn number_half_width(value: u32, size: f32) -> f32 {
    // `billboards.shader` has the same width for a digit.
    digit_count(value) as f32 * size * 1.45 / 2.0
}

fn digit_count(value: u32) -> u32 {
    value.max(1).ilog10() + 1
}
