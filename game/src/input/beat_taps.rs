//! Works out how late a player hears a steady click, from the taps that they make in time with it.

/// The milliseconds from one click to the next. It is longer than the range of the sound delay setting, so that a late
/// tap on one click is never taken for an early tap on the next.
pub(crate) const CLICK_INTERVAL: f32 = 600.0;
/// A tap that is at most this many milliseconds before a click belongs to that click.
pub(crate) const EARLIEST_TAP: f32 = -150.0;
/// Only this many of the latest taps count, so that a bad start is soon forgotten.
pub(crate) const MAX_TAPS: usize = 24;
/// A result needs this many taps that agree.
pub(crate) const TAPS_NEEDED: usize = 10;
/// A result also needs this share of all taps to agree, which taps at random never reach.
const SHARE_NEEDED: f32 = 0.6;
/// Taps agree if they are within this many milliseconds of their middle.
const TOLERANCE: f32 = 70.0;

/// The latest taps, each as the milliseconds after its click.
#[derive(Default)]
pub(crate) struct BeatTaps {
    offsets: Vec<f32>,
}

impl BeatTaps {
    /// Adds a tap that came so many milliseconds after any one of the clicks.
    pub fn add(&mut self, milliseconds: f32) {
        if self.offsets.len() == MAX_TAPS {
            self.offsets.remove(0);
        }
        self.offsets.push(offset_from_click(milliseconds));
    }

    pub fn clear(&mut self) {
        self.offsets.clear();
    }

    /// The oldest comes first.
    pub fn offsets(&self) -> &[f32] {
        &self.offsets
    }

    /// How many of the taps agree with each other.
    pub fn agreeing_count(&self) -> usize {
        self.middle().map_or(0, |middle| self.distances_near(middle).count())
    }

    /// The delay in milliseconds, once enough taps agree. Stray taps have no part in it.
    pub fn delay(&self) -> Option<f32> {
        let count = self.agreeing_count();
        let is_steady = count >= TAPS_NEEDED && count as f32 >= SHARE_NEEDED * self.offsets.len() as f32;
        self.middle().filter(|_| is_steady)
    }

    /// The middle of the largest group of taps. It begins at the tap with the most neighbours, which may be at the
    /// group's edge, and so moves to the mean of its neighbours twice.
    fn middle(&self) -> Option<f32> {
        let mut middle = self.offsets.iter().copied().max_by_key(|&tap| self.distances_near(tap).count())?;
        for _ in 0..2 {
            let count = self.distances_near(middle).count().max(1);
            middle += self.distances_near(middle).sum::<f32>() / count as f32;
        }
        Some(offset_from_click(middle))
    }

    /// How far after `middle` each tap near it is. The clicks repeat, so distances go round a circle.
    fn distances_near(&self, middle: f32) -> impl Iterator<Item = f32> {
        let half = CLICK_INTERVAL / 2.0;
        let distances =
            self.offsets.iter().map(move |tap| (tap - middle + half).rem_euclid(CLICK_INTERVAL) - half);
        distances.filter(|distance| distance.abs() <= TOLERANCE)
    }
}

fn offset_from_click(milliseconds: f32) -> f32 {
    (milliseconds - EARLIEST_TAP).rem_euclid(CLICK_INTERVAL) + EARLIEST_TAP
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How far twelve taps of a steady hand are off, in milliseconds. Their mean is 0.
    const JITTER: [f32; 12] = [12.0, -30.0, 5.0, 41.0, -18.0, 0.0, -44.0, 22.0, 9.0, -7.0, 28.0, -18.0];

    fn delay_of(taps: impl IntoIterator<Item = f32>) -> Option<f32> {
        let mut beat_taps = BeatTaps::default();
        for (click, tap) in taps.into_iter().enumerate() {
            beat_taps.add(click as f32 * CLICK_INTERVAL + tap);
        }
        beat_taps.delay().map(f32::round)
    }

    #[test]
    fn steady_taps_give_their_delay_across_the_whole_range() {
        for delay in [-130.0, -100.0, 0.0, 45.0, 220.0, 400.0, 430.0] {
            assert_eq!(delay_of(JITTER.map(|jitter| delay + jitter)), Some(delay));
        }
    }

    #[test]
    fn stray_taps_do_not_move_the_result() {
        let strays = [300.0, 340.0, -90.0, 410.0, 290.0];
        assert_eq!(delay_of(strays.into_iter().chain(JITTER.map(|jitter| 120.0 + jitter))), Some(120.0));
    }

    #[test]
    fn a_few_taps_or_taps_out_of_time_give_no_result() {
        assert_eq!(delay_of([100.0; TAPS_NEEDED - 1]), None);
        assert_eq!(delay_of((0..60).map(|tap| tap as f32 * 137.0)), None);
        // Tapping twice to each click leaves it open which of the two was meant.
        assert_eq!(delay_of((0..24).map(|tap| tap as f32 * 300.0)), None);
    }

    #[test]
    fn a_bad_start_is_forgotten() {
        assert_eq!(delay_of([300.0; 20].into_iter().chain([60.0; 20])), Some(60.0));
    }
}
