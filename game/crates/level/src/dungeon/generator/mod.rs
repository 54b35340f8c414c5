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

use ashroot_core::{ids::Depth, seed::{Rng, Seed}};
use super::{casting::Casting, layout::Layout};
use ashroot_content::ron_text;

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

impl Generator {
    /// The parameters of one floor, which should have about `extra_rooms` more than usual.
    pub(super) fn sized_for(&self, extra_rooms: i32, depth: Depth) -> Self {
        // Where rooms are not counted, each is taken for a twelfth of the area.
        let stretch = (1.0 + extra_rooms as f32 / 12.0).max(0.5).sqrt();
        match self {
            Self::Grid(it) => Self::Grid(it.with_more(extra_rooms)),
            Self::Crawler(it) => Self::Crawler(it.with_more(extra_rooms)),
            Self::Halls(it) => Self::Halls(it.stretched(stretch)),
            Self::Trails(it) => Self::Trails(it.with_more(extra_rooms)),
            Self::Caves(it) => Self::Caves(it.at(depth, stretch)),
        }
    }

    pub(super) fn lay_out(&self, casting: &Casting, seed: Seed) -> Result<Layout, Failure> {
        let mut dice = seed.derive("layout", 0).rng();
        if let Self::Grid(grid) = self {
            let cells = grid.lay_out(&mut dice).map_err(Failure::Generator)?;
            return cells.cast(casting.clone(), &mut seed.derive("scenes", 0).rng());
        }
        let mut outcome = self.attempt(casting, &mut dice);
        for _ in 1..ATTEMPTS {
            outcome = outcome.or_else(|_| self.attempt(casting, &mut dice));
        }
        outcome
    }

    /// Fails unless attempts succeed so often that no seed can be expected to run out of them.
    pub(super) fn prove(&self, casting: &Casting) -> Result<(), Failure> {
        if let Self::Grid(grid) = self {
            grid.prove().map_err(Failure::Generator)?;
            return if casting.is_incomplete() {
                Ok(())
            } else {
                casting.prove_cells().map_err(Failure::Rooms)
            };
        }
        let (mut dice, mut successes, mut failure) = (Seed(0).rng(), 0, None);
        for _ in (0..PROOF.1).filter(|_| !casting.is_incomplete()) {
            match self.attempt(casting, &mut dice) {
                Ok(_) if successes + 1 == PROOF.0 => return Ok(()),
                Ok(_) => successes += 1,
                Err(cause) => failure = Some(cause),
            }
        }
        failure.map_or(Ok(()), Err)
    }

    fn attempt(&self, casting: &Casting, dice: &mut Rng) -> Result<Layout, Failure> {
        let casting = casting.clone();
        match self {
            Self::Grid(it) => it.lay_out(dice).map_err(Failure::Generator)?.cast(casting, dice),
            Self::Crawler(it) => it.crawl(dice).map_err(Failure::Generator)?.cast(casting, dice),
            Self::Halls(it) => it.attempt(casting, dice),
            Self::Trails(it) => it.attempt(casting, dice),
            Self::Caves(it) => it.attempt(casting, dice),
        }
    }
}
