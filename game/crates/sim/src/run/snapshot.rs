//! A run between two ticks, as it is stored.

use super::{Event, Floors, Run, World};
use crate::{
    content::Content,
    dungeon::{Floor, RoomId, Setup},
    sight::Audit,
};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The edition of the rules. Raise it with any change after which the same content and inputs give another hash.
pub const RULES_VERSION: u32 = 2;

/// All of a run but its content and its floors.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    pub setup: Setup,
    pub state: World,
    trial_room: Option<String>,
    /// The bot reads them before the next tick.
    events: Vec<Event>,
    audit: Audit,
}

impl Snapshot {
    /// Fails, with what is amiss, if it refers to something that the content or the floors lack.
    pub fn check(&self, content: &Content, floors: &[Arc<Floor>]) -> Result<(), String> {
        let (Self { setup, state, .. }, lacks) = (self, |what| format!("a snapshot does not fit its {what}"));
        let floor = floors.iter().find(|floor| floor.depth == state.depth).ok_or(lacks("floors"))?;
        let has_room = |room: RoomId| room.0 < floor.rooms.len();
        let fits = [
            ("mode", content.modes.contains_key(&setup.mode)),
            ("difficulty", content.difficulties.contains_key(&setup.difficulty)),
            ("rooms", state.rooms.len() == floor.rooms.len()),
            ("rooms", has_room(state.room) && state.fight.is_none_or(has_room)),
            ("locks", state.unlocked.len() == floor.links.len()),
            ("chests", state.opened.len() == floor.containers().count()),
            ("stands", state.pedestals.len() == floor.pedestals().count()),
            ("wares", state.pedestals.iter().flat_map(|it| &it.offer).all(|ware| ware.is_in(content))),
            ("companion", state.companion.iter().all(|it| content.companions.contains_key(&it.kind))),
            ("bullets", state.bullets.is_whole()),
            (
                "enemies",
                state.enemies.iter().all(|enemy| {
                    content.enemies.get(&enemy.kind).is_some_and(|kind| enemy.phase < kind.phases.len())
                }),
            ),
        ];
        fits.into_iter().find(|(_, fits)| !fits).map_or(Ok(()), |(what, _)| Err(lacks(what)))
    }
}

impl Run {
    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            setup: self.setup.clone(),
            state: self.world.clone(),
            trial_room: self.trial_room.clone(),
            events: self.events.clone(),
            audit: self.audit.clone(),
        }
    }

    /// The run that a snapshot was taken of. One from a file must have passed [`Snapshot::check`].
    pub fn restore(snapshot: Snapshot, content: Arc<Content>, floors: Vec<Arc<Floor>>) -> Self {
        let Snapshot { setup, state, trial_room, events, audit } = snapshot;
        let floors = Floors::new(floors, content.modes[&setup.mode].endless && trial_room.is_none());
        let barriers = state.barriers(&floors[state.depth]);
        Self { content, setup, floors, barriers, trial_room, world: state, events, audit }
    }

    /// Makes it practice.
    pub fn unrank(&mut self) {
        self.world.unranked = true;
    }
}
