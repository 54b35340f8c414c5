//! The bar chart of `augments --plot`: how often each rarity and stat was rolled.

use crate::plot::{DrawResult, FOREGROUND, Plot, plot_color, text_style};
use ashroot_content::augment::RollStats;
use ashroot_core::text::escape_controls;
use plotters::{
    coord::Shift,
    prelude::*,
    style::text_anchor::{HPos, Pos, VPos},
};

const BOON_COLOR: RGBColor = RGBColor(110, 200, 130);
const BANE_COLOR: RGBColor = RGBColor(220, 100, 90);
const WIDTH: u32 = 800;
const ROW_HEIGHT: u32 = 28;
/// The height of the title, the axis and the margins together.
const FRAME_HEIGHT: u32 = 100;

pub struct RollChart {
    rolls: u64,
    /// From the top down.
    bars: Vec<Bar>,
}

struct Bar {
    label: String,
    color: RGBColor,
    percent: f64,
}

impl RollChart {
    pub fn new(stats: &RollStats) -> Self {
        let bar = |label: &str, color, count: u64| Bar {
            label: escape_controls(label),
            color,
            percent: count as f64 / stats.rolls as f64 * 100.0,
        };
        let mut bars = Vec::new();
        for (rarity, &count) in stats.pool.rarities.iter().zip(&stats.rarities) {
            bars.push(bar(&rarity.name, plot_color(rarity.color), count));
        }
        for (unique, &count) in stats.pool.uniques.iter().zip(&stats.uniques) {
            bars.push(bar(&unique.name, plot_color(unique.color), count));
        }
        for (index, entry) in stats.pool.stats.iter().enumerate() {
            if entry.boon.weight > 0.0 {
                bars.push(bar(&format!("{} as a boon", entry.stat), BOON_COLOR, stats.boons[index].total()));
            }
            if entry.bane.weight > 0.0 {
                bars.push(bar(&format!("{} as a bane", entry.stat), BANE_COLOR, stats.banes[index].total()));
            }
        }
        Self { rolls: stats.rolls, bars }
    }
}

impl Plot for RollChart {
    fn size(&self) -> (u32, u32) {
        (WIDTH, FRAME_HEIGHT + ROW_HEIGHT * self.bars.len() as u32)
    }

    fn draw<B: DrawingBackend>(&self, area: &DrawingArea<B, Shift>) -> DrawResult<B> {
        let longest = self.bars.iter().map(|bar| bar.percent).fold(1.0, f64::max);
        // Each bar is centered on its index, and the y axis points down.
        let rows = self.bars.len() as f64 - 0.5..-0.5;
        let mut chart = ChartBuilder::on(area)
            .caption(format!("Share of {} augments", self.rolls), text_style(&FOREGROUND))
            .margin(16)
            .margin_left(250)
            .margin_right(70)
            .x_label_area_size(36)
            .build_cartesian_2d(0.0..longest, rows)?;
        chart
            .configure_mesh()
            .disable_y_mesh()
            .x_labels(8)
            .x_label_formatter(&|percent| format!("{percent}%"))
            .label_style(text_style(&FOREGROUND))
            .axis_style(FOREGROUND)
            .bold_line_style(FOREGROUND.mix(0.15))
            .max_light_lines(0)
            .draw()?;
        for (index, bar) in self.bars.iter().enumerate() {
            let row = index as f64;
            let corners = [(0.0, row - 0.36), (bar.percent, row + 0.36)];
            chart.draw_series([Rectangle::new(corners, bar.color.filled())])?;
            let label = |text: &str, percent, x_offset, align| {
                let (x, y) = chart.backend_coord(&(percent, row));
                area.draw_text(
                    text,
                    &text_style(&FOREGROUND).pos(Pos::new(align, VPos::Center)),
                    (x + x_offset, y),
                )
            };
            label(&bar.label, 0.0, -10, HPos::Right)?;
            label(&format!("{:.1}%", bar.percent), bar.percent, 8, HPos::Left)?;
        }
        Ok(())
    }
}
