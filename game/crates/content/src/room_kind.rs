//! The purposes that a room can have on a floor.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum_macros::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum RoomKind {
    Start,
    Combat,
    Treasure,
    Boss,
    /// A room with three relics or augments, one of which can be bought with health.
    Altar,
    /// A treasure room behind a cracked wall.
    Secret,
    /// A room that sells things for amber, and has a forge.
    Shop,
    /// A fight for a relic, which begins only if the player asks for it.
    Challenge,
}

impl RoomKind {
    /// The kinds that a room list has entries for.
    pub const ALL: [Self; 4] = [Self::Start, Self::Combat, Self::Treasure, Self::Boss];
}
