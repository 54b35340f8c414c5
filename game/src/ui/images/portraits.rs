//! The journal's portraits of models. Flat triangles need only a depth buffer, so they are painted without the renderer.

use super::{canvas::rgba_texture, icons::offer_icon};
use crate::{
    assets::AssetLibrary,
    mesh::{DrawColor, FlatMesh, Palette},
};
use ashroot_content::{Content, Look};
use ashroot_core::math::{Vec3, normalize_or_zero};
use ashroot_level::loot::Offer;
use fyrox::{
    core::algebra::{Rotation3, Vector4},
    resource::texture::TextureResource,
};

/// The width and the height of a portrait.
const PIXELS: usize = 320;
/// The width and the height of the buffer. Each pixel is the mean of four samples.
const SAMPLES: usize = 2 * PIXELS;

#[derive(Clone, PartialEq)]
pub(in crate::ui) enum PortraitSubject {
    /// The id of a prefab.
    Model(String),
    /// An augment or a relic, which is shown as its icon.
    Icon(Offer),
}

/// Keeps each portrait once it has been painted.
#[derive(Default)]
pub(in crate::ui) struct PortraitCache(Vec<(PortraitSubject, Option<TextureResource>)>);

impl PortraitCache {
    pub fn get(
        &mut self,
        subject: &PortraitSubject,
        library: &AssetLibrary,
        content: &Content,
    ) -> Option<TextureResource> {
        if let Some((_, texture)) = self.0.iter().find(|(cached, _)| cached == subject) {
            return texture.clone();
        }
        let texture = match subject {
            PortraitSubject::Icon(offer) => offer_icon(offer, content),
            PortraitSubject::Model(id) => Some(paint_model(
                &library.prefab(id).build_merged_mesh(&Palette::from_look(&Look::default())),
            )),
        };
        self.0.push((subject.clone(), texture.clone()));
        texture
    }
}

#[derive(Clone, Copy)]
struct Sample {
    /// A greater depth is nearer to the viewer.
    depth: f32,
    rgba: Vector4<f32>,
}

fn paint_model(model: &FlatMesh) -> TextureResource {
    let vertices = || model.triangles().flat_map(|(corners, _)| corners);
    let (min, max) = bounding_box(vertices());
    // A long model, such as a gun or a wolf, shows its side.
    let yaw = if max.z - min.z > 1.3 * (max.x - min.x) { -1.05 } else { -0.45 };
    let rotation = Rotation3::new(Vec3::x() * 0.22) * Rotation3::new(Vec3::y() * yaw);
    let (min, max) = bounding_box(vertices().map(|vertex| rotation * vertex));
    let scale = SAMPLES as f32 * 0.94 / (max - min).xy().max().max(1e-3);
    let project = |vertex: Vec3| {
        let centered = (rotation * vertex - (min + max) / 2.0) * scale;
        centered.component_mul(&Vec3::new(1.0, -1.0, 1.0)).add_scalar(SAMPLES as f32 / 2.0)
    };
    let mut samples = vec![Sample { depth: f32::MIN, rgba: Vector4::zeros() }; SAMPLES * SAMPLES];
    for (corners, color) in model.triangles() {
        draw_triangle(&mut samples, corners.map(project), color);
    }
    rgba_texture(PIXELS as u32, PIXELS as u32, downsample(&samples))
}

/// Returns the lowest and the highest corner.
fn bounding_box(points: impl Iterator<Item = Vec3>) -> (Vec3, Vec3) {
    let mut min = Vec3::repeat(f32::MAX);
    let mut max = Vec3::repeat(f32::MIN);
    for point in points {
        min = min.inf(&point);
        max = max.sup(&point);
    }
    (min, max)
}

fn draw_triangle(samples: &mut [Sample], [a, b, c]: [Vec3; 3], color: DrawColor) {
    let normal = (b - a).cross(&(c - a));
    let light = normalize_or_zero(normal * normal.z.signum())
        .dot(&normalize_or_zero(Vec3::new(-0.5, -0.7, 0.6)))
        .max(0.0);
    let rgba = (color.rgb * (0.6 + 0.75 * light).max(0.6 + 0.6 * color.glow)).push(1.0);
    let min = a.inf(&b).inf(&c);
    let max = a.sup(&b).sup(&c);
    for y in min.y as usize..(max.y as usize + 1).min(SAMPLES) {
        for x in min.x as usize..(max.x as usize + 1).min(SAMPLES) {
            let sample_x = x as f32 + 0.5;
            let sample_y = y as f32 + 0.5;
            // The barycentric weight of the corner that faces an edge.
            let weight = |from: Vec3, to: Vec3| {
                ((to.x - from.x) * (sample_y - from.y) - (to.y - from.y) * (sample_x - from.x)) / normal.z
            };
            let weight_a = weight(b, c);
            let weight_b = weight(c, a);
            let weight_c = weight(a, b);
            let depth = weight_a * a.z + weight_b * b.z + weight_c * c.z;
            let sample = &mut samples[y * SAMPLES + x];
            if weight_a >= 0.0 && weight_b >= 0.0 && weight_c >= 0.0 && depth > sample.depth {
                *sample = Sample { depth, rgba };
            }
        }
    }
}

/// Averages each square of four samples into the RGBA bytes of a pixel.
fn downsample(samples: &[Sample]) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(PIXELS * PIXELS * 4);
    for y in 0..PIXELS {
        for x in 0..PIXELS {
            let first = 2 * y * SAMPLES + 2 * x;
            let sum: Vector4<f32> =
                [0, 1, SAMPLES, SAMPLES + 1].iter().map(|step| samples[first + step].rgba).sum();
            bytes.extend(DrawColor::from_rgb(sum.xyz() / sum.w.max(1.0)).glowing(sum.w / 4.0).to_bytes());
        }
    }
    bytes
}
