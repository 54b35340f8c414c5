//! Corridors that wind, by additive synthesis, and never meet.

use crate::dungeon::layout::PORCH;
use ashroot_content::Winding;
use ashroot_core::{
    math::{Vec3, distance_xz, normalize_or_zero, right_of},
    seed::Rng,
};
use std::{collections::BTreeMap, f32::consts::TAU};

/// Metres of rock left between two corridors, at the least.
const BETWEEN: f32 = 3.0;
/// Metres along the side of the squares that points are filed in; no less than a width and `BETWEEN`.
const BUCKET: f32 = 12.0;
/// Shares of its swing at which a corridor is tried, before it stays straight.
const SWINGS: [f32; 4] = [1.0, 0.7, 0.45, 0.2];

/// A path for each line. `room_gap` says how many metres a point is outside the nearest room.
///
/// The straight lines keep apart by themselves. Each in turn is bent as far as it can be
/// without coming near a room or any other, bent or not.
pub(super) fn bend(
    winding: &Winding,
    lines: &[[Vec3; 2]],
    width: f32,
    room_gap: impl Fn(Vec3) -> f32,
    dice: &mut Rng,
) -> Vec<Vec<Vec3>> {
    let bucket = |point: Vec3| [point.x, point.z].map(|metres| (metres / BUCKET).floor() as i32);
    let mut filed = BTreeMap::<[i32; 2], Vec<(usize, Vec3)>>::new();
    let file = |filed: &mut BTreeMap<_, Vec<_>>, index: usize, path: &[Vec3]| {
        path.iter().for_each(|&point| filed.entry(bucket(point)).or_default().push((index, point)));
    };
    let mut paths: Vec<Vec<Vec3>> = lines.iter().map(|&line| path(winding, line, &[], 0.0)).collect();
    paths.iter().enumerate().for_each(|(index, path)| file(&mut filed, index, path));
    for (index, &line) in lines.iter().enumerate() {
        let is_clear = |&point: &Vec3| {
            let [x, z] = bucket(point);
            let near = (0..9).filter_map(|n| filed.get(&[x + n % 3 - 1, z + n / 3 - 1])).flatten();
            room_gap(point) > PORCH - 0.5
                && near
                    .filter(|other| other.0 != index)
                    .all(|other| distance_xz(other.1, point) > width + BETWEEN)
        };
        let factors: Vec<f32> = (0..winding.waves).map(|_| dice.plus_minus(1.0)).collect();
        let mut bent = SWINGS.iter().map(|&swing| path(winding, line, &factors, swing));
        if let Some(path) = bent.find(|path| path.iter().all(is_clear)) {
            file(&mut filed, index, &path);
            paths[index] = path;
        }
    }
    paths
}

/// Points at most about a metre apart.
fn path(winding: &Winding, [from, to]: [Vec3; 2], factors: &[f32], swing: f32) -> Vec<Vec3> {
    let sum = |share: f32| {
        let (mut most, mut cycles, mut sum) = (winding.amplitude * swing, winding.frequency, 0.0);
        for factor in factors {
            sum += most * factor * libm::sinf(TAU * cycles * share);
            (most, cycles) = (most * winding.falloff, cycles * winding.ratio);
        }
        sum
    };
    let (steps, across, last) =
        (distance_xz(from, to).ceil().max(1.0), right_of(normalize_or_zero(to - from)), sum(1.0));
    let mut path = vec![from];
    for share in (1..=steps as u32).map(|step| step as f32 / steps) {
        // A wave of no whole number of cycles would miss the far doorway, so its last value is spread out.
        // The ends are eased, so that the corridor leaves each porch straight on.
        let eased = (share.min(1.0 - share) * steps / 5.0).min(1.0);
        let (before, next) =
            (path[path.len() - 1], from.lerp(&to, share) + across * (sum(share) - last * share) * eased);
        let pieces = distance_xz(before, next).round().max(1.0);
        path.extend((1..=pieces as u32).map(|piece| before.lerp(&next, piece as f32 / pieces)));
    }
    path
}
