//! Turns frames of uneven length into ticks of even length.

use ashroot_core::time::DT;

/// A frame counts for no more than this, so a stall pauses the game and never speeds it up.
pub(super) const MAX_FRAME_SECONDS: f32 = 0.1;

#[derive(Default)]
pub(super) struct TickClock {
    /// Time that has passed but is not yet a whole tick, as a fraction of a tick.
    accumulator: f32,
}

impl TickClock {
    /// Adds a frame of `seconds`, and returns how many ticks are due.
    pub fn advance(&mut self, seconds: f32) -> u32 {
        self.advance_at_speed(seconds, 1.0)
    }

    /// Like [`Self::advance`], for a replay that runs at `speed` times the normal rate.
    pub fn advance_at_speed(&mut self, seconds: f32, speed: f32) -> u32 {
        self.accumulator += seconds.min(MAX_FRAME_SECONDS) * speed / DT;
        let ticks = self.accumulator.floor();
        self.accumulator -= ticks;
        ticks as u32
    }

    /// How far time has come from the last tick to the next, from 0 to 1.
    pub fn tick_fraction(&self) -> f32 {
        self.accumulator
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ten_seconds_are_600_ticks_at_any_frame_rate() {
        for rate in [15, 60, 144, 240] {
            let mut clock = TickClock::default();
            let ticks: u32 = (0..rate * 10).map(|_| clock.advance(1.0 / rate as f32)).sum();
            assert!((599..=600).contains(&ticks), "{ticks} ticks at {rate} frames a second");
        }
    }

    #[test]
    fn a_stall_is_not_made_up_for() {
        assert!(TickClock::default().advance(5.0) <= 6);
    }
}
