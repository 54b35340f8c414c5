//! The five generators that lay out a floor: `grid`, `crawler`, `halls`, `trails` and `caves`.
//!
//! A generator makes attempts, which may fail, and a floor takes the first layout that succeeds. Validation accepts
//! a realm's parameters only if several attempts succeed within a small part of `MAX_ATTEMPTS`.
//! A generator makes only a layout; `furnish` carves the rock and fills the rooms.
//!
//! The other files are parts of the generators: `cell_layout` and `room_shape` of `grid` and `crawler`,
//! `hall_grid` and `hall_links`
//! of `halls`, `trail_graph` and `winding` of `trails`, and `bsp` of `caves`.

mod bsp;
mod caves;
mod cell_layout;
mod crawler;
mod grid;
mod hall_grid;
mod hall_links;
mod halls;
mod room_shape;
mod trail_graph;
mod trails;
mod winding;

use super::{error::LayoutError, layout::Layout, room_picker::RoomPicker};
use ashroot_content::Generator;
use ashroot_core::{ids::Depth, rng::Rng, seed::Seed};
use room_shape::LargeRooms;

/// How many attempts a floor gets. The `grid` generator has a budget of its own.
const MAX_ATTEMPTS: usize = 60;
/// Validation wants this many successes within this many attempts. About one floor in a billion then has none.
const CHECK_SUCCESSES: usize = 3;
const CHECK_ATTEMPTS: usize = 9;

/// The parameters for one floor, which should have about `extra_rooms` more rooms than usual.
pub(super) fn scale(generator: &Generator, extra_rooms: i32, depth: Depth) -> Generator {
    // For a generator that fills an area and counts no rooms, a room is taken to be a twelfth of that area.
    let side_factor = (1.0 + extra_rooms as f32 / 12.0).max(0.5).sqrt();
    match generator {
        Generator::Grid(params) => Generator::Grid(grid::scale(params, extra_rooms)),
        Generator::Crawler(params) => Generator::Crawler(crawler::scale(params, extra_rooms)),
        Generator::Halls(params) => Generator::Halls(halls::scale(params, side_factor)),
        Generator::Trails(params) => Generator::Trails(trails::scale(params, extra_rooms)),
        Generator::Caves(params) => Generator::Caves(caves::scale(params, depth, side_factor)),
    }
}

/// The layout of the first attempt that succeeds, or else the error of the last.
pub(super) fn lay_out(generator: &Generator, picker: &RoomPicker, seed: Seed) -> Result<Layout, LayoutError> {
    let mut rng = seed.derive("layout", 0).rng();
    if let Generator::Grid(params) = generator {
        let cells = grid::generate(params, &large_rooms(params.large_rooms, picker), &mut rng)?;
        return cells.into_layout(picker.clone(), &mut seed.derive("scenes", 0).rng());
    }
    for _ in 1..MAX_ATTEMPTS {
        if let Ok(layout) = attempt(generator, picker, &mut rng) {
            return Ok(layout);
        }
    }
    attempt(generator, picker, &mut rng)
}

/// Fails unless attempts succeed so often that no seed can be expected to run out of them.
pub(super) fn check_reliable(generator: &Generator, picker: &RoomPicker) -> Result<(), LayoutError> {
    if let Generator::Grid(params) = generator {
        grid::check_reliable(params, &large_rooms(params.large_rooms, picker))?;
        return if picker.is_incomplete() { Ok(()) } else { picker.check_grid_scenes() };
    }
    if picker.is_incomplete() {
        return Ok(());
    }
    let mut rng = Seed(0).rng();
    let mut successes = 0;
    let mut result = Ok(());
    for _ in 0..CHECK_ATTEMPTS {
        match attempt(generator, picker, &mut rng) {
            Ok(_) => successes += 1,
            Err(error) => result = Err(error),
        }
        if successes == CHECK_SUCCESSES {
            return Ok(());
        }
    }
    result
}

fn attempt(generator: &Generator, picker: &RoomPicker, rng: &mut Rng) -> Result<Layout, LayoutError> {
    // Each attempt starts with all scenes unused.
    let picker = picker.clone();
    match generator {
        Generator::Grid(params) => {
            grid::generate(params, &large_rooms(params.large_rooms, &picker), rng)?.into_layout(picker, rng)
        }
        Generator::Crawler(params) => {
            crawler::generate(params, &large_rooms(params.large_rooms, &picker), rng)?
                .into_layout(picker, rng)
        }
        Generator::Halls(params) => halls::generate(params, picker, rng),
        Generator::Trails(params) => trails::generate(params, picker, rng),
        Generator::Caves(params) => caves::generate(params, picker, rng),
    }
}

fn large_rooms(chance: f32, picker: &RoomPicker) -> LargeRooms {
    LargeRooms { chance, cell_counts: picker.large_cell_counts() }
}
