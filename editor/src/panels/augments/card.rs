//! Draws one rolled augment as a card.

use crate::widgets::{Painter, colors};
use ashroot::preview::augment_icon;
use ashroot_content::augment::Augment;
use ashroot_core::seed::Seed;
use fyrox::core::{color::Color, math::Rect};

// Sizes are in pixels.
pub const MIN_CARD_WIDTH: f32 = 196.0;
pub const CARD_HEIGHT: f32 = 104.0;
const EFFECT_HEIGHT: f32 = 15.0;
/// The effects are squeezed together if they would need more than this.
const MAX_EFFECTS_HEIGHT: f32 = 80.0;

pub fn draw_card(painter: &mut Painter, rect: Rect<f32>, seed: Seed, augment: &Augment, is_worn: bool) {
    let color = colors::from_rgb(augment.color);
    let fill = colors::PANEL.lerp(colors::BACKGROUND, 0.4);
    if is_worn {
        painter.rounded_rect(rect, fill, Color::WHITE, 2.0);
    } else {
        painter.rounded_rect(rect, fill, color.lerp(colors::BACKGROUND, 0.45), 1.0);
    }

    let left = rect.x() + 6.0;
    let top = rect.y() + 3.0;
    painter.text(Rect::new(left, top, rect.w() - 10.0, 16.0), &augment.name, color);
    painter.image(Rect::new(left + 4.0, top + 19.0, 50.0, 50.0), augment_icon(augment));
    painter.centered_text(Rect::new(left - 4.0, top + 70.0, 66.0, 14.0), &augment.rarity, color);
    painter.centered_text(
        Rect::new(left - 4.0, top + 84.0, 66.0, 14.0),
        &format!("seed {seed}"),
        colors::DIM,
    );

    let spacing = (MAX_EFFECTS_HEIGHT / augment.effects.len() as f32).min(EFFECT_HEIGHT);
    for (index, effect) in augment.effects.iter().enumerate() {
        let effect_rect =
            Rect::new(left + 68.0, top + 18.0 + index as f32 * spacing, rect.w() - 76.0, EFFECT_HEIGHT);
        let effect_color = if effect.is_boon() { colors::GOOD } else { colors::ERROR };
        painter.text(effect_rect, &effect.to_string(), effect_color);
    }
}
