//! The levels of detail of the scenery, and the distances at which each is drawn.

use super::{color::DrawColor, flat_mesh::FlatMesh};
use ashroot_core::math::Vec3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Detail {
    Fine,
    /// Stones and blocks have no bevels, and grass has fewer blades.
    Medium,
    /// Leaves are fewer and larger, and twigs, grass and pebbles are gone.
    Coarse,
}

/// The levels of detail at which a face is drawn.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Details(pub u8);

/// The side of a square with the area of a coarse leaf, in metres.
const COARSE_LEAF_METRES: f32 = 0.6;

impl Detail {
    /// The width of what a level leaves out.
    fn error_metres(self) -> f32 {
        match self {
            Self::Fine => 0.0,
            Self::Medium => 0.07,
            Self::Coarse => 0.22,
        }
    }

    /// The lowest level that leaves out nothing wider than `metres`.
    pub fn for_error(metres: f32) -> Self {
        [Self::Coarse, Self::Medium]
            .into_iter()
            .find(|detail| detail.error_metres() <= metres)
            .unwrap_or(Self::Fine)
    }
}

impl Details {
    pub const FINE: Self = Self(0b001);
    pub const MEDIUM: Self = Self(0b010);
    pub const COARSE: Self = Self(0b100);
    pub const ABOVE_COARSE: Self = Self(0b011);
    pub const BELOW_FINE: Self = Self(0b110);
    pub const ALL: Self = Self(0b111);

    pub fn contains(self, detail: Detail) -> bool {
        self.0 >> detail as u8 & 1 == 1
    }
}

impl FlatMesh {
    /// Adds a four-cornered leaf. At the coarse level, one larger leaf has the area of several.
    pub(super) fn add_leaf(&mut self, corners: [Vec3; 4], color: DrawColor) {
        self.only_at(Details::ABOVE_COARSE, |mesh| mesh.add_face(&corners, color));
        let area = (corners[2] - corners[0]).cross(&(corners[3] - corners[1])).norm() / 2.0;
        self.pending_leaf_area += area;
        if area > 0.0 && self.pending_leaf_area >= COARSE_LEAF_METRES.powi(2) {
            let scale = (std::mem::take(&mut self.pending_leaf_area) / area).sqrt().min(4.0);
            let center = corners.iter().sum::<Vec3>() / 4.0;
            self.only_at(Details::COARSE, |mesh| {
                mesh.add_face(&corners.map(|corner| center.lerp(&corner, scale)), color)
            });
        }
    }
}
