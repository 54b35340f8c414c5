//! The sections of the report that come from whole runs.

use super::charts::{Scale, figure};
use crate::{
    Estimate, Findings, Unit,
    findings::{Gear, PoolFindings, Source},
};
use maud::{Markup, html};

pub const ABOUT_OUTCOMES: &str = "Choices are the rooms of a won run that offered an augment, a relic or a weapon. Growth is how \
    much faster its last build wins fights than the bare hero, times how much more damage it can take. \
    Bullets are the most at once in the median fight without a boss.";
pub const ABOUT_GEAR: &str =
    "Fights with each, against the mean fight of the same bot in the same realm. Less is better.";
pub const ABOUT_RELICS: &str =
    "Measured as weapons are. A run that lasts finds more relics, so their win rates flatter them all.";

/// Colours of realms, which repeat after so many.
const HUES: usize = 7;
const MOST_BINS: f64 = 30.0;

pub fn outcomes(_: &Findings, pool: &PoolFindings) -> Option<Markup> {
    (!pool.players.is_empty()).then(|| html! {
        table {
            thead { tr {
                th { "Bot" } th { "Runs" } th { "Won" } th {} th.extra { "Minutes" } th { "Minutes to win" } th.extra { "Choices" }
                th { "Growth" } th { "Bullets" }
            } }
            @for players in pool.players.chunk_by(|a, b| a.player.difficulty == b.player.difficulty) {
                tbody { @for it in players {
                    tr {
                        th { (it.player) }
                        td { (it.runs) }
                        td { (figure(Unit::Share, it.win_rate)) }
                        td.chart { (Scale::new(0.0, it.runs as f64).bar(it.wins as f64, it.win_rate.map(|rate| rate.map(|share| share * it.runs as f64)))) }
                        td.extra { (figure(Unit::Plain, it.minutes)) }
                        td { (figure(Unit::Plain, it.winning_minutes)) }
                        td.extra { (figure(Unit::Plain, it.choices)) }
                        td { (figure(Unit::Times, it.growth)) }
                        td { @if let Some(peak) = it.room_peak { (peak.round()) } }
                    }
                } }
            }
        }
    })
}

pub fn endings(findings: &Findings, pool: &PoolFindings) -> Option<Markup> {
    let hue = |realm: usize| format!("hue{}", realm % HUES);
    (!pool.players.is_empty()).then(|| html! {
        table {
            thead { tr {
                th { "Bot" } th { span.key.won {} "Won" }
                @for (index, realm) in findings.realms.iter().enumerate() { th { span class={ "key " (hue(index)) } {} (realm) } }
            } }
            tbody { @for it in &pool.players {
                tr {
                    th { (it.player) }
                    td.chart { .stack {
                        @for (index, deaths) in it.deaths.iter().enumerate() {
                            span class=(hue(index)) style={ "flex:" (deaths.count) } {}
                        }
                        span.won style={ "flex:" (it.wins) } {}
                    } }
                    @for deaths in &it.deaths { td { (figure(Unit::Share, deaths.share)) } }
                }
            } }
        }
    })
}

pub fn lengths(_: &Findings, pool: &PoolFindings) -> Option<Markup> {
    let lengths = || pool.players.iter().flat_map(|player| &player.lengths);
    let longest = lengths().map(|run| run.0).reduce(f64::max)?;
    let step = (longest / MOST_BINS).floor() + 1.0;
    let mut bins = vec![[0; 2]; (longest / step) as usize + 1];
    lengths().for_each(|&(minutes, is_won)| bins[(minutes / step) as usize][usize::from(is_won)] += 1);
    let scale = Scale::up_to(bins.iter().map(|[lost, won]| f64::from(lost + won)));
    Some(html! {
        p.legend { span.key.won {} "Won" span.key.lost {} "Not won" }
        .histogram { @for (from, &[lost, won]) in (0..).map(|bin| f64::from(bin) * step).zip(&bins) {
            div title={ (from) " to " (from + step) " minutes: " (won) " won, " (lost) " not" } {
                .column {
                    @if lost + won > 0 { small { (lost + won) } }
                    span.won style={ "height:" (scale.at(0.9 * f64::from(won))) } {}
                    span.lost style={ "height:" (scale.at(0.9 * f64::from(lost))) } {}
                }
                small { (from) }
            }
        } }
    })
}

pub fn damage(_: &Findings, PoolFindings { damage, .. }: &PoolFindings) -> Option<Markup> {
    let lists = [("Enemy", &damage.enemies), ("Pattern", &damage.patterns), ("Hazard", &damage.hazards)];
    let scale = Scale::up_to(lists.iter().flat_map(|list| list.1).map(|source| source.damage));
    let row = |it: &Source| {
        html! {
            tr title=(it.file) {
                th { (it.title) }
                td { (Unit::Plain.of(it.damage)) " " small { (Unit::FineShare.of(it.share)) } }
                td.chart { (scale.bar(it.damage, None)) }
            }
        }
    };
    lists.iter().any(|list| !list.1.is_empty()).then(|| {
        html! {
            .lists { @for (name, sources) in lists {
                table {
                    thead { tr { th { (name) } th { "Health" } th {} } }
                    tbody { @for source in sources { (row(source)) } }
                }
            } }
        }
    })
}

pub fn gear(name: &str, gear: &[Gear]) -> Option<Markup> {
    let usual = |it: Option<Estimate>| {
        html! {
            td { (figure(Unit::Times, it)) }
            td.chart.half { (Scale::new(0.25, 1.75).dot(it, 1.0, None)) }
        }
    };
    (!gear.is_empty()).then(|| html! {
        table {
            thead { tr { th { (name) } th { "Runs" } th.extra { "Won" } th { "Fight time" } th {} th { "Health lost" } th {} } }
            tbody { @for it in gear {
                tr { th { (it.title) } td { (it.runs) } td.extra { (figure(Unit::Share, it.win_rate)) } (usual(it.time)) (usual(it.lost)) }
            } }
        }
    })
}
