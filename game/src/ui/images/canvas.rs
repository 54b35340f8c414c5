//! Paints small antialiased images from signed distance functions.

use crate::{assets::decode_texture, mesh::DrawColor};
use fyrox::{
    asset::untyped::ResourceKind,
    core::{
        algebra::{Vector2, Vector4},
        uuid::Uuid,
    },
    resource::texture::{Texture, TextureKind, TexturePixelKind, TextureResource, TextureWrapMode},
};

use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

/// A position on a canvas. Both axes run from -1 to 1, with Y down.
pub(super) type Point = Vector2<f32>;

/// A square image.
pub(super) struct Canvas {
    /// The width and the height, in pixels.
    size: u32,
    /// RGBA, premultiplied by alpha.
    pixels: Vec<Vector4<f32>>,
}

impl Canvas {
    pub fn new(size: u32) -> Self {
        Self { size, pixels: vec![Vector4::zeros(); (size * size) as usize] }
    }

    /// `paint` gives the color and the opacity at each point.
    pub fn from_fn(size: u32, paint: impl Fn(Point) -> (DrawColor, f32)) -> Self {
        let point = |index: u32| {
            Point::new((index % size) as f32 + 0.5, (index / size) as f32 + 0.5) * 2.0 / size as f32
        };
        let pixels = (0..size * size).map(|index| paint(point(index).add_scalar(-1.0)));
        Self { size, pixels: pixels.map(|(color, opacity)| color.rgb.push(1.0) * opacity).collect() }
    }

    /// Blends a color into the square that reaches `extent` from `center`. `opacity` is given the offset from `center`.
    pub fn blend(&mut self, center: Point, extent: f32, color: DrawColor, opacity: impl Fn(Point) -> f32) {
        let pixel_size = self.pixel_size();
        let pixel_range = |middle: f32| {
            let start = ((middle - extent + 1.0) / pixel_size - 1.0) as u32;
            let end = ((middle + extent + 1.0) / pixel_size + 2.0) as u32;
            start..end.min(self.size)
        };
        for y in pixel_range(center.y) {
            for x in pixel_range(center.x) {
                let point = Point::new(x as f32 + 0.5, y as f32 + 0.5) * pixel_size - Point::repeat(1.0);
                let pixel = &mut self.pixels[(y * self.size + x) as usize];
                *pixel = pixel.lerp(&color.rgb.push(1.0), opacity(point - center).clamp(0.0, 1.0));
            }
        }
    }

    /// Fills the part of that square in which `distance` is below zero.
    pub fn fill_around(
        &mut self,
        center: Point,
        extent: f32,
        color: DrawColor,
        distance: impl Fn(Point) -> f32,
    ) {
        let pixel_size = self.pixel_size();
        self.blend(center, extent, color, |offset| 0.5 - distance(offset) / pixel_size);
    }

    /// Fills the part of the canvas in which `distance` is below zero.
    pub fn fill(&mut self, color: DrawColor, distance: impl Fn(Point) -> f32) {
        self.fill_around(Point::zeros(), 1.0, color, distance);
    }

    pub fn draw_line(&mut self, from: Point, to: Point, width: f32, color: DrawColor) {
        let half = (to - from) / 2.0;
        self.fill_around(from + half, half.amax() + width, color, |offset| {
            let along = (offset.dot(&half) / half.norm_squared().max(1e-9)).clamp(-1.0, 1.0);
            (offset - half * along).norm() - width / 2.0
        });
    }

    #[cfg(test)]
    pub fn pixel_at(&self, point: Point) -> Vector4<f32> {
        let pixel = point.map(|axis| ((axis + 1.0) / 2.0 * self.size as f32) as u32);
        self.pixels[(pixel.y * self.size + pixel.x) as usize]
    }

    pub fn into_texture(self) -> TextureResource {
        rgba_texture(self.size, self.size, self.into_rgba())
    }

    pub fn into_icon(self) -> TextureResource {
        icon_texture(self.size, &self.into_rgba())
    }

    /// The bytes of the image, with straight alpha.
    pub fn into_rgba(self) -> Vec<u8> {
        let to_bytes = |pixel: &Vector4<f32>| {
            if pixel.w > 0.0 {
                DrawColor::from_rgb(pixel.xyz() / pixel.w.max(1e-6)).glowing(pixel.w).to_bytes()
            } else {
                [0; 4]
            }
        };
        self.pixels.iter().flat_map(to_bytes).collect()
    }

    fn pixel_size(&self) -> f32 {
        2.0 / self.size as f32
    }
}

/// A square texture that stays smooth when it is shown small. The engine makes mipmaps only for what it decodes itself.
pub(super) fn icon_texture(size: u32, bytes: &[u8]) -> TextureResource {
    let mut png = Vec::new();
    let encoder = PngEncoder::new_with_quality(&mut png, CompressionType::Fast, FilterType::NoFilter);
    let texture = encoder
        .write_image(bytes, size, size, ExtendedColorType::Rgba8)
        .ok()
        .and_then(|()| decode_texture(&png, true));
    texture.unwrap_or_else(|| rgba_texture(size, size, bytes.to_vec()))
}

pub(super) fn rgba_texture(width: u32, height: u32, bytes: Vec<u8>) -> TextureResource {
    let kind = TextureKind::Rectangle { width, height };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes).unwrap_or_default();
    texture.set_s_wrap_mode(TextureWrapMode::ClampToEdge);
    texture.set_t_wrap_mode(TextureWrapMode::ClampToEdge);
    TextureResource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, texture)
}
