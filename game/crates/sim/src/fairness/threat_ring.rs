//! The threat ring round a player's crosshair, which shows what is coming from outside their view.
//! These are only its data: `systems/warnings.rs` fills them in, and the HUD draws them.

use ashroot_content::Height;
use ashroot_core::time::Ticks;
use serde::{Deserialize, Serialize};
use std::f32::consts::{PI, TAU};

/// How far ahead the ring looks.
pub const LOOKAHEAD_SECONDS: f32 = 1.0;
/// However many bullets there are, each sector of the ring has one mark of each kind: the most urgent.
const SECTORS: usize = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ThreatRing {
    /// For each sector: a high hit, a low hit, a high near miss and a low near miss.
    threats: [[Option<ThreatMark>; 4]; SECTORS],
    wind_ups: Vec<WindUpMark>,
}

/// The mark of a threat that is out of view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThreatMark {
    /// The threat's bearing from the player, in the world.
    pub yaw: f32,
    pub height: Height,
    /// Seconds until the threat arrives.
    pub seconds: f32,
    /// Whether it hits a player who keeps going. Otherwise a stop or a swerve could lead into it.
    pub will_hit: bool,
    /// How long the player has had to notice it.
    pub shown: Ticks,
    /// False for a hazard, a bomb or a special attack.
    pub is_bullet: bool,
}

/// The mark of an enemy that is out of view and attacking.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindUpMark {
    pub yaw: f32,
    /// From 0 to 1 over the wind-up, and 1 while the enemy fires.
    pub progress: f32,
}

impl ThreatRing {
    /// There are 64 at most.
    pub fn threats(&self) -> impl Iterator<Item = &ThreatMark> {
        self.threats.iter().flatten().flatten()
    }

    pub fn wind_ups(&self) -> &[WindUpMark] {
        &self.wind_ups
    }

    pub fn mark_count(&self) -> usize {
        self.threats().count() + self.wind_ups.len()
    }

    pub(crate) fn clear(&mut self) {
        self.threats = Default::default();
        self.wind_ups.clear();
    }

    pub(crate) fn add(&mut self, mark: ThreatMark) {
        let sector = ((mark.yaw + PI) / TAU * SECTORS as f32).round() as usize % SECTORS;
        let kind = match (mark.will_hit, mark.height) {
            (true, Height::Chest) => 0,
            (true, Height::Low) => 1,
            (false, Height::Chest) => 2,
            (false, Height::Low) => 3,
        };
        let slot = &mut self.threats[sector][kind];
        if slot.is_none_or(|other| mark.seconds < other.seconds) {
            *slot = Some(mark);
        }
    }

    pub(crate) fn add_wind_up(&mut self, mark: WindUpMark) {
        self.wind_ups.push(mark);
    }
}
