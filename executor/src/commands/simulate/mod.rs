//! `ashroot simulate`: has the bot play whole runs without a window, and can record, save or resume one.

mod record;

use super::replay;
use crate::{
    cli::{GlobalArgs, SimulateArgs},
    destination::{Destinations, OutputKind},
    error::CommandError,
    load,
    output::{print_line, print_record},
    progress::sweep_seeds,
};
use ashroot::terminal::warn;
use ashroot_bot::{
    bot::{Bot, Skill},
    sandbox::{MAX_FIGHT_ENEMIES, Sandbox, start_fight},
    usage::Usage,
};
use ashroot_content::Content;
use ashroot_core::seed::Seed;
use ashroot_save::{Format, ReplayFile, RunMeta, SeedOrigin, disk::FileLock, recording::Recorder};
use ashroot_sim::{
    event::Event,
    run::{Carryover, Run},
};
use record::{Extras, RunRecord};
use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
};

/// A run that the bot plays while it is recorded.
struct RecordedRun {
    run: Run,
    recorder: Recorder,
    meta: RunMeta,
    bot: Bot,
}

/// A save or a replay that the command writes, perhaps many times.
struct OutputFile<'a> {
    path: &'a Path,
    format: Format,
    is_written: bool,
    _lock: Option<FileLock>,
}

pub fn run(global: &GlobalArgs, args: &SimulateArgs) -> Result<(), CommandError> {
    if args.record.is_some() || args.save.is_some() || args.resume.is_some() {
        play_recorded_run(global, args)
    } else {
        play_runs(global, args)
    }
}

fn play_runs(global: &GlobalArgs, args: &SimulateArgs) -> Result<(), CommandError> {
    if args.fight.len() > MAX_FIGHT_ENEMIES {
        return Err(CommandError::Usage(format!("--fight takes at most {MAX_FIGHT_ENEMIES} enemies")));
    }
    let library = load::library(&load::data(global)?)?;
    let (content, yard) = (&library.content, library.yard());
    let is_one_fight = !args.fight.is_empty() || args.boss.is_some();
    let boss_sandbox = args.boss.as_ref().map(|id| boss_sandbox(content, id)).transpose()?;
    let play = |seed| {
        let setup = global.setup(seed, content)?;
        let run = if let Some(sandbox) = &boss_sandbox {
            sandbox.start(content, yard, setup)?
        } else if is_one_fight {
            start_fight(content, yard, setup, &args.fight)?
        } else {
            Run::new(content.clone(), setup)?
        };
        let mut run = run.with_audit();
        let mut bot = new_bot(args, seed);
        let mut extras = Extras::new(args);
        let has_won_fight = |run: &Run| is_one_fight && run.world().progress.rooms_cleared > 0;
        while bot.can_continue(&run) && !has_won_fight(&run) {
            let input = bot.input(run.first_view());
            run.tick(&[input]);
            extras.observe(&run);
        }
        let mut record = RunRecord::new(run.first_view(), extras);
        if has_won_fight(&run) {
            record.outcome = "won";
        }
        Ok(record)
    };
    let mut wins = 0_u64;
    let mut total_usage = Usage::default();
    sweep_seeds(global.first_seed(), args.runs, play, |record| {
        if record.outcome == "won" {
            wins += 1;
        }
        if let Some(usage) = &record.extras.used {
            total_usage.add(usage);
        }
        print_record(global.json, &record)
    })?;
    if global.json {
        return Ok(());
    }
    let skill = args.skill.unwrap_or(Skill::Expert);
    print_line(format!("The {skill} bot won {wins} of {} on {}.", args.runs, global.difficulty()))?;
    if args.coverage {
        let unused = total_usage.unused(content);
        if unused.is_empty() {
            print_line("Every piece of content was used.")?;
        } else {
            print_line(format!("Not used: {}", unused.join(", ")))?;
        }
    }
    Ok(())
}

fn boss_sandbox(content: &Content, id: &str) -> Result<Sandbox, CommandError> {
    let fights = || {
        content.realms.iter().flat_map(|(realm_id, realm)| {
            content.boss_fights(realm).into_iter().map(move |fight| (fight, realm_id))
        })
    };
    let Some((fight, realm_id)) = fights().find(|(fight, _)| fight.boss == id) else {
        let bosses = Vec::from_iter(fights().map(|(fight, _)| fight.boss));
        return Err(CommandError::Failed(format!(
            "no realm has the boss \"{id}\"; there are: {}",
            bosses.join(", ")
        )));
    };
    Ok(Sandbox::of_boss(fight, realm_id))
}

