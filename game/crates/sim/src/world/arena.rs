//! The phase that the boss's room is in. `systems/arena.rs` changes it.

use ashroot_core::time::Ticks;
use serde::{Deserialize, Serialize};

/// Phase 0 is the time before and after the fight, and the boss's own phases are counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ArenaState {
    /// The phase that it is in until `changes_at`.
    pub from: u32,
    pub to: u32,
    pub changes_at: Ticks,
}

impl ArenaState {
    /// How long a change is announced for. The boss does nothing meanwhile.
    pub const WARNING_TIME: Ticks = Ticks(150);
    /// For this long before a change, the parts that it brings are on their way in.
    const ARRIVAL_TIME: Ticks = Ticks(75);

    pub fn phase_at(self, now: Ticks) -> u32 {
        if now < self.changes_at { self.from } else { self.to }
    }

    /// How much of their way the arriving parts have left so many seconds into the run: 0 once they are in place, and
    /// over 1 before they set out.
    pub fn way_left(self, run_seconds: f32) -> f32 {
        ((self.changes_at.seconds() - run_seconds) / Self::ARRIVAL_TIME.seconds()).max(0.0)
    }
}
