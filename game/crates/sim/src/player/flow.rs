//! The beat, and the chain of shots begun on it.

use crate::{augment::Stats, content::FlowTuning, time::DT};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Flow {
    /// Beats since the run began.
    pub beat: u32,
    /// From 0, on a beat, to 1, on the next.
    pub phase: f32,
    /// Shots in a row begun on the beat.
    pub chain: u32,
    /// The beat of the last link. A beat gives only one.
    linked: Option<u32>,
    /// Beats a minute above the tempo at rest.
    #[serde(default, skip_serializing_if = "crate::math::is_zero")]
    haste: f32,
}

impl Flow {
    /// A chain ends when this many beats pass without a link. One beat may be left out.
    pub(crate) const CHAIN_TIMEOUT_BEATS: u32 = 2;

    /// Beats a minute.
    pub fn tempo(&self, tuning: &FlowTuning) -> f32 {
        tuning.tempo + self.haste
    }

    /// Call it on a beat. The tempo changes too slowly to throw anyone off it.
    pub(crate) fn quicken(&mut self, wanted: f32) {
        self.haste = wanted.clamp(self.haste - 1.0, self.haste + 1.0);
    }

    /// What multiplies a shot on the beat, with the chain as it stands.
    pub fn chain_multiplier(&self, tuning: &FlowTuning, stats: &Stats) -> f32 {
        1.0 + self.chain as f32 * tuning.bonus_per_link * stats.flow
    }

    /// The beat that a shot begun now would be on.
    pub(crate) fn beat_now(&self, tuning: &FlowTuning) -> Option<u32> {
        let seconds_off = self.phase.min(1.0 - self.phase) * 60.0 / self.tempo(tuning);
        (seconds_off <= tuning.window).then_some(self.nearest_beat())
    }

    /// Moves on one tick, and says whether a beat fell in it.
    pub(super) fn advance(&mut self, tuning: &FlowTuning) -> bool {
        self.phase += self.tempo(tuning) / 60.0 * DT;
        let struck = self.phase >= 1.0;
        if struck {
            self.phase -= 1.0;
            self.beat += 1;
        }
        if self.linked.is_some_and(|linked| self.nearest_beat() > linked + Self::CHAIN_TIMEOUT_BEATS) {
            self.chain = 0;
        }
        struck
    }

    /// Counts a shot that was begun on `beat` or off it, and returns what multiplies its damage.
    pub(super) fn shoot(&mut self, beat: Option<u32>, tuning: &FlowTuning, stats: &Stats) -> f32 {
        if beat.is_some() && beat != self.linked {
            self.linked = beat;
            self.chain = (self.chain + 1).min(tuning.max_chain);
            self.chain_multiplier(tuning, stats)
        } else {
            self.chain = 0;
            stats.off_beat()
        }
    }

    fn nearest_beat(&self) -> u32 {
        self.beat + u32::from(self.phase >= 0.5)
    }
}
