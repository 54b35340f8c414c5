//! Sets up an experiment, and plays its runs and fights on all cores.

use crate::{
    playthrough,
    record::{BotConfig, Case, Entry, FORMAT_VERSION, Record, StudiedPool, Study},
    single_fight,
    sweep::sweep,
    trial::Trial,
};
use ashroot_bot::bot::Skill;
use ashroot_content::{Content, augment::Pool};
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_level::dungeon::{FloorError, FloorPlan, RunSetup};
use ashroot_sim::run::RULES_VERSION;
use std::{collections::BTreeMap, sync::Arc};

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
    /// How many single fights there are. Each is repeated with everything that the pool can give.
    pub fights: u32,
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

    /// Replaces every pool of the content with this one.
    pub fn replace_other_pools(self) -> Self {
        let StudiedPool { name, text, pool, .. } = self.studied;
        let mut content = Arc::unwrap_or_clone(self.content);
        for other in content.pools.values_mut() {
            other.clone_from(&pool);
        }
        Self::new(&name, &text, pool, Arc::new(content))
    }
}

impl ExperimentConfig {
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

    /// How many records the experiment makes: the study, and one for each run and fight.
    pub fn record_count(&self) -> u64 {
        1 + self.job_count()
    }

    /// Plays everything, and hands each record to `on_record` until that fails. The order of the records is the same
    /// on every machine.
    pub fn run<E: From<FloorError>>(
        &self,
        mut on_record: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<(), E> {
        on_record(Record(Entry::Study(self.study())))?;
        sweep(
            self.job_count(),
            self.config.threads,
            |job| self.run_job(job),
            |entry| on_record(Record(entry?)),
        )
    }

    fn runs_per_pool(&self) -> u64 {
        u64::from(self.config.runs) * self.config.run_bots.len() as u64
    }

    fn job_count(&self) -> u64 {
        (self.runs_per_pool() + u64::from(self.config.fights)) * self.subjects.len() as u64
    }

    /// Jobs go seed by seed, so that an experiment that is cut short is as good as a smaller one.
    fn run_job(&self, job: u64) -> Result<Entry, FloorError> {
        let config = &self.config;
        let pool_count = self.subjects.len() as u64;
        let pool_index = (job % pool_count) as usize;
        let job_of_pool = job / pool_count;
        let PoolUnderTest { studied, content } = &self.subjects[pool_index];
        let case = |seed_offset, bot: &BotConfig| Case {
            pool: pool_index,
            seed: config.first_seed.offset(seed_offset),
            player: bot.clone(),
        };
        if job_of_pool < self.runs_per_pool() {
            let bot_count = config.run_bots.len() as u64;
            let case = case(job_of_pool / bot_count, &config.run_bots[(job_of_pool % bot_count) as usize]);
            playthrough::play(content, &config.mode, case).map(Entry::Run)
        } else {
            let case = case(job_of_pool - self.runs_per_pool(), &config.fight_bot);
            let trials: Vec<Trial> =
                Trial::all(&studied.pool).filter(|trial| config.includes(trial)).collect();
            single_fight::play_trials(content, &config.mode, case, &studied.pool, &trials).map(Entry::Fight)
        }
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
        }
    }
}
