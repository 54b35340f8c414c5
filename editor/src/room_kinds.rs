//! The kinds of room that the editor offers, and their names in its dropdowns.

use ashroot_content::RoomKind;
use std::collections::BTreeSet;

const OFFERED_KINDS: [RoomKind; 5] =
    [RoomKind::Start, RoomKind::Combat, RoomKind::Treasure, RoomKind::Altar, RoomKind::Boss];

pub fn room_kind_names() -> BTreeSet<String> {
    OFFERED_KINDS.iter().map(RoomKind::to_string).collect()
}

/// An unknown name gives a combat room.
pub fn parse_room_kind(name: &str) -> RoomKind {
    OFFERED_KINDS.into_iter().find(|kind| kind.to_string() == name).unwrap_or(RoomKind::Combat)
}
