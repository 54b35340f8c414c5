//! The colours that a realm gives to its scenery.

use super::color::{DrawColor, SurfaceType};
use ashroot_content::{Cliffs, Look, Undergrowth};

/// A realm's colours, and how much grows in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub stone: DrawColor,
    pub turf: DrawColor,
    pub earth: DrawColor,
    pub rune: DrawColor,
    pub undergrowth: Undergrowth,
}

impl Palette {
    pub fn from_look(look: &Look) -> Self {
        let stone_surface = if look.cliffs == Cliffs::Ice { SurfaceType::Ice } else { SurfaceType::Stone };
        Self {
            stone: DrawColor::from(look.stone).with_surface(stone_surface),
            turf: DrawColor::from(look.turf).with_surface(SurfaceType::Soil),
            earth: DrawColor::from(look.earth).with_surface(SurfaceType::Soil),
            rune: DrawColor::from(look.rune).glowing(1.0).with_surface(SurfaceType::Rune),
            undergrowth: look.undergrowth,
        }
    }
}
