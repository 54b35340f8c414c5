//! The symbols on the map. No two have the same shape, so that none is told apart by its color alone.

use super::canvas::{Canvas, Point};
use crate::mesh::DrawColor;
use ashroot_content::{Content, ItemEffect, RoomKind};
use ashroot_level::{
    dungeon::{Floor, Lock},
    loot::{Item, Offer},
};
use fyrox::resource::texture::TextureResource;

pub(super) const PALE: DrawColor = DrawColor::new(240, 236, 220);
const GOLD: DrawColor = DrawColor::new(250, 208, 84);
const RED: DrawColor = DrawColor::new(236, 60, 50);
const BLUE: DrawColor = DrawColor::new(130, 220, 255);
const GREEN: DrawColor = DrawColor::new(120, 230, 130);
const OUTLINE_COLOR: DrawColor = DrawColor::new(14, 18, 22);

/// The map's legend lists these in order, and shows their doc comments as its texts.
#[derive(Clone, Copy, PartialEq, strum_macros::VariantArray, strum_macros::EnumMessage)]
pub(in crate::ui) enum MapSymbol {
    /// The boss
    Boss,
    /// The way down
    Exit,
    /// Treasure
    Treasure,
    /// An altar
    Altar,
    /// Shop and forge
    Shop,
    /// A challenge
    Challenge,
    /// A locked door
    Lock,
    /// Its key
    Key,
    /// A sealed door
    Seal,
    /// A rune
    Rune,
    /// A chest
    Chest,
    /// Healing
    Healing,
    /// A weapon
    Weapon,
    /// An item
    Item,
}

impl MapSymbol {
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
            Self::Boss | Self::Exit | Self::Treasure | Self::Healing | Self::Weapon | Self::Item => true,
        }
    }

    /// Paints the symbol with a dark outline. `metre` is the length of a metre on the canvas. A door that
    /// `is_rotated` runs from north to south.
    pub(super) fn paint(self, canvas: &mut Canvas, position: Point, metre: f32, is_rotated: bool) {
        let (color, distance) = self.color_and_shape();
        for (color, outline_width) in [(OUTLINE_COLOR, 1.0), (color, 0.0)] {
            canvas.fill_around(position, 9.0 * metre, color, |offset| {
                let offset = if is_rotated { offset.yx() } else { offset };
                (distance(offset / metre) - outline_width) * metre
            });
        }
    }

    /// The symbol by itself, for the legend.
    pub fn texture(self) -> TextureResource {
        let mut canvas = Canvas::new(64);
        self.paint(&mut canvas, Point::zeros(), 0.15, false);
        canvas.into_texture()
    }

    /// The shape is a signed distance function, in metres.
    fn color_and_shape(self) -> (DrawColor, fn(Point) -> f32) {
        match self {
            Self::Boss => (RED, |p| ((p.x.abs() - p.y.abs()).abs() * 0.7 - 1.3).max(p.norm() - 6.0)),
            Self::Exit => (BLUE, |p| (p.norm() - 3.6).abs() - 1.0),
            Self::Treasure => (GOLD, |p| (p.x.abs() + p.y.abs() - 5.0) * 0.7),
            Self::Altar => (PALE, |p| (p.x.abs() * 0.87 + p.y * 0.5).max(-p.y) - 2.6),
            Self::Shop => (GREEN, |p| (p.amax() - 3.4).abs() - 1.1),
            Self::Challenge => (BLUE, |p| (p.norm() - 4.0 - 1.8 * (5.0 * p.x.atan2(-p.y)).cos()) * 0.7),
            Self::Lock => (GOLD, |p| (p.x.abs() - 4.2).max(p.y.abs() - 1.2)),
            Self::Key => (GOLD, |p| {
                ((p - Point::new(0.0, -2.0)).norm() - 2.2).min((p.x.abs() - 0.8).max(p.y.abs() - 4.5))
            }),
            Self::Seal => (RED, |p| (p.x.abs() - 4.2).max((p.y.abs() - 1.5).abs() - 0.8)),
            Self::Rune => (BLUE, |p| (p.x.abs() * 1.8 + p.y.abs() - 5.0) * 0.5),
            Self::Chest => (GOLD, |p| (p.x.abs() - 2.2).max(p.y.abs() - 1.8)),
            Self::Healing => (GREEN, |p| (p.abs().min() - 0.7).max(p.amax() - 2.2)),
            Self::Weapon => (BLUE, |p| (p.amax() - 2.4).max((p.x + 1.0).min(1.0 - p.y))),
            Self::Item => (PALE, |p| p.norm() - 1.3),
        }
    }
}
