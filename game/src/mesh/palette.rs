//! Colours of meshes.

use ashroot_sim::{
    content::{Cliffs, Look, Rgb, Undergrowth},
    math::Vec3,
    seed::Rng,
};

/// An sRGB colour, and how much it shines by itself. All from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tint {
    pub rgb: Vec3,
    pub glow: f32,
    pub stuff: Stuff,
}

/// What a face is made of. `facets.shader` knows these by number, and gives each its grain or its motion.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::VariantArray)]
pub(crate) enum Stuff {
    Plain = 0,
    Stone = 1,
    Soil = 2,
    Bark = 3,
    /// It sways in the wind.
    Leaf = 4,
    Water = 5,
    Ice = 6,
    Lava = 7,
    /// Its glow pulses.
    Rune = 8,
}

/// The colours that a realm gives to shapes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Palette {
    pub stone: Tint,
    pub turf: Tint,
    pub earth: Tint,
    pub rune: Tint,
    pub undergrowth: Undergrowth,
}

impl Tint {
    pub const fn new(r: u8, g: u8, b: u8) -> Self {
        Self::of(Vec3::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0))
    }

    pub const fn of(rgb: Vec3) -> Self {
        Self { rgb, glow: 0.0, stuff: Stuff::Plain }
    }

    pub fn made_of(self, stuff: Stuff) -> Self {
        Self { stuff, ..self }
    }

    pub fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    pub fn shaded(self, factor: f32) -> Self {
        Self { rgb: self.rgb * factor, ..self }
    }

    /// Lighter or darker at random, by at most the share `by`.
    pub fn varied(self, dice: &mut Rng, by: f32) -> Self {
        self.shaded(1.0 + dice.plus_minus(by))
    }

    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self { rgb: self.rgb.lerp(&other.rgb, share.clamp(0.0, 1.0)), ..self }
    }

    pub fn bytes(self) -> [u8; 4] {
        [self.rgb.x, self.rgb.y, self.rgb.z, self.glow].map(|channel| (channel * 255.0).round() as u8)
    }
}

impl From<Rgb> for Tint {
    fn from(Rgb { r, g, b }: Rgb) -> Self {
        Self::new(r, g, b)
    }
}

impl Palette {
    pub fn of(look: &Look) -> Self {
        let rune = Tint::from(look.rune).glowing(1.0).made_of(Stuff::Rune);
        Self {
            stone: Tint::from(look.stone).made_of(if look.cliffs == Cliffs::Ice {
                Stuff::Ice
            } else {
                Stuff::Stone
            }),
            turf: Tint::from(look.turf).made_of(Stuff::Soil),
            earth: Tint::from(look.earth).made_of(Stuff::Soil),
            rune,
            undergrowth: look.undergrowth,
        }
    }
}

/// Smooth patches from -1 to 1, a few units across.
pub(super) fn patches(p: Vec3) -> f32 {
    let wave = |a: f32, b: f32| (a + 1.7 * b.sin()).sin();
    0.6 * wave(p.x * 0.9 + p.y, p.z * 0.7) * wave(p.z * 1.1 - p.y * 0.6, p.x * 0.6)
        + 0.4 * wave(p.x * 2.1 - p.z * 1.3, p.z * 1.9 + p.y * 2.0)
}
