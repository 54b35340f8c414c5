//! Firing on the beat. The bot does so when, with its timing, that does more damage than firing as fast as it can.

use super::{
    habits::Habits,
    skill::{PRESS_INTERVAL, Skill},
};
use crate::observation::Observation;
use ashroot_content::{FireMode, augment::Attributes};
use ashroot_core::{
    rng::Rng,
    time::{DT, TICK_RATE},
};
use ashroot_sim::world::Flow;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Rhythm {
    /// The beat that the next tap is meant for.
    next_beat: u32,
    /// The seconds by which that tap will be late.
    timing_error: f32,
}

impl Rhythm {
    /// Whether the bot taps the trigger in this tick, or none if it does better to ignore the beat.
    pub fn should_tap(&mut self, seen: Observation, skill: Skill, rng: &mut Rng) -> Option<bool> {
        let flow = &seen.player().flow;
        let attributes = &seen.player().attributes;
        let mean_damage = |attributes: &Attributes| attributes.damage * (1.0 + attributes.critical_chance);
        let modifier_factor = mean_damage(&seen.player().attributes_on_beat()) / mean_damage(attributes);
        if Habits::of(seen).holds_trigger
            || on_beat_output(seen, attributes, skill, modifier_factor) <= rapid_fire_output(seen, attributes)
        {
            return None;
        }
        let beat_seconds = 1.0 / beats_per_second(seen);
        let beats_late = (i64::from(flow.beat) - i64::from(self.next_beat)) as f32 + flow.phase;
        // The beat moves on by a tick before the trigger is read.
        let seconds_late = beats_late * beat_seconds + DT;
        if seconds_late < self.timing_error - DT / 2.0 {
            return Some(false);
        }
        // After a pause, the beat that the tap was meant for is long gone.
        let is_due = (seconds_late - self.timing_error).abs() < 2.0 * DT;
        self.next_beat =
            if is_due { self.next_beat + beats_per_shot(seen, attributes) } else { flow.beat + 1 };
        let max_error = skill.tuning().max_timing_error;
        self.timing_error = rng.plus_minus(max_error / 2.0) + rng.plus_minus(max_error / 2.0);
        Some(is_due)
    }
}

/// The output of the better way of firing. An output is the damage of a second, counted in plain shots.
///
/// It reads nothing of the build that is held, or else each of two augments could seem better than the other.
pub(super) fn best_output(seen: Observation, attributes: &Attributes, skill: Skill) -> f32 {
    on_beat_output(seen, attributes, skill, 1.0).max(rapid_fire_output(seen, attributes))
}

fn rapid_fire_output(seen: Observation, attributes: &Attributes) -> f32 {
    let needs_presses = seen.weapon().mode == FireMode::SemiAutomatic;
    let max_rate = if needs_presses { (TICK_RATE / PRESS_INTERVAL) as f32 } else { f32::MAX };
    attributes.fire_rate.min(max_rate) * attributes.off_beat_damage_factor()
}

/// `modifier_factor` is what modifiers multiply a shot on the beat by.
fn on_beat_output(seen: Observation, attributes: &Attributes, skill: Skill, modifier_factor: f32) -> f32 {
    let tuning = &seen.hero().flow;
    let beats_per_shot = beats_per_shot(seen, attributes);
    // The timing error is the sum of two even draws, so the chance of a miss goes with the square of this.
    let outside_window = (1.0 - tuning.window / skill.tuning().max_timing_error).max(0.0);
    let miss_chance = outside_window * outside_window;
    let hit_chance = 1.0 - miss_chance;
    let max_chain = if beats_per_shot <= Flow::CHAIN_TIMEOUT_BEATS { tuning.max_chain } else { 1 };
    // The mean chain at a shot on the beat: its own link, and each one before it that was no miss either.
    let mean_chain = (0..max_chain).fold(0.0, |before, _| 1.0 + hit_chance * before);
    let on_beat_multiplier = (1.0 + mean_chain * tuning.bonus_per_link * attributes.flow) * modifier_factor;
    let mean_multiplier = miss_chance * attributes.off_beat_damage_factor() + hit_chance * on_beat_multiplier;
    mean_multiplier * beats_per_second(seen) / beats_per_shot as f32
}

/// The beats that the weapon needs from one shot to the next.
fn beats_per_shot(seen: Observation, attributes: &Attributes) -> u32 {
    (beats_per_second(seen) / attributes.fire_rate).ceil().max(1.0) as u32
}

fn beats_per_second(seen: Observation) -> f32 {
    seen.player().flow.tempo(&seen.hero().flow) / 60.0
}
