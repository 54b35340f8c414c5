//! Finds the place on a room's ground that a node stands on.

use crate::setup::GRID_METRES;
use ashroot_content::RoomTemplate;
use ashroot_core::{
    geometry::Solid,
    math::{Vec3, horizontal, up},
};
use ashroot_level::space::Solids;
use fyrox::core::math::aabb::AxisAlignedBoundingBox;

/// A node stands on whatever is lower than this, and so not on walls or lintels unless it is put there.
const MAX_GROUND_HEIGHT_METRES: f32 = 2.0;
const MIN_ROOF_HEIGHT_METRES: f32 = 8.0;
const MIN_ROOF_WIDTH_METRES: f32 = 10.0;
/// The pointer reaches this far.
const RAY_METRES: f32 = 300.0;

pub struct Ground {
    solids: Vec<Solid>,
}

impl Ground {
    pub fn of(room: &RoomTemplate) -> Self {
        // A roof is drawn only as its beams, and a click between them is meant for the floor.
        let is_roof = |solid: &&Solid| {
            let (min, max) = solid.bounds();
            min.y >= MIN_ROOF_HEIGHT_METRES && (max - min).xz().min() >= MIN_ROOF_WIDTH_METRES
        };
        Self { solids: room.solids.iter().filter(|solid| !is_roof(solid)).cloned().collect() }
    }

    /// Leaves out the solids within the box of the node that is being moved.
    pub fn without(mut self, own: AxisAlignedBoundingBox) -> Self {
        self.solids.retain(|solid| {
            let (min, max) = solid.bounds();
            !(min.add_scalar(0.2) >= own.min && max.add_scalar(-0.2) <= own.max)
        });
        self
    }

    /// The grid point nearest to `position`, on the highest solid that is low, or not much higher than `bottom`.
    pub fn under(&self, position: Vec3, bottom: f32) -> Vec3 {
        let max_height = (bottom + 0.5).max(MAX_GROUND_HEIGHT_METRES);
        let low_solids = self.solids.iter().filter(|solid| solid.bounds().1.y <= max_height);
        drop_onto(low_solids.cloned().collect(), position, max_height)
    }

    /// The grid point nearest to where a ray first meets a solid, or else the level of the floor.
    pub fn along(&self, from: Vec3, direction: Vec3) -> Option<Vec3> {
        let delta = direction.try_normalize(0.0)? * RAY_METRES;
        let on_floor = Some(from.y / -delta.y).filter(|fraction| (0.0..1.0).contains(fraction));
        let fraction = Solids::new(self.solids.clone()).without_doors().raycast(from, delta).or(on_floor)?;
        // A ray that meets the side of a wall stops short of it, so that the node stands at its foot.
        let point = from + delta * (fraction - GRID_METRES / RAY_METRES);
        Some(drop_onto(self.solids.clone(), point, point.y + GRID_METRES))
    }
}

fn drop_onto(solids: Vec<Solid>, position: Vec3, from_height: f32) -> Vec3 {
    let grid_point = horizontal(position).map(|metres| (metres / GRID_METRES).round() * GRID_METRES);
    let ray_length = from_height.max(0.0) + 4.0;
    let hit_fraction =
        Solids::new(solids).without_doors().raycast(grid_point + up(from_height), up(-ray_length));
    let height = hit_fraction.map_or(0.0, |fraction| from_height - ray_length * fraction);
    let height_in_whole_centimetres = (height * 100.0).round() / 100.0;
    grid_point + up(height_in_whole_centimetres)
}
