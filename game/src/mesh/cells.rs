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
    /// The whole mesh, to cast its shadow with. A shadow takes three draws, which is too many for each cell.
    pub fn shadow_caster(&self) -> SurfaceResource {
        let casting: Vec<_> = self.faces().iter().copied().filter(|face| face.casts_shadow).collect();
        self.surface(&casting, Detail::Medium)
    }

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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mesh::DrawColor;

    #[test]
    fn each_lower_level_of_a_hedge_has_fewer_leaves_and_about_the_same_area() {
        let mut mesh = FlatMesh::for_scenery();
        for index in 0..2000 {
            let center = Vec3::new((index % 50) as f32, (index / 50) as f32, 0.0) * 0.1;
            let corners = [Vec3::x(), Vec3::y(), -Vec3::x(), -Vec3::y()].map(|corner| center + corner * 0.1);
            mesh.add_leaf(corners, DrawColor::new(0, 200, 0));
        }
        let leaves = |detail| mesh.faces().iter().filter(move |face| face.is_drawn_at(detail));
        let area = |detail| {
            let corners = leaves(detail).map(|&face| Vec::from_iter(mesh.corners(face)));
            corners.map(|corners| (corners[2] - corners[0]).norm_squared() / 2.0).sum::<f32>()
        };
        for detail in [Detail::Medium, Detail::Coarse] {
            assert!(leaves(detail).count() * 2 < leaves(Detail::Fine).count(), "{detail:?}");
            assert!((area(detail) / area(Detail::Fine) - 1.0).abs() < 0.05, "{detail:?}");
        }
        let cells = mesh.into_cells(Vec3::zeros());
        let triangles = |cell: &CellMesh| cell.levels[Detail::Fine as usize].data_ref().geometry_buffer.len();
        assert_eq!(cells.iter().map(triangles).sum::<usize>(), 4000);
    }
}
