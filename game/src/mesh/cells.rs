//! Cuts a mesh of the scenery into cells, each of which is culled and given a level of detail by itself.

use super::{detail::Detail, flat_mesh::FlatMesh};
use ashroot_core::math::Vec3;
use fyrox::scene::mesh::surface::SurfaceResource;
use std::collections::BTreeMap;
use strum::{EnumCount, VariantArray};

/// Faces that reach higher than this many metres, such as the crowns of trees, can show over a room's wall. They
/// have cells of their own, so that what is under them can be culled.
const CANOPY_HEIGHT: f32 = 5.4;
/// The width of a cell, in metres. Each costs a draw, so those of the canopy, which are seldom hidden, are larger.
const GROUND_CELL_METRES: f32 = 12.0;
const CANOPY_CELL_METRES: f32 = 18.0;

/// A box whose edges follow the axes.
#[derive(Clone, Copy)]
pub(crate) struct Bounds {
    pub min: Vec3,
    pub max: Vec3,
}

pub(crate) struct CellMesh {
    pub bounds: Bounds,
    /// Whether its faces are water, ice or lava, which need a slower shader than the others.
    pub is_liquid: bool,
    /// One for each [`Detail`].
    pub levels: [SurfaceResource; Detail::COUNT],
}

impl Bounds {
    const EMPTY: Self =
        Self { min: Vec3::new(f32::MAX, f32::MAX, f32::MAX), max: Vec3::new(f32::MIN, f32::MIN, f32::MIN) };

    fn with_point(self, point: Vec3) -> Self {
        Self { min: self.min.inf(&point), max: self.max.sup(&point) }
    }

    pub fn nearest_point(&self, point: Vec3) -> Vec3 {
        point.sup(&self.min).inf(&self.max)
    }
}

impl FlatMesh {
    /// `center` lies in the middle of a cell of the ground.
    pub fn into_cells(self, center: Vec3) -> Vec<CellMesh> {
        let mut cells = BTreeMap::new();
        for &face in self.faces().iter().filter(|&&face| self.corners(face).len() > 2) {
            let own = self.corners(face).fold(Bounds::EMPTY, Bounds::with_point);
            let offset = ((own.min + own.max) / 2.0 - center).xz();
            let is_canopy = own.max.y > CANOPY_HEIGHT;
            let place = if is_canopy {
                offset / CANOPY_CELL_METRES
            } else {
                (offset / GROUND_CELL_METRES).add_scalar(0.5)
            };
            // One long face, such as the mortar of a wall, would stretch the bounds of a whole cell.
            let is_long = (own.max - own.min).xz().max() > GROUND_CELL_METRES / 2.0;
            let place = (!is_long).then(|| (is_canopy, place.x.floor() as i32, place.y.floor() as i32));
            let (bounds, faces) = cells
                .entry((place, self.color(face).surface.is_liquid()))
                .or_insert((Bounds::EMPTY, Vec::new()));
            *bounds = bounds.with_point(own.min).with_point(own.max);
            faces.push(face);
        }
        let meshes = cells.into_iter().map(|((_, is_liquid), (bounds, faces))| CellMesh {
            bounds,
            is_liquid,
            levels: std::array::from_fn(|level| self.surface(&faces, Detail::VARIANTS[level])),
        });
        meshes.collect()
    }
}
