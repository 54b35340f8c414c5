//! The sections of the report that come from whole runs.

use super::charts::{Scale, figure};
use crate::{
    Estimate, Findings, Unit,
    findings::{Gear, Outcomes, PoolFindings, Source},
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
/// Sources of damage beyond so many of a kind are folded away.
const LISTED: usize = 15;
const MOST_BINS: f64 = 30.0;

pub fn outcomes(_: &Findings, pool: &PoolFindings) -> Option<Markup> {
    (!pool.players.is_empty()).then(|| html! {
        table {
            thead { tr {
                th { "Bot" } th { "Runs" } th { "Won" } th {} th { "Minutes to win" } th { "Choices" }
                th { "Growth" } th { "Bullets" }
            } }
            @for players in pool.players.chunk_by(|a, b| a.player.difficulty == b.player.difficulty) {
                tbody { @for it in players {
                    tr {
                        th { (it.player) }
                        td { (it.runs) }
                        td { (figure(Unit::Share, it.win_rate)) }
                        td.chart { (Scale::new(0.0, it.runs as f64).bar(it.wins as f64, it.win_rate.map(|rate| rate.map(|share| share * it.runs as f64)))) }
                        td { (figure(Unit::Plain, it.winning_minutes)) }
                        td { (figure(Unit::Plain, it.choices)) }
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

/// A histogram for each bot. Those of all bots and pools have the same bins, and show shares of their runs.
pub fn lengths(findings: &Findings, pool: &PoolFindings) -> Option<Markup> {
    let everyone = || findings.pools.iter().flat_map(|pool| &pool.players);
    let longest = everyone().flat_map(|player| &player.lengths).map(|run| run.0).reduce(f64::max)?;
    let step = (longest / MOST_BINS).floor() + 1.0;
    let bins = |player: &Outcomes| {
        let mut bins = vec![[0_u32; 2]; (longest / step) as usize + 1];
        player
            .lengths
            .iter()
            .for_each(|&(minutes, is_won)| bins[(minutes / step) as usize][usize::from(is_won)] += 1);
        bins
    };
    let share = |count: u32, player: &Outcomes| f64::from(count) / player.runs as f64;
    let tallest =
        everyone().flat_map(|it| bins(it).into_iter().map(move |[lost, won]| share(lost + won, it)));
    let scale = Scale::up_to(tallest);
    Some(html! {
        p.legend { span.key.won {} "Won" span.key.lost {} "Not won" }
        .lists { @for player in &pool.players { div {
            p.legend { (player.player) ": " (figure(Unit::Plain, player.minutes)) }
            .histogram { @for (index, [lost, won]) in bins(player).into_iter().enumerate() {
                @let from = index as f64 * step;
                div title={ (from) " to " (from + step) " minutes: " (won) " won, " (lost) " not" } {
                    .column {
                        span.won style={ "height:" (scale.at(share(won, player))) } {}
                        span.lost style={ "height:" (scale.at(share(lost, player))) } {}
                    }
                    @if index.is_multiple_of(5) { small { (from) } }
                }
            } }
        } } }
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
            .lists { @for (name, sources) in lists.into_iter().filter(|list| !list.1.is_empty()) {
                @let (worst, rest) = sources.split_at(sources.len().min(LISTED));
                div {
                    table {
                        thead { tr { th { (name) } th { "Health" } th {} } }
                        tbody { @for source in worst { (row(source)) } }
                    }
                    @if !rest.is_empty() {
                        details { summary { (rest.len()) " more" } table { tbody { @for source in rest { (row(source)) } } } }
                    }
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
