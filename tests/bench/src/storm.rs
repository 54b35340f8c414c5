//! The storm: a room kept full of bullets, and the clock that every engine is timed by.

use crate::Line;
use ashroot_sim::{bullet::{Fate, Swarm, Target, Touch}, input::Input, run::Run, space::Terrain};
use ashroot_content::Content;
use ashroot_level::dungeon::{FloorError, Setup};
use ashroot_core::seed::Seed;
use ashroot_bot::sandbox::Storm;
use std::{hint::black_box, sync::Arc, time::Instant};

/// A shipped combat room with cover.
const ROOM: &str = "colonnade";
/// As long as a bullet can live, so that ages are well mixed when the clock starts.
const WARM_UP: usize = 360;
/// The median batch is reported.
const BATCHES: usize = 21;
const TICKS_A_BATCH: usize = 10;

/// The room with its doors shut, and the player standing in it.
pub struct Arena {
    run: Run,
    pub target: Target,
}

/// What one tick did.
#[derive(Clone, Default)]
pub struct Work {
    pub hits: usize,
    pub respawned: usize,
}

pub trait Engine {
    /// Makes the bullets up to `size`, moves them, and takes out those that hit or expire.
    fn tick(&mut self, size: usize) -> Work;
}

/// The step that `Run::tick` gives enemy bullets.
pub struct Ours<'a> {
    arena: &'a Arena,
    storm: Storm,
    swarm: Swarm,
}

/// All of `Run::tick`, the threat ring and the audit included.
pub struct WholeTick(Run, Storm);

/// The floor: ten floats a bullet, read and written.
#[derive(Default)]
pub struct Memory(Vec<f32>);

/// Times engines in turns, so that a machine whose speed drifts treats them alike.
pub fn time(
    case: &'static str,
    size: usize,
    mut engines: Vec<(&'static str, Box<dyn Engine + '_>)>,
) -> Vec<Line> {
    for (_, engine) in &mut engines {
        (0..WARM_UP).for_each(|_| _ = engine.tick(size));
    }
    let mut records = vec![Vec::new(); engines.len()];
    for _ in 0..BATCHES {
        for ((_, engine), record) in engines.iter_mut().zip(&mut records) {
            // One tick to get its own data back into the cache.
            engine.tick(size);
            record.extend((0..TICKS_A_BATCH).map(|_| {
                let start = Instant::now();
                (black_box(engine.tick(size)), start.elapsed().as_secs_f64())
            }));
        }
    }
    let line = |((engine, _), record): (&(&'static str, _), Vec<(Work, f64)>)| {
        let mean = |ticks: &[(Work, f64)], of: fn(&(Work, f64)) -> f64| {
            ticks.iter().map(of).sum::<f64>() / ticks.len() as f64
        };
        let mut batches: Vec<f64> =
            record.chunks(TICKS_A_BATCH).map(|batch| mean(batch, |tick| tick.1)).collect();
        batches.sort_by(f64::total_cmp);
        let (median, slowest) = (batches[BATCHES / 2], record.iter().map(|tick| tick.1).fold(0.0, f64::max));
        let (hits, respawned) =
            (mean(&record, |tick| tick.0.hits as f64), mean(&record, |tick| tick.0.respawned as f64));
        let mut note = format!("{:.3} ms a tick, {:.3} at worst", median * 1e3, slowest * 1e3);
        note.extend(
            (respawned > 0.0).then(|| format!("; {hits:.1} hits and {respawned:.0} respawns a tick")),
        );
        Line { case, engine, size, ns_per_item: median * 1e9 / size as f64, note }
    };
    engines.iter().zip(records).map(line).collect()
}

impl Arena {
    pub fn new(content: &Arc<Content>) -> Result<Self, FloorError> {
        // The room's enemies shut its doors, and must not end the run.
        let mut content = Content::clone(content);
        content.heroes.values_mut().for_each(|hero| hero.health = 1e6);
        let mut run = Run::trial(Arc::new(content), Setup::new(Seed(1), "classic", "normal"), ROOM)?;
        run.tick(Input::default().looking(run.state().player.yaw, 0.0));
        Ok(Self { target: run.state().player.target(run.hero()), run })
    }

    pub fn terrain(&self) -> Terrain<'_> {
        self.run.terrain()
    }

    pub fn storm(&self) -> Storm {
        Storm::new(&self.run)
    }
}

impl<'a> Ours<'a> {
    pub fn new(arena: &'a Arena) -> Self {
        Self { arena, storm: arena.storm(), swarm: Swarm::default() }
    }
}

impl Engine for Ours<'_> {
    fn tick(&mut self, size: usize) -> Work {
        let mut work = Work { hits: 0, respawned: size - self.swarm.len() };
        (0..work.respawned).for_each(|_| self.swarm.push(self.storm.bullet()));
        self.swarm.fly(self.arena.terrain(), self.arena.target, |touch, _, _| {
            work.hits += usize::from(touch == Touch::Hit);
            if black_box(touch) == Touch::Hit { Fate::Spent } else { Fate::FliesOn }
        });
        work
    }
}

impl WholeTick {
    pub fn new(arena: &Arena) -> Self {
        Self(arena.run.clone(), arena.storm())
    }
}

impl Engine for WholeTick {
    fn tick(&mut self, size: usize) -> Work {
        self.1.feed(&mut self.0, size as u32);
        self.0.tick(Input::default().looking(self.0.state().player.yaw, 0.0));
        Work::default()
    }
}

impl Engine for Memory {
    fn tick(&mut self, size: usize) -> Work {
        self.0.resize(size * 10, 0.0);
        black_box(&mut self.0).iter_mut().for_each(|value| *value += 1.0);
        Work::default()
    }
}