/// Plays one run that is recorded, saved or resumed.
fn play_recorded_run(global: &GlobalArgs, args: &SimulateArgs) -> Result<(), CommandError> {
    if args.runs > 1 {
        return Err(CommandError::Usage("--record, --save and --resume are for one run, not --runs".into()));
    }
    let mut destinations = Destinations::new(global, &args.resume);
    let mut open = |file, format| OutputFile::open(file, format, &mut destinations);
    let mut save_file = args.save.as_deref().map(|file| open(file, Format::Save)).transpose()?;
    let replay_file = args.record.as_deref().map(|file| open(file, Format::Replay)).transpose()?;

    let mut recorded = match &args.resume {
        Some(file) => RecordedRun::resume(global, args, file)?,
        None => RecordedRun::start(global, args)?,
    };
    let first_tick = recorded.run.world().now.0;
    let mut extras = Extras::new(args);
    loop {
        let is_save_due = match args.save_at {
            Some(tick) => tick == recorded.run.world().now.0,
            None => recorded.run.events().contains(&Event::DoorsOpened),
        };
        if is_save_due && let Some(file) = &mut save_file {
            file.write(&recorded.to_replay())?;
        }
        if !recorded.bot.can_continue(&recorded.run) {
            break;
        }
        recorded.tick()?;
        extras.observe(&recorded.run);
    }
    if let Some(mut file) = replay_file {
        file.write(&recorded.to_replay())?;
    }
    print_record(global.json, &RunRecord::new(recorded.run.first_view(), extras))?;

    let last_tick = recorded.run.world().now.0;
    if let Some(file) = &args.save
        && let Some(tick) = args.save_at
        && !(first_tick..=last_tick).contains(&tick)
    {
        let message =
            format!("was not written: the run went from tick {first_tick} to {last_tick}, not {tick}");
        return Err(CommandError::in_file(file, message));
    }
    Ok(())
}

impl RecordedRun {
    fn start(global: &GlobalArgs, args: &SimulateArgs) -> Result<Self, CommandError> {
        let content = load::content(global)?;
        let setup = global.setup(global.first_seed(), &content)?;
        let run = Run::new(content, setup)?.with_audit();
        let origin = if global.daily {
            SeedOrigin::today()
        } else {
            SeedOrigin::Typed(global.seed.clone().unwrap_or(global.first_seed().to_string()))
        };
        Ok(Self {
            recorder: Recorder::new(&run),
            meta: RunMeta::new(origin, Carryover::default()),
            bot: new_bot(args, run.setup().seed),
            run,
        })
    }

    /// The bot that was saved plays on, unless `--skill` asks for another.
    fn resume(global: &GlobalArgs, args: &SimulateArgs, file: &Path) -> Result<Self, CommandError> {
        let save = replay::open(file)?;
        warn_of_ignored_options(global);
        let run = save.recording.final_run().with_audit();
        let saved_bot =
            save.meta.bot.clone().filter(|bot| args.skill.is_none_or(|skill| skill == bot.skill()));
        let bot = saved_bot.map_or_else(|| new_bot(args, run.setup().seed), |bot| with_handicaps(bot, args));
        Ok(Self { run, recorder: Recorder::resume(&save.recording), meta: save.meta, bot })
    }

    /// A damaged save can make the rules panic, which is reported as an error.
    fn tick(&mut self) -> Result<(), CommandError> {
        let now = self.run.world().now.0;
        catch_unwind(AssertUnwindSafe(|| {
            let input = self.bot.input(self.run.first_view());
            self.recorder.tick(&mut self.run, &[input]);
            self.meta.recap.observe(self.run.first_view());
        }))
        .map_err(|_| CommandError::Failed(format!("the rules cannot go on from tick {now} of this run")))
    }

    fn to_replay(&self) -> ReplayFile {
        let mut replay = ReplayFile::new(self.meta.clone(), self.recorder.recording(&self.run));
        replay.meta.bot = Some(self.bot.clone());
        replay
    }
}

/// A save has its own seed, mode, difficulty and content.
fn warn_of_ignored_options(global: &GlobalArgs) {
    let options = [
        ("--seed", global.seed.is_some()),
        ("--daily", global.daily),
        ("--mode", global.mode.is_some()),
        ("--difficulty", global.difficulty.is_some()),
        ("--hero", global.hero.is_some()),
        ("--heat", global.heat.is_some()),
        ("--data", global.data.is_some()),
        ("--mod", !global.mods.is_empty()),
        ("--pool", global.pool.is_some()),
    ];
    for (option, _) in options.into_iter().filter(|(_, is_given)| *is_given) {
        warn(format!("{option} is ignored: a save goes on as it began"));
    }
}

fn new_bot(args: &SimulateArgs, seed: Seed) -> Bot {
    with_handicaps(Bot::new(args.skill.unwrap_or(Skill::Expert), seed), args)
}

fn with_handicaps(bot: Bot, args: &SimulateArgs) -> Bot {
    let bot = args.without.iter().copied().fold(bot, Bot::without);
    if args.no_ring { bot.without_ring() } else { bot }
}

impl<'a> OutputFile<'a> {
    fn open(path: &'a Path, format: Format, destinations: &mut Destinations) -> Result<Self, CommandError> {
        destinations.check(path, OutputKind::Replay(format))?;
        Ok(Self { path, format, is_written: false, _lock: FileLock::take_if_present(path)? })
    }

    /// Only the first write makes a backup, so the backup is the version from before the command.
    fn write(&mut self, replay: &ReplayFile) -> Result<(), CommandError> {
        if self.is_written {
            return Ok(replay.write_without_backup(self.path, self.format)?);
        }
        self.is_written = true;
        if let Some(moved_to) = replay.write(self.path, self.format)? {
            warn(format!("{} was damaged, and is now {}", self.path.display(), moved_to.display()));
        }
        Ok(())
    }
}
