//! The icons that are painted from runes.
//!
//! An augment's icon has the runes of its boons on the left half, and those of its banes on the right. A unique
//! has one rune of its own. What has neither an icon nor a model gets a badge, with three runes that its id picks.

use super::canvas::{Canvas, Point};
use crate::mesh::{DrawColor, random_rune};
use ashroot_content::{
    augment::{Augment, Effect, StatTable},
    rune_strokes,
};
use ashroot_core::seed::Seed;
use fyrox::resource::texture::TextureResource;
use std::f32::consts::FRAC_PI_4;

pub(in crate::ui) const BOON_COLOR: DrawColor = DrawColor::new(140, 236, 160);
pub(in crate::ui) const BANE_COLOR: DrawColor = DrawColor::new(240, 112, 100);
const BADGE_RIM_COLOR: DrawColor = DrawColor::new(214, 168, 72);
const ICON_PIXELS: u32 = 160;

/// Paints the icon of an augment.
pub fn augment_icon(augment: &Augment, stats: &StatTable) -> TextureResource {
    paint_augment(augment, stats).into_icon()
}

pub(super) fn paint_badge(id: &str, color: DrawColor) -> Canvas {
    let mut canvas = Canvas::new(ICON_PIXELS);
    let mut rng = Seed(0).derive(id, 0).rng();
    let lobe_count = rng.between(5.0, 13.0).floor();
    canvas.fill(BADGE_RIM_COLOR, |p| p.norm() - 0.9 - 0.07 * (p.x.atan2(-p.y) * lobe_count).cos());
    canvas.fill(color, |p| p.norm() - 0.77);
    canvas.fill(color.shaded(0.22), |p| p.norm() - 0.68);
    for (center_x, size) in [(-0.4, 0.26), (0.0, 0.46), (0.4, 0.26)] {
        let to_canvas = |x: f32, y: f32| Point::new(center_x + x * size * 0.8, -y * size);
        for &[x0, y0, x1, y1] in random_rune(&mut rng) {
            canvas.draw_line(to_canvas(x0, y0), to_canvas(x1, y1), 0.03 + size * 0.14, color);
        }
    }
    canvas
}

/// One large rune in an octagon.
fn paint_emblem(rune: &str, color: DrawColor) -> Canvas {
    let mut canvas = Canvas::new(ICON_PIXELS);
    paint_rim(&mut canvas, color);
    canvas.fill(color.shaded(0.18), |p| octagon(p, 0.8));
    for [x0, y0, x1, y1] in rune_strokes(rune) {
        canvas.draw_line(Point::new(x0, -y0) * 0.52, Point::new(x1, -y1) * 0.52, 0.1, color);
    }
    canvas
}

/// An octagon with a dark outline, whose eight facets are lit from the upper left.
fn paint_rim(canvas: &mut Canvas, color: DrawColor) {
    canvas.fill(color.shaded(0.06), |p| octagon(p, 0.99));
    canvas.fill(color.shaded(0.55), |p| octagon(p, 0.94));
    canvas.blend(Point::zeros(), 1.0, color.mixed(DrawColor::new(255, 255, 255), 0.25), |p| {
        let facet = (p.y.atan2(p.x) / FRAC_PI_4).round() * FRAC_PI_4;
        let light = 0.5 - 0.5 * (facet - FRAC_PI_4).cos();
        light * (0.5 - octagon(p, 0.94) * ICON_PIXELS as f32 / 2.0).clamp(0.0, 1.0)
    });
    canvas.fill(color.shaded(0.06), |p| octagon(p, 0.83));
}

fn octagon(point: Point, radius: f32) -> f32 {
    point.amax().max((point.x.abs() + point.y.abs()) * 0.72) - radius
}

pub(super) fn paint_augment(augment: &Augment, stats: &StatTable) -> Canvas {
    if augment.is_unique() {
        return paint_emblem(&augment.icon, augment.color.into());
    }
    let mut canvas = Canvas::new(ICON_PIXELS);
    paint_rim(&mut canvas, augment.color.into());
    for is_boon in [true, false] {
        let side = if is_boon { -1.0 } else { 1.0 };
        let color = if is_boon { BOON_COLOR } else { BANE_COLOR };
        canvas.fill(color.shaded(0.2), |p| octagon(p, 0.8).max(0.015 - p.x * side));
        let effects: Vec<&Effect> =
            augment.effects.iter().filter(|effect| effect.is_boon() == is_boon).collect();
        let half_row_height = (0.66 / effects.len() as f32).min(0.46);
        for (row, effect) in effects.iter().enumerate() {
            let Some(stat) = stats.get(&effect.stat) else { continue };
            let center =
                Point::new(side * 0.39, (2.0 * row as f32 + 1.0 - effects.len() as f32) * half_row_height);
            // A stronger effect has a larger rune.
            let strength = (effect.cost.0.abs() as f32 / augment.baseline.0.max(1) as f32).min(1.0);
            let size = half_row_height * (0.6 + 0.25 * strength);
            let to_canvas = |x: f32, y: f32| center + Point::new(x * size.min(0.26), -y * size);
            for [x0, y0, x1, y1] in rune_strokes(&stat.rune) {
                canvas.draw_line(to_canvas(x0, y0), to_canvas(x1, y1), 0.04 + size * 0.14, color);
            }
        }
    }
    canvas
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_content::{augment::Points, built_in_stats};

    #[test]
    fn boons_are_on_the_left_and_banes_on_the_right() {
        // Both runes have a vertical stroke through their middle.
        let effects = [("attack_damage", 12), ("defense", -2)]
            .map(|(stat, cost)| Effect::for_cost(stat, Points(cost), 1.0));
        let canvas = paint_augment(&Augment::of_effects("", effects.into()), &built_in_stats());
        assert!((canvas.pixel_at(Point::new(-0.39, 0.1)).xyz() - BOON_COLOR.rgb).norm() < 0.01);
        assert!((canvas.pixel_at(Point::new(0.39, 0.1)).xyz() - BANE_COLOR.rgb).norm() < 0.01);
    }
}
