//! Times the rules on one thread. `scripts/bench` runs this program, and docs/figures.md describes the method.

mod content_dump;
mod floor_growth;
mod measurement;
mod peers;
mod split;
mod storm;
mod timing;

use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::Content;
use ashroot_core::{
    seed::Seed,
    time::{DT, Ticks},
};
use ashroot_level::dungeon::RunSetup;
use ashroot_sim::run::Run;
use measurement::Measurement;
use peers::{BulletMlSplit, HecsStorm, RapierStorm};
use split::PoolSplit;
use std::{error::Error, sync::Arc, time::Instant};
use storm::{Arena, MemoryBaseline, PoolStorm, WholeTick};
use timing::{Engine, measure_engines};

/// The last two cases need the game's meshes, so the game's example `building` times them.
const CASES: [&str; 7] = ["storm", "tick", "split", "run", "growth", "floor", "tree"];
const ENGINES: [&str; 5] = ["ashroot", "hecs", "rapier3d", "bulletml", "memory"];
/// The numbers of bullets in a storm.
const SIZES: [&str; 3] = ["10000", "100000", "1000000"];
/// The largest storms for `rapier3d` and for the cases `tick` and `split`. Larger ones would take too long.
const MAX_RAPIER_SIZE: usize = 10_000;
const MAX_WHOLE_TICK_SIZE: usize = 100_000;
const RUN_COUNT: u64 = 6;

fn main() -> Result<(), Box<dyn Error>> {
    let (content, args) = content_dump::load_from_args()?;
    let as_json = args.iter().any(|arg| arg == "--json");
    let print = |measurements: Vec<Measurement>| {
        for measurement in measurements {
            measurement.print(as_json);
        }
    };
    let cases = select(&CASES, &args);
    let arena = Arena::new(&content)?;
    for size in select(&SIZES, &args) {
        let size: usize = size.parse()?;
        if cases.contains(&"storm") {
            print(measure_storm(&arena, size, &select(&ENGINES, &args)));
        }
        if cases.contains(&"tick") && size <= MAX_WHOLE_TICK_SIZE {
            print(measure_tick(&arena, size, &select(&ENGINES, &args)));
        }
        if cases.contains(&"split") && size <= MAX_WHOLE_TICK_SIZE {
            print(measure_split(size, &select(&ENGINES, &args))?);
        }
    }
    if cases.contains(&"run") {
        measure_whole_runs(&content)?.print(as_json);
    }
    if cases.contains(&"growth") {
        print(floor_growth::measure(&content)?);
    }
    Ok(())
}

/// The choices that the arguments name, or all choices if they name none.
fn select(choices: &[&'static str], args: &[String]) -> Vec<&'static str> {
    let named: Vec<_> =
        choices.iter().copied().filter(|choice| args.iter().any(|arg| arg == choice)).collect();
    if named.is_empty() { choices.to_vec() } else { named }
}

/// Measures each engine's time for one bullet in one tick, and compares the other engines with Ashroot.
fn measure_storm(arena: &Arena, size: usize, engine_names: &[&'static str]) -> Vec<Measurement> {
    let mut engines = Vec::new();
    for &name in engine_names {
        let engine: Box<dyn Engine> = match name {
            "ashroot" => Box::new(PoolStorm::new(arena)),
            "hecs" => Box::new(HecsStorm::new(arena)),
            "rapier3d" if size > MAX_RAPIER_SIZE => continue,
            "rapier3d" => Box::new(RapierStorm::new(arena)),
            "memory" => Box::new(MemoryBaseline::default()),
            _ => continue,
        };
        engines.push((name, engine));
    }
    measure_engines("storm", size, engines)
}

/// Measures Ashroot's whole tick for one bullet, beside the bare step of `hecs`.
fn measure_tick(arena: &Arena, size: usize, engine_names: &[&'static str]) -> Vec<Measurement> {
    let mut engines: Vec<(&str, Box<dyn Engine>)> =
        vec![("ashroot", Box::new(WholeTick::new(arena))), ("hecs", Box::new(HecsStorm::new(arena)))];
    engines.retain(|(name, _)| engine_names.contains(name));
    measure_engines("tick", size, engines)
}

/// Measures the time for one bullet in one tick of patterns that split, beside the `bulletml` crate.
fn measure_split(size: usize, engine_names: &[&'static str]) -> Result<Vec<Measurement>, Box<dyn Error>> {
    let mut engines: Vec<(&str, Box<dyn Engine>)> =
        vec![("ashroot", Box::new(PoolSplit::new()?)), ("bulletml", Box::new(BulletMlSplit::new()?))];
    engines.retain(|(name, _)| engine_names.contains(name));
    Ok(measure_engines("split", size, engines))
}

/// Measures the time for one tick of the bot's runs, which includes generating their floors.
fn measure_whole_runs(content: &Arc<Content>) -> Result<Measurement, Box<dyn Error>> {
    let start = Instant::now();
    let mut ticks = 0;
    for seed in (1..=RUN_COUNT).map(Seed) {
        let mut run = Run::new(content.clone(), RunSetup::new(seed, "classic", "normal"))?;
        Bot::new(Skill::Expert, seed).play(&mut run, Ticks(u32::MAX));
        ticks += run.world().now.0 as usize;
    }
    let ns_per_item = start.elapsed().as_nanos() as f64 / ticks as f64;
    let note = format!("{RUN_COUNT} runs at {:.0} times real time", f64::from(DT) * 1e9 / ns_per_item);
    Ok(Measurement { case: "run", engine: "ashroot", size: ticks, ns_per_item, note })
}
