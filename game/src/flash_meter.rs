//! Counts flashes in the frames of a run, as the guidelines on photosensitive epilepsy define them.
//!
//! A flash is a rise and a fall of relative luminance by 0.1 or more, the darker side of which is below 0.8. A red
//! flash is the same for how saturated the red is. They count if a quarter of the picture has them at once.

use image::RgbImage;
use std::collections::VecDeque;

/// The picture is looked at in this many cells across and down.
const GRID: [u32; 2] = [32, 18];
const MIN_AREA: f32 = 0.25;
const MIN_LUMINANCE_CHANGE: f32 = 0.1;
const MAX_DARK_LUMINANCE: f32 = 0.8;
/// Of red less green and blue, for a color whose light is at least [`MIN_RED_SHARE`] red.
const MIN_RED_CHANGE: f32 = 20.0 / 320.0;
const MIN_RED_SHARE: f32 = 0.8;
/// Cells that change within this long of each other count as changing at once.
const AT_ONCE_SECONDS: f32 = 0.1;

#[derive(Default)]
pub(crate) struct FlashMeter {
    luminance: Channel,
    red: Channel,
    /// The most flashes that any one second has had. Half a flash is a rise or a fall alone.
    pub most_in_a_second: f32,
    /// When that second ended.
    pub worst_seconds: f32,
}

#[derive(Default)]
struct Channel {
    cells: Vec<Cell>,
    /// When enough cells rose or fell at once in the last second, and whether they rose. The two alternate.
    transitions: VecDeque<(f32, bool)>,
}

struct Cell {
    /// The extremes since the cell last turned.
    low: f32,
    high: f32,
    has_last_risen: Option<bool>,
    /// When it rose or fell in the last second. The two alternate.
    transitions: VecDeque<f32>,
}

impl FlashMeter {
    pub fn add_frame(&mut self, frame: &RgbImage, seconds: f32) {
        let colors = mean_colors(frame);
        let luminances = colors.iter().map(|[r, g, b]| 0.2126 * r + 0.7152 * g + 0.0722 * b);
        let reds =
            colors.iter().map(|[r, g, b]| if *r >= MIN_RED_SHARE * (r + g + b) { r - g - b } else { 0.0 });
        let transitions = [
            self.luminance.add(luminances.collect(), MIN_LUMINANCE_CHANGE, seconds),
            self.red.add(reds.collect(), MIN_RED_CHANGE, seconds),
        ];
        let flashes = transitions[0].max(transitions[1]) as f32 / 2.0;
        if flashes > self.most_in_a_second {
            (self.most_in_a_second, self.worst_seconds) = (flashes, seconds);
        }
    }
}

impl Channel {
    /// Returns the number of transitions in the last second. When the view turns, much of the picture changes at once,
    /// but in other places each time, so no more count than a quarter of the cells have had themselves.
    fn add(&mut self, values: Vec<f32>, min_change: f32, seconds: f32) -> usize {
        if self.cells.is_empty() {
            let new_cell =
                |&value| Cell { low: value, high: value, has_last_risen: None, transitions: VecDeque::new() };
            self.cells = values.iter().map(new_cell).collect();
        }
        for (cell, value) in self.cells.iter_mut().zip(values) {
            cell.follow(value, min_change, seconds);
        }
        let last = self.transitions.back().copied();
        for is_rise in
            [true, false].into_iter().filter(|&is_rise| last.is_none_or(|(_, rose)| rose != is_rise))
        {
            let since = last.map_or(f32::MIN, |(time, _)| time).max(seconds - AT_ONCE_SECONDS);
            let has_changed = |cell: &&Cell| {
                cell.has_last_risen == Some(is_rise)
                    && cell.transitions.back().is_some_and(|&time| time > since)
            };
            if self.cells.iter().filter(has_changed).count() as f32 >= MIN_AREA * self.cells.len() as f32 {
                self.transitions.push_back((seconds, is_rise));
                break;
            }
        }
        self.transitions.retain(|(time, _)| seconds - time < 1.0);
        let mut counts = Vec::from_iter(self.cells.iter().map(|cell| cell.transitions.len()));
        counts.sort_unstable();
        counts[((1.0 - MIN_AREA) * counts.len() as f32) as usize].min(self.transitions.len())
    }
}

impl Cell {
    fn follow(&mut self, value: f32, min_change: f32, seconds: f32) {
        self.low = self.low.min(value);
        self.high = self.high.max(value);
        let has_risen = self.has_last_risen != Some(true)
            && value - self.low >= min_change
            && self.low < MAX_DARK_LUMINANCE;
        let has_fallen = self.has_last_risen != Some(false)
            && self.high - value >= min_change
            && value < MAX_DARK_LUMINANCE;
        if has_risen || has_fallen {
            (self.low, self.high, self.has_last_risen) = (value, value, Some(has_risen));
            self.transitions.push_back(seconds);
        }
        self.transitions.retain(|time| seconds - time < 1.0);
    }
}

/// The linear red, green and blue of each cell.
fn mean_colors(frame: &RgbImage) -> Vec<[f32; 3]> {
    let linear: [f32; 256] = std::array::from_fn(|level| (level as f32 / 255.0).powf(2.2));
    let [columns, rows] = GRID;
    let mut sums = vec![([0.0; 3], 0.0_f32); (columns * rows) as usize];
    for (x, y, pixel) in frame.enumerate_pixels() {
        let (sum, count) =
            &mut sums[(y * rows / frame.height() * columns + x * columns / frame.width()) as usize];
        *sum = std::array::from_fn(|channel| sum[channel] + linear[usize::from(pixel[channel])]);
        *count += 1.0;
    }
    sums.into_iter().map(|(sum, count)| sum.map(|total| total / count.max(1.0))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use image::Rgb;

    /// Blinks a share of the picture between black and a color, for three seconds at 60 frames a second.
    fn flashes(rate: u32, share: f32, color: [u8; 3]) -> f32 {
        let mut meter = FlashMeter::default();
        for frame in 0..180 {
            let is_lit = |x: u32| (frame * rate / 30) % 2 == 1 && (x as f32) < share * 64.0;
            let image = RgbImage::from_fn(64, 36, |x, _| Rgb(if is_lit(x) { color } else { [0; 3] }));
            meter.add_frame(&image, frame as f32 / 60.0);
        }
        meter.most_in_a_second
    }

    #[test]
    fn a_large_strobe_is_counted_at_its_rate_and_a_small_or_faint_one_is_not() {
        assert_eq!(flashes(2, 1.0, [255; 3]).floor(), 2.0);
        assert_eq!(flashes(10, 0.3, [255; 3]).floor(), 10.0);
        assert_eq!(flashes(10, 0.2, [255; 3]), 0.0);
        assert_eq!(flashes(10, 1.0, [70; 3]), 0.0);
    }

    #[test]
    fn a_stripe_that_passes_counts_no_oftener_than_it_passes() {
        let mut meter = FlashMeter::default();
        for frame in 0..120 {
            // Half of the picture is lit, and that half goes round it twice a second.
            let is_lit = |x: u32| (x + frame * 2) % 64 < 32;
            let image = RgbImage::from_fn(64, 36, |x, _| Rgb([if is_lit(x) { 255 } else { 0 }; 3]));
            meter.add_frame(&image, frame as f32 / 60.0);
        }
        assert!(meter.most_in_a_second <= 2.0, "{}", meter.most_in_a_second);
    }

    #[test]
    fn a_dark_red_strobe_is_counted() {
        assert_eq!(flashes(5, 1.0, [120, 0, 0]).floor(), 5.0);
    }
}
