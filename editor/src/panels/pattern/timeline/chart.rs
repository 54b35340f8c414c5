//! Draws the number of bullets in the air, the hits on the dummy, and the seconds.

use super::axis::TimeAxis;
use crate::{
    panels::pattern::recording::Sample,
    widgets::{Painter, colors},
};
use ashroot_core::time::{TICK_RATE, Ticks};
use fyrox::core::{color::Color, math::Rect};

// Sizes are in pixels.
const BAR_WIDTH: f32 = 5.0;
const HIT_WIDTH: f32 = 6.0;
const MIN_LABEL_SPACING: f32 = 48.0;
/// The times between two labels, in tenths of a second.
const LABEL_STEPS: [u32; 7] = [1, 2, 5, 10, 20, 50, 100];

pub struct Chart<'a> {
    pub samples: &'a [Sample],
    pub axis: TimeAxis,
    /// The y of the tallest bar's top, and of the line that the bars stand on.
    pub top: f32,
    pub baseline: f32,
}

impl Chart<'_> {
    pub fn draw(&self, painter: &mut Painter) {
        self.draw_bullets(painter);
        self.draw_hits(painter);
        self.draw_seconds(painter);
    }

    fn draw_bullets(&self, painter: &mut Painter) {
        let peak = self.samples.iter().map(|sample| sample.bullets).max().unwrap_or_default().max(1);
        let color = colors::BULLET.lerp(colors::BACKGROUND, 0.3);
        for bar in 0..((self.axis.right - self.axis.left) / BAR_WIDTH) as usize {
            let x = self.axis.left + bar as f32 * BAR_WIDTH;
            let bullets = self.samples.get(self.axis.time_at(x) as usize).map_or(0, |sample| sample.bullets);
            let height = ((self.baseline - self.top) * bullets as f32 / peak as f32).round().max(1.0);
            painter.fill_rect(Rect::new(x, self.baseline - height, BAR_WIDTH - 1.0, height), color);
        }
    }

    fn draw_hits(&self, painter: &mut Painter) {
        for (tick, pair) in (1..).zip(self.samples.windows(2)) {
            let x = self.axis.x_of(Ticks(tick));
            if pair[1].total_hits > pair[0].total_hits && self.axis.contains(x) {
                let mark = Rect::new(x - HIT_WIDTH / 2.0, self.baseline - 12.0, HIT_WIDTH, 12.0);
                painter.fill_rect(mark, Color::WHITE);
            }
        }
    }

    fn draw_seconds(&self, painter: &mut Painter) {
        let pixels_per_tenth = self.axis.pixels_per_tick() * TICK_RATE as f32 / 10.0;
        let has_room = |step: &u32| *step as f32 * pixels_per_tenth >= MIN_LABEL_SPACING;
        let step = LABEL_STEPS.into_iter().find(has_room).unwrap_or(200);
        for tenths in (0..=self.samples.len() as u32 * 10 / TICK_RATE).step_by(step as usize) {
            let x = self.axis.x_of(Ticks(tenths * TICK_RATE / 10));
            if self.axis.contains(x) {
                painter.fill_rect(Rect::new(x, self.baseline, 1.0, 18.0), colors::DIM);
                let label = format!("{} s", tenths as f32 / 10.0);
                painter.text(Rect::new(x + 4.0, self.baseline + 2.0, 42.0, 18.0), &label, colors::DIM);
            }
        }
    }
}
