//! Decides when the bot gives a run up as stuck. Between them, the three limits end a run of any content.

use ashroot_core::{
    ids::Depth,
    time::{TICK_RATE, Ticks},
};
use ashroot_sim::world::{RoomState, World};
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
    pub fn observe(&mut self, world: &World) {
        let level = &world.floor_state;
        let rooms_cleared = level.rooms.iter().filter(|room| **room == RoomState::Cleared).count();
        let milestone = (level.depth, rooms_cleared);
        self.first_depth.get_or_insert(level.depth);
        if self.last_milestone.is_none_or(|(last, _)| last != milestone) {
            self.last_milestone = Some((milestone, world.now));
        }
    }

    pub fn is_stuck(&self, world: &World) -> bool {
        world.now.since(world.progress.last_progress) >= MAX_IDLE_TIME
            || self.last_milestone.is_some_and(|(_, reached_at)| world.now.since(reached_at) >= MAX_ROOM_TIME)
            || self
                .first_depth
                .is_some_and(|first| world.floor_state.depth.0.saturating_sub(first.0) >= MAX_FLOORS)
    }
}
