//! The colours that a realm gives to its scenery.

use super::color::{DrawColor, SurfaceType};
use ashroot_content::{Cliffs, Look, PitFill, Undergrowth};

/// The height of the water or the lava in a pit.
pub(crate) const PIT_FILL_HEIGHT: f32 = -0.9;
const WATER: DrawColor = DrawColor::new(28, 66, 76);
const LAVA: DrawColor = DrawColor::new(214, 78, 20);

/// A realm's colours, and how much grows in it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub stone: DrawColor,
    pub turf: DrawColor,
    pub earth: DrawColor,
    pub rune: DrawColor,
    pub undergrowth: Undergrowth,
    /// The surface of what fills the pits, if anything does.
    pub pit_fill: Option<DrawColor>,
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
            pit_fill: match look.pits {
                PitFill::Nothing => None,
                PitFill::Water => Some(WATER.with_surface(SurfaceType::Water)),
                PitFill::Lava => Some(LAVA.glowing(0.7).with_surface(SurfaceType::Lava)),
            },
        }
    }
}
