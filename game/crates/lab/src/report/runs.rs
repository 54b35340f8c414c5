//! The sections of the report that come from whole runs.

use super::charts::{Scale, figure};
use crate::{
    estimate::Estimate,
    findings::{BotOutcomes, DamageShare, Findings, GearRating, PoolFindings},
    number_format::NumberFormat,
};
use maud::{Markup, html};

pub const ABOUT_OUTCOMES: &str = "Choices are the rooms of a won run that offered an augment, a relic or a weapon. Growth is how \
    much faster its last build wins fights than the bare hero, times how much more damage it can take. \
    Bullets are the most at once in the median fight without a boss.";
pub const ABOUT_GEAR: &str =
    "Fights with each, against the mean fight of the same bot in the same realm. Less is better.";
pub const ABOUT_RELICS: &str =
    "Measured as weapons are. A run that lasts finds more relics, so their win rates flatter them all.";

/// How many colors the style sheet has for realms. They repeat after that.
const REALM_COLORS: usize = 7;
/// Each list of damage sources shows this many, and folds the rest away.
const MAX_SHOWN_SOURCES: usize = 15;
const MAX_BINS: f64 = 30.0;

pub fn outcomes(_: &Findings, pool: &PoolFindings) -> Option<Markup> {
    (!pool.players.is_empty()).then(|| {
        html! {
            table {
                thead { tr {
                    th { "Bot" } th { "Runs" } th { "Won" } th {} th { "Minutes to win" } th { "Choices" }
                    th { "Growth" } th { "Bullets" }
                } }
                @for bots in pool.players.chunk_by(|a, b| a.player.difficulty == b.player.difficulty) {
                    tbody { @for bot in bots {
                        tr {
                            th { (bot.player) }
                            td { (bot.runs) }
                            td { (figure(NumberFormat::Percent, bot.win_rate)) }
                            td.chart { (wins_bar(bot)) }
                            td { (figure(NumberFormat::Plain, bot.winning_minutes)) }
                            td { (figure(NumberFormat::Plain, bot.choices)) }
                            td { (figure(NumberFormat::Factor, bot.growth)) }
                            td { @if let Some(peak) = bot.room_peak { (peak.round()) } }
                        }
                    } }
                }
            }
        }
    })
}

fn wins_bar(bot: &BotOutcomes) -> Markup {
    let runs = bot.runs as f64;
    let interval = bot.win_rate.map(|rate| rate.map(|fraction| fraction * runs));
    Scale::new(0.0, runs).bar(bot.wins as f64, interval)
}

pub fn endings(findings: &Findings, pool: &PoolFindings) -> Option<Markup> {
    let color_class = |realm: usize| format!("realm{}", realm % REALM_COLORS);
    (!pool.players.is_empty()).then(|| html! {
        table {
            thead { tr {
                th { "Bot" } th { span.key.won {} "Won" }
                @for (index, realm) in findings.realms.iter().enumerate() { th { span class={ "key " (color_class(index)) } {} (realm) } }
            } }
            tbody { @for bot in &pool.players {
                tr {
                    th { (bot.player) }
                    td.chart { .stack {
                        @for (index, deaths) in bot.deaths.iter().enumerate() {
                            span class=(color_class(index)) style={ "flex:" (deaths.count) } {}
                        }
                        span.won style={ "flex:" (bot.wins) } {}
                    } }
                    @for deaths in &bot.deaths { td { (figure(NumberFormat::Percent, deaths.share)) } }
                }
            } }
        }
    })
}

/// How many runs have a length in one bin of a histogram.
#[derive(Clone, Copy, Default)]
struct Bin {
    won: u32,
    lost: u32,
}

/// A histogram for each bot. Those of all bots and pools have the same bins, and show fractions of their runs.
pub fn lengths(findings: &Findings, pool: &PoolFindings) -> Option<Markup> {
    let all_bots = || findings.pools.iter().flat_map(|pool| &pool.players);
    let longest = all_bots().flat_map(|bot| &bot.lengths).map(|run| run.minutes).reduce(f64::max)?;
    let bin_minutes = (longest / MAX_BINS).floor() + 1.0;
    let bins = |bot: &BotOutcomes| {
        let mut bins = vec![Bin::default(); (longest / bin_minutes) as usize + 1];
        for run in &bot.lengths {
            let bin = &mut bins[(run.minutes / bin_minutes) as usize];
            if run.is_won {
                bin.won += 1;
            } else {
                bin.lost += 1;
            }
        }
        bins
    };
    let fraction = |count: u32, bot: &BotOutcomes| f64::from(count) / bot.runs as f64;
    let heights =
        all_bots().flat_map(|bot| bins(bot).into_iter().map(move |bin| fraction(bin.won + bin.lost, bot)));
    let scale = Scale::up_to(heights);
    Some(html! {
        p.legend { span.key.won {} "Won" span.key.lost {} "Not won" }
        .lists { @for bot in &pool.players { div {
            p.legend { (bot.player) ": " (figure(NumberFormat::Plain, bot.minutes)) }
            .histogram { @for (index, Bin { won, lost }) in bins(bot).into_iter().enumerate() {
                @let from = index as f64 * bin_minutes;
                div title={ (from) " to " (from + bin_minutes) " minutes: " (won) " won, " (lost) " not" } {
                    .column {
                        span.won style={ "height:" (scale.percent(fraction(won, bot))) } {}
                        span.lost style={ "height:" (scale.percent(fraction(lost, bot))) } {}
                    }
                    @if index.is_multiple_of(5) { small { (from) } }
                }
            } }
        } } }
    })
}

pub fn damage(_: &Findings, PoolFindings { damage, .. }: &PoolFindings) -> Option<Markup> {
    let lists = [("Enemy", &damage.enemies), ("Pattern", &damage.patterns), ("Hazard", &damage.hazards)];
    let scale = Scale::up_to(lists.iter().flat_map(|(_, sources)| *sources).map(|source| source.damage));
    let row = |source: &DamageShare| {
        html! {
            tr title=(source.file) {
                th { (source.title) }
                td { (NumberFormat::Plain.format(source.damage)) " " small { (NumberFormat::PrecisePercent.format(source.share)) } }
                td.chart { (scale.bar(source.damage, None)) }
            }
        }
    };
    lists.iter().any(|(_, sources)| !sources.is_empty()).then(|| {
        html! {
            .lists { @for (name, sources) in lists.into_iter().filter(|(_, sources)| !sources.is_empty()) {
                @let (worst, rest) = sources.split_at(sources.len().min(MAX_SHOWN_SOURCES));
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

pub fn gear(name: &str, ratings: &[GearRating]) -> Option<Markup> {
    let ratio_cells = |ratio: Option<Estimate>| {
        html! {
            td { (figure(NumberFormat::Factor, ratio)) }
            td.chart.half { (Scale::new(0.25, 1.75).dot(ratio, 1.0, None)) }
        }
    };
    (!ratings.is_empty()).then(|| html! {
        table {
            thead { tr { th { (name) } th { "Runs" } th.extra { "Won" } th { "Fight time" } th {} th { "Health lost" } th {} } }
            tbody { @for rating in ratings {
                tr {
                    th { (rating.title) }
                    td { (rating.runs) }
                    td.extra { (figure(NumberFormat::Percent, rating.win_rate)) }
                    (ratio_cells(rating.time))
                    (ratio_cells(rating.lost))
                }
            } }
        }
    })
}
