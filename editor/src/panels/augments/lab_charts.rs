//! Draws a summary of what the balance lab has found.

use crate::widgets::{Painter, colors};
use ashroot_lab::{
    Findings, NumberFormat,
    findings::{BoonOrBane, PoolFindings, StatWorth, Verdict, Worth},
};
use fyrox::core::math::Rect;

// Sizes are in pixels.
const ROW_HEIGHT: f32 = 17.0;
const MARGIN: f32 = 8.0;
const NAME_WIDTH: f32 = 110.0;
const VALUE_WIDTH: f32 = 44.0;
const VERDICT_WIDTH: f32 = 136.0;

/// Draws a few lines of summary, and below them a table of boons beside one of banes. Returns the height.
pub fn draw_lab_charts(painter: &mut Painter, width: f32, findings: &Findings) -> f32 {
    let pool = &findings.pools[0];
    let mut top = 3.0;
    for line in summary_lines(pool) {
        painter.text(Rect::new(MARGIN, top, width - MARGIN, ROW_HEIGHT), &line, colors::TEXT);
        top += ROW_HEIGHT;
    }
    let heading = |left: f32| Rect::new(left, top, width / 2.0 - 2.0 * MARGIN, ROW_HEIGHT);
    let boons_height = draw_stat_table(painter, heading(MARGIN), &pool.worth, BoonOrBane::Boon);
    let banes_height = draw_stat_table(painter, heading(width / 2.0 + MARGIN), &pool.worth, BoonOrBane::Bane);
    top + boons_height.max(banes_height) + MARGIN
}

/// Returns a line for each bot's wins, one for the strength of the rarities, and one for the first failed run.
fn summary_lines(pool: &PoolFindings) -> Vec<String> {
    let mut lines = Vec::new();
    for outcomes in &pool.players {
        let win_rate = NumberFormat::Percent.format_estimate(outcomes.win_rate);
        lines.push(format!(
            "The {} won {} of {} runs: {win_rate}.",
            outcomes.player, outcomes.wins, outcomes.runs
        ));
    }
    let strengths: Vec<String> = pool
        .worth
        .rarities
        .iter()
        .map(|rarity| format!("{} {}", rarity.name, NumberFormat::Factor.format_estimate(rarity.strength)))
        .collect();
    if !strengths.is_empty() {
        lines.push(format!("Strength: {}", strengths.join(",  ")));
    }
    lines.extend(pool.faults.first().map(ToString::to_string));
    lines
}

/// Draws the boons or the banes under a heading. Returns the height, which is 0 if there are none.
fn draw_stat_table(painter: &mut Painter, heading: Rect<f32>, worth: &Worth, side: BoonOrBane) -> f32 {
    let stats: Vec<&StatWorth> = worth.stats.iter().filter(|stat| stat.side == side).collect();
    if stats.is_empty() {
        return 0.0;
    }
    let title = format!("Strength for a point of a {}; the band is half to twice the median", side.name());
    painter.text(heading, &title, colors::DIM);
    for (index, stat) in stats.iter().enumerate() {
        let y = heading.y() + (index + 1) as f32 * ROW_HEIGHT;
        draw_stat_row(painter, Rect::new(heading.x(), y, heading.w(), ROW_HEIGHT), stat, worth.median);
    }
    (stats.len() + 1) as f32 * ROW_HEIGHT
}

/// `median` is that of what a point of each stat is worth.
fn draw_stat_row(painter: &mut Painter, row: Rect<f32>, stat: &StatWorth, median: Option<f64>) {
    let color = match stat.verdict {
        Verdict::Fair => colors::GOOD,
        Verdict::Underpriced => colors::WARNING,
        Verdict::Overpriced => colors::ERROR,
        Verdict::Unsure | Verdict::Unjudged => colors::DIM,
    };
    let cell = |offset: f32, width: f32| Rect::new(row.x() + offset, row.y(), width, ROW_HEIGHT);
    let advice = stat.suggested_price.map_or(String::new(), |price| format!(": try {price}"));
    painter.text(cell(0.0, NAME_WIDTH), &format!("{}, {}", stat.label, stat.price), colors::TEXT);
    painter.text(
        cell(row.w() - VERDICT_WIDTH, VERDICT_WIDTH),
        &format!("{}{advice}", stat.verdict.name()),
        color,
    );
    let Some(per_point) = stat.per_point else { return };
    painter.text(
        cell(NAME_WIDTH, VALUE_WIDTH),
        &NumberFormat::PrecisePercent.format(per_point.value),
        colors::TEXT,
    );

    let Some(median) = median else { return };
    let plot_left = row.x() + NAME_WIDTH + VALUE_WIDTH;
    let plot_width = row.w() - NAME_WIDTH - VALUE_WIDTH - VERDICT_WIDTH - MARGIN;
    // The axis runs from -0.5 to 4 times the median.
    let x_of = |value: f64| plot_left + plot_width * ((value / median + 0.5) / 4.5).clamp(0.0, 1.0) as f32;
    let bar = |left: f32, right: f32, height: f32| {
        Rect::new(left, row.center().y - height / 2.0, right - left, height)
    };
    let fair_band = bar(x_of(median / 2.0), x_of(median * 2.0), ROW_HEIGHT);
    let median_line = bar(x_of(median), x_of(median) + 1.0, ROW_HEIGHT);
    let interval = bar(x_of(per_point.low), x_of(per_point.high), 2.0);
    let estimate = bar(x_of(per_point.value) - 3.0, x_of(per_point.value) + 3.0, 9.0);
    painter.fill_rect(fair_band, colors::PANEL);
    painter.fill_rect(median_line, colors::DIM);
    painter.fill_rect(interval, color);
    painter.fill_rect(estimate, color);
}
