//! Paints small smooth pictures from distance functions.

use crate::mesh::Tint;
use fyrox::{
    asset::untyped::ResourceKind,
    core::{
        algebra::{Vector2, Vector4},
        uuid::Uuid,
    },
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource, TextureWrapMode},
};

pub(super) type Point = Vector2<f32>;

/// A square picture. Points run from -1 to 1, with Y down.
pub(super) struct Canvas {
    side: u32,
    /// Premultiplied by alpha.
    pixels: Vec<Vector4<f32>>,
}

impl Canvas {
    pub fn new(side: u32) -> Self {
        Self { side, pixels: vec![Vector4::zeros(); (side * side) as usize] }
    }

    /// Paints with the cover that `cover` gives each offset from `centre`, as far as `reach` along the axes.
    pub fn wash(&mut self, centre: Point, reach: f32, tint: Tint, cover: impl Fn(Point) -> f32) {
        let pixel = 2.0 / self.side as f32;
        let span = |middle: f32| {
            ((middle - reach + 1.0) / pixel - 1.0) as u32
                ..(((middle + reach + 1.0) / pixel + 2.0) as u32).min(self.side)
        };
        for (x, y) in span(centre.y).flat_map(|y| span(centre.x).map(move |x| (x, y))) {
            let point = Point::new(x as f32 + 0.5, y as f32 + 0.5) * pixel - Point::repeat(1.0);
            let under = &mut self.pixels[(y * self.side + x) as usize];
            *under = under.lerp(&tint.rgb.push(1.0), cover(point - centre).clamp(0.0, 1.0));
        }
    }

    /// Fills where `distance` is below zero.
    pub fn fill(&mut self, centre: Point, reach: f32, tint: Tint, distance: impl Fn(Point) -> f32) {
        let pixel = 2.0 / self.side as f32;
        self.wash(centre, reach, tint, |offset| 0.5 - distance(offset) / pixel);
    }

    pub fn line(&mut self, from: Point, to: Point, width: f32, tint: Tint) {
        let half = (to - from) / 2.0;
        self.fill(from + half, half.amax() + width, tint, |offset| {
            let along = (offset.dot(&half) / half.norm_squared().max(1e-9)).clamp(-1.0, 1.0);
            (offset - half * along).norm() - width / 2.0
        });
    }

    #[cfg(test)]
    pub fn at(&self, point: Point) -> Vector4<f32> {
        let pixel = point.map(|axis| ((axis + 1.0) / 2.0 * self.side as f32) as u32);
        self.pixels[(pixel.y * self.side + pixel.x) as usize]
    }

    pub fn into_texture(self) -> TextureResource {
        texture(self.side, self.side, self.into_bytes())
    }

    /// As RGBA.
    pub fn into_bytes(self) -> Vec<u8> {
        let straight =
            |pixel: &Vector4<f32>| Tint::of(pixel.xyz() / pixel.w.max(1e-6)).glowing(pixel.w).bytes();
        self.pixels.iter().flat_map(|pixel| if pixel.w > 0.0 { straight(pixel) } else { [0; 4] }).collect()
    }
}

/// A texture of RGBA bytes.
pub(super) fn texture(width: u32, height: u32, bytes: Vec<u8>) -> TextureResource {
    let kind = TextureKind::Rectangle { width, height };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes).unwrap_or_default();
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture)
}
