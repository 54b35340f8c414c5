//! Cards and charts of a pool.

use crate::widgets::{Drawing, ink};
use ashroot::preview::icon;
use ashroot_sim::{
    augment::{Augment, Census, Sizes, factory},
    seed::Seed,
};
use fyrox::{
    core::{color::Color, math::Rect},
    gui::HorizontalAlignment,
};

/// Pixels.
pub const CARD_WIDTH: f32 = 196.0;
pub const CARD_HEIGHT: f32 = 104.0;
const ROW: f32 = 20.0;
const NAME: f32 = 72.0;
const BOON: Color = ink::GOOD;
const BANE: Color = ink::FAULT;

pub fn card(drawing: &mut Drawing, rect: Rect<f32>, seed: Seed, augment: &Augment, is_worn: bool) {
    let (color, x, y) = (ink::of(augment.color), rect.x() + 6.0, rect.y() + 3.0);
    let (rim, width) = if is_worn { (Color::WHITE, 2.0) } else { (color.lerp(ink::PAPER, 0.45), 1.0) };
    drawing.card(rect, ink::PANEL.lerp(ink::PAPER, 0.4), rim, width);
    drawing.text(Rect::new(x, y, rect.w() - 10.0, 16.0), &augment.name, color);
    drawing.picture(Rect::new(x + 4.0, y + 19.0, 50.0, 50.0), icon(augment));
    drawing.aligned(
        Rect::new(x - 4.0, y + 70.0, 66.0, 14.0),
        &augment.rarity,
        color,
        HorizontalAlignment::Center,
    );
    drawing.aligned(
        Rect::new(x - 4.0, y + 84.0, 66.0, 14.0),
        &format!("seed {seed}"),
        ink::FAINT,
        HorizontalAlignment::Center,
    );
    let line = (80.0 / augment.effects.len() as f32).min(15.0);
    for (row, effect) in augment.effects.iter().enumerate() {
        let place = Rect::new(x + 68.0, y + 18.0 + row as f32 * line, rect.w() - 76.0, 15.0);
        drawing.text(place, &effect.to_string(), if effect.is_boon() { BOON } else { BANE });
    }
}

/// Three charts side by side, from the top of `area`. Returns their height.
pub fn charts(drawing: &mut Drawing, area: Rect<f32>, census: &Census) -> f32 {
    let pane = |from: f32, to: f32| {
        Rect::new(area.x() + area.w() * from, area.y(), area.w() * (to - from) - 14.0, ROW)
    };
    rarities(drawing, pane(0.0, 0.25), census);
    frequencies(drawing, pane(0.25, 0.57), census);
    sizes(drawing, pane(0.57, 1.0), census);
    (census.pool.rarities.len().max(census.pool.stats.len()) + 1) as f32 * ROW
}

fn rarities(drawing: &mut Drawing, head: Rect<f32>, census: &Census) {
    drawing.text(head, "Share of rolls", ink::FAINT);
    let most = census.rarities.iter().max().map_or(1.0, |&count| census.share(count).max(1e-6));
    for (index, (rarity, &count)) in census.pool.rarities.iter().zip(&census.rarities).enumerate() {
        let (y, share, color) =
            (head.y() + (index + 1) as f32 * ROW, census.share(count), ink::of(rarity.color));
        let length = (head.w() - NAME - 42.0) * share / most;
        drawing.text(Rect::new(head.x(), y, NAME, ROW), &rarity.name, color);
        drawing.block(Rect::new(head.x() + NAME, y + 4.0, length, ROW - 8.0), color);
        drawing.text(
            Rect::new(head.x() + NAME + length + 4.0, y, 48.0, ROW),
            &format!("{:.1}%", share * 100.0),
            ink::TEXT,
        );
    }
}

/// For each stat, banes to the left of a line and boons to the right.
fn frequencies(drawing: &mut Drawing, head: Rect<f32>, census: &Census) {
    drawing.text(head, "How often: as a bane, as a boon", ink::FAINT);
    let most = census.boons.iter().chain(&census.banes).map(Sizes::total).max().unwrap_or_default().max(1);
    let (middle, reach) = (head.x() + (NAME + head.w()) / 2.0, (head.w() - NAME) / 2.0 - 32.0);
    for (index, entry) in census.pool.stats.iter().enumerate() {
        let y = head.y() + (index + 1) as f32 * ROW;
        drawing.text(
            Rect::new(head.x(), y, NAME, ROW),
            factory(&entry.stat).map_or(&entry.stat, |stat| stat.label),
            ink::TEXT,
        );
        for (way, color, sizes) in [(-1.0, BANE, &census.banes[index]), (1.0, BOON, &census.boons[index])] {
            let (length, share) = (reach * sizes.total() as f32 / most as f32, census.share(sizes.total()));
            drawing.block(between(middle + way, middle + way * (1.0 + length), y + 4.0, ROW - 8.0), color);
            beside(drawing, middle + way * (length + 4.0), way, y, &format!("{:.0}%", share * 100.0));
        }
    }
}

/// For each stat, on a scale of its own: a line from the least to the greatest, and a box round the middle half.
fn sizes(drawing: &mut Drawing, head: Rect<f32>, census: &Census) {
    drawing.text(head, "How large: least, middle half, greatest", ink::FAINT);
    let (middle, reach) = (head.center().x, head.w() / 2.0 - 84.0);
    for (index, entry) in census.pool.stats.iter().enumerate() {
        let (y, unit) =
            (head.y() + (index + 1) as f32 * ROW, factory(&entry.stat).map_or("", |stat| stat.unit));
        let sides = [(-1.0, BANE, &census.banes[index]), (1.0, BOON, &census.boons[index])];
        let most = sides.iter().filter_map(|(.., sizes)| sizes.quantile(1.0)).fold(1e-6, f32::max);
        drawing.block(Rect::new(middle, y, 1.0, ROW), ink::FAINT);
        for (way, color, sizes) in sides {
            let [Some(least), Some(low), Some(high), Some(greatest)] =
                [0.0, 0.25, 0.75, 1.0].map(|share| sizes.quantile(share))
            else {
                continue;
            };
            let x = |size: f32| middle + way * reach * size / most;
            drawing.block(between(x(least), x(greatest), y + ROW / 2.0 - 1.0, 2.0), color);
            drawing.block(between(x(low), x(high) + way * 2.0, y + 4.0, ROW - 8.0), color);
            let round = |size: f32| (size * 10.0).round() / 10.0;
            beside(
                drawing,
                middle + way * (reach + 6.0),
                way,
                y,
                &format!("{} to {}{unit}", round(least), round(greatest)),
            );
        }
    }
}

fn between(x: f32, other_x: f32, y: f32, height: f32) -> Rect<f32> {
    Rect::new(x.min(other_x), y, (x - other_x).abs(), height)
}

/// A figure that runs away from `x`, to the left or the right.
fn beside(drawing: &mut Drawing, x: f32, way: f32, y: f32, text: &str) {
    let side = if way < 0.0 { HorizontalAlignment::Right } else { HorizontalAlignment::Left };
    drawing.aligned(between(x, x + way * 90.0, y, ROW), text, ink::TEXT, side);
}
