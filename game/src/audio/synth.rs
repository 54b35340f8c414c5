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
    let (swell, mut dice) = (tone.swell.max(ONSET), Seed(0).dice());
    let (mut phase, mut hiss) = (0.0_f32, 0.0);
    for (index, sample) in mix.iter_mut().enumerate() {
        let time = index as f32 / SAMPLE_RATE as f32;
        let step = tone.from * (tone.to / tone.from).powf(time / (swell + tone.decay)) / SAMPLE_RATE as f32;
        phase = (phase + step).fract();
        let wave = match tone.wave {
            Wave::Triangle => 4.0 * (phase - 0.5).abs() - 1.0,
            Wave::Saw => 2.0 * phase - 1.0,
            Wave::Noise => {
                // A one-pole low-pass, with the loudness it takes given back.
                let follow = (step * TAU).min(1.0);
                hiss += (dice.around(1.0) - hiss) * follow;
                hiss / follow.sqrt()
            }
            _ => (phase * TAU).sin(),
        };
        let loudness =
            if time < swell { (time / swell).powi(2) } else { (1.0 - (time - swell) / tone.decay).powi(3) };
        *sample += wave * loudness * tone.volume;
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
