//! Times the making of a floor and of a tree, meshes included. `scripts/bench` runs it.

use ashroot::{
    assets::{Data, Library, capture_engine_log},
    preview::{add_trees, room_meshes},
};
use ashroot_sim::{
    dungeon::{Depth, Plan, Setup},
    seed::Seed,
};
use fyrox::scene::graph::Graph;
use std::{error::Error, hint::black_box, path::Path, sync::Arc, time::Instant};

const FLOORS: u64 = 11;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let has = |word: &str| words.iter().any(|it| it == word);
    let wants = |case: &str| has(case) || words.iter().all(|word| word == "--json");
    capture_engine_log();
    let data = Data::read(Path::new("data"))?;
    let library = Library::load(&data, &data.engine(Default::default())?)?;
    let content = &library.content;
    let (mut floors, mut trees) = (Vec::new(), Vec::new());
    for seed in (1..=FLOORS).map(Seed).filter(|_| wants("floor") || wants("tree")) {
        let (start, setup) = (Instant::now(), Setup::new(seed, "classic", "normal"));
        let floor = Arc::new(Plan::new(content, &setup, Depth(0))?.generate()?);
        black_box(room_meshes(&library, &floor, content, true).collect::<Vec<_>>());
        floors.push(start.elapsed().as_secs_f64());
        for tree in floor.rooms.iter().flat_map(|room| room.trees.chunks(1)) {
            let (mut graph, start) = (Graph::new(), Instant::now());
            let root = graph.get_root();
            add_trees(&mut graph, root, content, tree);
            trees.push(start.elapsed().as_secs_f64());
        }
    }
    for (case, seconds) in [("floor", floors), ("tree", trees)] {
        if wants(case) && !seconds.is_empty() {
            print(case, seconds, has("--json"));
        }
    }
    Ok(())
}

/// In the format of the benchmark package.
fn print(case: &str, mut seconds: Vec<f64>, as_json: bool) {
    seconds.sort_by(f64::total_cmp);
    let (median, most) = (seconds[seconds.len() / 2], seconds[seconds.len() - 1]);
    let note = format!("{:.2} ms, the median of {}; {:.2} at worst", median * 1e3, seconds.len(), most * 1e3);
    let ns = median * 1e9;
    if as_json {
        println!(r#"{{"case":"{case}","engine":"ashroot","size":1,"ns_per_item":{ns:.0},"note":"{note}"}}"#);
    } else {
        println!("{case:<7}{:<9}{:>8}{ns:>13.2} ns each   {note}", "ashroot", 1);
    }
}
