//! The sections of the report that come from single fights.

use super::charts::{Scale, figure};
use crate::{
    findings::{Findings, PoolFindings, Verdict},
    number_format::NumberFormat,
};
use maud::{Markup, html};

pub const ABOUT_STATS: &str = "Each fight was fought bare, and again with the most of one stat that the pool can roll. Strength is \
    how many such fights a full bar of health lasts; a point of a boon adds to it, and a point of a bane takes from it. The line is \
    the median, and the band reaches from half of it to twice. An underpriced stat does too much for its points, so its price should rise: \
    Try is the price that would bring it to the median. An unjudged one does little for the bot, which makes poor use of it.";

pub fn verdict_tag(verdict: Verdict) -> Markup {
    html! { span class={ "tag " (verdict.name()) } { (verdict.name()) } }
}

pub fn stats(findings: &Findings, PoolFindings { worth, .. }: &PoolFindings) -> Option<Markup> {
    // Both pools are drawn to the same scale.
    let all_stats = findings.pools.iter().flat_map(|pool| &pool.worth.stats);
    let values = all_stats.filter_map(|stat| Some(stat.per_point?.value));
    let median = worth.median.unwrap_or(0.0);
    let high = values.clone().fold(median * 2.5, f64::max).max(1e-3) * 1.15;
    let low = values.fold(-high * 0.1, f64::min);
    let scale = Scale::new(low, high);
    let fair_band = worth.median.map(|median| [median / 2.0, median * 2.0]);
    let fighters: Vec<String> = worth.fighters.iter().map(ToString::to_string).collect();
    (!worth.stats.is_empty()).then(|| html! {
        table {
            caption {
                (worth.fights) " fights of the " (fighters.join(" and the ")) "."
                @if worth.median.is_some() { " The median point is worth " (NumberFormat::PrecisePercent.format(median)) "." }
            }
            thead { tr {
                th { "Tried" } th.extra { "Points" } th { "Price" } th.extra { "Fight time" } th { "Strength for a point" }
                th {} th {} th { "Try" }
            } }
            @for stats in worth.stats.chunk_by(|a, b| a.side == b.side) {
                tbody { @for stat in stats {
                    tr class=(stat.verdict.name()) {
                        th { (stat.tried) }
                        td.extra { (stat.points) }
                        td { (stat.price) }
                        td.extra { (figure(NumberFormat::Factor, stat.time)) }
                        td { (figure(NumberFormat::PrecisePercent, stat.per_point)) }
                        td.chart { (scale.dot(stat.per_point, median, fair_band)) }
                        td { (verdict_tag(stat.verdict)) }
                        td { @if let Some(price) = stat.suggested_price { (price) } }
                    }
                } }
            }
        }
    })
}

pub fn rarities(findings: &Findings, PoolFindings { worth, .. }: &PoolFindings) -> Option<Markup> {
    let all_rarities = findings.pools.iter().flat_map(|pool| &pool.worth.rarities);
    let scale = Scale::up_to(all_rarities.filter_map(|rarity| Some(rarity.strength?.high)));
    (!worth.rarities.is_empty()).then(|| {
        html! {
            table {
                thead { tr { th { "Rarity" } th { "Points" } th { "Fight time" } th { "Strength" } th {} } }
                tbody { @for rarity in &worth.rarities {
                    tr {
                        th { (rarity.name) }
                        td { (rarity.baseline) }
                        td { (figure(NumberFormat::Factor, rarity.time)) }
                        td { (figure(NumberFormat::Factor, rarity.strength)) }
                        td.chart { (scale.bar(rarity.strength.map_or(0.0, |strength| strength.value), rarity.strength)) }
                    }
                } }
            }
        }
    })
}
