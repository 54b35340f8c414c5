//! Names an augment by how it is rolled, so that a flag can ask for it.

use ashroot_content::{
    Content,
    augment::{Augment, AugmentRoller},
};
use ashroot_core::{ids::Depth, seed::Seed};
use ashroot_level::dungeon::{FloorError, look_up};
use std::{fmt, str::FromStr};

/// All that decides an augment. As text it is `POOL:SEED` or `POOL:SEED:DEPTH`.
#[derive(Clone, Debug, PartialEq)]
pub struct AugmentSpec {
    pub pool: String,
    pub seed: Seed,
    pub depth: Depth,
}

impl AugmentSpec {
    /// The augment that `ashroot augments` gives for the same pool, seed and depth. The name of one of the pool's
    /// uniques, given as the seed, stands for that unique.
    pub fn augment(&self, content: &Content) -> Result<Augment, FloorError> {
        let pool = look_up(&content.pools, "augments", &self.pool)?;
        if let Some(unique) = pool.uniques.iter().find(|unique| unique.name.parse() == Ok(self.seed)) {
            return Ok(unique.roll(&mut self.seed.rng()));
        }
        AugmentRoller::new(pool, &content.stats)
            .roll(self.seed, self.depth)
            .ok_or_else(|| FloorError::EmptyPool(self.pool.clone()))
    }
}

impl FromStr for AugmentSpec {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const USAGE: &str = "expected POOL:SEED or POOL:SEED:DEPTH, such as default:7";
        let (pool, seed, depth) = match text.split(':').collect::<Vec<_>>()[..] {
            [pool, seed] => (pool, seed, "0"),
            [pool, seed, depth] => (pool, seed, depth),
            _ => return Err(USAGE),
        };
        let Ok(seed) = seed.parse();
        let depth = Depth(depth.parse().map_err(|_| USAGE)?);
        Ok(Self { pool: pool.to_owned(), seed, depth })
    }
}

impl fmt::Display for AugmentSpec {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", self.pool, self.seed, self.depth.0)
    }
}
