//! Finds what glows in a mesh, as a few lights.

use super::{Facets, Stuff};
use ashroot_sim::math::Vec3;
use std::collections::BTreeMap;

/// All that glows in a cube of this many metres is one lamp.
const CELL: f32 = 5.0;

#[derive(Clone, Copy)]
pub(crate) struct Lamp {
    pub at: Vec3,
    /// Metres.
    pub reach: f32,
    /// Linear red, green and blue.
    pub light: Vec3,
}

impl Facets {
    pub fn lamps(&self) -> Vec<Lamp> {
        // The glowing area of each cell, and its sums of place and colour.
        let mut cells = BTreeMap::<[i32; 3], (f32, Vec3, Vec3)>::new();
        for ([a, b, c], tint) in self.triangles().filter(|(_, tint)| tint.glow > 0.42) {
            let (middle, mut area) = ((a + b + c) / 3.0, (b - a).cross(&(c - a)).norm() / 2.0 * tint.glow);
            area *= if tint.stuff == Stuff::Lava { 2.0 } else { 1.0 };
            let cell = cells.entry((middle / CELL).map(|it| it.floor() as i32).into()).or_default();
            *cell = (cell.0 + area, cell.1 + middle * area, cell.2 + tint.rgb * area);
        }
        let lamps = cells.into_values().filter(|cell| cell.0 > 0.06).map(|(area, at, color)| {
            let (at, strength) = (at / area, area.powf(0.25).min(1.7));
            let light = (color / area).map(|channel| channel.powf(2.2)) * strength.clamp(0.7, 0.85);
            Lamp { at: Vec3::new(at.x, at.y.max(0.9), at.z), reach: 3.5 + 3.0 * strength, light }
        });
        lamps.collect()
    }
}
