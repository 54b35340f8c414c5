//! Occlusion culling: the skyline that walls and cliffs make, as it is seen from the camera.
//!
//! All that hides much in this game stands upright on the ground, so one height for each compass direction is enough.

use crate::mesh::{Bounds, Occluder};
use ashroot_core::math::{Vec3, angle_delta};
use fyrox::core::algebra::Vector2;
use std::{f32::consts::TAU, ops::RangeInclusive, sync::LazyLock};

const SECTOR_COUNT: usize = 256;
/// How far the middle of a wall may be from where its face is drawn, in metres.
const SLACK_METRES: f32 = 1.0;

static DIRECTIONS: LazyLock<[Vector2<f32>; SECTOR_COUNT]> = LazyLock::new(|| {
    std::array::from_fn(|sector| {
        let (sin, cos) = (sector as f32 * TAU / SECTOR_COUNT as f32).sin_cos();
        Vector2::new(cos, sin)
    })
});

pub(super) struct Horizon {
    eye: Vec3,
    /// The wall that looks highest in each direction.
    sectors: [Skyline; SECTOR_COUNT],
}

#[derive(Clone, Copy)]
struct Skyline {
    distance: f32,
    /// By how many metres a line of sight over the wall rises in each metre.
    slope: f32,
}

impl Horizon {
    pub fn new<'a>(eye: Vec3, occluders: impl Iterator<Item = &'a Occluder>) -> Self {
        let open = Skyline { distance: f32::INFINITY, slope: f32::NEG_INFINITY };
        let mut horizon = Self { eye, sectors: [open; SECTOR_COUNT] };
        occluders.for_each(|occluder| horizon.add(occluder));
        horizon
    }

    fn add(&mut self, occluder: &Occluder) {
        let ends = occluder.ends.map(|end| (end - self.eye).xz());
        let along = ends[1] - ends[0];
        // A camera that is inside a wall sees through it.
        let share = (-ends[0].dot(&along) / along.norm_squared().max(1e-6)).clamp(0.0, 1.0);
        if (ends[0] + along * share).norm() < SLACK_METRES / 2.0 {
            return;
        }
        let (first, last) = sector_span(&ends).into_inner();
        for sector in (first.ceil() as i32..=last.floor() as i32).map(wrapped) {
            let distance = ends[0].perp(&along) / DIRECTIONS[sector].perp(&along);
            let slope = (occluder.ends[0].y - self.eye.y) / distance;
            if distance > 0.0 && slope > self.sectors[sector].slope {
                self.sectors[sector] = Skyline { distance, slope };
            }
        }
    }

    /// Whether all of a box lies behind walls and under their tops.
    pub fn hides(&self, bounds: &Bounds) -> bool {
        let nearest = (bounds.nearest_point(self.eye) - self.eye).xz().norm();
        if nearest < SLACK_METRES {
            return false;
        }
        let (min, max) = (bounds.min - self.eye, bounds.max - self.eye);
        let corners = [min.xz(), max.xz(), Vector2::new(min.x, max.z), Vector2::new(max.x, min.z)];
        let furthest = corners.iter().map(Vector2::norm).fold(0.0, f32::max);
        let (first, last) = sector_span(&corners).into_inner();
        (first.floor() as i32..=last.ceil() as i32).map(wrapped).all(|sector| {
            let skyline = self.sectors[sector];
            // The box is further away in most directions than at its nearest point.
            let entry = entry_distance(min.xz(), max.xz(), DIRECTIONS[sector]).max(nearest);
            skyline.distance + SLACK_METRES < entry && skyline.slope >= (max.y / entry).max(max.y / furthest)
        })
    }
}

/// How far a ray from the origin goes before it has passed the near sides of a rectangle.
fn entry_distance(min: Vector2<f32>, max: Vector2<f32>, direction: Vector2<f32>) -> f32 {
    let along = |axis: usize| (min[axis] / direction[axis]).min(max[axis] / direction[axis]);
    along(0).max(along(1)).min(min.abs().sup(&max.abs()).norm())
}

/// The directions between which some points lie, in sectors. The points must not surround the origin.
fn sector_span(points: &[Vector2<f32>]) -> RangeInclusive<f32> {
    let angle = |point: &Vector2<f32>| point.y.atan2(point.x);
    let start = angle(&points[0]);
    let turns = points[1..].iter().map(|point| angle_delta(start, angle(point)));
    let (least, most) =
        turns.fold((0.0_f32, 0.0_f32), |(least, most), turn| (least.min(turn), most.max(turn)));
    let sectors = |turn: f32| (start + turn) / TAU * SECTOR_COUNT as f32;
    sectors(least)..=sectors(most)
}

fn wrapped(sector: i32) -> usize {
    sector.rem_euclid(SECTOR_COUNT as i32) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wall_hides_what_is_low_behind_it_but_not_what_its_doorway_shows() {
        let wall =
            |from: f32, to: f32| Occluder { ends: [Vec3::new(from, 5.0, 16.0), Vec3::new(to, 5.0, 16.0)] };
        let walls = [wall(-40.0, -2.0), wall(2.0, 40.0)];
        let is_hidden = |eye_height: f32, x: f32, z: f32, height: f32| {
            let bounds =
                Bounds { min: Vec3::new(x - 2.0, 0.0, z - 2.0), max: Vec3::new(x + 2.0, height, z + 2.0) };
            Horizon::new(Vec3::y() * eye_height, walls.iter()).hides(&bounds)
        };
        assert!(is_hidden(1.7, 12.0, 30.0, 5.0) && is_hidden(1.7, -12.0, 30.0, 5.0));
        assert!(!is_hidden(1.7, 0.0, 30.0, 1.0), "through the doorway");
        assert!(!is_hidden(1.7, 12.0, 30.0, 9.0), "over the wall");
        assert!(!is_hidden(1.7, 12.0, 10.0, 1.0), "before the wall");
        assert!(!is_hidden(1.7, 12.0, -30.0, 1.0), "on the other side");
        assert!(!is_hidden(14.0, 12.0, 30.0, 1.0), "from above");
    }
}
