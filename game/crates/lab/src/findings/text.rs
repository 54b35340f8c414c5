//! Lays the findings out as tables of text, for a terminal.

use super::{Findings, PoolFindings, Rating, Verdict};
use crate::{estimate::Estimate, number_format::NumberFormat};
use ashroot_core::text::escape_controls;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Copy, PartialEq)]
enum Align {
    Left,
    Right,
}

use Align::{Left, Right};

const NO_MEDIAN: &str = "There is no median to judge by. It takes three boons or banes that the bot can judge, and that mostly do something.";

impl Findings {
    pub fn lines(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for pool in &self.pools {
            lines.push(format!("{} in {}", pool.name, self.mode));
            lines.extend([pool.outcomes_table(), pool.stats_table(), pool.rarities_table()].concat());
            lines.extend(pool.faults.iter().map(|problem| format!("  {problem}")));
            lines.push(String::new());
            if pool.worth.median.is_none() && !pool.worth.stats.is_empty() {
                lines.push(NO_MEDIAN.to_owned());
            }
        }
        lines.extend(self.contrasts_table());
        lines.extend(self.comparison_summary());
        lines.push(
            "These are a bot's figures. Brackets hold 95% intervals. Those of strength hold all together."
                .to_owned(),
        );
        lines
    }

    fn contrasts_table(&self) -> Vec<String> {
        let rows = self.contrasts.iter().map(|contrast| {
            let [first, second] = contrast.means.map(|mean| format!("{mean:.1}"));
            let mark = if contrast.exceeds_noise { "beyond the noise" } else { "" };
            [
                contrast.measure.clone(),
                first,
                second,
                NumberFormat::Signed.format_estimate(contrast.difference),
                mark.to_owned(),
            ]
        });
        table(
            [("Measure", Left), ("First", Right), ("Second", Right), ("Difference", Left), ("", Left)],
            rows,
        )
    }
}

impl PoolFindings {
    fn outcomes_table(&self) -> Vec<String> {
        let value = |estimate: Option<Estimate>| {
            estimate.map_or(String::new(), |estimate| NumberFormat::Plain.format(estimate.value))
        };
        let rows = self.players.iter().map(|outcomes| {
            [
                outcomes.player.to_string(),
                outcomes.runs.to_string(),
                NumberFormat::Percent.format_estimate(outcomes.win_rate),
                value(outcomes.winning_minutes),
                value(outcomes.choices),
                NumberFormat::Factor.format_estimate(outcomes.growth),
                format!("{:.0}", outcomes.room_peak.unwrap_or(0.0)),
            ]
        });
        let columns = [
            ("Bot", Left),
            ("Runs", Right),
            ("Won", Left),
            ("Minutes to win", Right),
            ("Choices", Right),
            ("Growth", Left),
            ("Bullets", Right),
        ];
        table(columns, rows)
    }

    fn stats_table(&self) -> Vec<String> {
        let row = |name: String, price: String, rating: &Rating| {
            let reason =
                rating.blind_spot.filter(|_| rating.verdict == Verdict::Unjudged).unwrap_or_default();
            let worth = NumberFormat::PrecisePercent.format_estimate(rating.per_point);
            [
                name,
                price,
                rating.measured.fights.to_string(),
                worth,
                rating.verdict.name().to_owned(),
                reason.to_owned(),
            ]
        };
        let stats = self.worth.stats.iter();
        let stats = stats.map(|stat| {
            row(format!("{} {}", stat.stat, stat.side.name()), stat.price.to_string(), &stat.rating)
        });
        let uniques = self.worth.uniques.iter();
        let uniques =
            uniques.map(|unique| row(unique.name.clone(), unique.rating.points.to_string(), &unique.rating));
        let median = self.worth.median.map(|median| {
            ["The median", "", "", &NumberFormat::PrecisePercent.format(median), "", ""].map(str::to_owned)
        });
        let columns = [
            ("Stat", Left),
            ("Price", Right),
            ("Fights", Right),
            ("Strength for a point", Left),
            ("Verdict", Left),
            ("", Left),
        ];
        table(columns, stats.chain(uniques).chain(median))
    }

    fn rarities_table(&self) -> Vec<String> {
        let rows = self.worth.rarities.iter().map(|rarity| {
            [rarity.name.clone(), NumberFormat::Factor.format_estimate(rarity.measured.strength)]
        });
        table([("Rarity", Left), ("Strength", Left)], rows)
    }
}

/// Each column is as wide as its widest cell, and two spaces from the next. Without rows there is no heading.
fn table<const N: usize>(
    columns: [(&str, Align); N],
    rows: impl Iterator<Item = [String; N]>,
) -> Vec<String> {
    let mut rows: Vec<[String; N]> = rows.map(|row| row.map(|cell| escape_controls(&cell))).collect();
    if !rows.is_empty() {
        rows.insert(0, columns.map(|(heading, _)| heading.to_owned()));
    }
    let widths: [usize; N] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].width()).max().unwrap_or_default());
    let line = |row: &[String; N]| {
        let cells = row.iter().zip(widths).zip(columns).map(|((cell, width), (_, align))| {
            let padding = " ".repeat(width - cell.width());
            if align == Left { format!("  {cell}{padding}") } else { format!("  {padding}{cell}") }
        });
        cells.collect::<String>().trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
