//! Runs one firing of a pattern to its end, and keeps what the panel draws of it.

use super::lanes::{Lane, LaneRecorder};
use ashroot_bot::sandbox::DummyRun;
use ashroot_content::program::Address;
use ashroot_core::{
    math::Vec3,
    time::{TICK_RATE, Ticks},
};
use std::collections::BTreeMap;

/// A recording ends here even if bullets are still in the air.
const MAX_DURATION: Ticks = Ticks(45 * TICK_RATE);
/// The distance between the dots of the dummy's path.
const PATH_SPACING_METRES: f32 = 0.2;

#[derive(Clone)]
pub struct Recording {
    /// The run at its beginning. If its dummy dodges, the way has been found already.
    pub dummy_run: DummyRun,
    /// One sample for each tick.
    pub samples: Vec<Sample>,
    pub lanes: Vec<Lane>,
    pub dummy_path: Vec<Vec3>,
    /// A remark for the status line, after the summary.
    pub remark: &'static str,
}

#[derive(Clone)]
pub struct Sample {
    pub bullets: usize,
    /// How often the dummy has been hit so far.
    pub total_hits: u32,
}

impl Recording {
    /// `after_tick` is told the time, and can give up by returning None.
    pub fn new(
        dummy_run: DummyRun,
        list_names: &BTreeMap<Address, String>,
        mut after_tick: impl FnMut(Ticks) -> Option<()>,
    ) -> Option<Self> {
        let mut dummy_run = dummy_run.with_stage_log();
        let mut samples = Vec::new();
        let mut lanes = LaneRecorder::default();
        let mut dummy_path: Vec<Vec3> = Vec::new();
        loop {
            let bullets = &dummy_run.run().world().projectiles.bullets;
            let dummy = dummy_run.run().first_view().player();
            samples.push(Sample { bullets: bullets.len(), total_hits: dummy.run_stats.hits_taken });
            lanes.observe(dummy_run.elapsed(), bullets);
            let position = dummy.body.feet;
            if dummy_path.last().is_none_or(|last| (position - last).norm() > PATH_SPACING_METRES) {
                dummy_path.push(position);
            }
            if dummy_run.elapsed() >= MAX_DURATION || dummy_run.is_over() {
                break;
            }
            dummy_run.tick();
            after_tick(dummy_run.elapsed())?;
        }
        dummy_run.seek(Ticks(0));
        Some(Self { dummy_run, samples, lanes: lanes.into_lanes(list_names), dummy_path, remark: "" })
    }

    pub fn peak_bullets(&self) -> usize {
        self.samples.iter().map(|sample| sample.bullets).max().unwrap_or_default()
    }

    pub fn summary(&self) -> String {
        let duration = Ticks(self.samples.len().saturating_sub(1) as u32);
        let summary = format!(
            "This roll lasts {}{:.1} s and peaks at {} bullets. Hits on the dummy: {}. {}",
            if duration >= MAX_DURATION { "more than " } else { "" },
            duration.seconds(),
            self.peak_bullets(),
            self.samples.last().map_or(0, |sample| sample.total_hits),
            self.remark,
        );
        summary.trim_end().to_owned()
    }
}
