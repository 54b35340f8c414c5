//! The `ashroot` command.

mod augments;
mod balance;
mod check;
mod cli;
mod destination;
mod floor;
mod output;
mod patterns;
mod play;
mod plot;
mod profile;
mod replay;
mod simulate;
mod source;
mod story;
mod values;

use ashroot_keep::Origin;
use clap::Parser;
use cli::{Cli, Command};
use output::Failure;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Cli { mut shared, play, command } = Cli::parse();
    shared.seed = shared.seed.or(Origin::today().text().filter(|_| shared.daily));
    let log = ashroot::assets::capture_engine_log();
    let outcome = match command {
        None => play::play(&shared, play, log),
        Some(_) if play != cli::Play::default() => {
            Err(Failure::Usage("the options of `play` go after a command, not before".into()))
        }
        Some(Command::Play(play)) => play::play(&shared, play, log),
        Some(Command::Screenshot(shot)) => play::screenshot(&shared, shot, log),
        Some(Command::Check(check)) => check::run(&shared, &check),
        Some(Command::Floor(floor)) => floor::run(&shared, &floor),
        Some(Command::Augments(augments)) => augments::run(&shared, &augments),
        Some(Command::Simulate(simulate)) => simulate::run(&shared, &simulate),
        Some(Command::Balance(balance)) => balance::run(&shared, &balance),
        Some(Command::Patterns(patterns)) => patterns::run(&shared, &patterns),
        Some(Command::Replay(replay)) => replay::run(&shared, replay, log),
        Some(Command::Profile) => profile::run(&shared),
        Some(Command::Story) => story::run(&shared),
    };
    outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
