//! The pictures of the screens that are plain geometry. A widget's background colour tints them.

use super::canvas::{Canvas, Point};
use crate::mesh::Tint;
use fyrox::resource::texture::TextureResource;

/// Each by the name of its widget, on whichever screen that is. The minimap starts empty.
pub fn screen_pictures() -> Vec<(&'static str, TextureResource)> {
    let (white, centre, mut all) = (Tint::new(255, 255, 255), Point::zeros(), Vec::new());
    let mut paint = |name, side, draw: &dyn Fn(&mut Canvas)| {
        let mut canvas = Canvas::new(side);
        draw(&mut canvas);
        all.push((name, canvas.into_texture()));
    };
    paint("beat_ring", 96, &|canvas| canvas.fill(centre, 1.0, white, |p| (p.norm() - 0.92).abs() - 0.035));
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
    all
}

fn arrow(canvas: &mut Canvas) {
    for (width, tint) in [(0.62, Tint::new(10, 14, 18)), (0.34, Tint::new(255, 255, 255))] {
        for side in [-0.5, 0.5] {
            canvas.line(Point::new(0.0, -0.6), Point::new(side, 0.5), width, tint);
        }
    }
}
