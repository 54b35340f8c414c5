//! `ashroot balance`

use crate::{
    cli::{DIFFICULTIES, MODE, Shared},
    destination::{self, Destinations, Kind},
    output::{Failure, print_lines, progress, say_json},
    source,
    values::{file_ending_in, one_of},
};
use ashroot::{
    assets::Data,
    terminal::{print_stderr, warn},
};
use ashroot_keep::disk;
use ashroot_lab::{Design, Experiment, Findings, Player, Results, Subject, report};
use ashroot_sim::bot::Skill;
use clap::Args;
use std::{
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

/// The most bytes of one file of results.
const LARGEST_RESULTS: u64 = 512 << 20;

#[derive(Args)]
pub struct Balance {
    /// Whole runs for each skill and difficulty, with seeds counting up
    #[arg(long, value_name = "N", default_value_t = 10)]
    runs: u32,
    /// Single fights, each fought bare and with every stat and rarity [default: 10 for each of --runs, up to 200]
    #[arg(long, value_name = "N")]
    fights: Option<u32>,
    /// Only this bot; may be repeated [default: all three. The average one has the single fights]
    #[arg(long = "skill", value_name = "SKILL", value_parser = one_of::<Skill>())]
    skills: Vec<Skill>,
    /// Try only this stat in the single fights; may be repeated
    #[arg(long = "stat", value_name = "STAT")]
    stats: Vec<String>,
    /// A second pool, to play on the same seeds
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    /// The report to write
    #[arg(long, value_name = "FILE.html", default_value = "balance.html")]
    #[arg(value_parser = |text: &str| file_ending_in(text, &["html", "htm"]))]
    out: PathBuf,
    /// Write the pool, with the prices that the fights suggest, to a new file
    #[arg(long, value_name = "FILE.ron", value_parser = |text: &str| file_ending_in(text, &["ron"]))]
    suggest: Option<PathBuf>,
    /// Play nothing, and report on what earlier runs of `balance --json` printed
    #[arg(long, value_name = "FILE", num_args = 1..)]
    #[arg(conflicts_with_all = ["runs", "fights", "skills", "stats", "against"])]
    merge: Vec<PathBuf>,
}

impl Balance {
    fn fights(&self) -> u32 {
        self.fights.unwrap_or(self.runs.saturating_mul(10).min(200))
    }
}

pub fn run(shared: &Shared, options: &Balance) -> Result<(), Failure> {
    // Before minutes are spent.
    if options.merge.is_empty() && options.fights() == 0 && (options.runs == 0 || options.suggest.is_some()) {
        let needed = if options.suggest.is_some() {
            "--suggest needs --fights"
        } else {
            "--runs or --fights has to be"
        };
        return Err(Failure::Usage(format!("{needed} above 0")));
    }
    let mut destinations = Destinations::new(shared, options.merge.iter().chain(&options.against));
    options.suggest.iter().try_for_each(|file| destinations.check(file, Kind::Pool))?;
    destinations.check(&options.out, Kind::Report)?;
    let results = if options.merge.is_empty() { measure(shared, options)? } else { merge(shared, options)? };
    let findings = Findings::of(&results).ok_or(Failure::Bad("there are no results".into()))?;
    destination::write(&options.out, report(&findings))?;
    print_stderr(format!("The report is in {}.", options.out.display()));
    let suggested = options.suggest.iter().try_for_each(|file| suggest(&results, &findings, file));
    suggested.and(print_lines(shared.json, &findings, Findings::lines))
}

fn measure(shared: &Shared, options: &Balance) -> Result<Results, Failure> {
    let mut data = source::data(shared)?;
    let (subject, stats) = subject_in(&data, shared.mode(), shared.pool.as_deref())?;
    if let Some(stat) = options.stats.iter().find(|stat| !stats.contains(stat)) {
        return Err(Failure::Usage(format!("the pool has no stat \"{stat}\"; it has: {}", stats.join(", "))));
    }
    let mut rival = None;
    if let Some(file) = &options.against {
        data.use_pool(file)?;
        rival = Some(subject_in(&data, shared.mode(), Some(file))?.0);
    }
    let experiment = Experiment::new(design(shared, options), subject, rival)?;
    let (mut results, progress) = (Results::default(), progress(experiment.records()));
    experiment.conduct(|record| {
        if shared.json {
            progress.suspend(|| say_json(&record))?;
        }
        progress.inc(1);
        results.add(record).map_err(|misfit| Failure::Bad(misfit.to_string()))
    })?;
    Ok(results)
}

/// The pool that `data` has been given as `file`, or else that of the mode's first treasure; and the stats in it.
fn subject_in(data: &Data, mode: &str, file: Option<&Path>) -> Result<(Subject, Vec<String>), Failure> {
    let content = source::load(data)?;
    let realm = content.modes.get(mode).and_then(|mode| content.realms.get(mode.floors.first()?));
    let stem = realm.map_or(source::POOL, |realm| &realm.treasure_pool);
    let (pool, text) = (content.pools[stem].clone(), data.pool_text(stem));
    let name = file.map_or(format!("augments/{stem}.ron"), |file| file.display().to_string());
    let stats = pool.stats.iter().map(|entry| entry.stat.clone()).collect();
    Ok((Subject::new(&name, &text, pool, content), stats))
}

fn design(shared: &Shared, options: &Balance) -> Design {
    let skills = if options.skills.is_empty() {
        &[Skill::Novice, Skill::Average, Skill::Expert][..]
    } else {
        &options.skills
    };
    let difficulties = shared.difficulty.as_deref().map_or(DIFFICULTIES.to_vec(), |only| vec![only]);
    let players =
        difficulties.iter().flat_map(|difficulty| skills.iter().map(|&skill| Player::new(skill, difficulty)));
    let mut design = Design::new(shared.mode());
    let fighter = if skills.contains(&design.fighter.skill) { design.fighter.skill } else { skills[0] };
    (design.players, design.runs) = (players.collect(), options.runs);
    (design.fighter, design.fights) = (Player::new(fighter, shared.difficulty()), options.fights());
    (design.first_seed, design.stats) = (shared.first_seed(), options.stats.clone());
    design
}

fn merge(shared: &Shared, options: &Balance) -> Result<Results, Failure> {
    if shared.pool.is_some() || shared.seed.is_some() || shared.difficulty.is_some() || shared.mode() != MODE
    {
        return Err(Failure::Usage(
            "--merge plays nothing, so it takes no --pool, --seed, --mode or --difficulty".into(),
        ));
    }
    let mut results = Results::default();
    for file in &options.merge {
        let lines = read_results(file).map_err(|error| Failure::of_file(file, error))?;
        let place = |line| format!("{}:{line}", file.display());
        let torn = results
            .read(&lines)
            .map_err(|(line, misfit)| Failure::Bad(format!("{}: {misfit}", place(line))))?;
        torn.into_iter().for_each(|line| warn(format!("{}: is cut short, and is left out", place(line))));
    }
    Ok(results)
}

fn read_results(file: &Path) -> io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(file)?, Vec::new());
    if file.metadata()?.len() > LARGEST_RESULTS
        || file.take(LARGEST_RESULTS + 1).read_to_end(&mut bytes)? as u64 > LARGEST_RESULTS
    {
        let most = LARGEST_RESULTS >> 20;
        return Err(io::Error::other(format!(
            "is larger than the {most} MiB that one file of results may be"
        )));
    }
    Ok(bytes)
}

fn suggest(results: &Results, findings: &Findings, file: &Path) -> Result<(), Failure> {
    let refusal = |cause: &str| Failure::of_file(file, format!("was not written: {cause}"));
    let worth = &findings.pools[0].worth;
    worth.median.ok_or_else(|| refusal("the results have too few single fights to price stats by"))?;
    let text = results.suggested_pool().ok_or_else(|| refusal("the pool's text cannot be read"))?;
    let written =
        File::create_new(disk::follow_links(file)).and_then(|mut new| new.write_all(text.as_bytes()));
    written.map_err(|error| Failure::of_file(file, error))?;
    let changed = worth.stats.iter().filter(|stat| stat.suggested_price.is_some()).count();
    print_stderr(format!("The suggested pool is in {}. Prices changed: {changed}.", file.display()));
    Ok(())
}
