//! The sections of the report that come from single fights.

use super::charts::{Scale, figure};
use crate::{
    findings::{Findings, PoolFindings, Rating, Verdict},
    number_format::NumberFormat,
};
use maud::{Markup, html};

pub const ABOUT_STATS: &str = "Each fight was fought bare, and again with the most of one stat that the pool can roll. Strength is \
    how many such fights a full bar of health lasts, going by how long attacks were near the bot; a point of a boon adds to it, and a point of a bane takes from it. The line is \
    the median, and the band reaches from half of it to twice. An underpriced stat does too much for its points, so its price should rise: \
    Try is the price that would bring it to the median. An unjudged one does little for the bot, which makes poor use of it. \
    By hits is the strength that the few hits give, as a check.";

pub fn verdict_tag(verdict: Verdict) -> Markup {
    html! { span class={ "tag " (verdict.name()) } { (verdict.name()) } }
}

pub fn stats(findings: &Findings, PoolFindings { worth, .. }: &PoolFindings) -> Option<Markup> {
    // Both pools are drawn to the same scale.
    let all_ratings = findings.pools.iter().flat_map(|pool| pool.worth.ratings());
    let values = all_ratings.filter_map(|rating| Some(rating.per_point?.value));
    let median = worth.median.unwrap_or(0.0);
    let high = values.fold(median * 2.5, f64::max).min(median * 6.0).max(1e-3) * 1.15;
    let low = -high * 0.15;
    let scale = Scale::new(low, high);
    let fair_band = worth.median.map(|median| [median / 2.0, median * 2.0]);
    let fighters: Vec<String> = worth.fighters.iter().map(ToString::to_string).collect();
    let row = |tried: &str, price: Option<f32>, rating: &Rating, suggestion: Option<String>| {
        html! {
            tr class=(rating.verdict.name()) {
                th {
                    (tried)
                    @if let (Verdict::Unjudged, Some(reason)) = (rating.verdict, rating.blind_spot) { br; small { (reason) "." } }
                }
                td.extra { (rating.points) }
                td { @if let Some(price) = price { (price) } }
                td.extra { (rating.measured.fights) }
                td.extra { (figure(NumberFormat::Factor, rating.measured.strength)) }
                td.extra { (figure(NumberFormat::Factor, rating.measured.strength_by_hits)) }
                td { (figure(NumberFormat::PrecisePercent, rating.per_point)) }
                td.chart { (scale.dot(rating.per_point, median, fair_band)) }
                td { (verdict_tag(rating.verdict)) }
                td { (suggestion.unwrap_or_default()) }
            }
        }
    };
    (!worth.stats.is_empty()).then(|| html! {
        table {
            caption {
                (worth.fights) " fights of the " (fighters.join(" and the ")) "."
                @if worth.median.is_some() { " The median point is worth " (NumberFormat::PrecisePercent.format(median)) "." }
            }
            thead { tr {
                th { "Tried" } th.extra { "Points" } th { "Price" } th.extra { "Fights" } th.extra { "Strength" } th.extra { "By hits" }
                th { "Strength for a point" }
                th {} th {} th { "Try" }
            } }
            @for stats in worth.stats.chunk_by(|a, b| a.side == b.side) {
                tbody { @for stat in stats {
                    (row(&stat.tried, Some(stat.price), &stat.rating, stat.suggested_price.map(|price| price.to_string())))
                } }
            }
            tbody { @for unique in &worth.uniques {
                (row(&unique.name, None, &unique.rating, unique.suggested_points.map(|points| format!("{points} points"))))
            } }
        }
    })
}

pub fn rarities(findings: &Findings, PoolFindings { worth, .. }: &PoolFindings) -> Option<Markup> {
    let all_rarities = findings.pools.iter().flat_map(|pool| &pool.worth.rarities);
    let scale = Scale::up_to(all_rarities.filter_map(|rarity| Some(rarity.measured.strength?.high)));
    (!worth.rarities.is_empty()).then(|| {
        html! {
            table {
                thead { tr { th { "Rarity" } th { "Points" } th { "Fight time" } th { "Strength" } th {} } }
                tbody { @for rarity in &worth.rarities {
                    tr {
                        th { (rarity.name) }
                        td { (rarity.baseline) }
                        td { (figure(NumberFormat::Factor, rarity.measured.time)) }
                        td { (figure(NumberFormat::Factor, rarity.measured.strength)) }
                        td.chart { (scale.bar(rarity.measured.strength.map_or(0.0, |strength| strength.value), rarity.measured.strength)) }
                    }
                } }
            }
        }
    })
}
