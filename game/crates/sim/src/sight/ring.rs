//! The threat ring: what is coming from outside the view.

use crate::{bullet::Height, time::Ticks};
use serde::{Deserialize, Serialize};
use std::f32::consts::{PI, TAU};

/// Seconds ahead that the ring looks.
pub const LOOKAHEAD_SECONDS: f32 = 1.0;
/// However many bullets there are, each of these bearings has one mark of a kind: the most urgent.
const SECTORS: usize = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ThreatRing {
    /// By sector; then high hit, low hit, high near miss, low near miss.
    threats: [[Option<ThreatMark>; 4]; SECTORS],
    wind_ups: Vec<WindUpMark>,
}

/// A danger that is out of view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThreatMark {
    /// Its bearing from the player, in the world.
    pub yaw: f32,
    pub height: Height,
    /// Until it arrives.
    pub seconds: f32,
    /// Whether it hits a player who keeps going. Otherwise a stop or a swerve could lead into it.
    pub will_hit: bool,
    /// How long the player has had to notice it.
    pub shown: Ticks,
    /// Otherwise it is a hazard, a bomb or a menace.
    pub is_bullet: bool,
}

/// An enemy that is out of view and attacking.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindUpMark {
    pub yaw: f32,
    /// From 0 to 1 over the wind-up, and 1 while it fires.
    pub charge: f32,
}

impl ThreatRing {
    /// At most 64.
    pub fn threats(&self) -> impl Iterator<Item = &ThreatMark> {
        self.threats.iter().flatten().flatten()
    }

    pub fn wind_ups(&self) -> &[WindUpMark] {
        &self.wind_ups
    }

    /// How many threats and wind-ups it shows.
    pub fn mark_count(&self) -> usize {
        self.threats().count() + self.wind_ups.len()
    }

    pub(crate) fn clear(&mut self) {
        self.threats = Default::default();
        self.wind_ups.clear();
    }

    pub(crate) fn add(&mut self, threat: ThreatMark) {
        let sector = ((threat.yaw + PI) / TAU * SECTORS as f32).round() as usize % SECTORS;
        let kind = usize::from(threat.height == Height::Low) + 2 * usize::from(!threat.will_hit);
        let mark = &mut self.threats[sector][kind];
        if mark.is_none_or(|mark| threat.seconds < mark.seconds) {
            *mark = Some(threat);
        }
    }

    pub(crate) fn add_wind_up(&mut self, yaw: f32, charge: f32) {
        self.wind_ups.push(WindUpMark { yaw, charge });
    }
}
