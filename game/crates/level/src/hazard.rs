//! Hazards: ground that slows, burns, throws or robs, and traps that rise or patrol. They affect only players.

use ashroot_content::HazardEffect;
use ashroot_core::math::{Vec3, distance_to_segment_xz, distance_xz};
use serde::{Deserialize, Serialize};

/// How long spikes show their tips before they rise.
const TELEGRAPH_SECONDS: f32 = 0.7;
/// How long spikes take to rise or to sink.
const RISE_SECONDS: f32 = 0.1;
/// The fraction of their height that spikes show during the telegraph.
const TELEGRAPH_FRACTION: f32 = 0.22;
/// Spikes hurt once they have risen by more than this fraction of their height.
const DAMAGING_FRACTION: f32 = 0.6;

/// One hazard on a floor. It has no state: its position and its effect follow from the time alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hazard {
    /// The id of a file in `hazards/`.
    pub kind: String,
    /// Points on the ground. A patrolling hazard loops through them, and any other stays at the first.
    pub route: Vec<Vec3>,
    pub radius: f32,
    pub yaw: f32,
    /// The fraction of its cycle or its loop that the hazard has already done when the run starts.
    pub phase: f32,
}

impl Hazard {
    pub fn new(kind: &str, radius: f32, route: Vec<Vec3>) -> Self {
        Self { kind: kind.to_owned(), route, radius, yaw: 0.0, phase: 0.0 }
    }

    /// The hazard's position, `seconds` into the run.
    #[inline]
    pub fn position(&self, effect: HazardEffect, seconds: f32) -> Vec3 {
        let HazardEffect::Patrol { speed, .. } = effect else { return self.route[0] };
        let loop_length: f32 = self.segments().map(|[from, to]| distance_xz(from, to)).sum();
        let mut remaining = (seconds * speed + self.phase * loop_length) % loop_length.max(1e-3);
        for [from, to] in self.segments() {
            let length = distance_xz(from, to);
            if remaining < length {
                return from.lerp(&to, remaining / length);
            }
            remaining -= length;
        }
        self.route[0]
    }

    /// How far the hazard has risen, from 0 to 1. A hazard that never sinks is always at 1.
    #[inline]
    pub fn raised(&self, effect: HazardEffect, seconds: f32) -> f32 {
        let HazardEffect::Rise { down, up, .. } = effect else { return 1.0 };
        // A cycle starts when the spikes begin to sink.
        let cycle_time = (seconds + self.phase * (down + up)) % (down + up);
        let telegraph = if cycle_time > down - TELEGRAPH_SECONDS { TELEGRAPH_FRACTION } else { 0.0 };
        let sinking = 1.0 - cycle_time / RISE_SECONDS;
        let rising = ((cycle_time - down) / RISE_SECONDS).min(1.0);
        telegraph.max(sinking).max(rising)
    }

    /// Whether the hazard affects feet with a radius of `feet_radius`, `seconds` into the run.
    #[inline]
    pub fn touches(&self, effect: HazardEffect, seconds: f32, feet: Vec3, feet_radius: f32) -> bool {
        let position = self.position(effect, seconds);
        distance_xz(position, feet) < self.radius + feet_radius
            && (-0.5..effect.height()).contains(&(feet.y - position.y))
            && self.raised(effect, seconds) > DAMAGING_FRACTION
    }

    /// Metres from a point to the nearest ground that the hazard ever covers.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        let distances = self.segments().map(|[from, to]| distance_to_segment_xz(point, from, to));
        distances.fold(f32::MAX, f32::min) - self.radius
    }

    /// The straight segments of the route, including the one from the last point back to the first.
    pub fn segments(&self) -> impl Iterator<Item = [Vec3; 2]> {
        let next_points = self.route.iter().cycle().skip(1);
        self.route.iter().zip(next_points).map(|(&from, &to)| [from, to])
    }
}
