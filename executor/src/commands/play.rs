//! `ashroot play`: opens the game, and with `--measure` reports what its frames cost.

use crate::{
    cli::{GlobalArgs, PlayArgs},
    error::CommandError,
    output::print_record_lines,
    window,
};
use ashroot::{Measurement, Timings};
use ashroot_core::time::Ticks;
use fyrox::core::log::LogMessage;
use std::{cell::RefCell, rc::Rc, sync::mpsc::Receiver};

pub fn run(
    global: &GlobalArgs,
    args: PlayArgs,
    engine_log: Receiver<LogMessage>,
) -> Result<(), CommandError> {
    let mut options = window::game_options(global, &args);
    let timings = Rc::new(RefCell::new(None));
    if args.measure {
        let timings = timings.clone();
        options.measure = Some(Measurement {
            last_tick: args.until.map(Ticks),
            frame_rate: if args.flashes { Some(60) } else { args.frame_rate },
            counts_flashes: args.flashes,
            on_end: Box::new(move |measured| *timings.borrow_mut() = Some(measured)),
        });
    } else if global.json {
        window::print_changed_frames(&mut options);
    }
    window::run_game(global, &args, options, engine_log)?;
    if let Some(timings) = timings.take() {
        let to_lines = |timings: &Timings| timings.to_string().lines().map(str::to_owned).collect();
        print_record_lines(global.json, &timings, to_lines)?;
    }
    Ok(())
}
