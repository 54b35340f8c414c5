//! Sets up an experiment, and plays its runs and fights on all cores.

use crate::{
    findings::Worth,
    playthrough,
    record::{BotConfig, Case, Entry, FORMAT_VERSION, Record, SingleFight, StudiedPool, Study},
    single_fight::FightMaker,
    sweep::sweep,
    trial::Trial,
};
use ashroot_bot::bot::Skill;
use ashroot_content::{Content, augment::Pool};
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_level::dungeon::{FloorError, FloorPlan, RunSetup};
use ashroot_sim::run::RULES_VERSION;
use std::{collections::BTreeMap, sync::Arc};

/// The fewest fights between two looks at which verdicts are sure.
const MIN_ROUND: u32 = 32;
/// How many fights the rarities and an ordinary roll are tried in. They get no verdict.
const SURVEY_FIGHTS: u32 = 192;
/// How many fights an ordinary roll is tried in when two pools are compared.
const COMPARISON_FIGHTS: u32 = 960;
/// The bare fight is repeated once for every so many trials, since its luck is in all their results.
const TRIALS_PER_REPEAT: usize = 3;
const MAX_REPEATS: usize = 3;

/// An augment pool to measure, and the content that it is played in.
#[derive(Clone)]
pub struct PoolUnderTest {
    studied: StudiedPool,
    content: Arc<Content>,
}

/// How much is played, and by which bots.
#[derive(Clone, Debug)]
pub struct ExperimentConfig {
    pub mode: String,
    /// Runs and fights both count their seeds up from this one.
    pub first_seed: Seed,
    /// The bots that play whole runs.
    pub run_bots: Vec<BotConfig>,
    /// How many runs each of those bots plays.
    pub runs: u32,
    /// The bot that plays the single fights.
    pub fight_bot: BotConfig,
    /// The most single fights. Each is repeated with everything in the pool whose verdict is not sure yet.
    pub fights: u32,
    /// Whether everything is tried in every fight, even once its verdict is sure.
    pub is_exhaustive: bool,
    /// If this is not empty, only these stats are tried.
    pub stats: Vec<String>,
    /// With 0, there is one thread for each core.
    pub threads: usize,
}

/// The runs and fights to play, with one pool or with two.
pub struct Experiment {
    config: ExperimentConfig,
    subjects: Vec<PoolUnderTest>,
}

impl PoolUnderTest {
    /// `text` is the file that `pool` was read from. The floors go on using the pools that `content` has.
    pub fn new(name: &str, text: &str, pool: Pool, content: Arc<Content>) -> Self {
        let digest = format!("{:016x}", content.rules_hash());
        let studied = StudiedPool { name: name.to_owned(), content: digest, pool, text: text.to_owned() };
        Self { studied, content }
    }

    pub fn pool(&self) -> &Pool {
        &self.studied.pool
    }

    /// Replaces every pool of the content with this one, but for those of weapons.
    pub fn replace_other_pools(self) -> Self {
        let StudiedPool { name, text, pool, .. } = self.studied;
        let mut content = Arc::unwrap_or_clone(self.content);
        content.replace_augment_pools(&pool);
        Self::new(&name, &text, pool, Arc::new(content))
    }
}

impl ExperimentConfig {
    /// Enough fights for a sure verdict on all but the smallest effects.
    pub const ENOUGH_FIGHTS: u32 = 3000;

    /// Starts with no runs and no fights, seed 1, and the average bot on Normal.
    pub fn new(mode: &str) -> Self {
        let bot = BotConfig::new(Skill::Average, "normal");
        Self {
            mode: mode.to_owned(),
            first_seed: Seed(1),
            run_bots: vec![bot.clone()],
            runs: 0,
            fight_bot: bot,
            fights: 0,
            is_exhaustive: false,
            stats: Vec::new(),
            threads: 0,
        }
    }

    fn includes(&self, trial: &Trial) -> bool {
        self.stats.is_empty() || matches!(trial, Trial::Stat(entry, _) if self.stats.contains(&entry.stat))
    }
}

impl Experiment {
    /// With a `rival`, each of the two pools replaces all the others in its content. Fails if the content lacks the
    /// mode or a difficulty.
    pub fn new(
        config: ExperimentConfig,
        subject: PoolUnderTest,
        rival: Option<PoolUnderTest>,
    ) -> Result<Self, FloorError> {
        for bot in config.run_bots.iter().chain([&config.fight_bot]) {
            let setup = RunSetup::new(config.first_seed, &config.mode, &bot.difficulty);
            FloorPlan::new(&subject.content, &setup, Depth(0))?;
        }
        let subjects = match rival {
            Some(rival) => vec![subject.replace_other_pools(), rival.replace_other_pools()],
            None => vec![subject],
        };
        Ok(Self { config, subjects })
    }

    /// How many whole runs the experiment plays.
    pub fn run_count(&self) -> u64 {
        u64::from(self.config.runs) * (self.config.run_bots.len() * self.subjects.len()) as u64
    }

