//! Times the rules on one thread. `scripts/bench` runs it; docs/figures.md has the method.

mod dump;
mod growth;
mod peers;
mod storm;

use ashroot_bot::bot::{Bot, Skill};
use ashroot_content::Content;
use ashroot_level::dungeon::Setup;
use ashroot_sim::run::Run;
use ashroot_core::{seed::Seed, time::{DT, Ticks}};
use std::{error::Error, sync::Arc, time::Instant};
use storm::{Arena, Engine, Memory, Ours, WholeTick};

/// The last two need the game's meshes, and are timed by its example `building`.
const CASES: [&str; 6] = ["storm", "tick", "run", "growth", "floor", "tree"];
const ENGINES: [&str; 4] = ["ashroot", "hecs", "rapier3d", "memory"];
const SIZES: [&str; 3] = ["10000", "100000", "1000000"];
const RUNS: u64 = 6;

/// One measurement.
struct Line {
    case: &'static str,
    engine: &'static str,
    size: usize,
    ns_per_item: f64,
    note: String,
}

fn main() -> Result<(), Box<dyn Error>> {
    let (content, words) = dump::from_arguments()?;
    // Words narrow it down to some cases, engines or sizes.
    let wants = |name: &str, kind: &[&str]| {
        let mut named = words.iter().filter(|word| kind.contains(&word.as_str())).peekable();
        named.peek().is_none() || named.any(|word| word == name)
    };
    let print = |line: Line| line.print(words.iter().any(|word| word == "--json"));
    let arena = Arena::new(&content)?;
    for size in SIZES.into_iter().filter(|size| wants(size, &SIZES)) {
        let size = size.parse()?;
        let engine = |name: &'static str| {
            let engine: Box<dyn Engine> = match name {
                "ashroot" => Box::new(Ours::new(&arena)),
                "hecs" => Box::new(peers::Hecs::new(&arena)),
                "rapier3d" if size > 10_000 => return None,
                "rapier3d" => Box::new(peers::Rapier::new(&arena)),
                _ => Box::new(Memory::default()),
            };
            Some((name, engine))
        };
        let wanted = ENGINES.into_iter().filter(|name| wants("storm", &CASES) && wants(name, &ENGINES));
        let mut ours = None;
        for mut line in storm::time("storm", size, wanted.filter_map(engine).collect()) {
            line.note.extend(
                ours.map(|ours: f64| format!("; {:.1} times ashroot's time", line.ns_per_item / ours)),
            );
            ours = ours.or((line.engine == "ashroot").then_some(line.ns_per_item));
            print(line);
        }
        if wants("tick", &CASES) && size <= 100_000 {
            storm::time("tick", size, vec![("ashroot", Box::new(WholeTick::new(&arena)))])
                .into_iter()
                .for_each(print);
        }
    }
    if wants("run", &CASES) {
        print(whole_runs(&content)?);
    }
    if wants("growth", &CASES) {
        growth::time(&content)?.into_iter().for_each(print);
    }
    Ok(())
}

/// An item is a tick. Making the floors counts too.
fn whole_runs(content: &Arc<Content>) -> Result<Line, Box<dyn Error>> {
    let (start, mut ticks) = (Instant::now(), 0);
    for seed in (1..=RUNS).map(Seed) {
        let mut run = Run::new(content.clone(), Setup::new(seed, "classic", "normal"))?;
        Bot::new(Skill::Expert, seed).play(&mut run, Ticks(u32::MAX));
        ticks += run.state().now.0 as usize;
    }
    let ns_per_item = start.elapsed().as_nanos() as f64 / ticks as f64;
    let note = format!("{RUNS} runs at {:.0} times real time", f64::from(DT) * 1e9 / ns_per_item);
    Ok(Line { case: "run", engine: "ashroot", size: ticks, ns_per_item, note })
}

impl Line {
    fn print(&self, as_json: bool) {
        let Self { case, engine, size, ns_per_item, note } = self;
        if as_json {
            let line = serde_json::json!({
                "case": case, "engine": engine, "size": size, "ns_per_item": ns_per_item, "note": note,
            });
            println!("{line}");
        } else {
            println!("{case:<7}{engine:<9}{size:>8}{ns_per_item:>13.2} ns each   {note}");
        }
    }
}
