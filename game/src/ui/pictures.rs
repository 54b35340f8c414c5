//! The pictures of the screens that are plain geometry. A widget's background colour tints them.

use super::canvas::{Canvas, Point};
use crate::mesh::Tint;
use fyrox::resource::texture::{TextureResource, TextureWrapMode};
use std::f32::consts::PI;

/// Each by the name of its widget, on whichever screen that is. The minimap starts empty.
pub fn screen_pictures() -> Vec<(&'static str, TextureResource)> {
    let (white, centre, mut all) = (Tint::new(255, 255, 255), Point::zeros(), Vec::new());
    let mut paint = |name, side, draw: &dyn Fn(&mut Canvas)| {
        let mut canvas = Canvas::new(side);
        draw(&mut canvas);
        all.push((name, canvas.into_texture()));
    };
    paint("beat_ring", 128, &|canvas| {
        for (tint, width) in [(Tint::new(0, 0, 0), 0.095), (white, 0.05)] {
            canvas.fill(centre, 1.0, tint, |p| (p.norm() - 0.89).abs() - width);
        }
    });
    paint("beat_flash", 48, &|canvas| {
        for (tint, width) in [(Tint::new(0, 0, 0), 0.16), (white, 0.07)] {
            canvas.fill(centre, 1.0, tint, |p| (p.norm() - 0.82).abs() - width);
        }
    });
    paint("threat_ring", 256, &|canvas| {
        for (tint, width) in [(Tint::new(0, 0, 0), 0.016), (white, 0.006)] {
            canvas.fill(centre, 1.0, tint, |p| (p.norm() - 0.98).abs() - width);
        }
    });
    paint("map_cursor", 96, &|canvas| {
        for (tint, width) in [(Tint::new(0, 0, 0), 0.12), (white, 0.06)] {
            canvas.fill(centre, 1.0, tint, |p| ((p.amax() - 0.85).abs() - width).max(0.4 - p.abs().min()));
        }
    });
    paint("pointer", 48, &arrow);
    paint("map_arrow", 48, &arrow);
    paint("hit_mark", 48, &|canvas| {
        canvas.fill(centre, 1.0, white, |p| {
            ((p.x.abs() - p.y.abs()).abs() - 0.08).max((p.norm() - 0.85).abs() - 0.25)
        })
    });
    for name in ["hurt", "frost"] {
        paint(name, 96, &|canvas| {
            canvas.wash(centre, 1.0, white, |p| (p.norm() - 0.65).max(0.0).powi(2) * 1.6)
        });
    }
    paint("hurt_from", 384, &|canvas| {
        canvas.fill(centre, 1.0, white, |p| ((p.norm() - 0.94).abs() - 0.045 + p.x.abs() * 0.15).max(p.y))
    });
    paint("shade", 128, &|canvas| {
        canvas.wash(centre, 1.0, white, |p| 0.5 + 0.5 * ((p.x + 0.35).max(0.0) * 2.3).cos())
    });
    paint("minimap", 1, &|_| {});
    paint("sample_high", 64, &|canvas| canvas.fill(centre, 1.0, white, |p| p.norm() - 0.8));
    paint("sample_low", 64, &|canvas| {
        canvas.fill(centre, 1.0, white, |p| (p.y.abs() * 1.8).max(p.x.abs() + p.y.abs() * 0.9) - 0.95)
    });
    paint("sample_curving", 64, &|canvas| {
        canvas.fill(centre, 1.0, white, |p| {
            p.norm() * (1.0 + 0.2 * (3.0 * p.y.atan2(p.x) + 3.0 * p.norm()).cos()) - 0.75
        })
    });
    paint("emblem", 384, &emblem);
    paint("braid", 64, &braid);
    all.last().into_iter().for_each(|(_, tile)| tile.data_ref().set_s_wrap_mode(TextureWrapMode::Repeat));
    all
}

fn arrow(canvas: &mut Canvas) {
    for (width, tint) in [(0.62, Tint::new(10, 14, 18)), (0.34, Tint::new(255, 255, 255))] {
        for side in [-0.5, 0.5] {
            canvas.line(Point::new(0.0, -0.6), Point::new(side, 0.5), width, tint);
        }
    }
}

/// One turn of two plaited bands, to be laid side by side.
fn braid(canvas: &mut Canvas) {
    let band = |p: Point, side: f32| {
        (p.y - side * 0.58 * (p.x * PI).sin()).abs() / (1.0 + (1.8 * (p.x * PI).cos()).powi(2)).sqrt()
    };
    for side in [-1.0_f32, 1.0] {
        let is_under = |p: Point| (p.x.abs() < 0.5) == (side > 0.0);
        let gap = |p: Point| if is_under(p) { 0.24 - band(p, -side) } else { -1.0 };
        canvas.fill(Point::zeros(), 1.0, Tint::new(255, 255, 255), |p| (band(p, side) - 0.12).max(gap(p)));
    }
}

/// The ash in a ring, its roots mirroring its crown.
fn emblem(canvas: &mut Canvas) {
    fn bough(canvas: &mut Canvas, from: Point, angle: f32, length: f32, forks: u32) {
        let to = from + Point::new(angle.sin(), -angle.cos()) * length;
        canvas.line(from, to, 0.008 + length * length * 0.9, Tint::new(255, 255, 255));
        for turn in [-0.58, 0.58].into_iter().filter(|_| forks > 0) {
            bough(canvas, to, angle + turn, length * 0.74, forks - 1);
        }
    }
    for (radius, width) in [(0.96, 0.022), (0.89, 0.008)] {
        canvas.fill(Point::zeros(), 1.0, Tint::new(255, 255, 255), |p| (p.norm() - radius).abs() - width);
    }
    bough(canvas, Point::new(0.0, 0.2), 0.0, 0.34, 5);
    for angle in [-0.95, 0.0, 0.95] {
        bough(canvas, Point::new(0.0, 0.2), PI + angle, 0.24, 2);
    }
}
