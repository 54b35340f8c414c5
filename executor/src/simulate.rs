//! `ashroot simulate`

use crate::{
    cli::{Shared, Simulate},
    output::{Failure, print, say, sweep},
    source,
};
use ashroot_sim::{
    bot::Bot,
    run::{Outcome, Run},
    time::{TICK_RATE, Ticks},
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
    hash: String,
}

pub fn run(shared: &Shared, options: &Simulate) -> Result<(), Failure> {
    let content = source::content(shared)?;
    let play = |seed| {
        let mut run = Run::new(content.clone(), shared.setup(seed))?;
        let bot = Bot::new(options.skill, seed);
        if options.no_ring { bot.without_ring() } else { bot }.play(&mut run, Ticks(u32::MAX));
        Ok(Record::of(&run))
    };
    let mut wins = 0_u64;
    sweep(shared.first_seed(), options.runs, play, |record| {
        wins += u64::from(record.outcome == "won");
        print(shared.json, &record)
    })?;
    if shared.json {
        Ok(())
    } else {
        say(format!("The {} bot won {wins} of {} on {}.", options.skill, options.runs, shared.difficulty))
    }
}

impl Record {
    fn of(run: &Run) -> Self {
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
