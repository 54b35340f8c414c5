//! What the pool's table shows, as plain data: a row for each stat and for each unique.

use crate::widgets::colors;
use ashroot_content::augment::{Pool, Pricing, StatEntry, StatTable, Unique};
use ashroot_lab::{
    NumberFormat,
    findings::{BoonOrBane, Rating, Verdict, Worth},
};
use ashroot_language::format_number;
use fyrox::core::color::Color;

pub struct TableRow {
    pub subject: RowSubject,
    pub name: String,
    /// A stat has its boon and its bane, and a unique only the first.
    pub halves: Vec<RowHalf>,
}

#[derive(Clone, PartialEq)]
pub enum RowSubject {
    /// The id of a stat.
    Stat(String),
    /// The index of a unique in the pool.
    Unique(usize),
}

pub struct RowHalf {
    /// For each column of numbers, the reflection path of its field and its value, if the row has it.
    pub fields: [Option<(String, String)>; 4],
    /// The amounts that its price and points give.
    pub amounts: String,
    pub worth: String,
    pub worth_color: Color,
    /// The price or the points that the lab suggests.
    pub suggestion: Option<String>,
}

pub fn table_rows(pool: &Pool, stats: &StatTable, worth: Option<&Worth>) -> Vec<TableRow> {
    let stat_rows = pool.stats.iter().enumerate().map(|(index, entry)| {
        let stat = stats.get(&entry.stat);
        let unit = stat.map_or("", |stat| &stat.unit);
        TableRow {
            subject: RowSubject::Stat(entry.stat.clone()),
            name: stat.map_or(&entry.stat, |stat| &stat.title).clone(),
            halves: [BoonOrBane::Boon, BoonOrBane::Bane]
                .map(|side| stat_half(index, entry, side, unit, worth))
                .into(),
        }
    });
    let unique_rows = pool.uniques.iter().enumerate().map(|(index, unique)| TableRow {
        subject: RowSubject::Unique(index),
        name: unique.name.clone(),
        halves: vec![unique_half(index, unique, worth)],
    });
    stat_rows.chain(unique_rows).collect()
}

fn stat_half(
    index: usize,
    entry: &StatEntry,
    side: BoonOrBane,
    unit: &str,
    worth: Option<&Worth>,
) -> RowHalf {
    let Pricing { weight, price, points } = side.pricing(entry);
    let field = |name: &str, value: String| Some((format!("stats[{index}].{}.{name}", side.name()), value));
    let [least, most] = [points.min, points.max].map(|points| {
        let amount = points as f32 / price;
        format_number(if amount < 10.0 { amount } else { amount.round() })
    });
    let measured = worth.and_then(|worth| worth.stat(&entry.stat, side)).filter(|_| *weight > 0.0);
    let is_current = measured.is_some_and(|measured| measured.is_about(entry));
    let (worth, worth_color) = describe_worth(measured.map(|measured| &measured.rating), is_current);
    RowHalf {
        fields: [
            field("weight", weight.to_string()),
            field("price", price.to_string()),
            field("points.min", points.min.to_string()),
            field("points.max", points.max.to_string()),
        ],
        amounts: match (*weight > 0.0, least == most) {
            (false, _) => "off".to_owned(),
            (true, true) => format!("{most}{unit}"),
            (true, false) => format!("{least}\u{2013}{most}{unit}"),
        },
        worth,
        worth_color,
        suggestion: measured
            .filter(|_| is_current)
            .and_then(|measured| Some(measured.suggested_price?.to_string())),
    }
}

/// A unique has its chance where a stat has its weight, and its points where a stat has its price.
fn unique_half(index: usize, unique: &Unique, worth: Option<&Worth>) -> RowHalf {
    let field = |name: &str, value: String| Some((format!("uniques[{index}].{name}"), value));
    let measured = worth.and_then(|worth| worth.unique(&unique.name));
    let is_current = measured.is_some_and(|measured| measured.is_about(unique));
    let (worth, worth_color) = describe_worth(measured.map(|measured| &measured.rating), is_current);
    RowHalf {
        fields: [
            field("chance", unique.chance.to_string()),
            field("points", unique.points.to_string()),
            None,
            None,
        ],
        amounts: "unique".to_owned(),
        worth,
        worth_color,
        suggestion: measured
            .filter(|_| is_current)
            .and_then(|measured| Some(measured.suggested_points?.to_string())),
    }
}

fn describe_worth(rating: Option<&Rating>, is_current: bool) -> (String, Color) {
    let Some(rating) = rating else { return (String::new(), colors::DIM) };
    if !is_current {
        return ("changed since".to_owned(), colors::DIM);
    }
    let per_point = rating.per_point.map_or("?".to_owned(), |worth| {
        let format =
            if worth.value.abs() < 0.1 { NumberFormat::PrecisePercent } else { NumberFormat::Percent };
        format.format(worth.value)
    });
    let color = match rating.verdict {
        Verdict::Fair => colors::GOOD,
        Verdict::Underpriced => colors::WARNING,
        Verdict::Overpriced => colors::ERROR,
        Verdict::Unsure | Verdict::Unjudged => colors::DIM,
    };
    (format!("{per_point} {}", rating.verdict.name()), color)
}
