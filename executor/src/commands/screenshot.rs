//! `ashroot screenshot`: has the bot play to a tick, and writes that frame to a file.

use crate::{
    cli::{GlobalArgs, ScreenshotArgs},
    destination::{Destinations, OutputKind},
    error::CommandError,
    output::print_json,
    window,
};
use ashroot::Screenshot;
use ashroot_bot::{bot::Skill, sandbox::Subject};
use ashroot_core::time::Ticks;
use fyrox::core::log::LogMessage;
use std::{cell::RefCell, rc::Rc, sync::mpsc::Receiver};

/// The tick that is shown when the arguments ask for a run, but name no tick.
const DEFAULT_TICK: u32 = 60;

pub fn run(
    global: &GlobalArgs,
    args: ScreenshotArgs,
    engine_log: Receiver<LogMessage>,
) -> Result<(), CommandError> {
    let ScreenshotArgs { tick, out, mut play } = args;
    if play.measure || play.tutorial {
        return Err(CommandError::Usage("--measure and --tutorial are options of `play` only".into()));
    }
    Destinations::new(global, &play.override_scene).check(&out, OutputKind::Image)?;

    // Without a tick, the screenshot shows the title screen.
    let asks_for_run =
        play.bot.is_some() || play.override_scene.is_some() || play.subject.is_some() || play.realm.is_some();
    let tick = tick.or(asks_for_run.then_some(DEFAULT_TICK));
    // The bot would kill the enemy that shows a pattern, so the player stands and watches unless a bot is asked for.
    if tick.is_some() && !matches!(play.subject, Some(Subject::Pattern(_))) {
        play.bot.get_or_insert(Skill::Expert);
    }
    let mut options = window::game_options(global, &play);
    if tick.is_some() {
        options.seed.get_or_insert_with(|| global.first_seed().to_string());
    }
    options.screenshot = Some(Screenshot { tick: tick.map(Ticks), file: out });

    let last_report = Rc::new(RefCell::new(None));
    let report_slot = last_report.clone();
    options.on_frame = Box::new(move |report| *report_slot.borrow_mut() = Some(report));
    window::run_game(global, &play, options, engine_log)?;
    if global.json
        && let Some(report) = last_report.take()
    {
        print_json(&report)?;
    }
    Ok(())
}
