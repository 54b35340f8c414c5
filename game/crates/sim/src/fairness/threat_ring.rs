//! The threat ring round a player's crosshair, which shows what is coming from outside their view.
//! These are only its data: `systems/warnings.rs` fills them in, and the HUD draws them.

use ashroot_core::{
    math::{Vec3, heading},
    time::Ticks,
};
use serde::{Deserialize, Serialize};

/// How far ahead the ring looks.
pub const LOOKAHEAD_SECONDS: f32 = 1.0;
/// However many bullets there are, each sector of the ring has one mark of each kind: the most urgent.
const SECTORS: usize = 16;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ThreatRing {
    /// For each sector: a hit and a near miss of each elevation.
    threats: [[Option<ThreatMark>; 6]; SECTORS],
    wind_ups: Vec<WindUpMark>,
}

/// The mark of a threat that is out of view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ThreatMark {
    /// The threat's bearing from the player, in the world.
    pub yaw: f32,
    pub elevation: Elevation,
    /// Seconds until the threat arrives.
    pub seconds: f32,
    /// Whether it hits a player who keeps going. Otherwise a stop or a swerve could lead into it.
    pub will_hit: bool,
    /// How long the player has had to notice it.
    pub shown: Ticks,
    /// False for a hazard, a bomb or a special attack.
    pub is_bullet: bool,
    /// Whether it is a bullet that no dash passes.
    pub is_heavy: bool,
}

/// The height that a threat comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Elevation {
    /// At the height of the body.
    Level,
    /// Low enough to jump over.
    Low,
    /// From well above the head.
    Above,
}

/// The mark of an enemy that is out of view and attacking.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WindUpMark {
    pub yaw: f32,
    /// From 0 to 1 over the wind-up, and 1 while the enemy fires.
    pub progress: f32,
}

impl ThreatRing {
    /// There are 96 at most.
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
        self.offer(heading(mark.yaw), mark.elevation, mark.will_hit, mark.seconds, || mark);
    }

    /// Adds the mark of a threat in some direction if it is the most urgent of its kind there, and only then makes it.
    #[inline]
    pub(crate) fn offer(
        &mut self,
        direction: Vec3,
        elevation: Elevation,
        will_hit: bool,
        seconds: f32,
        mark: impl FnOnce() -> ThreatMark,
    ) {
        let slot = &mut self.threats[sector_of(direction)][usize::from(!will_hit) * 3 + elevation as usize];
        if slot.as_ref().is_none_or(|other| seconds < other.seconds) {
            *slot = Some(mark());
        }
    }

    pub(crate) fn add_wind_up(&mut self, mark: WindUpMark) {
        self.wind_ups.push(mark);
    }
}

/// The sector whose middle is nearest to a direction. Sector 0 is at a yaw of half a turn. This runs for thousands of
/// bullets in a tick, so it compares slopes in place of taking an angle.
#[inline]
fn sector_of(direction: Vec3) -> usize {
    const BOUNDARY_TANGENTS: [f32; SECTORS / 4] = [0.198_912_37, 0.668_178_6, 1.496_605_8, 5.027_339_5];
    let passed = |tangent: f32| usize::from(direction.x.abs() > direction.z.abs() * tangent);
    let within_quarter: usize = BOUNDARY_TANGENTS.map(passed).iter().sum();
    let from_behind = if direction.z < 0.0 { within_quarter } else { SECTORS / 2 - within_quarter };
    (if direction.x < 0.0 { from_behind } else { SECTORS - from_behind }) % SECTORS
}
