//! The levels of detail of the scenery, and how much each leaves out.

use super::{color::DrawColor, flat_mesh::FlatMesh};
use ashroot_core::math::Vec3;
use std::ops::RangeInclusive;
use strum::{EnumCount, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum_macros::EnumCount, strum_macros::VariantArray,
)]
pub(crate) enum Detail {
    Fine,
    /// Stones and blocks have no bevels, and grass has fewer blades.
    Medium,
    /// Leaves are fewer and larger, and twigs, grass and pebbles are gone.
    Coarse,
    /// Walls have no single stones, cliffs have two layers, and trees have only their boughs.
    Distant,
}

/// The levels of detail at which a face is drawn.
pub(super) type Details = RangeInclusive<Detail>;

/// For each level, the area of the leaves that have been added since it last got one.
pub(super) type PendingLeaves = [f32; Detail::COUNT];

impl Detail {
    /// The width of what a level leaves out.
    pub(super) fn error_metres(self) -> f32 {
        match self {
            Self::Fine => 0.0,
            Self::Medium => 0.07,
            Self::Coarse => 0.2,
            Self::Distant => 0.45,
        }
    }

    /// A face of fewer square metres would be under a pixel wherever the level is used, and is left out.
    pub(super) fn min_face_area(self) -> f32 {
        (self.error_metres() / 2.0).powi(2)
    }

    /// The lowest level that leaves out nothing wider than `metres`.
    pub fn for_error(metres: f32) -> Self {
        Self::VARIANTS.iter().copied().rfind(|detail| detail.error_metres() <= metres).unwrap_or(Self::Fine)
    }
}

impl FlatMesh {
    /// Adds a four-cornered leaf. At the lower levels, one larger leaf has the area of several.
    pub(super) fn add_leaf(&mut self, corners: [Vec3; 4], color: DrawColor) {
        const MAX_SCALE: f32 = 6.0;
        let area = ((corners[2] - corners[0]).cross(&(corners[3] - corners[1])).norm() / 2.0).max(1e-6);
        let center = corners.iter().sum::<Vec3>() / 4.0;
        for &detail in Detail::VARIANTS {
            let pending = &mut self.pending_leaves[detail as usize];
            *pending += area;
            if pending.sqrt() >= detail.error_metres() * 3.0 {
                let scale = (std::mem::take(pending) / area).sqrt().min(MAX_SCALE);
                self.only_at(detail..=detail, |mesh| {
                    mesh.add_face(&corners.map(|corner| center.lerp(&corner, scale)), color)
                });
            }
        }
    }
}
