//! When the bot gives a run up as stuck. Between them, the three limits end a run of any content.

use ashroot_core::{ids::Depth, time::{TICK_RATE, Ticks}};
use ashroot_sim::{world::RoomState, run::Run};
use serde::{Deserialize, Serialize};

/// How long a run may go without [progress](crate::run::Tally::last_progress).
const LONGEST_IDLE: Ticks = Ticks(2 * 60 * TICK_RATE);
/// How long it may go without a room cleared. A summoner's minions, for one, can be hurt for ever.
const LONGEST_ROOM: Ticks = Ticks(20 * 60 * TICK_RATE);
/// How many floors the bot plays. An endless mode need not ever kill it.
const MOST_FLOORS: u32 = 150;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Watchdog {
    /// Where the bot took the run up.
    first_depth: Option<Depth>,
    /// The floor and how many of its rooms were cleared, and since when.
    reached: Option<((Depth, usize), Ticks)>,
}

impl Watchdog {
    pub fn observe(&mut self, run: &Run) {
        let state = run.world();
        let place = (state.depth, state.rooms.iter().filter(|room| **room == RoomState::Cleared).count());
        self.first_depth.get_or_insert(state.depth);
        if self.reached.is_none_or(|(reached, _)| reached != place) {
            self.reached = Some((place, state.now));
        }
    }

    pub fn is_stuck(&self, run: &Run) -> bool {
        let state = run.world();
        state.now.since(state.stats.last_progress) >= LONGEST_IDLE
            || self.reached.is_some_and(|(_, since)| state.now.since(since) >= LONGEST_ROOM)
            || self.first_depth.is_some_and(|first| state.depth.0.saturating_sub(first.0) >= MOST_FLOORS)
    }
}
