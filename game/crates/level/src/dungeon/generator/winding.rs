//! Bends the corridors of the `trails` generator by adding sine waves to them, without letting two of them meet.
//!
//! The straight corridors keep apart by themselves. Each in turn gets random waves, which are scaled down until the
//! corridor stays clear of the rooms and of every other corridor, in both its straight and its bent form.

use crate::dungeon::layout::APPROACH_LENGTH;
use ashroot_content::Winding;
use ashroot_core::{
    math::{Vec3, distance_xz, normalize_or_zero, right_of},
    rng::Rng,
};
use std::{collections::BTreeMap, f32::consts::TAU};

/// The least metres of rock between two corridors.
const MIN_ROCK_BETWEEN: f32 = 3.0;
/// Metres along the side of a bucket. It must be at least a corridor's width plus [`MIN_ROCK_BETWEEN`].
const BUCKET_SIZE: f32 = 12.0;
/// The fractions of the full amplitude that are tried for a corridor. If none fits, the corridor stays straight.
const AMPLITUDE_SCALES: [f32; 4] = [1.0, 0.7, 0.45, 0.2];
/// The waves fade in and out over about this many metres, so that a corridor meets its doorways straight on.
const FADE_LENGTH: f32 = 5.0;

/// The points of the corridors, each with its corridor's index, sorted into square buckets for quick look-ups.
#[derive(Default)]
struct CorridorPoints {
    buckets: BTreeMap<[i32; 2], Vec<(usize, Vec3)>>,
}

/// A winding path for each of `lines`. `distance_to_room` gives the metres by which a point is outside the nearest room.
pub(super) fn wind_corridors(
    params: &Winding,
    lines: &[[Vec3; 2]],
    width: f32,
    distance_to_room: impl Fn(Vec3) -> f32,
    rng: &mut Rng,
) -> Vec<Vec<Vec3>> {
    let mut paths: Vec<Vec<Vec3>> = lines.iter().map(|&line| wave_path(params, line, &[], 0.0)).collect();
    let mut points = CorridorPoints::default();
    for (corridor, path) in paths.iter().enumerate() {
        points.add(corridor, path);
    }
    for (corridor, &line) in lines.iter().enumerate() {
        let is_clear = |&point: &Vec3| {
            distance_to_room(point) > APPROACH_LENGTH - 0.5
                && points.is_clear_of_others(corridor, point, width + MIN_ROCK_BETWEEN)
        };
        let wave_factors: Vec<f32> = (0..params.waves).map(|_| rng.plus_minus(1.0)).collect();
        let mut candidates =
            AMPLITUDE_SCALES.iter().map(|&scale| wave_path(params, line, &wave_factors, scale));
        if let Some(path) = candidates.find(|path| path.iter().all(is_clear)) {
            points.add(corridor, &path);
            paths[corridor] = path;
        }
    }
    paths
}

/// A line with one sine wave added for each of `wave_factors`, as points that are at most about a metre apart.
fn wave_path(
    params: &Winding,
    [from, to]: [Vec3; 2],
    wave_factors: &[f32],
    amplitude_scale: f32,
) -> Vec<Vec3> {
    let wave_sum = |fraction: f32| {
        let mut amplitude = params.amplitude * amplitude_scale;
        let mut frequency = params.frequency;
        let mut sum = 0.0;
        for factor in wave_factors {
            sum += amplitude * factor * libm::sinf(TAU * frequency * fraction);
            amplitude *= params.falloff;
            frequency *= params.ratio;
        }
        sum
    };
    let steps = distance_xz(from, to).ceil().max(1.0);
    let sideways = right_of(normalize_or_zero(to - from));
    // A wave with no whole number of cycles would miss the far doorway, so that error is spread over the whole path.
    let end_error = wave_sum(1.0);
    let mut path = vec![from];
    for step in 1..=steps as u32 {
        let fraction = step as f32 / steps;
        let fade = (fraction.min(1.0 - fraction) * steps / FADE_LENGTH).min(1.0);
        let next = from.lerp(&to, fraction) + sideways * (wave_sum(fraction) - end_error * fraction) * fade;
        let previous = path[path.len() - 1];
        let pieces = distance_xz(previous, next).round().max(1.0);
        for piece in 1..=pieces as u32 {
            path.push(previous.lerp(&next, piece as f32 / pieces));
        }
    }
    path
}

impl CorridorPoints {
    fn add(&mut self, corridor: usize, path: &[Vec3]) {
        for &point in path {
            self.buckets.entry(bucket_of(point)).or_default().push((corridor, point));
        }
    }

    /// Whether every corridor but `corridor` is more than `min_distance` metres from `point`.
    fn is_clear_of_others(&self, corridor: usize, point: Vec3, min_distance: f32) -> bool {
        let [x, z] = bucket_of(point);
        let nearby_buckets = (z - 1..=z + 1).flat_map(|z| (x - 1..=x + 1).map(move |x| [x, z]));
        let mut nearby_points = nearby_buckets.filter_map(|bucket| self.buckets.get(&bucket)).flatten();
        nearby_points.all(|&(owner, other)| owner == corridor || distance_xz(other, point) > min_distance)
    }
}

fn bucket_of(point: Vec3) -> [i32; 2] {
    [point.x, point.z].map(|metres| (metres / BUCKET_SIZE).floor() as i32)
}
