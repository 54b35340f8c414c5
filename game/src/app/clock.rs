//! Turns uneven frames into even ticks.

use ashroot_sim::time::DT;

/// A frame counts for no more than this many seconds, so a stall pauses the game and never speeds it up.
pub(super) const LONGEST_FRAME: f32 = 0.1;

#[derive(Default)]
pub(super) struct Clock {
    /// Time that has passed and is not yet a whole tick.
    owed: f32,
}

impl Clock {
    /// The ticks due after a frame of `seconds`.
    pub fn ticks_after(&mut self, seconds: f32) -> u32 {
        self.ticks_at(1.0, seconds)
    }

    /// The same, in a replay that runs at a multiple of its own speed.
    pub fn ticks_at(&mut self, speed: f32, seconds: f32) -> u32 {
        self.owed += seconds.min(LONGEST_FRAME) * speed / DT;
        let ticks = self.owed.floor();
        self.owed -= ticks;
        ticks as u32
    }

    /// How far the next tick has come, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.owed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_at_any_frame_rate() {
        for rate in [15, 60, 144, 240] {
            let mut clock = Clock::default();
            let ticks: u32 = (0..rate * 10).map(|_| clock.ticks_after(1.0 / rate as f32)).sum();
            assert!((599..=600).contains(&ticks), "{ticks} ticks at {rate} frames a second");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        assert!(Clock::default().ticks_after(5.0) <= 6);
    }
}
