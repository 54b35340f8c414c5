//! Renders the findings as one HTML page, with no script and nothing to fetch. The template escapes every name.

mod charts;
mod fights;
mod runs;

use crate::{
    findings::{Contrast, Findings, PoolFindings},
    number_format::NumberFormat,
};
use ashroot_core::text::escape_controls;
use maud::{DOCTYPE, Markup, PreEscaped, html};

struct Section {
    title: &'static str,
    /// What a reader needs to know to understand the section.
    about: &'static str,
    /// Renders the section for one pool, or returns `None` if there is nothing to show.
    render: fn(&Findings, &PoolFindings) -> Option<Markup>,
}

const SECTIONS: [Section; 8] = [
    Section { title: "Runs", about: runs::ABOUT_OUTCOMES, render: runs::outcomes },
    Section { title: "Where runs end", about: "Each bar is all the runs of one bot.", render: runs::endings },
    Section {
        title: "Run length",
        about: "Minutes of game time: the mean of each bot, and how its runs are spread.",
        render: runs::lengths,
    },
    Section { title: "Stats", about: fights::ABOUT_STATS, render: fights::stats },
    Section {
        title: "Rarities",
        about: "Strength with one rolled augment of each rarity, in the same fights.",
        render: fights::rarities,
    },
    Section {
        title: "Damage",
        about: "Health lost in the mean run, and its share of all damage.",
        render: runs::damage,
    },
    Section {
        title: "Weapons",
        about: runs::ABOUT_GEAR,
        render: |_, pool| runs::gear("Weapon", &pool.weapons),
    },
    Section {
        title: "Relics",
        about: runs::ABOUT_RELICS,
        render: |_, pool| runs::gear("Relic", &pool.relics),
    },
];

/// How the title of every report begins.
pub const REPORT_TITLE: &str = "Ashroot balance: ";

/// Renders the whole page.
pub fn report(findings: &Findings) -> String {
    let names: Vec<&str> = findings.pools.iter().map(|pool| pool.name.as_str()).collect();
    let title = names.join(" against ");
    let is_pair = names.len() > 1;
    let mut sections = Vec::new();
    for section in &SECTIONS {
        let bodies: Vec<_> = findings
            .pools
            .iter()
            .filter_map(|pool| Some((pool, (section.render)(findings, pool)?)))
            .collect();
        if !bodies.is_empty() {
            sections.push((section, bodies));
        }
    }
    let anchor = |title: &str| title.to_lowercase().replace(' ', "-");
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                title { (REPORT_TITLE) (title) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body.pair[is_pair] {
                header {
                    p.kicker { "Ashroot balance lab \u{b7} " (findings.mode) }
                    h1 { (title) }
                    p.about { "These are a bot's figures; people play otherwise. Small figures and whiskers are 95% confidence intervals." }
                    nav { @for (Section { title, .. }, _) in &sections { a href={ "#" (anchor(title)) } { (title) } } }
                }
                (summary(findings))
                @if is_pair { (contrasts(findings)) }
                @for (Section { title, about, .. }, bodies) in &sections {
                    section id=(anchor(title)) {
                        h2 { (title) }
                        p.about { (about) }
                        .pools { @for (pool, body) in bodies { .card { @if is_pair { h3 { (pool.name) } } (body) } } }
                    }
                }
            }
        }
    };
    // The template escapes markup, but lets control characters through.
    page.into_string().lines().map(escape_controls).collect::<Vec<_>>().join("\n")
}

/// The cards at the top of the page, with the most important findings.
fn summary(findings: &Findings) -> Markup {
    html! {
        section.pools {
            @for pool in &findings.pools {
                @let runs: usize = pool.players.iter().map(|bot| bot.runs).sum();
                .card {
                    h3 { (pool.name) ": " (runs) " runs and " (pool.worth.fights) " paired fights" }
                    ul {
                        @for stat in pool.worth.mispriced_stats() {
                            li {
                                (stat.label) " as a " (stat.side.name()) " is " (fights::verdict_tag(stat.rating.verdict)) " at " (stat.price)
                                @if let Some(price) = stat.suggested_price { "; try " (price) }
                                "."
                            }
                        }
                        @for unique in pool.worth.uniques.iter().filter(|unique| unique.rating.verdict.is_mispriced()) {
                            li { (unique.name) " is " (fights::verdict_tag(unique.rating.verdict)) " at " (unique.rating.points) " points." }
                        }
                        @if pool.worth.median.is_some() {
                            @if pool.worth.ratings().all(|rating| !rating.verdict.is_mispriced()) {
                                li { "Nothing is clearly over- or underpriced." }
                            }
                            li { (pool.worth.describe_progress()) "." }
                        }
                        @for problem in &pool.faults { li.bad { (problem) } }
                        @if runs > 0 && pool.faults.is_empty() { li { "No run was stuck, panicked or had an unwarned hit." } }
                    }
                }
            }
        }
    }
}

fn contrasts(findings: &Findings) -> Markup {
    let row = |contrast: &Contrast| {
        let limit = contrast
            .difference
            .map_or(1.0, |difference| difference.low.abs().max(difference.high.abs()).max(1e-9));
        html! {
            tr {
                th { (contrast.measure) }
                td { (contrast.seeds) }
                @for mean in contrast.means { td { (NumberFormat::Plain.format(mean)) } }
                td { (charts::figure(NumberFormat::Signed, contrast.difference)) }
                td.chart { (charts::Scale::new(-limit, limit).dot(contrast.difference, 0.0, None)) }
                td { @if contrast.exceeds_noise { span.tag.underpriced { "beyond the noise" } } @else { span.tag { "within the noise" } } }
            }
        }
    };
    html! {
        section #difference {
            h2 { "The difference" }
            p.about {
                "Both pools played the same seeds, each in the place of all others. The intervals allow for the number of rows. "
                "A difference within the noise may still be real: more seeds would tell."
            }
            .card {
                h3 { (findings.comparison_summary().unwrap_or_default()) }
                table {
                    thead { tr { th { "Measure" } th { "Seeds" } @for pool in &findings.pools { th { (pool.name) } } th { "Difference" } th {} th {} } }
                    tbody { @for contrast in &findings.contrasts { (row(contrast)) } }
                }
            }
        }
    }
}
