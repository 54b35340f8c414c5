//! The sound delay setting, and the click that measures it.

use super::sound::{listen, quiet_content, with_volumes};
use crate::support::{
    content,
    fights::{AHEAD, dummies, look_north},
    shipped_yard_with_tough_hero,
};
use ashroot::audio::{Metronome, Mixer, Soundtrack, Stereo};
use ashroot_content::Content;
use ashroot_sim::event::Event;
use std::sync::Arc;

const SAMPLES_PER_TICK: usize = Mixer::SAMPLE_RATE / 60;

/// The times at which a sound begins after a silence, in milliseconds.
fn onsets(mix: &[Stereo]) -> Vec<f32> {
    let mut loud: Vec<usize> = (0..mix.len()).filter(|&at| mix[at][0].abs() > 0.02).collect();
    loud.dedup_by(|later, first| *later - *first < Mixer::SAMPLE_RATE / 3);
    loud.into_iter().map(|at| at as f32 * 1000.0 / Mixer::SAMPLE_RATE as f32).collect()
}

#[test]
fn the_beat_is_played_early_by_the_sound_delay_and_the_run_is_the_same() {
    let mut only_beat = Content::clone(&quiet_content(0.0));
    only_beat.sounds = [("beat".to_owned(), content().sounds["menu/click"].clone())].into();
    let only_beat = Arc::new(only_beat);
    let mut hashes = Vec::new();
    for delay in [-100.0, 0.0, 150.0, 400.0] {
        let mut settings = with_volumes(0.0, 1.0);
        settings.sound_delay = delay;
        let mut run = dummies(shipped_yard_with_tough_hero(), &[AHEAD]);
        let mut beats: Vec<f32> = Vec::new();
        let mut tick = 0.0;
        let mix = listen(&only_beat, &mut run, &settings, 420, |run| {
            run.tick(&[look_north()]);
            if run.events().iter().any(|event| matches!(event, Event::Beat { .. })) {
                beats.push(tick * 1000.0 / 60.0);
            }
            tick += 1.0;
        });
        let heard: Vec<f32> = onsets(&mix).into_iter().map(|played| played + delay).collect();
        // The first beats pass while the music falls into step.
        for beat in &beats[6..beats.len() - 1] {
            assert!(heard.iter().any(|time| (time - beat).abs() < 20.0), "{delay}: {beat} in {heard:?}");
        }
        hashes.push(run.hash());
    }
    assert!(hashes.iter().all(|hash| *hash == hashes[0]));
}

#[test]
fn the_click_falls_on_the_beat_of_its_metronome_within_two_seconds() {
    for first_phase in [0.0_f32, 0.25, 0.5, 0.75] {
        let (mut soundtrack, mut mixer) = Soundtrack::new(content());
        let mut mix = vec![[0.0; 2]; 360 * SAMPLES_PER_TICK];
        for (tick, block) in mix.chunks_mut(SAMPLES_PER_TICK).enumerate() {
            let phase = (first_phase + tick as f32 / 36.0).fract();
            soundtrack.update_metronome(Metronome { tempo: 100.0, phase }, 1.0);
            mixer.add_to(block);
        }
        let clicks: Vec<f32> = onsets(&mix).into_iter().filter(|time| *time > 2000.0).collect();
        let is_on_beat = |time: &f32| ((time + first_phase * 600.0 + 300.0) % 600.0 - 300.0).abs() < 5.0;
        assert!(clicks.len() >= 6 && clicks.iter().all(is_on_beat), "{first_phase}: {clicks:?}");
    }
}
