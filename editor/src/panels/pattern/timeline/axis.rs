//! The time axis that the timeline's chart and lanes share.

use ashroot_core::time::Ticks;

/// The axis cannot be zoomed in to fewer ticks than this.
const MIN_TICKS_SHOWN: f32 = 60.0;

/// Positions are in pixels, and times are in ticks.
#[derive(Clone, Copy, Default)]
pub struct TimeAxis {
    pub left: f32,
    pub right: f32,
    /// The times at the left and the right end.
    pub first: f32,
    pub last: f32,
}

impl TimeAxis {
    /// It lies beyond the ends for a time that is not shown.
    pub fn x_of(&self, time: Ticks) -> f32 {
        self.left + (time.0 as f32 - self.first) * self.pixels_per_tick()
    }

    pub fn time_at(&self, x: f32) -> f32 {
        self.first + (x - self.left) / self.pixels_per_tick()
    }

    pub fn pixels_per_tick(&self) -> f32 {
        (self.right - self.left).max(1.0) / (self.last - self.first).max(1.0)
    }

    pub fn contains(&self, x: f32) -> bool {
        (self.left..=self.right).contains(&x)
    }

    /// Shows `factor` times as long a time, within a run of `length`. The time at `x` stays in its place if it can.
    pub fn zoom(&mut self, factor: f32, x: f32, length: f32) {
        let x = x.min(self.right).max(self.left);
        let shown = ((self.last - self.first) * factor).max(MIN_TICKS_SHOWN).min(length);
        let first = self.time_at(x) - shown * (x - self.left) / (self.right - self.left).max(1.0);
        self.first = first.min(length - shown).max(0.0);
        self.last = self.first + shown;
    }
}
