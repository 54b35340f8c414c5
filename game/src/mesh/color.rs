//! The colour type of everything that the game draws itself.

use ashroot_content::Rgb;
use ashroot_core::{math::Vec3, rng::Rng};

/// A colour, with how much it glows and what kind of surface it is on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct DrawColor {
    /// sRGB, with each channel from 0 to 1.
    pub rgb: Vec3,
    /// How much it shines by itself, from 0 to 1.
    pub glow: f32,
    pub surface: SurfaceType,
}

/// What a face is made of. The mesh shader knows these by number, and gives each its grain or its motion.
#[derive(Clone, Copy, Debug, PartialEq, strum_macros::VariantArray)]
pub(crate) enum SurfaceType {
    Plain = 0,
    Stone = 1,
    Soil = 2,
    Bark = 3,
    /// Leaves sway in the wind.
    Leaf = 4,
    Water = 5,
    Ice = 6,
    Lava = 7,
    /// A rune's glow pulses.
    Rune = 8,
}

impl SurfaceType {
    /// Ice counts too, since its shader is as slow.
    pub fn is_liquid(self) -> bool {
        matches!(self, Self::Water | Self::Ice | Self::Lava)
    }
}

impl DrawColor {
    pub const fn new(r: u8, g: u8, b: u8) -> Self {
        Self::from_rgb(Vec3::new(r as f32 / 255.0, g as f32 / 255.0, b as f32 / 255.0))
    }

    pub const fn from_rgb(rgb: Vec3) -> Self {
        Self { rgb, glow: 0.0, surface: SurfaceType::Plain }
    }

    pub fn with_surface(self, surface: SurfaceType) -> Self {
        Self { surface, ..self }
    }

    pub fn glowing(self, glow: f32) -> Self {
        Self { glow, ..self }
    }

    /// Multiplies the brightness by `factor`.
    pub fn shaded(self, factor: f32) -> Self {
        Self { rgb: self.rgb * factor, ..self }
    }

    /// Makes the colour lighter or darker at random, by at most the share `amount`.
    pub fn varied(self, rng: &mut Rng, amount: f32) -> Self {
        self.shaded(1.0 + rng.plus_minus(amount))
    }

    /// Blends towards `other` by a share that is clamped to between 0 and 1. The glow and the surface stay.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self { rgb: self.rgb.lerp(&other.rgb, share.clamp(0.0, 1.0)), ..self }
    }

    /// Red, green, blue and glow.
    pub fn to_bytes(self) -> [u8; 4] {
        [self.rgb.x, self.rgb.y, self.rgb.z, self.glow].map(|channel| (channel * 255.0).round() as u8)
    }
}

impl From<Rgb> for DrawColor {
    fn from(Rgb { r, g, b }: Rgb) -> Self {
        Self::new(r, g, b)
    }
}
