//! One firing of a pattern over time: lanes of its bullets' stages, a chart of the bullets in the air, and a playhead
//! that can be dragged.

mod axis;
mod chart;
mod lane_shapes;
mod lane_view;

use super::{lanes::Lane, recording::Sample};
use crate::widgets::{DrawingArea, Painter, PointerEvent, Widget, colors};
use ashroot_core::time::Ticks;
use axis::TimeAxis;
use chart::Chart;
use fyrox::{
    core::{algebra::Vector2, math::Rect},
    gui::{BuildContext, UserInterface, message::UiMessage, widget::WidgetMessage},
};
use lane_view::{LANE_HEIGHT, LETTER_WIDTH, draw_lane, draw_legend};

// Sizes are in pixels.
const MARGIN: f32 = 16.0;
const HEADING_HEIGHT: f32 = 22.0;
const AXIS_HEIGHT: f32 = 22.0;
/// Lanes that would leave the chart less than this are reached by scrolling.
const MIN_CHART_HEIGHT: f32 = 34.0;
const MIN_NAME_WIDTH: f32 = 110.0;
const MAX_NAME_WIDTH: f32 = 190.0;
/// One notch of the wheel multiplies or divides the time that is shown by this.
const ZOOM_FACTOR: f32 = 0.7;

pub struct Timeline {
    /// One sample for each tick.
    samples: Vec<Sample>,
    lanes: Vec<Lane>,
    /// The index of the lane at the top.
    first_lane: usize,
    axis: TimeAxis,
    area: DrawingArea,
    playhead: Widget,
    playhead_x: f32,
}

impl Timeline {
    pub fn new(ctx: &mut BuildContext) -> Self {
        Self {
            samples: Vec::new(),
            lanes: Vec::new(),
            first_lane: 0,
            axis: TimeAxis::default(),
            area: DrawingArea::new(ctx, "timeline"),
            playhead: Widget::NONE,
            playhead_x: 0.0,
        }
    }

    pub fn root(&self) -> Widget {
        self.area.root()
    }

    pub fn last_tick(&self) -> Ticks {
        Ticks(self.samples.len().saturating_sub(1) as u32)
    }

    /// Shows another run. If the user has zoomed in, the same times stay in view, so that an edit can be compared.
    pub fn show(&mut self, ui: &mut UserInterface, samples: Vec<Sample>, lanes: Vec<Lane>) {
        let is_zoomed = self.axis.last - self.axis.first < self.samples.len() as f32 - 1.0;
        self.samples = samples;
        self.lanes = lanes;
        if !is_zoomed || self.axis.last > self.samples.len() as f32 {
            self.axis.first = 0.0;
            self.axis.last = self.samples.len() as f32;
        }
        self.draw(ui);
    }

    /// Makes the next run that is shown begin with all its times and its first lane in view.
    pub fn reset_view(&mut self) {
        self.axis.first = 0.0;
        self.axis.last = self.samples.len() as f32;
        self.first_lane = 0;
    }

    pub fn redraw_if_resized(&mut self, ui: &mut UserInterface) {
        if self.area.update_size(ui) {
            self.draw(ui);
        }
    }

    /// The playhead waits at the nearer end while its time is out of view.
    pub fn move_playhead(&mut self, ui: &UserInterface, tick: Ticks) {
        let x = self.axis.x_of(tick).min(self.axis.right).max(self.axis.left).round();
        if x != self.playhead_x {
            self.playhead_x = x;
            ui.send(self.playhead, WidgetMessage::DesiredPosition(Vector2::new(x, HEADING_HEIGHT)));
        }
    }

    /// Returns the tick that the user has clicked or dragged to.
    pub fn on_message(&mut self, message: &UiMessage, ui: &mut UserInterface) -> Option<Ticks> {
        if let Some((position, is_up)) = self.area.wheel_event(message, ui) {
            if position.x >= self.axis.left {
                let factor = if is_up { ZOOM_FACTOR } else { ZOOM_FACTOR.recip() };
                self.axis.zoom(factor, position.x, self.samples.len() as f32);
            } else {
                self.first_lane = self.first_lane.saturating_add_signed(if is_up { -1 } else { 1 });
            }
            self.draw(ui);
        }
        match self.area.pointer_event(message, ui)? {
            PointerEvent::Press(position) | PointerEvent::Drag(position) => {
                Some(Ticks(self.axis.time_at(position.x) as u32).min(self.last_tick()))
            }
            PointerEvent::Release(_) => None,
        }
    }

    fn draw(&mut self, ui: &mut UserInterface) {
        let size = self.area.size();
        let baseline = size.y - AXIS_HEIGHT;
        let lanes_that_fit = ((baseline - HEADING_HEIGHT - MIN_CHART_HEIGHT) / LANE_HEIGHT).max(1.0) as usize;
        let lane_count = lanes_that_fit.min(self.lanes.len());
        self.first_lane = self.first_lane.min(self.lanes.len() - lane_count);
        let longest_name = self.lanes.iter().map(|lane| lane.name.chars().count()).max();
        let name_width = longest_name.map_or(0.0, |letters| {
            (letters as f32 * LETTER_WIDTH + 8.0).clamp(MIN_NAME_WIDTH, MAX_NAME_WIDTH)
        });
        self.axis.left = MARGIN + name_width;
        self.axis.right = size.x - MARGIN;

        let axis = self.axis;
        let top = HEADING_HEIGHT + lane_count as f32 * LANE_HEIGHT + 4.0;
        let chart = Chart { samples: &self.samples, axis, top, baseline };
        self.area.draw(ui, |painter| {
            draw_heading(painter, &self.lanes, axis.right);
            for (row, lane) in self.lanes.iter().skip(self.first_lane).take(lane_count).enumerate() {
                draw_lane(painter, lane, &axis, MARGIN, HEADING_HEIGHT + row as f32 * LANE_HEIGHT);
            }
            if lane_count < self.lanes.len() {
                let (first, last) = (self.first_lane + 1, self.first_lane + lane_count);
                let text = format!("{first} to {last} of {}.\nScroll here for more.", self.lanes.len());
                painter.text(Rect::new(MARGIN, top, name_width, MIN_CHART_HEIGHT), &text, colors::DIM);
            }
            chart.draw(painter);
            let playhead = Rect::new(axis.left, HEADING_HEIGHT, 2.0, size.y - HEADING_HEIGHT - 2.0);
            self.playhead = painter.fill_rect(playhead, colors::WARNING);
            Vector2::zeros()
        });
        self.playhead_x = axis.left.round();
    }
}

fn draw_heading(painter: &mut Painter, lanes: &[Lane], right: f32) {
    let legend_left = draw_legend(painter, lanes, right);
    let text = "Drag to scrub, scroll to zoom. Bars count bullets, and white marks on them are hits.";
    painter.text(Rect::new(MARGIN, 2.0, legend_left - MARGIN - 8.0, 18.0), text, colors::DIM);
}
