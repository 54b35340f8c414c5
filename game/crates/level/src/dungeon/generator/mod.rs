//! The five ways of laying out a floor.
//!
//! Each makes attempts, which may fail. A floor takes the first that does not, and parameters are
//! sound if several succeed within a small part of the budget.

mod caves;
mod cells;
mod crawler;
mod grid;
mod halls;
mod hallways;
mod partition;
mod ravines;
mod trails;
mod walks;

pub use cells::Cell;

use super::{casting::Casting, layout::Layout};
use ashroot_content::Generator;
use ashroot_core::{
    ids::Depth,
    seed::{Rng, Seed},
};

/// How many attempts a floor gets, on every generator but the grid.
const ATTEMPTS: usize = 60;
/// So many successes must come within so many attempts. Then about one floor in a billion finds none.
const PROOF: (usize, usize) = (3, 9);

/// Why there is no layout, by the field of the realm that is to blame.
#[derive(Clone, Debug)]
pub(crate) enum Failure {
    Generator(String),
    Rooms(String),
}

/// The parameters of one floor, which should have about `extra_rooms` more than usual.
pub(super) fn sized_for(generator: &Generator, extra_rooms: i32, depth: Depth) -> Generator {
    // Where rooms are not counted, each is taken for a twelfth of the area.
    let stretch = (1.0 + extra_rooms as f32 / 12.0).max(0.5).sqrt();
    match generator {
        Generator::Grid(it) => Generator::Grid(grid::with_more(it, extra_rooms)),
        Generator::Crawler(it) => Generator::Crawler(crawler::with_more(it, extra_rooms)),
        Generator::Halls(it) => Generator::Halls(halls::stretched(it, stretch)),
        Generator::Trails(it) => Generator::Trails(trails::with_more(it, extra_rooms)),
        Generator::Caves(it) => Generator::Caves(caves::at(it, depth, stretch)),
    }
}

pub(super) fn lay_out(generator: &Generator, casting: &Casting, seed: Seed) -> Result<Layout, Failure> {
    let mut dice = seed.derive("layout", 0).rng();
    if let Generator::Grid(grid) = generator {
        let cells = grid::lay_out(grid, &mut dice).map_err(Failure::Generator)?;
        return cells.cast(casting.clone(), &mut seed.derive("scenes", 0).rng());
    }
    let mut outcome = attempt(generator, casting, &mut dice);
    for _ in 1..ATTEMPTS {
        outcome = outcome.or_else(|_| attempt(generator, casting, &mut dice));
    }
    outcome
}

/// Fails unless attempts succeed so often that no seed can be expected to run out of them.
pub(super) fn prove(generator: &Generator, casting: &Casting) -> Result<(), Failure> {
    if let Generator::Grid(grid) = generator {
        grid::prove(grid).map_err(Failure::Generator)?;
        return if casting.is_incomplete() { Ok(()) } else { casting.prove_cells().map_err(Failure::Rooms) };
    }
    let (mut dice, mut successes, mut failure) = (Seed(0).rng(), 0, None);
    for _ in (0..PROOF.1).filter(|_| !casting.is_incomplete()) {
        match attempt(generator, casting, &mut dice) {
            Ok(_) if successes + 1 == PROOF.0 => return Ok(()),
            Ok(_) => successes += 1,
            Err(cause) => failure = Some(cause),
        }
    }
    failure.map_or(Ok(()), Err)
}

fn attempt(generator: &Generator, casting: &Casting, dice: &mut Rng) -> Result<Layout, Failure> {
    let casting = casting.clone();
    match generator {
        Generator::Grid(it) => grid::lay_out(it, dice).map_err(Failure::Generator)?.cast(casting, dice),
        Generator::Crawler(it) => crawler::crawl(it, dice).map_err(Failure::Generator)?.cast(casting, dice),
        Generator::Halls(it) => halls::attempt(it, casting, dice),
        Generator::Trails(it) => trails::attempt(it, casting, dice),
        Generator::Caves(it) => caves::attempt(it, casting, dice),
    }
}
