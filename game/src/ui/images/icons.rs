//! The icons of augments and relics.
//!
//! An augment's icon has the runes of its boons on the left half, and those of its banes on the right. A unique
//! has one rune of its own.
//! A relic's icon is a disc of its color, with three runes that its id picks.

use super::canvas::{Canvas, Point};
use crate::mesh::{DrawColor, random_rune};
use ashroot_content::{
    Content,
    augment::{Augment, Effect, StatTable},
    rune_strokes,
};
use ashroot_core::seed::Seed;
use ashroot_level::loot::Offer;
use ashroot_sim::run::PlayerView;
use fyrox::resource::texture::TextureResource;
use std::rc::Rc;

pub(in crate::ui) const BOON_COLOR: DrawColor = DrawColor::new(140, 236, 160);
pub(in crate::ui) const BANE_COLOR: DrawColor = DrawColor::new(240, 112, 100);
const RELIC_RIM_COLOR: DrawColor = DrawColor::new(214, 168, 72);
/// A chisel over a line that it has cut.
const ENGRAVING_RUNE: &str = "0.9,0.7 0.7,0.9 -0.2,0 -0.4,-0.4 0,-0.2 0.9,0.7; -0.8,-0.75 0.7,-0.75";
const ICON_PIXELS: u32 = 160;

/// The icons of all augments and relics on a floor, painted while it loads. Any other icon is painted on request.
#[derive(Clone, Default)]
pub(crate) struct IconCache(Rc<[(Offer, TextureResource)]>);

impl IconCache {
    pub fn for_floor(view: PlayerView) -> Self {
        let offered =
            view.floor().rooms.iter().flat_map(|room| &room.pedestals).map(|offer| offer.offer.clone());
        let worn = view.player().augments.iter().cloned().map(Offer::Augment);
        let icons = offered
            .chain(worn)
            .filter_map(|offer| offer_icon(&offer, view.content()).map(|icon| (offer, icon)));
        Self(icons.collect())
    }

    pub fn for_augment(&self, augment: &Augment, content: &Content) -> TextureResource {
        match self.0.iter().find(|(cached, _)| cached.augment() == Some(augment)) {
            Some((_, texture)) => texture.clone(),
            None => augment_icon(augment, &content.stats),
        }
    }

    /// Returns `None` for an offer that has a model and no icon.
    pub fn for_offer(&self, offer: &Offer, content: &Content) -> Option<TextureResource> {
        match self.0.iter().find(|(cached, _)| cached == offer) {
            Some((_, texture)) => Some(texture.clone()),
            None => offer_icon(offer, content),
        }
    }
}

/// Paints the icon of an augment.
pub fn augment_icon(augment: &Augment, stats: &StatTable) -> TextureResource {
    paint_augment(augment, stats).into_texture()
}

/// Paints the icon of an augment, a relic or the chance to engrave. Other offers have none.
pub(super) fn offer_icon(offer: &Offer, content: &Content) -> Option<TextureResource> {
    match offer {
        Offer::Relic(id) => Some(paint_relic(id, content.relics.get(id)?.color.into()).into_texture()),
        Offer::Engrave => Some(paint_emblem(ENGRAVING_RUNE, RELIC_RIM_COLOR).into_texture()),
        _ => offer.augment().map(|augment| augment_icon(augment, &content.stats)),
    }
}

fn paint_relic(id: &str, color: DrawColor) -> Canvas {
    let mut canvas = Canvas::new(ICON_PIXELS);
    let mut rng = Seed(0).derive(id, 0).rng();
    let lobe_count = rng.between(5.0, 13.0).floor();
    canvas.fill(RELIC_RIM_COLOR, |p| p.norm() - 0.9 - 0.07 * (p.x.atan2(-p.y) * lobe_count).cos());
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
    for (radius, shade) in [(0.97, 1.0), (0.9, 0.12), (0.84, 0.6), (0.81, 0.18)] {
        canvas.fill(color.shaded(shade), |p| octagon(p, radius));
    }
    for [x0, y0, x1, y1] in rune_strokes(rune) {
        canvas.draw_line(Point::new(x0, -y0) * 0.56, Point::new(x1, -y1) * 0.56, 0.1, color);
    }
    canvas
}

fn octagon(point: Point, radius: f32) -> f32 {
    point.amax().max((point.x.abs() + point.y.abs()) * 0.72) - radius
}

fn paint_augment(augment: &Augment, stats: &StatTable) -> Canvas {
    if augment.is_unique() {
        return paint_emblem(&augment.icon, augment.color.into());
    }
    let mut canvas = Canvas::new(ICON_PIXELS);
    canvas.fill(augment.color.into(), |p| octagon(p, 0.97));
    for is_boon in [true, false] {
        let side = if is_boon { -1.0 } else { 1.0 };
        let color = if is_boon { BOON_COLOR } else { BANE_COLOR };
        canvas.fill(color.shaded(0.2), |p| octagon(p, 0.88).max(0.015 - p.x * side));
        let effects: Vec<&Effect> =
            augment.effects.iter().filter(|effect| effect.is_boon() == is_boon).collect();
        let half_row_height = (0.72 / effects.len() as f32).min(0.46);
        for (row, effect) in effects.iter().enumerate() {
            let Some(stat) = stats.get(&effect.stat) else { continue };
            let center =
                Point::new(side * 0.42, (2.0 * row as f32 + 1.0 - effects.len() as f32) * half_row_height);
            // A stronger effect has a larger rune.
            let strength = (effect.cost.0.abs() as f32 / augment.baseline.0.max(1) as f32).min(1.0);
            let size = half_row_height * (0.6 + 0.25 * strength);
            let to_canvas = |x: f32, y: f32| center + Point::new(x * size.min(0.3), -y * size);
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
        assert!((canvas.pixel_at(Point::new(-0.42, 0.1)).xyz() - BOON_COLOR.rgb).norm() < 0.01);
        assert!((canvas.pixel_at(Point::new(0.42, 0.1)).xyz() - BANE_COLOR.rgb).norm() < 0.01);
    }
}
