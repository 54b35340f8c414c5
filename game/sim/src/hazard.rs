//! Hazards: ground that slows, burns, throws or robs, and traps that rise or patrol. They touch only the player.

use crate::{
    content::prelude::*,
    math::{Vec3, distance_xz, distance_to_segment_xz},
};

/// Seconds for which spikes show their tips before they rise, and that they take to rise or sink.
const TELL: f32 = 0.7;
const THRUST: f32 = 0.1;
/// The share of their height that the tips are.
const TIPS: f32 = 0.22;

/// A kind of hazard.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "6e2a9f41-0d7b-4c35-a8e6-2b5f9c1d4ebb")]
#[serde(deny_unknown_fields)]
pub struct HazardDef {
    /// Its model, built for a radius of 1 m and stretched to fit.
    #[reflect(tag = "prefabs")]
    pub prefab: String,
    /// Metres. A marker's scale multiplies it.
    #[reflect(min_value = 0.5, max_value = 6.0)]
    pub radius: f32,
    /// The colour of the ground that it covers.
    pub color: Rgb,
    /// How much that shines by itself.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub glow: f32,
    /// What it does.
    pub effect: HazardEffect,
}

/// What a hazard does to a player who touches it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Serialize,
    Deserialize,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    EnumMessage,
)]
#[type_uuid(id = "8d5c3b72-e1f9-4a06-b7d4-4c9e0a6f3dcc")]
#[serde(deny_unknown_fields)]
pub enum HazardEffect {
    /// Multiplies running speed. A dash is not slowed.
    Slow(#[reflect(display_name = "Share", min_value = 0.1, max_value = 1.0)] f32),
    /// Takes this much health each second.
    Burn(#[reflect(display_name = "Damage", min_value = 0.1, max_value = 100.0)] f32),
    /// Hurts while it is up. What is under a limb of its prefab rises and sinks.
    Rise {
        /// Health taken.
        #[reflect(min_value = 0.1, max_value = 100.0)]
        damage: f32,
        /// Seconds that it is down. In the last 0.7 its tips show.
        #[reflect(min_value = 1.0, max_value = 30.0)]
        down: f32,
        /// Seconds that it is up.
        #[reflect(min_value = 0.3, max_value = 30.0)]
        up: f32,
    },
    /// Goes round its waypoints, and hurts all the time.
    Patrol {
        /// Health taken.
        #[reflect(min_value = 0.1, max_value = 100.0)]
        damage: f32,
        /// Metres a second.
        #[reflect(min_value = 0.0, max_value = 8.0)]
        speed: f32,
    },
    /// Throws the player up, and the way it faces.
    Launch {
        /// Metres.
        #[reflect(min_value = 0.5, max_value = 4.0)]
        height: f32,
        /// Metres a second.
        #[reflect(min_value = 0.0, max_value = 20.0)]
        speed: f32,
    },
    /// Scatters what the player carries over the ground nearby.
    #[default]
    Snare,
}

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

impl Definition for HazardDef {
    const FOLDER: &'static str = "hazards";
}

impl HazardEffect {
    /// The health that one touch takes.
    pub fn damage(self) -> Option<f32> {
        match self {
            Self::Burn(damage) | Self::Rise { damage, .. } | Self::Patrol { damage, .. } => Some(damage),
            _ => None,
        }
    }

    /// Metres above the ground to which it reaches. Any can be jumped.
    fn height(self) -> f32 {
        if matches!(self, Self::Rise { .. } | Self::Patrol { .. }) { 0.7 } else { 0.15 }
    }
}

impl Hazard {
    pub(crate) fn new(kind: &str, radius: f32, route: Vec<Vec3>) -> Self {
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
