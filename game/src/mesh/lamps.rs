//! Turns the glowing faces of a mesh into a few point lights.

use super::{color::SurfaceType, flat_mesh::FlatMesh};
use ashroot_core::math::Vec3;
use std::collections::BTreeMap;

/// All that glows in a cube of this size becomes one lamp.
const CELL_METRES: f32 = 5.0;
/// Faces that glow less than this, such as leaves, give no light.
const MIN_GLOW: f32 = 0.42;
/// A cell with less glowing area than this, in square metres, gets no lamp.
const MIN_AREA: f32 = 0.06;
/// A lamp is at least this many metres above the ground.
const MIN_HEIGHT: f32 = 0.9;

/// A point light that the mesh shader applies.
#[derive(Clone, Copy)]
pub(crate) struct Lamp {
    pub position: Vec3,
    /// How far the light reaches, in metres.
    pub radius: f32,
    /// Linear red, green and blue.
    pub color: Vec3,
}

/// The glowing faces in one cell. The sums are weighted by area.
#[derive(Default)]
struct GlowSum {
    area: f32,
    position: Vec3,
    color: Vec3,
}

impl FlatMesh {
    pub fn find_lamps(&self) -> Vec<Lamp> {
        let mut cells = BTreeMap::<[i32; 3], GlowSum>::new();
        for ([a, b, c], color) in self.triangles().filter(|(_, color)| color.glow > MIN_GLOW) {
            let center = (a + b + c) / 3.0;
            let mut area = (b - a).cross(&(c - a)).norm() / 2.0 * color.glow;
            if color.surface == SurfaceType::Lava {
                area *= 2.0;
            }
            let cell = (center / CELL_METRES).map(|coordinate| coordinate.floor() as i32);
            let sum = cells.entry(cell.into()).or_default();
            sum.area += area;
            sum.position += center * area;
            sum.color += color.rgb * area;
        }
        cells.into_values().filter(|sum| sum.area > MIN_AREA).map(GlowSum::into_lamp).collect()
    }
}

impl GlowSum {
    fn into_lamp(self) -> Lamp {
        let center = self.position / self.area;
        let strength = self.area.powf(0.25).min(1.7);
        let linear_color = (self.color / self.area).map(|channel| channel.powf(2.2));
        Lamp {
            position: Vec3::new(center.x, center.y.max(MIN_HEIGHT), center.z),
            radius: 3.5 + 3.0 * strength,
            color: linear_color * strength.clamp(0.7, 0.85),
        }
    }
}
