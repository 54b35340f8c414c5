//! The `ashroot` command. `cli` defines its arguments, and `commands` has a module for each subcommand.

mod arg_parsers;
mod cli;
mod commands;
mod destination;
mod error;
mod load;
mod output;
mod plot;
mod progress;
mod window;

use ashroot_save::SeedOrigin;
use clap::Parser;
use cli::{Cli, Command, PlayArgs};
use error::CommandError;
use std::process::ExitCode;

fn main() -> ExitCode {
    let Cli { mut global, play, command } = Cli::parse();
    if global.daily && global.seed.is_none() {
        global.seed = SeedOrigin::today().text();
    }
    let engine_log = ashroot::assets::capture_engine_log();
    let outcome = match command {
        None => commands::play::run(&global, play, engine_log),
        Some(_) if play != PlayArgs::default() => {
            Err(CommandError::Usage("the options of `play` go after a command, not before".into()))
        }
        Some(Command::Play(args)) => commands::play::run(&global, args, engine_log),
        Some(Command::Screenshot(args)) => commands::screenshot::run(&global, args, engine_log),
        Some(Command::Check(args)) => commands::check::run(&global, &args),
        Some(Command::Floor(args)) => commands::floor::run(&global, &args),
        Some(Command::Augments(args)) => commands::augments::run(&global, &args),
        Some(Command::Simulate(args)) => commands::simulate::run(&global, &args),
        Some(Command::Balance(args)) => commands::balance::run(&global, &args),
        Some(Command::Patterns(args)) => commands::patterns::run(&global, &args),
        Some(Command::Import(args)) => commands::import::run(&global, &args),
        Some(Command::Trace(args)) => commands::trace::run(&global, &args),
        Some(Command::Replay(command)) => commands::replay::run(&global, command, engine_log),
        Some(Command::Profile) => commands::profile::run(&global),
        Some(Command::Language(args)) => commands::language::run(&global, &args),
        Some(Command::Story) => commands::story::run(&global),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => error.report(),
    }
}
