//! The pools of light round runes, lava, wind-ups and shots. The scenery's shader lights itself with the nearest few.

use crate::mesh::Lamp;
use ashroot_sim::math::Vec3;

/// Metres beyond which no lamp is lit.
const FURTHEST: f32 = 45.0;

/// Leaves `most` of them at most. Those that are about to lose their place are dimmed first, so that none pops.
pub(super) fn keep_nearest(lamps: &mut Vec<Lamp>, eye: Vec3, ahead: Vec3, most: usize) {
    // What is in front counts as nearer, and so does what is bright.
    let remoteness = |lamp: &Lamp| (lamp.at - eye - ahead * 9.0).norm() - lamp.reach;
    lamps.retain(|lamp| remoteness(lamp) < FURTHEST);
    let cut = match lamps.len() > most {
        true => {
            remoteness(lamps.select_nth_unstable_by(most, |a, b| remoteness(a).total_cmp(&remoteness(b))).1)
        }
        false => FURTHEST,
    };
    lamps.truncate(most);
    for lamp in lamps {
        lamp.light *= ((cut - remoteness(lamp)) / 5.0).clamp(0.0, 1.0);
    }
}
