//! `ashroot balance`: runs the balance lab or merges earlier results, and writes the report.

use crate::{
    cli::{BalanceArgs, DEFAULT_MODE, DIFFICULTIES, GlobalArgs},
    destination::{self, Destinations, OutputKind},
    error::CommandError,
    load,
    output::{print_json, print_record_lines},
    progress::progress_line,
};
use ashroot::{
    assets::ContentFiles,
    terminal::{print_stderr, warn},
};
use ashroot_bot::bot::Skill;
use ashroot_lab::{
    BotConfig, Experiment, ExperimentConfig, Findings, LineError, PoolUnderTest, Results, report,
};
use ashroot_save::disk;
use std::{
    fs::File,
    io::{self, Read, Write},
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

const DEFAULT_RUNS: u32 = 10;
/// How often the progress is worked out again.
const PROGRESS_INTERVAL: Duration = Duration::from_secs(2);
const MAX_RESULTS_FILE_BYTES: u64 = 512 << 20;

pub fn run(global: &GlobalArgs, args: &BalanceArgs) -> Result<(), CommandError> {
    // Everything that can be checked is checked before minutes are spent.
    check_counts(args)?;
    let mut destinations = Destinations::new(global, args.merge.iter().chain(&args.against));
    if let Some(file) = &args.suggest {
        destinations.check(file, OutputKind::Pool)?;
    }
    destinations.check(&args.out, OutputKind::Report)?;

    let results = if args.merge.is_empty() { measure(global, args)? } else { merge(global, args)? };
    let findings =
        Findings::from_results(&results).ok_or(CommandError::Failed("there are no results".into()))?;
    destination::write(&args.out, report(&findings))?;
    print_stderr(format!("The report is in {}.", args.out.display()));

    // The findings are printed even if the suggested pool cannot be written.
    let suggestion_outcome = match &args.suggest {
        Some(file) => write_suggested_pool(&results, &findings, file),
        None => Ok(()),
    };
    let print_outcome = print_record_lines(global.json, &findings, Findings::lines);
    suggestion_outcome.and(print_outcome)
}

fn fight_count(args: &BalanceArgs) -> u32 {
    args.fights.unwrap_or(match args.runs {
        None | Some(0) => ExperimentConfig::ENOUGH_FIGHTS,
        Some(runs) => runs.saturating_mul(10).min(200),
    })
}

fn check_counts(args: &BalanceArgs) -> Result<(), CommandError> {
    if args.merge.is_empty() && fight_count(args) == 0 {
        if args.suggest.is_some() {
            return Err(CommandError::Usage("--suggest needs --fights above 0".into()));
        }
        if args.runs == Some(0) {
            return Err(CommandError::Usage("--runs or --fights has to be above 0".into()));
        }
    }
    Ok(())
}

fn measure(global: &GlobalArgs, args: &BalanceArgs) -> Result<Results, CommandError> {
    let mut data = load::data(global)?;
    let subject = load_subject(&data, global, global.pool.as_deref())?;
    let stats: Vec<&str> = subject.pool().stats.iter().map(|entry| entry.stat.as_str()).collect();
    if let Some(stat) = args.stats.iter().find(|stat| !stats.contains(&stat.as_str())) {
        return Err(CommandError::Usage(format!(
            "the pool has no stat \"{stat}\"; it has: {}",
            stats.join(", ")
        )));
    }
    let mut rival = None;
    if let Some(file) = &args.against {
        data.override_pool(file)?;
        rival = Some(load_subject(&data, global, Some(file))?);
    }
    let experiment = Experiment::new(experiment_config(global, args), subject, rival)?;
    let mut results = Results::default();
    let progress = progress_line();
    let mut shown_at = Instant::now();
    experiment.run(|record| {
        if global.json {
            progress.suspend(|| print_json(&record))?;
        }
        if !progress.is_hidden() && shown_at.elapsed() > PROGRESS_INTERVAL {
            shown_at = Instant::now();
            progress.set_message(
                Findings::from_results(&results)
                    .map_or(String::new(), |findings| findings.describe_progress(experiment.run_count())),
            );
        }
        results.add(record).map_err(|error| CommandError::Failed(error.to_string()))
    })?;
    Ok(results)
}

/// Loads the treasure pool of the mode's first realm. If a pool file has replaced it in `data`, `file` names that.
fn load_subject(
    data: &ContentFiles,
    global: &GlobalArgs,
    file: Option<&Path>,
) -> Result<PoolUnderTest, CommandError> {
    let mut content = load::content_from(data)?;
    let mode = global.mode();
    // They become part of the content, whose hash keeps these results apart from those of another hero or Heat.
    if global.hero.is_some() || global.heat.is_some() {
        let setup = global.setup(global.first_seed(), &content)?;
        let hero = setup.hero_id(&content)?.to_owned();
        let mode = Arc::make_mut(&mut content).modes.entry(setup.mode).or_default();
        mode.hero = hero;
        mode.heat.extend(setup.heat);
    }
    let first_realm = content.modes.get(mode).and_then(|mode| content.realms.get(mode.floors.first()?));
    let pool_id = first_realm.map_or(load::DEFAULT_POOL, |realm| &realm.treasure_pool);
    let pool = content.pools[pool_id].clone();
    let text = data.pool_text(pool_id);
    let name = file.map_or(format!("augments/{pool_id}.ron"), |file| file.display().to_string());
    Ok(PoolUnderTest::new(&name, &text, pool, content))
}

fn experiment_config(global: &GlobalArgs, args: &BalanceArgs) -> ExperimentConfig {
    let skills = if args.skills.is_empty() {
        &[Skill::Novice, Skill::Average, Skill::Expert][..]
    } else {
        &args.skills
    };
    let difficulties = global.difficulty.as_deref().map_or(DIFFICULTIES.to_vec(), |only| vec![only]);
    let bots = difficulties
        .iter()
        .flat_map(|difficulty| skills.iter().map(|&skill| BotConfig::new(skill, difficulty)));
    let defaults = ExperimentConfig::new(global.mode());
    let fight_skill =
        if skills.contains(&defaults.fight_bot.skill) { defaults.fight_bot.skill } else { skills[0] };
    ExperimentConfig {
        first_seed: global.first_seed(),
        run_bots: bots.collect(),
        runs: args.runs.unwrap_or(DEFAULT_RUNS),
        is_exhaustive: args.exhaustive,
        fight_bot: BotConfig::new(fight_skill, global.difficulty()),
        fights: fight_count(args),
        stats: args.stats.clone(),
        ..defaults
    }
}

fn merge(global: &GlobalArgs, args: &BalanceArgs) -> Result<Results, CommandError> {
    if global.pool.is_some()
        || global.seed.is_some()
        || global.hero.is_some()
        || global.heat.is_some()
        || global.difficulty.is_some()
        || global.mode() != DEFAULT_MODE
    {
        return Err(CommandError::Usage(
            "--merge plays nothing, so it takes no --pool, --seed, --mode, --difficulty, --hero or --heat"
                .into(),
        ));
    }
    let mut results = Results::default();
    for file in &args.merge {
        let bytes = read_results_file(file).map_err(|error| CommandError::in_file(file, error))?;
        let file = file.display();
        match results.add_file(&bytes) {
            Ok(None) => {}
            Ok(Some(line)) => warn(format!("{file}:{line}: is cut short, and is left out")),
            Err(LineError { line, error }) => {
                return Err(CommandError::Failed(format!("{file}:{line}: {error}")));
            }
        }
    }
    Ok(results)
}

fn read_results_file(path: &Path) -> io::Result<Vec<u8>> {
    let too_large = || {
        let limit = MAX_RESULTS_FILE_BYTES >> 20;
        io::Error::other(format!("is larger than the {limit} MiB that one file of results may be"))
    };
    let file = File::open(path)?;
    if file.metadata()?.len() > MAX_RESULTS_FILE_BYTES {
        return Err(too_large());
    }
    // A pipe or a device has no length, so the reading is limited too.
    let mut bytes = Vec::new();
    file.take(MAX_RESULTS_FILE_BYTES + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_RESULTS_FILE_BYTES {
        return Err(too_large());
    }
    Ok(bytes)
}

fn write_suggested_pool(results: &Results, findings: &Findings, file: &Path) -> Result<(), CommandError> {
    let not_written = |reason: &str| CommandError::in_file(file, format!("was not written: {reason}"));
    let worth = &findings.pools[0].worth;
    if worth.median.is_none() {
        return Err(not_written("the results have too few single fights to price stats by"));
    }
    let text = results.suggested_pool().ok_or_else(|| not_written("the pool's text cannot be read"))?;
    File::create_new(disk::follow_links(file))
        .and_then(|mut created| created.write_all(text.as_bytes()))
        .map_err(|error| CommandError::in_file(file, error))?;
    let changed = worth.stats.iter().filter(|stat| stat.suggested_price.is_some()).count()
        + worth.uniques.iter().filter(|unique| unique.suggested_points.is_some()).count();
    print_stderr(format!("The suggested pool is in {}. Prices changed: {changed}.", file.display()));
    Ok(())
}
