//! What is to be measured, and the measuring of it.

use crate::{
    bout::{self, Trial},
    playthrough,
    record::{Case, Entry, FORMAT, Player, Record, Sample, Study},
    sweep,
};
use ashroot_sim::{
    augment::Pool,
    bot::Skill,
    content::Content,
    dungeon::{Depth, FloorError, Plan, Setup},
    run::RULES_VERSION,
    seed::Seed,
};
use std::{collections::BTreeMap, sync::Arc};

/// A pool, and the content that it is played in.
#[derive(Clone)]
pub struct Subject {
    sample: Sample,
    content: Arc<Content>,
}

/// How much is played, and by whom. Runs and fights both count their seeds up from `first_seed`.
#[derive(Clone, Debug)]
pub struct Design {
    pub mode: String,
    pub first_seed: Seed,
    /// Each of these plays `runs` whole runs.
    pub players: Vec<Player>,
    pub runs: u32,
    /// This one fights `fights` single fights, each with all that the pool can give.
    pub fighter: Player,
    pub fights: u32,
    /// If there are any, only these stats are tried.
    pub stats: Vec<String>,
    /// 0 for one on each core.
    pub threads: usize,
}

/// A design, for one pool or for two.
pub struct Experiment {
    design: Design,
    subjects: Vec<Subject>,
}

impl Subject {
    /// `text` is the file that `pool` was read from. The floors of `content` keep the pools that it has.
    pub fn new(name: &str, text: &str, pool: Pool, content: Arc<Content>) -> Self {
        let digest = format!("{:016x}", content.rules_hash());
        Self {
            sample: Sample { name: name.to_owned(), content: digest, pool, text: text.to_owned() },
            content,
        }
    }

    /// With its pool in the place of all others.
    pub fn alone(self) -> Self {
        let (Sample { name, text, pool, .. }, mut content) =
            (self.sample, Arc::unwrap_or_clone(self.content));
        content.pools.values_mut().for_each(|slot| slot.clone_from(&pool));
        Self::new(&name, &text, pool, Arc::new(content))
    }
}

impl Design {
    /// No runs and no fights yet, from seed 1, by the average bot on Normal.
    pub fn new(mode: &str) -> Self {
        let fighter = Player::new(Skill::Average, "normal");
        let (mode, players) = (mode.to_owned(), vec![fighter.clone()]);
        Self {
            mode,
            first_seed: Seed(1),
            players,
            runs: 0,
            fighter,
            fights: 0,
            stats: Vec::new(),
            threads: 0,
        }
    }
}

impl Experiment {
    /// With a `rival`, each of the two pools takes the place of all others. Fails if the content lacks the
    /// mode or a difficulty.
    pub fn new(design: Design, subject: Subject, rival: Option<Subject>) -> Result<Self, FloorError> {
        for player in design.players.iter().chain([&design.fighter]) {
            let setup = Setup::new(design.first_seed, &design.mode, &player.difficulty);
            Plan::new(&subject.content, &setup, Depth(0))?;
        }
        let subjects = match rival {
            Some(rival) => vec![subject.alone(), rival.alone()],
            None => vec![subject],
        };
        Ok(Self { design, subjects })
    }

    /// How many records it makes.
    pub fn records(&self) -> u64 {
        1 + (self.runs() + u64::from(self.design.fights)) * self.subjects.len() as u64
    }

    /// Hands each record to `take`, in an order that does not depend on the machine, until that fails.
    pub fn conduct<E: From<FloorError>>(
        &self,
        mut take: impl FnMut(Record) -> Result<(), E>,
    ) -> Result<(), E> {
        take(Record(Entry::Study(self.study())))?;
        sweep(self.records() - 1, self.design.threads, |job| self.work(job), |entry| take(Record(entry?)))
    }

    fn runs(&self) -> u64 {
        u64::from(self.design.runs) * self.design.players.len() as u64
    }

    /// Seed by seed, so that what is done of an experiment that is cut short is as good as a smaller one.
    fn work(&self, job: u64) -> Result<Entry, FloorError> {
        let (Self { design, subjects }, players) = (self, self.design.players.len() as u64);
        let (step, pool) = (job / subjects.len() as u64, (job % subjects.len() as u64) as usize);
        let Subject { sample, content } = &subjects[pool];
        let case = |offset, player: &Player| Case {
            pool,
            seed: design.first_seed.offset(offset),
            player: player.clone(),
        };
        let Some(fight) = step.checked_sub(self.runs()) else {
            let case = case(step / players, &design.players[(step % players) as usize]);
            return playthrough::play(content, &design.mode, case).map(Entry::Run);
        };
        let is_wanted = |trial: &Trial| {
            design.stats.is_empty()
                || matches!(trial, Trial::Stat(entry, _) if design.stats.contains(&entry.stat))
        };
        let trials: Vec<Trial> = Trial::all(&sample.pool).filter(is_wanted).collect();
        bout::try_all(content, &design.mode, case(fight, &design.fighter), &sample.pool, &trials)
            .map(Entry::Fight)
    }

    fn study(&self) -> Study {
        let content = &self.subjects[0].content;
        let mut titles = BTreeMap::new();
        macro_rules! note_titles {
            ($($shelf:ident)*) => {$(
                let named = content.$shelf.iter();
                titles.extend(named.map(|(stem, it)| (format!("{}/{stem}", stringify!($shelf)), it.title.clone())));
            )*};
        }
        note_titles!(realms enemies weapons relics items);
        Study {
            format_version: FORMAT,
            game_version: env!("CARGO_PKG_VERSION").to_owned(),
            rules: RULES_VERSION,
            mode: self.design.mode.clone(),
            pools: self.subjects.iter().map(|subject| subject.sample.clone()).collect(),
            realms: content.modes[&self.design.mode].floors.clone(),
            titles,
        }
    }
}
