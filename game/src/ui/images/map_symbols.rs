//! The symbols on the map. No two have the same shape, so that none is told apart by its color alone.

use super::icon_cache::Icon;
use ashroot_content::{Content, ItemEffect, RoomKind};
use ashroot_level::{
    dungeon::{Floor, Lock},
    loot::{Item, Offer},
};

/// The map's legend lists these in order. Each has an icon in `icons/map/`, and a message such as `map-symbol-Boss`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    strum_macros::VariantArray,
    strum_macros::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub(in crate::ui) enum MapSymbol {
    Boss,
    Exit,
    Treasure,
    Altar,
    Shop,
    Challenge,
    Lock,
    Key,
    Seal,
    Rune,
    Chest,
    Healing,
    Weapon,
    Item,
    Unexplored,
    // These two stand for shades of the ground.
    HighGround,
    Pit,
}

impl MapSymbol {
    pub fn icon(self) -> Icon {
        Icon::file("map", self.into())
    }

    pub fn for_room(kind: RoomKind) -> Option<Self> {
        match kind {
            RoomKind::Treasure | RoomKind::Secret => Some(Self::Treasure),
            RoomKind::Boss => Some(Self::Boss),
            RoomKind::Altar => Some(Self::Altar),
            RoomKind::Shop => Some(Self::Shop),
            RoomKind::Challenge => Some(Self::Challenge),
            RoomKind::Start | RoomKind::Combat => None,
        }
    }

    pub fn for_item(item: &Item, content: &Content) -> Option<Self> {
        match item {
            Item::Key => Some(Self::Key),
            Item::Rune => Some(Self::Rune),
            Item::Amber(_) | Item::Kind(_) => {
                let heals = matches!(content.items.get(item.name())?.effect, ItemEffect::Heal(_));
                Some(if heals { Self::Healing } else { Self::Item })
            }
        }
    }

    pub fn for_offer(offer: &Offer) -> Option<Self> {
        match offer {
            Offer::Health(_) => Some(Self::Healing),
            Offer::Weapon(_) => Some(Self::Weapon),
            Offer::Companion(_) => Some(Self::Item),
            Offer::Augment(_)
            | Offer::Relic(_)
            | Offer::Item(_)
            | Offer::RerollBane
            | Offer::RaiseRarity
            | Offer::Engrave
            | Offer::Challenge => None,
        }
    }

    pub fn can_appear_on(self, floor: &Floor) -> bool {
        let has_lock = |lock| floor.links.iter().any(|link| link.lock == lock);
        match self {
            Self::Altar | Self::Shop | Self::Challenge => {
                floor.rooms.iter().any(|room| Self::for_room(room.kind) == Some(self))
            }
            Self::Lock | Self::Key => has_lock(Lock::Key),
            Self::Seal => has_lock(Lock::Seal),
            Self::Rune => floor.count(&Item::Rune) > 0,
            Self::Chest => floor.containers().next().is_some(),
            Self::HighGround
            | Self::Pit
            | Self::Boss
            | Self::Exit
            | Self::Treasure
            | Self::Healing
            | Self::Weapon
            | Self::Item
            | Self::Unexplored => true,
        }
    }
}
