//! Firing on the beat. The bot does so when, with its timing, that does more than firing as fast as it can.

use super::{Skill, arms::PRESS};
use ashroot_content::{FireMode, augment::Stats};
use ashroot_sim::{world::Flow, run::Run};
use ashroot_core::{rng::Rng, time::{DT, TICK_RATE}};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Rhythm {
    /// The beat that its next tap is meant for, and the seconds by which that will be late.
    beat: u32,
    error: f32,
}

impl Rhythm {
    /// Whether it taps the trigger in this tick; none if it takes no notice of the beat.
    pub fn taps(&mut self, run: &Run, skill: Skill, dice: &mut Rng) -> Option<bool> {
        let (flow, stats) = (&run.world().player.flow, &run.world().player.stats);
        if tapping(run, stats, skill) <= hurrying(run, stats) {
            return None;
        }
        let (timing, period) = (skill.traits().timing, 1.0 / beats_a_second(run));
        // The beat moves on by a tick before the trigger is read.
        let late = ((i64::from(flow.beat) - i64::from(self.beat)) as f32 + flow.phase) * period + DT;
        if late < self.error - DT / 2.0 {
            return Some(false);
        }
        // After a pause, the beat that it meant is long gone.
        let is_due = (late - self.error).abs() < 2.0 * DT;
        self.beat = if is_due { self.beat + stride(run, stats) } else { flow.beat + 1 };
        self.error = dice.plus_minus(timing / 2.0) + dice.plus_minus(timing / 2.0);
        Some(is_due)
    }
}

/// The plain shots a second that the better way of firing is worth.
pub(super) fn best_output(run: &Run, stats: &Stats, skill: Skill) -> f32 {
    tapping(run, stats, skill).max(hurrying(run, stats))
}

fn hurrying(run: &Run, stats: &Stats) -> f32 {
    let fingers =
        if run.weapon().mode == FireMode::Automatic { f32::MAX } else { (TICK_RATE / PRESS) as f32 };
    stats.rate.min(fingers) * stats.off_beat()
}

fn tapping(run: &Run, stats: &Stats, skill: Skill) -> f32 {
    let (tuning, stride) = (&run.hero().flow, stride(run, stats));
    let slack = (1.0 - tuning.window / skill.traits().timing).max(0.0);
    let (misses, longest) = (slack * slack, if stride <= Flow::CHAIN_TIMEOUT_BEATS { tuning.max_chain } else { 1 });
    // The mean chain at a shot on the beat: its own link, and each one before it that was no miss either.
    let chain = (0..longest).fold(0.0, |before, _| 1.0 + (1.0 - misses) * before);
    let power =
        misses * stats.off_beat() + (1.0 - misses) * (1.0 + chain * tuning.bonus_per_link * stats.flow);
    power * beats_a_second(run) / stride as f32
}

/// The beats from one shot to the next that the weapon needs.
fn stride(run: &Run, stats: &Stats) -> u32 {
    (beats_a_second(run) / stats.rate).ceil().max(1.0) as u32
}

fn beats_a_second(run: &Run) -> f32 {
    run.world().player.flow.tempo(&run.hero().flow) / 60.0
}
