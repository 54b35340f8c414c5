//! The textures of the screens that are plain geometry. A widget's background color tints its texture.

use super::canvas::{Canvas, Point};
use crate::mesh::DrawColor;
use fyrox::resource::texture::{TextureResource, TextureWrapMode};
use std::f32::consts::PI;

const WHITE: DrawColor = DrawColor::new(255, 255, 255);
const BLACK: DrawColor = DrawColor::new(0, 0, 0);

/// Each texture comes with the name of the widgets that get it, on whichever screen they are, unless the file gives
/// them a texture.
pub fn screen_textures() -> Vec<(&'static str, TextureResource)> {
    let braid = paint(64, draw_braid);
    braid.data_ref().set_s_wrap_mode(TextureWrapMode::Repeat);
    vec![
        ("beat_ring", paint(128, |canvas| draw_outlined_ring(canvas, 0.89, 0.05, 0.095))),
        ("beat_flash", paint(48, |canvas| draw_outlined_ring(canvas, 0.82, 0.07, 0.16))),
        ("threat_ring", paint(256, |canvas| draw_outlined_ring(canvas, 0.98, 0.006, 0.016))),
        ("map_cursor", paint(96, draw_corner_brackets)),
        ("pointer", paint(48, draw_arrow)),
        ("map_arrow", paint(48, draw_arrow)),
        ("hit_mark", paint(48, |canvas| canvas.fill(WHITE, hit_marker))),
        ("hurt", paint(96, draw_vignette)),
        ("frost", paint(96, draw_vignette)),
        ("hurt_from", paint(384, |canvas| canvas.fill(WHITE, damage_arc))),
        ("shade", paint(128, draw_sideways_fade)),
        // The minimap is empty until there is a floor to show.
        ("minimap", Canvas::new(1).into_texture()),
        ("sample_high", paint(64, |canvas| canvas.fill(WHITE, high_bullet))),
        ("sample_low", paint(64, |canvas| canvas.fill(WHITE, low_bullet))),
        // The sample of a heavy bullet has this name in the screens of existing mods.
        ("sample_curving", paint(64, |canvas| canvas.fill(WHITE, heavy_bullet))),
        ("emblem", paint(384, draw_emblem)),
        ("braid", braid),
    ]
}

fn paint(size: u32, draw: impl FnOnce(&mut Canvas)) -> TextureResource {
    let mut canvas = Canvas::new(size);
    draw(&mut canvas);
    canvas.into_texture()
}

// These five are signed distance functions: they are below zero inside their shape.

fn hit_marker(p: Point) -> f32 {
    let diagonals = (p.x.abs() - p.y.abs()).abs() - 0.08;
    let ring = (p.norm() - 0.85).abs() - 0.25;
    diagonals.max(ring)
}

fn damage_arc(p: Point) -> f32 {
    ((p.norm() - 0.94).abs() - 0.045 + p.x.abs() * 0.15).max(p.y)
}

fn high_bullet(p: Point) -> f32 {
    p.norm() - 0.8
}

fn low_bullet(p: Point) -> f32 {
    (p.y.abs() * 1.8).max(p.x.abs() + p.y.abs() * 0.9) - 0.95
}

fn heavy_bullet(p: Point) -> f32 {
    let from_spike = ((p.y.atan2(p.x) * 4.0 / PI).rem_euclid(1.0) - 0.5).abs();
    p.norm() - (0.98 - from_spike).max(0.68)
}

fn draw_outlined_ring(canvas: &mut Canvas, radius: f32, half_width: f32, outline_half_width: f32) {
    canvas.fill(BLACK, |p| (p.norm() - radius).abs() - outline_half_width);
    canvas.fill(WHITE, |p| (p.norm() - radius).abs() - half_width);
}

fn draw_corner_brackets(canvas: &mut Canvas) {
    for (color, half_width) in [(BLACK, 0.12), (WHITE, 0.06)] {
        canvas.fill(color, |p| ((p.amax() - 0.85).abs() - half_width).max(0.4 - p.abs().min()));
    }
}

fn draw_arrow(canvas: &mut Canvas) {
    for (color, width) in [(DrawColor::new(10, 14, 18), 0.62), (WHITE, 0.34)] {
        for x in [-0.5, 0.5] {
            canvas.draw_line(Point::new(0.0, -0.6), Point::new(x, 0.5), width, color);
        }
    }
}

fn draw_vignette(canvas: &mut Canvas) {
    canvas.blend(Point::zeros(), 1.0, WHITE, |p| (p.norm() - 0.65).max(0.0).powi(2) * 1.6);
}

/// Opaque on the left, and clear on the right.
fn draw_sideways_fade(canvas: &mut Canvas) {
    canvas.blend(Point::zeros(), 1.0, WHITE, |p| 0.5 + 0.5 * ((p.x + 0.35).max(0.0) * 2.3).cos());
}

/// One turn of two plaited bands, which tiles from left to right.
fn draw_braid(canvas: &mut Canvas) {
    let distance_to_band = |p: Point, side: f32| {
        (p.y - side * 0.58 * (p.x * PI).sin()).abs() / (1.0 + (1.8 * (p.x * PI).cos()).powi(2)).sqrt()
    };
    for side in [-1.0_f32, 1.0] {
        canvas.fill(WHITE, |p| {
            // A band has a gap where it passes under the other.
            let is_under = (p.x.abs() < 0.5) == (side > 0.0);
            let gap = if is_under { 0.24 - distance_to_band(p, -side) } else { -1.0 };
            (distance_to_band(p, side) - 0.12).max(gap)
        });
    }
}

/// The game's emblem: an ash tree in a ring, its roots mirroring its crown.
fn draw_emblem(canvas: &mut Canvas) {
    for (radius, half_width) in [(0.96, 0.022), (0.89, 0.008)] {
        canvas.fill(WHITE, |p| (p.norm() - radius).abs() - half_width);
    }
    let trunk_base = Point::new(0.0, 0.2);
    draw_branch(canvas, trunk_base, 0.0, 0.34, 5);
    for angle in [-0.95, 0.0, 0.95] {
        draw_branch(canvas, trunk_base, PI + angle, 0.24, 2);
    }
}

fn draw_branch(canvas: &mut Canvas, from: Point, angle: f32, length: f32, forks_left: u32) {
    let to = from + Point::new(angle.sin(), -angle.cos()) * length;
    canvas.draw_line(from, to, 0.008 + length * length * 0.9, WHITE);
    if forks_left > 0 {
        for turn in [-0.58, 0.58] {
            draw_branch(canvas, to, angle + turn, length * 0.74, forks_left - 1);
        }
    }
}
