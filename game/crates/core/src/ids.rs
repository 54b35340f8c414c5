//! The ids that tell the players, enemies, threats and floors of a run apart.

use serde::{Deserialize, Serialize};

/// A player's index in the world's list of players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PlayerId(pub u8);

/// Tells one enemy of a run from all others.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct EnemyId(pub u32);

/// Tells one threat of a run from all others. A threat is anything that can hurt a player: a bullet, a special
/// attack, a hazard or a bomb.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ThreatId(pub u32);

/// How many floors lie above a floor. The first floor of a run has depth 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Depth(pub u32);

impl PlayerId {
    /// The player whom every run has.
    pub const FIRST: Self = Self(0);

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}
