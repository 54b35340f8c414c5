//! The sections of the report that come from single fights.

use super::charts::{Scale, figure};
use crate::{
    Findings, Unit,
    findings::{PoolFindings, Verdict},
};
use maud::{Markup, html};

pub const ABOUT_STATS: &str = "Each fight was fought bare, and again with the most of one stat that the pool can roll. Strength is \
    how many such fights a full bar of health lasts; a point of a boon adds to it, and a point of a bane takes from it. The line is \
    the median, and the band reaches from half of it to twice. An underpriced stat does too much for its points, so its price should rise: \
    Try is the price that would bring it to the median. An unjudged one does little for the bot, which makes poor use of it.";

pub fn verdict(verdict: Verdict) -> Markup {
    html! { span class={ "tag " (verdict.name()) } { (verdict.name()) } }
}

pub fn stats(findings: &Findings, PoolFindings { worth, .. }: &PoolFindings) -> Option<Markup> {
    let values = || {
        findings
            .pools
            .iter()
            .flat_map(|pool| &pool.worth.stats)
            .filter_map(|stat| Some(stat.per_point?.value))
    };
    let median = worth.median.unwrap_or(0.0);
    let most = values().fold(median * 2.5, f64::max).max(1e-3) * 1.15;
    let scale = Scale::new(values().fold(-most * 0.1, f64::min), most);
    let fighters: Vec<String> = worth.fighters.iter().map(ToString::to_string).collect();
    (!worth.stats.is_empty()).then(|| html! {
        table {
            caption {
                (worth.fights) " fights of the " (fighters.join(" and the ")) "."
                @if worth.median.is_some() { " The median point is worth " (Unit::FineShare.of(median)) "." }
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
                        td.extra { (figure(Unit::Times, stat.time)) }
                        td { (figure(Unit::FineShare, stat.per_point)) }
                        td.chart { (scale.dot(stat.per_point, median, worth.median.map(|it| [it / 2.0, it * 2.0]))) }
                        td { (verdict(stat.verdict)) }
                        td { @if let Some(price) = stat.suggested_price { (price) } }
                    }
                } }
            }
        }
    })
}

pub fn rarities(findings: &Findings, PoolFindings { worth, .. }: &PoolFindings) -> Option<Markup> {
    let all = findings.pools.iter().flat_map(|pool| &pool.worth.rarities);
    let scale = Scale::up_to(all.filter_map(|rarity| Some(rarity.strength?.high)));
    (!worth.rarities.is_empty()).then(|| {
        html! {
            table {
                thead { tr { th { "Rarity" } th { "Points" } th { "Fight time" } th { "Strength" } th {} } }
                tbody { @for rarity in &worth.rarities {
                    tr {
                        th { (rarity.name) }
                        td { (rarity.baseline) }
                        td { (figure(Unit::Times, rarity.time)) }
                        td { (figure(Unit::Times, rarity.strength)) }
                        td.chart { (scale.bar(rarity.strength.map_or(0.0, |it| it.value), rarity.strength)) }
                    }
                } }
            }
        }
    })
}