    /// Plays the single fights and then the runs, and hands each record to `on_record` until that fails. The records
    /// are the same on every machine, and so is their order.
    pub fn run<E: From<FloorError>>(
        &self,
        mut on_record: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<(), E> {
        on_record(Record(Entry::Study(self.study())))?;
        self.play_fights(&mut on_record)?;
        sweep(
            self.run_count(),
            self.config.threads,
            |job| self.play_run(job),
            |entry| on_record(Record(entry?)),
        )
    }

    /// Runs go seed by seed, so that an experiment that is cut short is as good as a smaller one.
    fn play_run(&self, job: u64) -> Result<Entry, FloorError> {
        let ExperimentConfig { run_bots, first_seed, mode, .. } = &self.config;
        let pool = (job % self.subjects.len() as u64) as usize;
        let job_of_pool = job / self.subjects.len() as u64;
        let bot_count = run_bots.len() as u64;
        let player = run_bots[(job_of_pool % bot_count) as usize].clone();
        let case = Case { pool, seed: first_seed.offset(job_of_pool / bot_count), player };
        playthrough::play(&self.subjects[pool].content, mode, case).map(Entry::Run)
    }

    /// Plays round after round of fights, each with only the trials that still need them.
    fn play_fights<E: From<FloorError>>(
        &self,
        on_record: &mut impl FnMut(Record) -> Result<(), E>,
    ) -> Result<(), E> {
        let config = &self.config;
        // No pool has a say in a single fight, so all of them share the first one's content.
        let maker = FightMaker::new(&self.subjects[0].content, &config.mode, &config.fight_bot);
        let mut fights: Vec<SingleFight> = Vec::new();
        let mut played = 0;
        while played < config.fights {
            let trials: Vec<Vec<Trial>> =
                (0..self.subjects.len()).map(|pool| self.open_trials(pool, &fights, played)).collect();
            if trials.iter().all(Vec::is_empty) {
                break;
            }
            let round = (played / 8).max(MIN_ROUND).min(config.fights - played);
            let play =
                |index| self.play_fight(&maker, config.first_seed.offset(u64::from(played) + index), &trials);
            sweep(round.into(), config.threads, play, |results| {
                results?.into_iter().try_for_each(|fight| {
                    fights.push(fight.clone());
                    on_record(Record(Entry::Fight(fight)))
                })
            })?;
            played += round;
        }
        Ok(())
    }

    fn open_trials(&self, pool: usize, fights: &[SingleFight], played: u32) -> Vec<Trial<'_>> {
        let PoolUnderTest { studied, content } = &self.subjects[pool];
        let own_fights: Vec<&SingleFight> = fights.iter().filter(|fight| fight.case.pool == pool).collect();
        let worth = Worth::new(&studied.pool, content, &own_fights);
        // A stat or two alone have no median, and so would never get a verdict.
        let can_become_sure = worth.median.is_some() || played < 2 * SURVEY_FIGHTS;
        let is_open = |trial: &Trial| match trial {
            _ if self.config.is_exhaustive => true,
            Trial::Stat(..) | Trial::Unique(_) => can_become_sure && !worth.is_sure_of(*trial),
            Trial::Roll if self.subjects.len() > 1 => played < COMPARISON_FIGHTS,
            Trial::Rarity(_) | Trial::Roll => played < SURVEY_FIGHTS,
        };
        Trial::all(&studied.pool).filter(|trial| self.config.includes(trial) && is_open(trial)).collect()
    }

    /// Plays one fight with the trials of each pool.
    fn play_fight(
        &self,
        maker: &FightMaker,
        seed: Seed,
        trials: &[Vec<Trial>],
    ) -> Result<Vec<SingleFight>, FloorError> {
        let mut fight = maker.fight(seed)?;
        let bare = fight.play_bare();
        let repeat_count =
            (trials.iter().map(Vec::len).max().unwrap_or_default() / TRIALS_PER_REPEAT).min(MAX_REPEATS);
        let repeats: Vec<_> = (0..repeat_count as u64).map(|index| fight.play_repeat(index)).collect();
        let results = self.subjects.iter().zip(trials).enumerate().map(|(pool, (subject, trials))| {
            let costs = trials.iter().filter_map(|trial| {
                let augment = trial.make_augment(subject.pool(), &subject.content.stats, seed)?;
                Some((trial.name(), fight.play_with(augment)))
            });
            let case = Case { pool, seed, player: self.config.fight_bot.clone() };
            SingleFight { case, bare, repeats: repeats.clone(), trials: costs.collect() }
        });
        Ok(results.collect())
    }

    fn study(&self) -> Study {
        let content = &self.subjects[0].content;
        let mut titles = BTreeMap::new();
        macro_rules! add_titles {
            ($($folder:ident)*) => {$(
                for (id, definition) in content.$folder.iter() {
                    titles.insert(format!("{}/{id}", stringify!($folder)), definition.title.clone());
                }
            )*};
        }
        add_titles!(realms enemies weapons relics items);
        Study {
            format_version: FORMAT_VERSION,
            game_version: env!("CARGO_PKG_VERSION").to_owned(),
            rules: RULES_VERSION,
            mode: self.config.mode.clone(),
            pools: self.subjects.iter().map(|subject| subject.studied.clone()).collect(),
            realms: content.modes[&self.config.mode].floors.clone(),
            titles,
            stats: content.stats.clone(),
            shot_types: content.shot_types.clone(),
            items: content.items.clone(),
        }
    }
}
