//! Turns a recipe into samples.

use ashroot_sim::{
    content::{Sound, Tone, Wave},
    seed::Seed,
};
use std::f32::consts::TAU;

pub(super) const SAMPLE_RATE: usize = 44_100;
/// The shortest swell, in seconds; a harder start clicks.
const ONSET: f32 = 0.002;

pub(super) fn render(sound: &Sound) -> Vec<f32> {
    let end = |tone: &Tone| samples(tone.delay) + samples(tone.swell.max(ONSET) + tone.decay);
    let mut mix = vec![0.0; sound.tones.iter().map(end).max().unwrap_or(1)];
    for tone in &sound.tones {
        add(tone, &mut mix[samples(tone.delay)..end(tone)]);
    }
    // Rounds off peaks where tones pile up.
    mix.into_iter().map(f32::tanh).collect()
}

fn samples(seconds: f32) -> usize {
    (seconds * SAMPLE_RATE as f32) as usize
}

fn add(tone: &Tone, mix: &mut [f32]) {
    let (swell, mut dice) = (tone.swell.max(ONSET), Seed(0).rng());
    let (mut phase, mut hiss) = (0.0_f32, 0.0);
    let glide = f64::from(tone.to / tone.from).powf(1.0 / mix.len().max(1) as f64);
    let mut pitch = f64::from(tone.from) / SAMPLE_RATE as f64;
    let mut string = Strand::plucked(tone.from);
    for (index, sample) in mix.iter_mut().enumerate() {
        let (time, step) = (index as f32 / SAMPLE_RATE as f32, pitch as f32);
        let loudness =
            if time < swell { (time / swell).powi(2) } else { (1.0 - (time - swell) / tone.decay).powi(3) };
        pitch *= glide;
        phase = (phase + step).fract();
        let wave = match tone.wave {
            Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
            Wave::Saw => 2.0 * phase - 1.0,
            Wave::Noise => {
                // A one-pole low-pass, with the loudness it takes given back.
                let follow = (step * TAU).min(1.0);
                hiss += (dice.plus_minus(1.0) - hiss) * follow;
                hiss / follow.sqrt()
            }
            Wave::Pluck => string.next(),
            Wave::Reed => {
                // A saw behind a low-pass that opens with the loudness, and a vibrato that sets in late.
                phase += step * 0.006 * (time * 34.0).sin() * time.min(1.0);
                hiss += (2.0 * phase - 1.0 - hiss) * (step * TAU * (2.0 + 8.0 * loudness)).min(1.0);
                hiss * 1.15
            }
            _ => (phase * TAU).sin(),
        };
        *sample += wave * loudness * tone.volume;
    }
}

/// A string after Karplus and Strong: one period of noise, smoothed a little each time round.
struct Strand {
    period: Vec<f32>,
    at: usize,
}

impl Strand {
    fn plucked(hertz: f32) -> Self {
        let (length, mut dice) = ((SAMPLE_RATE as f32 / hertz).round().max(2.0), Seed(1).rng());
        // Mostly the shape of a string that is pulled aside, so that the fundamental is strong.
        let shape = |share: f32| (share / 0.2).min((1.0 - share) / 0.8) * 1.6 - 0.8;
        let period = (0..length as usize).map(|n| shape(n as f32 / length) + dice.plus_minus(0.6)).collect();
        Self { period, at: 0 }
    }

    fn next(&mut self) -> f32 {
        let (here, next) = (self.at, (self.at + 1) % self.period.len());
        (self.period[here], self.at) = ((self.period[here] + self.period[next]) / 2.0, next);
        self.period[here]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tone_has_its_pitch_its_delay_and_a_silent_end() {
        let recipe =
            "(tones: [(wave: Sine, from: 440, to: 440, delay: 0.5, swell: 0.1, decay: 0.9, volume: 0.5)])";
        let mix = render(&ashroot_sim::content::parse("test", recipe).unwrap());
        let rises = mix.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((438..=441).contains(&rises), "{rises} cycles in one second");
        assert!(mix[..SAMPLE_RATE / 2].iter().all(|&sample| sample == 0.0));
        assert!(mix[mix.len() - 1].abs() < 1e-4);
    }
}
