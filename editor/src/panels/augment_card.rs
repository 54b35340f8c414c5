//! Draws augments as cards, with the text that the game shows.

use crate::widgets::{Painter, colors};
use ashroot::preview::augment_icon;
use ashroot_content::{Content, augment::Augment};
use ashroot_language::{CardLine, CardWriter};
use fyrox::core::{color::Color, math::Rect};

// Sizes are in pixels.
const MIN_WIDTH: f32 = 250.0;
const MIN_HEIGHT: f32 = 104.0;
const GAP: f32 = 4.0;
const NAME_HEIGHT: f32 = 22.0;
const ICON_COLUMN_WIDTH: f32 = 72.0;
const LINE_HEIGHT: f32 = 14.0;
/// A little more than the mean width of a letter, so that a wrapped line never lacks room.
const LETTER_WIDTH: f32 = 6.0;

pub struct Card {
    pub augment: Augment,
    /// The small text under its rarity.
    pub note: String,
    pub is_worn: bool,
}

/// How many cards fit side by side.
pub fn cards_per_row(width: f32) -> usize {
    ((width / MIN_WIDTH) as usize).max(1)
}

/// Fills rows with cards from the top of the drawing, and returns where each is.
pub fn draw_cards(painter: &mut Painter, width: f32, cards: &[Card], content: &Content) -> Vec<Rect<f32>> {
    let per_row = cards_per_row(width);
    let card_width = (width - GAP) / per_row as f32 - GAP;
    let lines_of = |card: &Card| CardWriter::new(content).augment(&card.augment.effects);
    let mut rects = Vec::new();
    let mut top = GAP;
    for row in cards.chunks(per_row) {
        let text_heights =
            row.iter().map(|card| lines_of(card).iter().map(|line| height_of(line, card_width)).sum::<f32>());
        let height = text_heights.map(|text| text + NAME_HEIGHT + GAP).fold(MIN_HEIGHT, f32::max);
        for (column, card) in row.iter().enumerate() {
            let rect = Rect::new(GAP + column as f32 * (card_width + GAP), top, card_width, height);
            draw_card(painter, rect, card, &lines_of(card), content);
            rects.push(rect);
        }
        top += height + GAP;
    }
    rects
}

fn text_width(card_width: f32) -> f32 {
    card_width - ICON_COLUMN_WIDTH - GAP
}

fn height_of(line: &CardLine, card_width: f32) -> f32 {
    (line.text.chars().count() as f32 * LETTER_WIDTH / text_width(card_width)).ceil() * LINE_HEIGHT + 2.0
}

fn draw_card(painter: &mut Painter, rect: Rect<f32>, card: &Card, lines: &[CardLine], content: &Content) {
    let Card { augment, note, is_worn } = card;
    let color = colors::from_rgb(augment.color);
    let fill = colors::PANEL.lerp(colors::BACKGROUND, 0.4);
    if *is_worn {
        painter.rounded_rect(rect, fill, Color::WHITE, 2.0);
    } else {
        painter.rounded_rect(rect, fill, color.lerp(colors::BACKGROUND, 0.45), 1.0);
    }

    let left = rect.x() + 6.0;
    let top = rect.y() + 3.0;
    painter.text(Rect::new(left, top, rect.w() - 10.0, 16.0), &augment.name, color);
    painter.image(Rect::new(left + 4.0, top + 19.0, 50.0, 50.0), augment_icon(augment, &content.stats));
    painter.centered_text(Rect::new(left - 4.0, top + 70.0, 66.0, 14.0), &augment.rarity, color);
    painter.centered_text(Rect::new(left - 4.0, top + 84.0, 66.0, 14.0), note, colors::DIM);

    let mut y = rect.y() + NAME_HEIGHT;
    for line in lines {
        let height = height_of(line, rect.w());
        let color = if line.is_gain { colors::GOOD } else { colors::ERROR };
        painter.wrapped_text(
            Rect::new(rect.x() + ICON_COLUMN_WIDTH, y, text_width(rect.w()), height),
            &line.text,
            color,
        );
        y += height;
    }
}
