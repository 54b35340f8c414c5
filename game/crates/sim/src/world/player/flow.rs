//! A player's beat, and their chain of shots that were fired on it.

use ashroot_content::{FlowTuning, augment::Attributes};
use ashroot_core::time::DT;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Flow {
    /// Beats since the run began.
    pub beat: u32,
    /// From 0, on a beat, to 1, on the next.
    pub phase: f32,
    /// How many shots in a row were fired on the beat.
    pub chain: u32,
    /// The last beat that added to the chain. Each beat can add only one shot.
    last_chained_beat: Option<u32>,
    /// Beats a minute above the tempo at rest.
    extra_tempo: f32,
    /// The beats since the last shot, up to 1.
    beats_since_shot: f32,
}

impl Flow {
    /// A chain ends when this many beats pass without a shot on the beat, so one beat may be left out.
    pub const CHAIN_TIMEOUT_BEATS: u32 = 2;

    /// Beats a minute.
    pub fn tempo(&self, tuning: &FlowTuning) -> f32 {
        tuning.tempo + self.extra_tempo
    }

    /// What multiplies the damage of a shot on the beat, with the chain as it stands.
    pub fn chain_multiplier(&self, tuning: &FlowTuning, attributes: &Attributes) -> f32 {
        1.0 + self.chain as f32 * tuning.bonus_per_link * attributes.flow
    }

    /// The beat that a shot would be on if it were fired now.
    pub fn beat_now(&self, tuning: &FlowTuning) -> Option<u32> {
        let seconds_off = self.phase.min(1.0 - self.phase) * 60.0 / self.tempo(tuning);
        (seconds_off <= tuning.window).then_some(self.nearest_beat())
    }

    /// Moves the tempo by one beat a minute at most, which is too little to throw anyone off it.
    pub(crate) fn approach_extra_tempo(&mut self, wanted: f32) {
        self.extra_tempo = wanted.max(self.extra_tempo - 1.0).min(self.extra_tempo + 1.0);
    }

    /// Moves on by one tick, and says whether a beat fell in it.
    pub(crate) fn advance(&mut self, tuning: &FlowTuning) -> bool {
        let beats = self.tempo(tuning) / 60.0 * DT;
        self.phase += beats;
        self.beats_since_shot = (self.beats_since_shot + beats).min(1.0);
        let is_beat = self.phase >= 1.0;
        if is_beat {
            self.phase -= 1.0;
            self.beat += 1;
        }
        if self.last_chained_beat.is_some_and(|last| self.nearest_beat() > last + Self::CHAIN_TIMEOUT_BEATS) {
            self.chain = 0;
        }
        is_beat
    }

    /// Counts a shot that was fired on `beat`, or off the beat, and returns what multiplies its damage.
    pub(crate) fn count_shot(
        &mut self,
        beat: Option<u32>,
        tuning: &FlowTuning,
        attributes: &Attributes,
    ) -> f32 {
        self.beats_since_shot = 0.0;
        if beat.is_some() && beat != self.last_chained_beat {
            self.last_chained_beat = beat;
            self.chain = (self.chain + 1).min(tuning.max_chain);
            self.chain_multiplier(tuning, attributes)
        } else {
            self.chain = 0;
            attributes.off_beat_damage_factor()
        }
    }

    /// Counts a shot of a player who has chosen the average bonus, and returns what multiplies its damage. Timing pays
    /// for one shot a beat, so shots that come quicker share that one's damage, unless they do more off the beat.
    pub(crate) fn count_untimed_shot(&mut self, tuning: &FlowTuning, attributes: &Attributes) -> f32 {
        self.chain = 0;
        let share = std::mem::take(&mut self.beats_since_shot);
        (share * (1.0 + tuning.auto_bonus * attributes.flow)).max(attributes.off_beat_damage_factor())
    }

    /// Says whether no shot has counted for the present beat yet, and has this one do so.
    pub(crate) fn claim_beat(&mut self) -> bool {
        self.last_chained_beat.replace(self.beat) != Some(self.beat)
    }

    fn nearest_beat(&self) -> u32 {
        if self.phase >= 0.5 { self.beat + 1 } else { self.beat }
    }
}
