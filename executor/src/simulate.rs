//! `ashroot simulate`

use crate::{
    cli::{Shared, Simulate},
    output::{Failure, print, say, sweep},
    source,
};
use ashroot_sim::{
    bot::{Bot, Usage, is_stuck},
    run::{Outcome, Run},
    time::TICK_RATE,
};
use serde::Serialize;
use std::fmt;

#[derive(Serialize)]
struct Record {
    seed: u64,
    outcome: &'static str,
    ticks: u32,
    floors_cleared: u32,
    rooms_cleared: u32,
    kills: u32,
    hits: u32,
    unwarned_hits: u32,
    forgiven_hits: u32,
    grazes: u32,
    peak_bullets: usize,
    weapon: String,
    relics: Vec<String>,
    amber_earned: u32,
    amber_spent: u32,
    amber_asked: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    used: Option<Usage>,
    hash: String,
}

pub fn run(shared: &Shared, options: &Simulate) -> Result<(), Failure> {
    let content = source::content(shared)?;
    let play = |seed| {
        let mut run = Run::new(content.clone(), shared.setup(seed))?;
        let (bot, mut usage) = (Bot::new(options.skill, seed), options.coverage.then(Usage::default));
        let mut bot = if options.no_ring { bot.without_ring() } else { bot };
        while run.state().outcome.is_none() && !is_stuck(&run) {
            run.tick(bot.input(&run));
            usage.iter_mut().for_each(|usage| usage.observe(&run));
        }
        Ok(Record::of(&run, usage))
    };
    let (mut wins, mut used) = (0_u64, Usage::default());
    sweep(shared.first_seed(), options.runs, play, |record| {
        wins += u64::from(record.outcome == "won");
        record.used.iter().for_each(|usage| used.add(usage));
        print(shared.json, &record)
    })?;
    if shared.json {
        return Ok(());
    }
    say(format!("The {} bot won {wins} of {} on {}.", options.skill, options.runs, shared.difficulty))?;
    match used.unused(&content) {
        _ if !options.coverage => Ok(()),
        unused if unused.is_empty() => say("Every piece of content was used."),
        unused => say(format!("Not used: {}", unused.join(", "))),
    }
}

impl Record {
    fn of(run: &Run, used: Option<Usage>) -> Self {
        let (state, tally) = (run.state(), run.state().tally);
        Self {
            seed: run.setup().seed.0,
            outcome: match state.outcome {
                Some(Outcome::Won) => "won",
                Some(Outcome::Died) => "died",
                None => "stuck",
            },
            ticks: state.now.0,
            floors_cleared: tally.floors_cleared,
            rooms_cleared: tally.rooms_cleared,
            kills: tally.kills,
            hits: tally.hits,
            unwarned_hits: run.unwarned_hits(),
            forgiven_hits: tally.forgiven_hits,
            grazes: tally.grazes,
            peak_bullets: tally.peak_bullets,
            weapon: run.weapon_name().to_owned(),
            relics: state.player.gear.relics.clone(),
            amber_earned: tally.amber_earned,
            amber_spent: tally.amber_spent,
            amber_asked: tally.amber_asked,
            used,
            hash: format!("{:016x}", run.hash()),
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            seed,
            outcome,
            floors_cleared,
            kills,
            hits,
            unwarned_hits,
            forgiven_hits,
            peak_bullets,
            ..
        } = self;
        let (minutes, seconds) = (self.ticks / TICK_RATE / 60, self.ticks / TICK_RATE % 60);
        write!(f, "Seed {seed}: {outcome} at {minutes}:{seconds:02}, {floors_cleared} floors cleared, ")?;
        write!(
            f,
            "{kills} kills, {hits} hits taken ({unwarned_hits} unwarned, {forgiven_hits} more forgiven), "
        )?;
        write!(f, "at most {peak_bullets} bullets at once")
    }
}
