//! What an exchange may depend on.

use crate::{
    content::prelude::*,
    run::{DamageKind, Run},
};

/// Something that is true of this run, or of earlier ones.
#[derive(
    Clone,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    EnumMessage,
)]
#[type_uuid(id = "f722b506-2896-4014-88ae-a6f4a65221cd")]
#[serde(deny_unknown_fields)]
pub enum DialogueCondition {
    /// The player has less than two fifths of their health.
    #[default]
    Wounded,
    /// The player has not been hit in this run.
    Untouched,
    /// A companion has joined them.
    Befriended,
    /// They hold this weapon.
    Holding(#[reflect(display_name = "Weapon", tag = "weapons")] String),
    /// They are in this realm.
    In(#[reflect(display_name = "Realm", tag = "realms")] String),
    /// This enemy has just killed them.
    KilledBy(#[reflect(display_name = "Enemy", tag = "enemies")] String),
    /// A hazard has.
    KilledByHazard,
    /// Their own bomb has.
    KilledByOwnBomb,
    /// This enemy ended their last run.
    LastKilledBy(#[reflect(display_name = "Enemy", tag = "enemies")] String),
    /// At least this many earlier runs have ended in death.
    Deaths(#[reflect(display_name = "Count", min_value = 1.0, max_value = 1000.0)] u32),
    /// An earlier run was won.
    HasWon,
}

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
