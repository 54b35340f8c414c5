//! `ashroot simulate`

use crate::{
    cli::{Shared, Simulate},
    destination::{Destinations, Kind},
    output::{Failure, print, say, sweep},
    replay, source,
};
use ashroot::terminal::warn;
use ashroot_keep::{Format, Label, Origin, Tape, disk::Lock, guarded, recording::Recorder};
use ashroot_sim::{
    bequest::Carryover,
    bot::{Bot, Skill, Usage},
    run::{Event, Outcome, Run},
    seed::Seed,
    time::TICK_RATE,
};
use serde::Serialize;
use std::{fmt, path::Path};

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

/// A save or a replay that the command writes, perhaps many times.
struct TapeFile<'a> {
    path: &'a Path,
    format: Format,
    is_written: bool,
    _lock: Option<Lock>,
}

pub fn run(shared: &Shared, options: &Simulate) -> Result<(), Failure> {
    if options.record.is_some() || options.save.is_some() || options.resume.is_some() {
        return run_on_tape(shared, options);
    }
    let content = source::content(shared)?;
    let play = |seed| {
        let mut run = Run::new(content.clone(), shared.setup(seed))?;
        let (mut bot, mut usage) = (new_bot(options, seed), options.coverage.then(Usage::default));
        while bot.can_go_on(&run) {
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
    let skill = options.skill.unwrap_or(Skill::Expert);
    say(format!("The {skill} bot won {wins} of {} on {}.", options.runs, shared.difficulty()))?;
    match used.unused(&content) {
        _ if !options.coverage => Ok(()),
        unused if unused.is_empty() => say("Every piece of content was used."),
        unused => say(format!("Not used: {}", unused.join(", "))),
    }
}

/// One run that is recorded, saved or resumed.
fn run_on_tape(shared: &Shared, options: &Simulate) -> Result<(), Failure> {
    if options.runs > 1 {
        return Err(Failure::Usage("--record, --save and --resume are for one run, not --runs".into()));
    }
    let mut destinations = Destinations::new(shared, &options.resume);
    let mut open = |file, format| TapeFile::open(file, format, &mut destinations);
    let mut save = options.save.as_deref().map(|file| open(file, Format::Save)).transpose()?;
    let record = options.record.as_deref().map(|file| open(file, Format::Replay)).transpose()?;
    let (mut run, mut recorder, label) = match &options.resume {
        Some(file) => {
            let tape = replay::open(file)?;
            warn_of_ignored_options(shared);
            (tape.recording.last_run(), Recorder::resume(&tape.recording), tape.label)
        }
        None => {
            let run = Run::new(source::content(shared)?, shared.setup(shared.first_seed()))?;
            let origin = Origin::Typed(shared.seed.clone().unwrap_or(shared.first_seed().to_string()));
            let (recorder, origin) =
                (Recorder::new(&run), if shared.daily { Origin::today() } else { origin });
            (run, recorder, Label::new(origin, Carryover::default()))
        }
    };
    let saved = label.bot.clone().filter(|bot| options.skill.is_none_or(|skill| skill == bot.skill()));
    let bot = saved.unwrap_or_else(|| new_bot(options, run.setup().seed));
    let mut bot = if options.no_ring { bot.without_ring() } else { bot };
    let tape = |run: &Run, recorder: &Recorder, bot: &Bot| {
        let mut tape = Tape::new(label.clone(), recorder.recording(run));
        tape.label.bot = Some(bot.clone());
        tape
    };
    let (first, mut usage) = (run.world().now.0, options.coverage.then(Usage::default));
    loop {
        let (now, is_cleared) = (run.world().now.0, run.events().contains(&Event::DoorsOpened));
        if let Some(file) = save.as_mut().filter(|_| options.save_at.map_or(is_cleared, |tick| tick == now)) {
            file.write(&tape(&run, &recorder, &bot))?;
        }
        if !bot.can_go_on(&run) {
            break;
        }
        let failed = || Failure::Bad(format!("the rules cannot go on from tick {now} of this run"));
        guarded(|| {
            let input = bot.input(&run);
            recorder.tick(&mut run, input);
        })
        .ok_or_else(failed)?;
        usage.iter_mut().for_each(|usage| usage.observe(&run));
    }
    record.into_iter().try_for_each(|mut file| file.write(&tape(&run, &recorder, &bot)))?;
    print(shared.json, &Record::of(&run, usage))?;
    let last = run.world().now.0;
    match options.save.as_ref().zip(options.save_at.filter(|tick| !(first..=last).contains(tick))) {
        Some((file, tick)) => Err(Failure::of_file(
            file,
            format!("was not written: the run went from tick {first} to {last}, not {tick}"),
        )),
        None => Ok(()),
    }
}

/// A save has its own seed, mode, difficulty and content.
fn warn_of_ignored_options(shared: &Shared) {
    let options = [
        ("--seed", shared.seed.is_some()),
        ("--daily", shared.daily),
        ("--mode", shared.mode.is_some()),
        ("--difficulty", shared.difficulty.is_some()),
        ("--data", shared.data.is_some()),
        ("--mod", !shared.mods.is_empty()),
        ("--pool", shared.pool.is_some()),
    ];
    for (option, _) in options.into_iter().filter(|(_, is_given)| *is_given) {
        warn(format!("{option} is ignored: a save goes on as it began"));
    }
}

fn new_bot(options: &Simulate, seed: Seed) -> Bot {
    let bot = Bot::new(options.skill.unwrap_or(Skill::Expert), seed);
    if options.no_ring { bot.without_ring() } else { bot }
}

impl<'a> TapeFile<'a> {
    fn open(path: &'a Path, format: Format, destinations: &mut Destinations) -> Result<Self, Failure> {
        destinations.check(path, Kind::Tape(format))?;
        Ok(Self { path, format, is_written: false, _lock: Lock::take_if_present(path)? })
    }

    /// Only the first write makes a backup, so the backup is the version from before the command.
    fn write(&mut self, tape: &Tape) -> Result<(), Failure> {
        if std::mem::replace(&mut self.is_written, true) {
            return Ok(tape.write_without_backup(self.path, self.format)?);
        }
        if let Some(aside) = tape.write(self.path, self.format)? {
            warn(format!("{} was damaged, and is now {}", self.path.display(), aside.display()));
        }
        Ok(())
    }
}

impl Record {
    fn of(run: &Run, used: Option<Usage>) -> Self {
        let (state, tally) = (run.world(), run.world().stats);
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
            weapon: run.weapon_id().to_owned(),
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
