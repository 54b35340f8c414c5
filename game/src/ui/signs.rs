//! The signs of the map. No two have the same shape, so that none is told by its colour alone.

use super::canvas::{Canvas, Point};
use crate::mesh::Tint;
use ashroot_sim::{
    dungeon::{Floor, Lock, RoomKind},
    loot::Item,
};
use fyrox::resource::texture::TextureResource;

pub(super) const PALE: Tint = Tint::new(240, 236, 220);
const GOLD: Tint = Tint::new(250, 208, 84);
const RED: Tint = Tint::new(255, 60, 110);
const BLUE: Tint = Tint::new(130, 220, 255);
const GREEN: Tint = Tint::new(120, 230, 130);
const DARK: Tint = Tint::new(14, 18, 22);

/// In the order of the legend, which has their doc comments.
#[derive(Clone, Copy, PartialEq, strum_macros::VariantArray, strum_macros::EnumMessage)]
pub(super) enum Sign {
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

impl Sign {
    pub fn of_room(kind: RoomKind) -> Option<Self> {
        Some(match kind {
            RoomKind::Treasure | RoomKind::Secret => Self::Treasure,
            RoomKind::Boss => Self::Boss,
            RoomKind::Altar => Self::Altar,
            RoomKind::Shop => Self::Shop,
            RoomKind::Challenge => Self::Challenge,
            _ => return None,
        })
    }

    /// Whether a floor can have it.
    pub fn is_on(self, floor: &Floor) -> bool {
        let has = |lock| floor.links.iter().any(|link| link.lock == lock);
        match self {
            Self::Altar | Self::Shop | Self::Challenge => {
                floor.rooms.iter().any(|room| Self::of_room(room.kind) == Some(self))
            }
            Self::Lock | Self::Key => has(Lock::Key),
            Self::Seal => has(Lock::Seal),
            Self::Rune => floor.count(&Item::Rune) > 0,
            Self::Chest => floor.containers().next().is_some(),
            _ => true,
        }
    }

    /// Over a dark rim. `metre` is in the units of the canvas, and a door that `is_turned` runs north and south.
    pub fn paint(self, canvas: &mut Canvas, at: Point, metre: f32, is_turned: bool) {
        let (tint, distance) = self.shape();
        for (tint, rim) in [(DARK, 1.0), (tint, 0.0)] {
            canvas.fill(at, 9.0 * metre, tint, |it| {
                (distance(if is_turned { it.yx() } else { it } / metre) - rim) * metre
            });
        }
    }

    pub fn picture(self) -> TextureResource {
        let mut canvas = Canvas::new(64);
        self.paint(&mut canvas, Point::zeros(), 0.15, false);
        canvas.into_texture()
    }

    /// With the metres from a point to it.
    fn shape(self) -> (Tint, fn(Point) -> f32) {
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
