//! Icons. An augment's has the runes of its boons on the left half, and of its banes on the right.
//! A relic's is a disc of its colour, with three runes that its name picks.

use super::canvas::{Canvas, Point};
use crate::mesh::{Tint, random_rune};
use ashroot_sim::{
    augment::{Augment, Effect, factory},
    content::Content,
    loot::Offer,
    run::Run,
    seed::Seed,
};
use fyrox::resource::texture::TextureResource;
use std::rc::Rc;

pub(super) const BOON: Tint = Tint::new(140, 236, 160);
pub(super) const BANE: Tint = Tint::new(240, 112, 100);

/// The pictures of all augments and relics on a floor, painted while it loads.
#[derive(Clone, Default)]
pub(crate) struct Icons(Rc<[(Offer, TextureResource)]>);

impl Icons {
    pub fn of(run: &Run) -> Self {
        let offered = run.floor().rooms.iter().flat_map(|room| &room.pedestals).map(|offer| offer.offer.clone());
        let wares = offered.chain(run.world().player.augments.iter().cloned().map(Offer::Augment));
        Self(wares.filter_map(|ware| icon_of(&ware, run.content()).map(|icon| (ware, icon))).collect())
    }

    pub fn get(&self, augment: &Augment) -> TextureResource {
        let known = self.0.iter().find(|(known, _)| known.augment() == Some(augment));
        known.map_or_else(|| icon(augment), |(_, picture)| picture.clone())
    }

    /// None for a ware that has a model.
    pub fn of_ware(&self, ware: &Offer, content: &Content) -> Option<TextureResource> {
        let known = self.0.iter().find(|(known, _)| known == ware);
        known.map(|(_, picture)| picture.clone()).or_else(|| icon_of(ware, content))
    }
}

fn icon_of(ware: &Offer, content: &Content) -> Option<TextureResource> {
    match ware {
        Offer::Relic(name) => Some(paint_relic(name, content.relics.get(name)?.color.into()).into_texture()),
        _ => ware.augment().map(icon),
    }
}

fn paint_relic(name: &str, tint: Tint) -> Canvas {
    let (mut canvas, mut dice) = (Canvas::new(160), Seed(0).derive(name, 0).rng());
    let lobes = dice.between(5.0, 13.0).floor();
    let rim = |p: Point| p.norm() - 0.9 - 0.07 * (p.x.atan2(-p.y) * lobes).cos();
    canvas.fill(Point::zeros(), 1.0, Tint::new(214, 168, 72), rim);
    canvas.fill(Point::zeros(), 1.0, tint, |p| p.norm() - 0.77);
    canvas.fill(Point::zeros(), 1.0, tint.shaded(0.22), |p| p.norm() - 0.68);
    for (across, size) in [(-0.4, 0.26), (0.0, 0.46), (0.4, 0.26)] {
        let place = |x: f32, y: f32| Point::new(across + x * size * 0.8, -y * size);
        for &[x0, y0, x1, y1] in random_rune(&mut dice) {
            canvas.line(place(x0, y0), place(x1, y1), 0.03 + size * 0.14, tint);
        }
    }
    canvas
}

/// The picture of an augment.
pub fn icon(augment: &Augment) -> TextureResource {
    paint(augment).into_texture()
}

fn paint(augment: &Augment) -> Canvas {
    let (mut canvas, rim) = (Canvas::new(160), Tint::from(augment.color));
    let octagon = |radius: f32| move |p: Point| p.amax().max((p.x.abs() + p.y.abs()) * 0.72) - radius;
    canvas.fill(Point::zeros(), 1.0, rim, octagon(0.97));
    for (side, tint, boons) in [(-1.0, BOON, true), (1.0, BANE, false)] {
        canvas.fill(Point::zeros(), 1.0, tint.shaded(0.2), |p| octagon(0.88)(p).max(0.015 - p.x * side));
        let effects: Vec<&Effect> =
            augment.effects.iter().filter(|effect| effect.is_boon() == boons).collect();
        let room = (0.72 / effects.len() as f32).min(0.46);
        for (row, effect) in effects.iter().enumerate() {
            let centre = Point::new(side * 0.42, (2.0 * row as f32 + 1.0 - effects.len() as f32) * room);
            // A greater effect has a larger rune.
            let size =
                room * (0.6 + 0.25 * (effect.cost.0.abs() as f32 / augment.baseline.0 as f32).min(1.0));
            let place = |x: f32, y: f32| centre + Point::new(x * size.min(0.3), -y * size);
            for &[x0, y0, x1, y1] in factory(&effect.stat).map_or(&[][..], |factory| factory.rune) {
                canvas.line(place(x0, y0), place(x1, y1), 0.04 + size * 0.14, tint);
            }
        }
    }
    canvas
}

#[cfg(test)]
mod tests {
    use super::*;
    use ashroot_sim::{augment::Points, content::parse};

    #[test]
    fn boons_are_on_the_left_and_banes_on_the_right() {
        // Both runes have a stave through their middle.
        let effects = [("attack_damage", 12), ("defense", -2)]
            .map(|(stat, cost)| factory(stat).unwrap().make(Points(cost), 1.0));
        let mut augment: Augment = parse(
            "test",
            r#"(name: "", rarity: "", color: (r: 0, g: 0, b: 0), baseline: (10), effects: [])"#,
        )
        .unwrap();
        augment.effects = effects.into();
        let canvas = paint(&augment);
        assert!((canvas.at(Point::new(-0.42, 0.1)).xyz() - BOON.rgb).norm() < 0.01);
        assert!((canvas.at(Point::new(0.42, 0.1)).xyz() - BANE.rgb).norm() < 0.01);
    }
}
