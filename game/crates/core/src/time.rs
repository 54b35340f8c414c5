//! Game time, which passes in whole ticks.

use serde::{Deserialize, Serialize};

/// The number of ticks in a second.
pub const TICK_RATE: u32 = 60;
/// The length of a tick in seconds.
pub const DT: f32 = 1.0 / TICK_RATE as f32;

/// A moment of a run, or a length of time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    #[inline]
    pub fn from_seconds(seconds: f32) -> Self {
        Self((seconds * TICK_RATE as f32).round() as u32)
    }

    #[inline]
    pub fn seconds(self) -> f32 {
        self.0 as f32 * DT
    }

    /// Whether a timer has time left.
    #[inline]
    pub fn is_running(self) -> bool {
        self.0 > 0
    }

    /// Takes one tick off a timer, and says whether it has run out.
    #[inline]
    pub fn count_down(&mut self) -> bool {
        self.0 = self.0.saturating_sub(1);
        self.0 == 0
    }

    /// The time from `earlier` to this moment.
    #[inline]
    pub fn since(self, earlier: Self) -> Self {
        Self(self.0.saturating_sub(earlier.0))
    }
}

impl std::ops::Add for Ticks {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}
