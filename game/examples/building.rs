//! Times how long it takes to build a floor and a tree, meshes included. `scripts/bench` runs it.

use ashroot::{
    assets::{AssetLibrary, ContentFiles, capture_engine_log},
    manifest,
    preview::{add_plants, static_meshes},
};
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_level::dungeon::{FloorPlan, RunSetup};
use fyrox::scene::graph::Graph;
use std::{error::Error, hint::black_box, path::Path, sync::Arc, time::Instant};

const FLOOR_COUNT: u64 = 11;

fn main() -> Result<(), Box<dyn Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let as_json = args.iter().any(|arg| arg == "--json");
    let wants_all_cases = args.iter().all(|arg| arg == "--json");
    let wants = |case: &str| wants_all_cases || args.iter().any(|arg| arg == case);
    if !wants("floor") && !wants("tree") {
        return Ok(());
    }

    capture_engine_log();
    let files = ContentFiles::read(Path::new("data"))?;
    let library = AssetLibrary::load(&files, manifest())?;
    let content = &library.content;
    let mut floor_seconds = Vec::new();
    let mut tree_seconds = Vec::new();
    for seed in (1..=FLOOR_COUNT).map(Seed) {
        let start = Instant::now();
        let setup = RunSetup::new(seed, "classic", "normal");
        let floor = Arc::new(FloorPlan::new(content, &setup, Depth(0))?.generate()?);
        black_box(static_meshes(&library, &floor, content, true).collect::<Vec<_>>());
        floor_seconds.push(start.elapsed().as_secs_f64());
        for tree in floor.rooms.iter().flat_map(|room| &room.trees) {
            let mut graph = Graph::new();
            let start = Instant::now();
            let root = graph.get_root();
            add_plants(&mut graph, root, content, std::slice::from_ref(tree), &[]);
            tree_seconds.push(start.elapsed().as_secs_f64());
        }
    }
    for (case, seconds) in [("floor", floor_seconds), ("tree", tree_seconds)] {
        if wants(case) && !seconds.is_empty() {
            print_result(case, seconds, as_json);
        }
    }
    Ok(())
}

/// Prints a case's median and worst time, in the format of the benchmark package.
fn print_result(case: &str, mut seconds: Vec<f64>, as_json: bool) {
    seconds.sort_by(f64::total_cmp);
    let median = seconds[seconds.len() / 2];
    let worst = seconds[seconds.len() - 1];
    let note =
        format!("{:.2} ms, the median of {}; {:.2} at worst", median * 1e3, seconds.len(), worst * 1e3);
    let ns = median * 1e9;
    if as_json {
        println!(r#"{{"case":"{case}","engine":"ashroot","size":1,"ns_per_item":{ns:.0},"note":"{note}"}}"#);
    } else {
        println!("{case:<7}{:<9}{:>8}{ns:>13.2} ns each   {note}", "ashroot", 1);
    }
}
