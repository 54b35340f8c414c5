//! Charts of what many rolls of a pool give: its rarities, how often each stat comes up, and how large it is.
//!
//! A boon is an effect that helps the player, and a bane is one that hurts.

use crate::widgets::{Painter, colors};
use ashroot_content::augment::{RollStats, SizeHistogram, StatTable};
use ashroot_language::format_number;
use fyrox::{
    core::{color::Color, math::Rect},
    gui::HorizontalAlignment,
};

// Sizes are in pixels.
const ROW_HEIGHT: f32 = 20.0;
const BAR_HEIGHT: f32 = ROW_HEIGHT - 8.0;
const NAME_WIDTH: f32 = 112.0;
const CHART_GAP: f32 = 14.0;

/// One half of a stat's row. Banes are to the left of the middle, and boons to the right.
struct RowHalf<'a> {
    /// -1 for left, and 1 for right.
    direction: f32,
    color: Color,
    sizes: &'a SizeHistogram,
}

/// Draws three charts side by side, from the top of `area`. Returns their height.
pub fn draw_roll_charts(
    painter: &mut Painter,
    area: Rect<f32>,
    stats: &RollStats,
    definitions: &StatTable,
) -> f32 {
    // `from` and `to` are shares of the area's width.
    let heading = |from: f32, to: f32| {
        Rect::new(area.x() + area.w() * from, area.y(), area.w() * (to - from) - CHART_GAP, ROW_HEIGHT)
    };
    draw_rarities(painter, heading(0.0, 0.25), stats);
    draw_frequencies(painter, heading(0.25, 0.6), stats, definitions);
    draw_sizes(painter, heading(0.6, 1.0), stats, definitions);
    let row_count = (stats.rarities.len() + stats.uniques.len()).max(stats.pool.stats.len());
    (row_count + 1) as f32 * ROW_HEIGHT
}

fn draw_rarities(painter: &mut Painter, heading: Rect<f32>, stats: &RollStats) {
    painter.text(heading, "Share of rolls", colors::DIM);
    let max_share =
        stats.rarities.iter().chain(&stats.uniques).max().map_or(1.0, |&count| stats.share(count).max(1e-6));
    let bar_x = heading.x() + NAME_WIDTH;
    let rarities = stats.pool.rarities.iter().map(|rarity| (&rarity.name, rarity.color)).zip(&stats.rarities);
    let uniques = stats.pool.uniques.iter().map(|unique| (&unique.name, unique.color)).zip(&stats.uniques);
    for (index, ((name, color), &count)) in rarities.chain(uniques).enumerate() {
        let y = row_y(heading, index);
        let share = stats.share(count);
        let color = colors::from_rgb(color);
        let length = (heading.w() - NAME_WIDTH - 42.0) * share / max_share;
        painter.text(Rect::new(heading.x(), y, NAME_WIDTH, ROW_HEIGHT), name, color);
        painter.fill_rect(Rect::new(bar_x, y + 4.0, length, BAR_HEIGHT), color);
        let percent = format!("{:.1}%", share * 100.0);
        painter.text(Rect::new(bar_x + length + 4.0, y, 48.0, ROW_HEIGHT), &percent, colors::TEXT);
    }
}

fn draw_frequencies(painter: &mut Painter, heading: Rect<f32>, stats: &RollStats, definitions: &StatTable) {
    painter.text(heading, "How often: as a bane, as a boon", colors::DIM);
    let max_count =
        stats.boons.iter().chain(&stats.banes).map(SizeHistogram::total).max().unwrap_or_default().max(1);
    let middle = heading.x() + (NAME_WIDTH + heading.w()) / 2.0;
    let max_length = (heading.w() - NAME_WIDTH) / 2.0 - 32.0;
    for (index, entry) in stats.pool.stats.iter().enumerate() {
        let y = row_y(heading, index);
        let name = definitions.get(&entry.stat).map_or(&entry.stat, |stat| &stat.title);
        painter.text(Rect::new(heading.x(), y, NAME_WIDTH, ROW_HEIGHT), name, colors::TEXT);
        for RowHalf { direction, color, sizes } in
            row_halves(stats, index).into_iter().filter(|half| half.sizes.total() > 0)
        {
            let length = max_length * sizes.total() as f32 / max_count as f32;
            let bar =
                rect_between(middle + direction, middle + direction * (1.0 + length), y + 4.0, BAR_HEIGHT);
            painter.fill_rect(bar, color);
            let percent = format!("{:.0}%", stats.share(sizes.total()) * 100.0);
            draw_value(painter, middle + direction * (length + 4.0), direction, y, &percent);
        }
    }
}

/// Draws a box plot for each stat, on a scale of its own: a line from the smallest size to the largest, and a box
/// around the middle half.
fn draw_sizes(painter: &mut Painter, heading: Rect<f32>, stats: &RollStats, definitions: &StatTable) {
    painter.text(heading, "How large: least, middle half, greatest", colors::DIM);
    let middle = heading.center().x;
    let max_length = heading.w() / 2.0 - 84.0;
    for (index, entry) in stats.pool.stats.iter().enumerate() {
        let y = row_y(heading, index);
        let unit = definitions.get(&entry.stat).map_or("", |stat| &stat.unit);
        let halves = row_halves(stats, index);
        let max_size = halves.iter().filter_map(|half| half.sizes.quantile(1.0)).fold(1e-6, f32::max);
        painter.fill_rect(Rect::new(middle, y, 1.0, ROW_HEIGHT), colors::DIM);
        for RowHalf { direction, color, sizes } in halves {
            let quantiles = [0.0, 0.25, 0.75, 1.0].map(|share| sizes.quantile(share));
            let [Some(min), Some(lower_quartile), Some(upper_quartile), Some(max)] = quantiles else {
                continue;
            };
            let x_of = |size: f32| middle + direction * max_length * size / max_size;
            painter.fill_rect(rect_between(x_of(min), x_of(max), y + ROW_HEIGHT / 2.0 - 1.0, 2.0), color);
            let box_end = x_of(upper_quartile) + direction * 2.0;
            painter.fill_rect(rect_between(x_of(lower_quartile), box_end, y + 4.0, BAR_HEIGHT), color);
            let range = format!("{} to {}{unit}", format_number(min), format_number(max));
            draw_value(painter, middle + direction * (max_length + 6.0), direction, y, &range);
        }
    }
}

fn row_halves<'a>(stats: &'a RollStats, index: usize) -> [RowHalf<'a>; 2] {
    [
        RowHalf { direction: -1.0, color: colors::ERROR, sizes: &stats.banes[index] },
        RowHalf { direction: 1.0, color: colors::GOOD, sizes: &stats.boons[index] },
    ]
}

fn row_y(heading: Rect<f32>, index: usize) -> f32 {
    heading.y() + (index + 1) as f32 * ROW_HEIGHT
}

fn rect_between(x: f32, other_x: f32, y: f32, height: f32) -> Rect<f32> {
    Rect::new(x.min(other_x), y, (x - other_x).abs(), height)
}

/// Draws text that starts at `x` and extends to the left or the right.
fn draw_value(painter: &mut Painter, x: f32, direction: f32, y: f32, text: &str) {
    let alignment = if direction < 0.0 { HorizontalAlignment::Right } else { HorizontalAlignment::Left };
    painter.aligned_text(rect_between(x, x + direction * 90.0, y, ROW_HEIGHT), text, colors::TEXT, alignment);
}
