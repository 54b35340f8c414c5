//! Chooses which lamps light the scenery. Runes, lava, wind-ups and shots all make lamps, but the shader has
//! room for only a few.

use crate::mesh::Lamp;
use ashroot_core::math::Vec3;

/// No lamp is lit beyond this many metres.
const MAX_DISTANCE: f32 = 45.0;
/// Distances are measured from this many metres ahead of the camera, so lamps in front count as nearer.
const LOOK_AHEAD_DISTANCE: f32 = 9.0;
/// A lamp dims over this many metres before it is dropped, so that none pops out.
const FADE_DISTANCE: f32 = 5.0;

/// Keeps the nearest `max_count` lamps at most, and dims those that are about to be dropped.
pub(super) fn keep_nearest(lamps: &mut Vec<Lamp>, camera_position: Vec3, forward: Vec3, max_count: usize) {
    // A lamp that reaches far counts as nearer.
    let distance =
        |lamp: &Lamp| (lamp.position - camera_position - forward * LOOK_AHEAD_DISTANCE).norm() - lamp.radius;
    lamps.retain(|lamp| distance(lamp) < MAX_DISTANCE);
    let cutoff = if lamps.len() > max_count {
        let (_, nearest_dropped, _) =
            lamps.select_nth_unstable_by(max_count, |a, b| distance(a).total_cmp(&distance(b)));
        distance(nearest_dropped)
    } else {
        MAX_DISTANCE
    };
    lamps.truncate(max_count);
    for lamp in lamps {
        lamp.color *= ((cutoff - distance(lamp)) / FADE_DISTANCE).clamp(0.0, 1.0);
    }
}
