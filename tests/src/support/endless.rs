//! Endless runs whose floors are quick to generate and to play.

use super::content;
use ashroot_content::{Content, Generator};
use ashroot_core::seed::Seed;
use ashroot_level::dungeon::RunSetup;

/// Endless on small floors of Midgard, each with `rooms_per_depth` more rooms than the last.
pub fn small_endless(rooms_per_depth: u32) -> Content {
    let mut content = Content::clone(content());
    let mode = content.modes.get_mut("endless").unwrap();
    (mode.floors, mode.rooms_per_depth) = (vec!["midgard".into()], rooms_per_depth);
    let Generator::Grid(grid) = &mut content.realms.get_mut("midgard").unwrap().generator else {
        panic!("Midgard has no grid")
    };
    (grid.width, grid.height, grid.rooms, grid.secret_rooms) = (6, 6, 5, 0);
    content
}

pub fn endless() -> RunSetup {
    RunSetup::new(Seed(1), "endless", "normal")
}
