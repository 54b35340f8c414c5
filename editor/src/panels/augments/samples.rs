//! The Cards view: sample augments of a pool to click on, and charts of what many rolls give.

use super::roll_charts::draw_roll_charts;
use crate::{
    panels::augment_card::{Card, cards_per_row, draw_cards},
    widgets::{DrawingArea, PointerEvent},
};
use ashroot_bot::sandbox::AugmentSpec;
use ashroot_content::{
    Content,
    augment::{AugmentRoller, Pool, RollStats},
};
use ashroot_core::{ids::Depth, seed::Seed};
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::{BuildContext, UserInterface, message::UiMessage},
};

/// The charts cover this many seeds from 1 up, as `ashroot augments --count 4000` does.
const ROLL_COUNT: u64 = 4000;
/// The cards and charts are laid out for at least this many pixels.
pub const MIN_WIDTH: f32 = 640.0;

pub struct Samples {
    pub area: DrawingArea,
    /// The seed of the card that the dummy wears.
    pub worn_seed: Option<Seed>,
    /// The seed of the first rolled card. The others have the seeds after it.
    first_seed: Seed,
    /// Each card's seed, and where it is.
    cards: Vec<(Seed, Rect<f32>)>,
}

impl Samples {
    pub fn new(ctx: &mut BuildContext) -> Self {
        Self {
            area: DrawingArea::new(ctx, "charts"),
            worn_seed: None,
            first_seed: Seed(1),
            cards: Vec::new(),
        }
    }

    /// Moves on to the next seeds.
    pub fn reroll(&mut self) {
        self.first_seed = self.first_seed.offset(cards_per_row(self.width()) as u64);
    }

    /// Draws a row of rolls, then the uniques with the newest first, and then the charts.
    pub fn draw(&mut self, ui: &mut UserInterface, pool_id: &str, depth: Depth, content: &Content) {
        let width = self.width();
        let Some(pool) = content.pools.get(pool_id) else {
            self.cards.clear();
            return self.area.draw(ui, |_| Vector2::zeros());
        };
        let rolled = (0..cards_per_row(width) as u64).map(|index| self.first_seed.offset(index));
        let rolled = rolled.map(|seed| (seed, format!("seed {seed}")));
        let uniques = pool
            .uniques
            .iter()
            .rev()
            .map(|unique| (unique.name.parse().unwrap_or_default(), format!("{} points", unique.points)));
        let cards = rolled.chain(uniques).filter_map(|(seed, note)| {
            let augment = AugmentSpec { pool: pool_id.to_owned(), seed, depth }.augment(content).ok()?;
            Some((seed, Card { augment, note, is_worn: self.worn_seed == Some(seed) }))
        });
        let (seeds, cards): (Vec<Seed>, Vec<Card>) = cards.unzip();
        self.area.draw(ui, |painter| {
            let rects = draw_cards(painter, width, &cards, content);
            let top = rects.last().map_or(0.0, |rect| rect.y() + rect.h()) + 6.0;
            self.cards = seeds.into_iter().zip(rects).collect();
            let stats = roll_many(pool, depth, content);
            let height =
                draw_roll_charts(painter, Rect::new(8.0, top, width - 8.0, 0.0), &stats, &content.stats);
            Vector2::new(0.0, top + height + 6.0)
        });
    }

    /// Puts on a card that is clicked, or takes it off again. Returns whether one was.
    pub fn on_message(&mut self, message: &UiMessage, ui: &mut UserInterface) -> bool {
        let Some(PointerEvent::Press(position)) = self.area.pointer_event(message, ui) else { return false };
        let Some(&(seed, _)) = self.cards.iter().find(|(_, rect)| rect.contains(position)) else {
            return false;
        };
        self.worn_seed = if self.worn_seed == Some(seed) { None } else { Some(seed) };
        true
    }

    fn width(&self) -> f32 {
        self.area.size().x.max(MIN_WIDTH)
    }
}

pub fn roll_many<'a>(pool: &'a Pool, depth: Depth, content: &Content) -> RollStats<'a> {
    let mut roller = AugmentRoller::new(pool, &content.stats);
    let mut stats = RollStats::new(pool);
    for augment in (1..=ROLL_COUNT).filter_map(|seed| roller.roll(Seed(seed), depth)) {
        stats.add(&augment);
    }
    stats
}
