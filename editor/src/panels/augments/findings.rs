//! What the lab has found, in short.

use crate::widgets::{Drawing, ink};
use ashroot_lab::{
    Findings, Unit,
    findings::{Side, StatWorth, Verdict, Worth},
};
use fyrox::core::math::Rect;

/// Pixels.
const ROW: f32 = 17.0;
const MARGIN: f32 = 8.0;
const NAME: f32 = 110.0;
const FIGURE: f32 = 44.0;
const VERDICT: f32 = 136.0;

/// Wins and rarities in a line each, and below them boons beside banes. Returns the height.
pub fn draw(drawing: &mut Drawing, width: f32, findings: &Findings) -> f32 {
    let (pool, half) = (&findings.pools[0], width / 2.0);
    let wins = pool.players.iter().map(|it| {
        format!("The {} won {} of {} runs: {}.", it.player, it.wins, it.runs, Unit::Share.whole(it.win_rate))
    });
    let rarities =
        pool.worth.rarities.iter().map(|it| format!("{} {}", it.name, Unit::Times.whole(it.strength)));
    let rarities =
        rarities.reduce(|all, next| format!("{all},  {next}")).map(|all| format!("Strength: {all}"));
    let mut top = 3.0;
    for line in wins.chain(rarities).chain(pool.faults.first().map(ToString::to_string)) {
        drawing.text(Rect::new(MARGIN, top, width - MARGIN, ROW), &line, ink::TEXT);
        top += ROW;
    }
    let mut bottom = top;
    for (side, left) in [(Side::Boon, MARGIN), (Side::Bane, half + MARGIN)] {
        let row = |index: usize| Rect::new(left, top + index as f32 * ROW, half - 2.0 * MARGIN, ROW);
        for (index, stat) in pool.worth.stats.iter().filter(|stat| stat.side == side).enumerate() {
            if index == 0 {
                let heading = format!(
                    "Strength for a point of a {}; the band is half to twice the median",
                    side.name()
                );
                drawing.text(row(0), &heading, ink::FAINT);
            }
            stat_row(drawing, row(index + 1), stat, &pool.worth);
            bottom = bottom.max(top + (index + 2) as f32 * ROW);
        }
    }
    bottom + MARGIN
}

fn stat_row(drawing: &mut Drawing, row: Rect<f32>, stat: &StatWorth, worth: &Worth) {
    let color = match stat.verdict {
        Verdict::Fair => ink::GOOD,
        Verdict::Underpriced => ink::WARNING,
        Verdict::Overpriced => ink::FAULT,
        _ => ink::FAINT,
    };
    let cell = |from: f32, width: f32| Rect::new(row.x() + from, row.y(), width, ROW);
    let advice = stat.suggested_price.map_or(String::new(), |price| format!(": try {price}"));
    drawing.text(cell(0.0, NAME), &format!("{}, {}", stat.label, stat.price), ink::TEXT);
    drawing.text(cell(row.w() - VERDICT, VERDICT), &format!("{}{advice}", stat.verdict.name()), color);
    let Some(per_point) = stat.per_point else { return };
    drawing.text(cell(NAME, FIGURE), &Unit::FineShare.of(per_point.value), ink::TEXT);
    let Some(median) = worth.median else { return };
    let (left, reach) = (row.x() + NAME + FIGURE, row.w() - NAME - FIGURE - VERDICT - MARGIN);
    // From half a median below nothing to four medians.
    let x = |value: f64| left + reach * ((value / median + 0.5) / 4.5).clamp(0.0, 1.0) as f32;
    let span =
        |from: f32, to: f32, height: f32| Rect::new(from, row.center().y - height / 2.0, to - from, height);
    drawing.block(span(x(median / 2.0), x(median * 2.0), ROW), ink::PANEL);
    drawing.block(span(x(median), x(median) + 1.0, ROW), ink::FAINT);
    drawing.block(span(x(per_point.low), x(per_point.high), 2.0), color);
    drawing.block(span(x(per_point.value) - 3.0, x(per_point.value) + 3.0, 9.0), color);
}
