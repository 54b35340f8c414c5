//! Decides when the bot gives a run up as stuck. Between them, the three limits end a run of any content.

use crate::observation::Observation;
use ashroot_core::{
    ids::Depth,
    time::{TICK_RATE, Ticks},
};
use serde::{Deserialize, Serialize};

/// How long a run may go without [progress](ashroot_sim::world::Progress::last_progress).
const MAX_IDLE_TIME: Ticks = Ticks(2 * 60 * TICK_RATE);
/// How long a run may go without a room being cleared. A summoner's minions, for one, can be hurt for ever.
const MAX_ROOM_TIME: Ticks = Ticks(20 * 60 * TICK_RATE);
/// How many floors the bot plays. An endless mode might never kill it.
const MAX_FLOORS: u32 = 150;

/// A floor, and how many of its rooms are cleared.
type Milestone = (Depth, usize);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Watchdog {
    /// The floor on which the bot began to play.
    first_depth: Option<Depth>,
    /// The latest milestone, and when it was reached.
    last_milestone: Option<(Milestone, Ticks)>,
}

impl Watchdog {
    pub fn observe(&mut self, seen: Observation) {
        let milestone = (seen.depth(), seen.cleared_rooms().count());
        self.first_depth.get_or_insert(seen.depth());
        if self.last_milestone.is_none_or(|(last, _)| last != milestone) {
            self.last_milestone = Some((milestone, seen.now()));
        }
    }

    pub fn is_stuck(&self, seen: Observation) -> bool {
        seen.idle_time() >= MAX_IDLE_TIME
            || self
                .last_milestone
                .is_some_and(|(_, reached_at)| seen.now().since(reached_at) >= MAX_ROOM_TIME)
            || self.first_depth.is_some_and(|first| seen.depth().0.saturating_sub(first.0) >= MAX_FLOORS)
    }
}
