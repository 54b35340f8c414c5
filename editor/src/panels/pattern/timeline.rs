//! A chart of the bullets in the air during one firing of a pattern, with a playhead that can be dragged.

use crate::widgets::{DrawingArea, Painter, PointerEvent, Widget, colors};
use ashroot_core::time::{TICK_RATE, Ticks};
use fyrox::{
    core::{algebra::Vector2, color::Color, math::Rect},
    gui::{BuildContext, UserInterface, message::UiMessage, widget::WidgetMessage},
};

// Sizes are in pixels.
const MARGIN: f32 = 16.0;
const BAR_WIDTH: f32 = 5.0;
const PLAYHEAD_TOP: f32 = 22.0;
const AXIS_HEIGHT: f32 = 22.0;
const MIN_LABEL_SPACING: f32 = 40.0;

pub struct Timeline {
    /// One sample for each tick.
    pub samples: Vec<Sample>,
    area: DrawingArea,
    playhead: Widget,
    playhead_x: f32,
}

pub struct Sample {
    pub bullets: usize,
    /// How often the dummy has been hit so far.
    pub total_hits: u32,
}

/// Draws the samples of a timeline.
struct Chart<'a> {
    samples: &'a [Sample],
    width: f32,
    /// The y of the axis that the bars stand on.
    baseline: f32,
    pixels_per_tick: f32,
}

impl Timeline {
    pub fn new(ctx: &mut BuildContext) -> Self {
        Self {
            samples: Vec::new(),
            area: DrawingArea::new(ctx, "timeline"),
            playhead: Widget::NONE,
            playhead_x: 0.0,
        }
    }

    pub fn root(&self) -> Widget {
        self.area.root()
    }

    pub fn draw(&mut self, ui: &mut UserInterface) {
        let size = self.area.size();
        let chart = Chart {
            samples: &self.samples,
            width: size.x - 2.0 * MARGIN,
            baseline: size.y - AXIS_HEIGHT,
            pixels_per_tick: self.pixels_per_tick(),
        };
        self.area.draw(ui, |painter| {
            let legend = "Bullets in the air, and a white mark for each hit. Drag to scrub.";
            painter.text(Rect::new(MARGIN, 2.0, 500.0, 18.0), legend, colors::DIM);
            chart.draw_bullets(painter);
            chart.draw_hits(painter);
            chart.draw_seconds(painter);
            self.playhead =
                painter.fill_rect(Rect::new(MARGIN, PLAYHEAD_TOP, 2.0, size.y - 24.0), colors::WARNING);
            Vector2::zeros()
        });
        self.playhead_x = MARGIN;
    }

    pub fn redraw_if_resized(&mut self, ui: &mut UserInterface) {
        if self.area.update_size(ui) {
            self.draw(ui);
        }
    }

    pub fn move_playhead(&mut self, ui: &UserInterface, tick: Ticks) {
        let tick = (tick.0 as usize).min(self.samples.len());
        let x = (MARGIN + tick as f32 * self.pixels_per_tick()).round();
        if x != self.playhead_x {
            self.playhead_x = x;
            ui.send(self.playhead, WidgetMessage::DesiredPosition(Vector2::new(x, PLAYHEAD_TOP)));
        }
    }

    /// Returns the tick that the user has clicked or dragged to.
    pub fn on_message(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<Ticks> {
        match self.area.pointer_event(message, ui)? {
            PointerEvent::Press(position) | PointerEvent::Drag(position) => {
                let tick = ((position.x - MARGIN) / self.pixels_per_tick()) as usize;
                let last_tick = self.samples.len().saturating_sub(1);
                Some(Ticks(tick.min(last_tick) as u32))
            }
            PointerEvent::Release(_) => None,
        }
    }

    fn pixels_per_tick(&self) -> f32 {
        (self.area.size().x - 2.0 * MARGIN).max(1.0) / self.samples.len().max(1) as f32
    }
}

impl Chart<'_> {
    fn draw_bullets(&self, painter: &mut Painter) {
        let peak = self.samples.iter().map(|sample| sample.bullets).max().unwrap_or_default().max(1);
        let peak_height = self.baseline - 26.0;
        let color = colors::BULLET.lerp(colors::BACKGROUND, 0.3);
        for bar in 0..(self.width / BAR_WIDTH) as usize {
            let x = bar as f32 * BAR_WIDTH;
            let bullets =
                self.samples.get((x / self.pixels_per_tick) as usize).map_or(0, |sample| sample.bullets);
            let height = (peak_height * bullets as f32 / peak as f32).round().max(1.0);
            painter.fill_rect(Rect::new(MARGIN + x, self.baseline - height, BAR_WIDTH - 1.0, height), color);
        }
    }

    fn draw_hits(&self, painter: &mut Painter) {
        for tick in 1..self.samples.len() {
            if self.samples[tick].total_hits > self.samples[tick - 1].total_hits {
                let x = MARGIN + tick as f32 * self.pixels_per_tick;
                painter.fill_rect(Rect::new(x - 3.0, self.baseline - 12.0, 6.0, 12.0), Color::WHITE);
            }
        }
    }

    fn draw_seconds(&self, painter: &mut Painter) {
        let pixels_per_second = self.pixels_per_tick * TICK_RATE as f32;
        let seconds_per_label = (MIN_LABEL_SPACING / pixels_per_second).ceil().max(1.0) as usize;
        for second in (0..=self.samples.len() / TICK_RATE as usize).step_by(seconds_per_label) {
            let x = MARGIN + (second as u32 * TICK_RATE) as f32 * self.pixels_per_tick;
            painter.fill_rect(Rect::new(x, self.baseline, 1.0, 18.0), colors::DIM);
            painter.text(
                Rect::new(x + 4.0, self.baseline + 2.0, 36.0, 18.0),
                &format!("{second} s"),
                colors::DIM,
            );
        }
    }
}
