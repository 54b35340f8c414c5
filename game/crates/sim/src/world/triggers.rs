//! Which of a floor's triggers have been hit or have fired.

use ashroot_core::time::Ticks;
use ashroot_level::dungeon::RoomId;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TriggerId {
    pub room: RoomId,
    /// An index into the triggers of the room's scene.
    pub index: usize,
}

/// A trigger that nothing has touched has no entry.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TriggerStates(Vec<TriggerState>);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct TriggerState {
    id: TriggerId,
    /// The hits that a breakable has taken.
    pub hits: u32,
    pub fired_at: Option<Ticks>,
}

impl TriggerStates {
    pub fn fired_at(&self, id: TriggerId) -> Option<Ticks> {
        self.0.iter().find(|state| state.id == id)?.fired_at
    }

    pub(crate) fn entry(&mut self, id: TriggerId) -> &mut TriggerState {
        let index = self.0.iter().position(|state| state.id == id).unwrap_or_else(|| {
            self.0.push(TriggerState { id, hits: 0, fired_at: None });
            self.0.len() - 1
        });
        &mut self.0[index]
    }
}
