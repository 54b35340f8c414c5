//! Hazards: ground that slows, burns, throws or robs, and traps that rise or patrol. They touch only the player.

use ashroot_content::HazardEffect;
use ashroot_core::math::{Vec3, distance_to_segment_xz, distance_xz};
use serde::{Deserialize, Serialize};

/// Seconds for which spikes show their tips before they rise, and that they take to rise or sink.
const TELL: f32 = 0.7;
const THRUST: f32 = 0.1;
/// The share of their height that the tips are.
const TIPS: f32 = 0.22;

/// One hazard on a floor. Where it is and what it does follow from the time alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Hazard {
    /// The stem of its file in `hazards/`.
    pub kind: String,
    /// Its middle, on the ground. With more than one, it goes round them if it patrols.
    pub route: Vec<Vec3>,
    pub radius: f32,
    pub yaw: f32,
    /// The share of its cycle or its round that it is ahead by.
    pub phase: f32,
}

impl Hazard {
    pub fn new(kind: &str, radius: f32, route: Vec<Vec3>) -> Self {
        Self { kind: kind.to_owned(), route, radius, yaw: 0.0, phase: 0.0 }
    }

    /// Where it is, this many seconds into a run.
    pub fn position(&self, effect: HazardEffect, seconds: f32) -> Vec3 {
        let HazardEffect::Patrol { speed, .. } = effect else { return self.route[0] };
        let length: f32 = self.legs().map(|[from, to]| distance_xz(from, to)).sum();
        let mut left = (seconds * speed + self.phase * length) % length.max(1e-3);
        for [from, to] in self.legs() {
            if left < distance_xz(from, to) {
                return from.lerp(&to, left / distance_xz(from, to));
            }
            left -= distance_xz(from, to);
        }
        self.route[0]
    }

    /// How far it has risen, from 0 to 1. What does not rise is always up.
    pub fn raised(&self, effect: HazardEffect, seconds: f32) -> f32 {
        let HazardEffect::Rise { down, up, .. } = effect else { return 1.0 };
        let since = (seconds + self.phase * (down + up)) % (down + up);
        let tips = if since > down - TELL { TIPS } else { 0.0 };
        tips.max(1.0 - since / THRUST).max(((since - down) / THRUST).min(1.0))
    }

    /// Whether it acts on feet with this much reach round them, this many seconds into a run.
    pub fn touches(&self, effect: HazardEffect, seconds: f32, feet: Vec3, reach: f32) -> bool {
        let at = self.position(effect, seconds);
        distance_xz(at, feet) < self.radius + reach
            && (-0.5..effect.height()).contains(&(feet.y - at.y))
            && self.raised(effect, seconds) > 0.6
    }

    /// Metres from a point to the nearest ground that it ever covers.
    pub fn distance_to(&self, point: Vec3) -> f32 {
        let gaps = self.legs().map(|[from, to]| distance_to_segment_xz(point, from, to));
        gaps.fold(f32::MAX, f32::min) - self.radius
    }

    /// The stretches of its round.
    pub fn legs(&self) -> impl Iterator<Item = [Vec3; 2]> {
        self.route.iter().zip(self.route.iter().cycle().skip(1)).map(|(&from, &to)| [from, to])
    }
}
