//! Synthesizes the samples of a sound from its definition, which is a list of gliding tones.

use ashroot_content::{Sound, Tone, Wave};
use ashroot_core::seed::Seed;
use std::f32::consts::TAU;

pub(super) const SAMPLE_RATE: usize = 44_100;
/// A tone that starts faster than this clicks.
const MIN_ATTACK_SECONDS: f32 = 0.002;

pub(super) fn render(sound: &Sound) -> Vec<f32> {
    let mut mix = vec![0.0; sound.tones.iter().map(end_sample).max().unwrap_or(1)];
    for tone in &sound.tones {
        add_tone(tone, &mut mix[to_samples(tone.delay)..end_sample(tone)]);
    }
    // This rounds off the peaks where tones pile up.
    mix.into_iter().map(f32::tanh).collect()
}

fn to_samples(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

fn attack_seconds(tone: &Tone) -> f32 {
    tone.swell.max(MIN_ATTACK_SECONDS)
}

fn end_sample(tone: &Tone) -> usize {
    to_samples(tone.delay) + to_samples(attack_seconds(tone) + tone.decay)
}

/// The loudness of a tone, from 0 to 1, at `time` seconds after its start.
fn envelope(tone: &Tone, time: f32) -> f32 {
    let attack = attack_seconds(tone);
    if time < attack { (time / attack).powi(2) } else { (1.0 - (time - attack) / tone.decay).powi(3) }
}

fn add_tone(tone: &Tone, mix: &mut [f32]) {
    let mut rng = Seed(0).rng();
    let mut phase = 0.0_f32;
    // The state of the one-pole low-pass filter that noise and reeds go through.
    let mut filtered = 0.0;
    let glide_per_sample = f64::from(tone.to / tone.from).powf(1.0 / mix.len().max(1) as f64);
    let mut cycles_per_sample = f64::from(tone.from) / SAMPLE_RATE as f64;
    let mut string = PluckedString::new(tone.from);
    for (index, sample) in mix.iter_mut().enumerate() {
        let time = index as f32 / SAMPLE_RATE as f32;
        let step = cycles_per_sample as f32;
        let loudness = envelope(tone, time);
        cycles_per_sample *= glide_per_sample;
        phase = (phase + step).fract();
        let wave = match tone.wave {
            Wave::Sine => (phase * TAU).sin(),
            Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
            Wave::Saw => 2.0 * phase - 1.0,
            Wave::Noise => {
                let cutoff = (step * TAU).min(1.0);
                filtered += (rng.plus_minus(1.0) - filtered) * cutoff;
                // The division restores the loudness that the filter takes away.
                filtered / cutoff.sqrt()
            }
            Wave::Pluck => string.next_sample(),
            Wave::Reed => {
                // A reed is a saw with a vibrato that sets in late, behind a filter that opens with the loudness.
                phase += step * 0.006 * (time * 34.0).sin() * time.min(1.0);
                let cutoff = (step * TAU * (2.0 + 8.0 * loudness)).min(1.0);
                filtered += (2.0 * phase - 1.0 - filtered) * cutoff;
                filtered * 1.15
            }
        };
        *sample += wave * loudness * tone.volume;
    }
}

/// A Karplus-Strong string: one period of noise, which is smoothed a little each time that it is played.
struct PluckedString {
    period: Vec<f32>,
    index: usize,
}

impl PluckedString {
    fn new(hertz: f32) -> Self {
        let length = (SAMPLE_RATE as f32 / hertz).round().max(2.0);
        let mut rng = Seed(1).rng();
        // The period is mostly the shape of a string that is pulled aside, so that the fundamental is strong.
        let shape = |fraction: f32| (fraction / 0.2).min((1.0 - fraction) / 0.8) * 1.6 - 0.8;
        let period =
            (0..length as usize).map(|index| shape(index as f32 / length) + rng.plus_minus(0.6)).collect();
        Self { period, index: 0 }
    }

    fn next_sample(&mut self) -> f32 {
        let next = (self.index + 1) % self.period.len();
        let sample = (self.period[self.index] + self.period[next]) / 2.0;
        self.period[self.index] = sample;
        self.index = next;
        sample
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_has_its_pitch_its_delay_and_a_silent_end() {
        let definition =
            "(tones: [(wave: Sine, from: 440, to: 440, delay: 0.5, swell: 0.1, decay: 0.9, volume: 0.5)])";
        let mix = render(&ashroot_content::ron_text::parse("test", definition).unwrap());
        let rises = mix.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((438..=441).contains(&rises), "{rises} cycles in one second");
        assert!(mix[..SAMPLE_RATE / 2].iter().all(|&sample| sample == 0.0));
        assert!(mix[mix.len() - 1].abs() < 1e-4);
    }
}
