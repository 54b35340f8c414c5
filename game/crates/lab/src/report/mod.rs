//! Findings as one page of HTML, with no script and nothing to fetch. Every name is escaped by the template.

mod charts;
mod fights;
mod runs;

use crate::{
    Findings, Unit,
    findings::{Contrast, PoolFindings},
};
use ashroot_sim::text::escape_controls;
use maud::{DOCTYPE, Markup, PreEscaped, html};

type Section = fn(&Findings, &PoolFindings) -> Option<Markup>;

/// Each has its title, what a reader needs to know, and its body for one pool.
const SECTIONS: [(&str, &str, Section); 8] = [
    ("Runs", runs::ABOUT_OUTCOMES, runs::outcomes),
    ("Where runs end", "Each bar is all the runs of one bot.", runs::endings),
    ("Run length", "Minutes of game time: the mean of each bot, and how its runs are spread.", runs::lengths),
    ("Stats", fights::ABOUT_STATS, fights::stats),
    ("Rarities", "Strength with one rolled augment of each rarity, in the same fights.", fights::rarities),
    ("Damage", "Health lost in the mean run, and its share of all damage.", runs::damage),
    ("Weapons", runs::ABOUT_GEAR, |_, pool| runs::gear("Weapon", &pool.weapons)),
    ("Relics", runs::ABOUT_RELICS, |_, pool| runs::gear("Relic", &pool.relics)),
];

/// How the title of every report begins.
pub const REPORT_TITLE: &str = "Ashroot balance: ";

/// The whole page.
pub fn report(findings: &Findings) -> String {
    let names: Vec<&str> = findings.pools.iter().map(|pool| pool.name.as_str()).collect();
    let (title, is_pair) = (names.join(" against "), names.len() > 1);
    let bodies = |section: Section| {
        findings.pools.iter().filter_map(move |pool| Some((pool, section(findings, pool)?)))
    };
    let sections =
        SECTIONS.iter().map(|&(title, about, section)| (title, about, bodies(section).collect::<Vec<_>>()));
    let sections: Vec<_> = sections.filter(|(.., bodies)| !bodies.is_empty()).collect();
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
                    nav { @for (title, ..) in &sections { a href={ "#" (anchor(title)) } { (title) } } }
                }
                (summary(findings))
                @if is_pair { (contrasts(findings)) }
                @for (title, about, bodies) in &sections {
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

/// What a designer should read if nothing else.
fn summary(findings: &Findings) -> Markup {
    html! {
        section.pools {
            @for pool in &findings.pools {
                @let runs: usize = pool.players.iter().map(|player| player.runs).sum();
                .card {
                    h3 { (pool.name) ": " (runs) " runs and " (pool.worth.fights) " paired fights" }
                    ul {
                        @for stat in pool.worth.flagged() {
                            li {
                                (stat.label) " as a " (stat.side.name()) " is " (fights::verdict(stat.verdict)) " at " (stat.price)
                                @if let Some(price) = stat.suggested_price { "; try " (price) }
                                "."
                            }
                        }
                        @if pool.worth.median.is_some() && pool.worth.flagged().next().is_none() {
                            li { "No stat is clearly over- or underpriced." }
                        }
                        @for fault in &pool.faults { li.bad { (fault) } }
                        @if runs > 0 && pool.faults.is_empty() { li { "No run was stuck, panicked or had an unwarned hit." } }
                    }
                }
            }
        }
    }
}

fn contrasts(findings: &Findings) -> Markup {
    let row = |it: &Contrast| {
        let reach = it.difference.map_or(1.0, |gap| gap.low.abs().max(gap.high.abs()).max(1e-9));
        html! {
            tr {
                th { (it.measure) }
                td { (it.seeds) }
                @for mean in it.means { td { (Unit::Plain.of(mean)) } }
                td { (charts::figure(Unit::Signed, it.difference)) }
                td.chart { (charts::Scale::new(-reach, reach).dot(it.difference, 0.0, None)) }
                td { @if it.exceeds_noise { span.tag.underpriced { "beyond the noise" } } @else { span.tag { "within the noise" } } }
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
                h3 { (findings.comparison().unwrap_or_default()) }
                table {
                    thead { tr { th { "Measure" } th { "Seeds" } @for pool in &findings.pools { th { (pool.name) } } th { "Difference" } th {} th {} } }
                    tbody { @for contrast in &findings.contrasts { (row(contrast)) } }
                }
            }
        }
    }
}
