//! Converts the mix from the mixer's sample rate to the device's.

use super::voice::Stereo;

/// How many source frames each output frame is interpolated from.
const WINDOW: usize = 4;

pub(super) struct Resampler {
    /// Source frames for each output frame.
    step: f64,
    /// Source frames that have been mixed and are still needed.
    source: Vec<Stereo>,
    /// Where the next output frame's window starts in `source`. Between calls it is less than 1.
    position: f64,
    output: Vec<Stereo>,
}

impl Resampler {
    pub fn new(source_rate: usize, output_rate: u32) -> Self {
        Self {
            step: source_rate as f64 / f64::from(output_rate),
            source: Vec::new(),
            position: 0.0,
            output: Vec::new(),
        }
    }

    /// Returns the next `count` output frames. `mix` is handed silence, and adds the next source frames to it.
    pub fn resample(&mut self, count: usize, mix: impl FnOnce(&mut [Stereo])) -> &[Stereo] {
        let end = self.position + count as f64 * self.step;
        let already_mixed = self.source.len();
        self.source.resize(end as usize + WINDOW, [0.0; 2]);
        mix(&mut self.source[already_mixed..]);

        self.output.clear();
        for index in 0..count {
            let position = self.position + index as f64 * self.step;
            let window = &self.source[position as usize..][..WINDOW];
            let fraction = position.fract() as f32;
            self.output.push([0, 1].map(|side| interpolate(window, side, fraction)));
        }
        self.source.drain(..end as usize);
        self.position = end.fract();
        &self.output
    }
}

/// A Catmull-Rom spline through one side of a window, `fraction` of the way from its second frame to its third.
fn interpolate(window: &[Stereo], side: usize, fraction: f32) -> f32 {
    let [before, from, to, after] = [0, 1, 2, 3].map(|index| window[index][side]);
    let linear = to - before;
    let quadratic = 2.0 * before - 5.0 * from + 4.0 * to - after;
    let cubic = 3.0 * (from - to) + after - before;
    from + 0.5 * fraction * (linear + fraction * (quadratic + fraction * cubic))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::f64::consts::TAU;

    #[test]
    fn a_tone_keeps_its_pitch_and_stays_smooth_at_any_rate_and_buffer_size() {
        let tone = |seconds: f64| (seconds * 440.0 * TAU).sin() as f32;
        for rate in [16_000, 44_100, 48_000, 192_000] {
            let mut resampler = Resampler::new(44_100, rate);
            let mut mixed = 0.0;
            let mut output = Vec::new();
            for count in [1, 480, 0, 7, 2048, 1, 333] {
                output.extend_from_slice(resampler.resample(count, |frames| {
                    for frame in frames {
                        *frame = [tone(mixed / 44_100.0), 0.0];
                        mixed += 1.0;
                    }
                }));
            }
            for (index, [left, right]) in output.into_iter().enumerate() {
                // The output starts at the second source frame.
                let expected = tone(index as f64 / f64::from(rate) + 1.0 / 44_100.0);
                assert!((left - expected).abs() < 1e-3 && right == 0.0, "frame {index} at {rate} Hz");
            }
        }
    }
}
