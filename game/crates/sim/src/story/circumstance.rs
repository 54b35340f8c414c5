//! What an exchange may depend on.

use crate::{
    content::prelude::*,
    run::{DamageKind, Run},
};

/// What the story knows of earlier runs.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StoryHistory {
    pub deaths: u32,
    pub has_won: bool,
    /// As [`Killer::describe`](crate::run::Killer::describe) put it.
    pub last_killer: Option<String>,
    /// The [keys](super::Exchange::key) of what has been told, the longest ago first.
    pub heard: Vec<String>,
}

impl DialogueCondition {
    pub(super) fn holds(&self, run: &Run, past: &StoryHistory) -> bool {
        let (state, killer) = (run.world(), run.world().killer.as_ref());
        match self {
            Self::Wounded => state.player.health < 0.4 * state.player.stats.max_health,
            Self::Untouched => state.stats.hits == 0,
            Self::Befriended => state.companion.is_some(),
            Self::Holding(weapon) => run.weapon_id() == weapon,
            Self::In(realm) => run.floor().realm == *realm,
            Self::KilledBy(enemy) => killer.is_some_and(|killer| killer.source_id == *enemy),
            Self::KilledByHazard => killer.is_some_and(|killer| killer.kind == DamageKind::Hazard),
            Self::KilledByOwnBomb => killer.is_some_and(|killer| killer.kind == DamageKind::OwnBomb),
            Self::LastKilledBy(enemy) => (run.content().enemies.get(enemy).zip(past.last_killer.as_ref()))
                .is_some_and(|(kind, killer)| killer.starts_with(&format!("{}'s ", kind.title))),
            Self::Deaths(count) => past.deaths >= *count,
            Self::HasWon => past.has_won,
        }
    }
}
