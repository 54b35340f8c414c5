//! Plays the notes of a score, and keeps its beat in step with the run's.

use super::{
    clip::Clip,
    synth::SAMPLE_RATE,
    voice::{SoundPosition, Voice},
};
use ashroot_content::{Layer, Melody};

const FADE_IN_SECONDS: f32 = 0.6;
const FADE_OUT_SECONDS: f32 = 2.5;
/// The most that the music speeds up or slows down to meet the run's beat, as a fraction of its tempo.
const MAX_TEMPO_CHANGE: f64 = 0.35;
/// How fast the lag behind the run is made up, in lags a second. It is slow, because the run's beat is known only
/// to within a frame.
const CATCH_UP_RATE: f64 = 4.0;

/// One layer of a score, with its notes and its instrument.
pub(super) struct Track {
    layer: Layer,
    part: Melody,
    instrument: Clip,
    /// How far the track has faded in, from 0 to 1.
    fade: f32,
}

pub(super) struct Sequencer {
    tracks: Vec<Track>,
    /// Beats since the score began.
    position: f64,
    /// Beats a minute.
    tempo: f64,
    /// How many beats the music is behind the run.
    lag: f64,
    /// Each track plays within its own range of intensity.
    pub intensity: f32,
}

impl Track {
    pub fn new(layer: Layer, part: Melody, instrument: Clip) -> Self {
        Self { layer, part, instrument, fade: 0.0 }
    }

    fn plays_at(&self, intensity: f32) -> bool {
        (self.layer.during.min..=self.layer.during.max).contains(&intensity)
    }

    fn update_fade(&mut self, intensity: f32, seconds: f32) {
        let rate = if self.plays_at(intensity) { 1.0 / FADE_IN_SECONDS } else { -1.0 / FADE_OUT_SECONDS };
        self.fade = (self.fade + rate * seconds).clamp(0.0, 1.0);
    }
}

impl Sequencer {
    pub fn new() -> Self {
        Self { tracks: Vec::new(), position: 0.0, tempo: 96.0, lag: 0.0, intensity: 0.0 }
    }

    /// The new score begins on the next beat.
    pub fn set_score(&mut self, mut tracks: Vec<Track>) {
        for track in &mut tracks {
            track.fade = if track.plays_at(self.intensity) { 1.0 } else { 0.0 };
        }
        self.tracks = tracks;
        self.position -= self.position.ceil();
    }

    /// `beat_phase` runs from 0 on one of the run's beats to 1 on the next. With `None` the music keeps its own time.
    pub fn sync(&mut self, tempo: f32, beat_phase: Option<f32>) {
        self.tempo = tempo.into();
        self.lag = match beat_phase {
            // The music aims for the nearest beat, so the lag is between -0.5 and 0.5.
            Some(phase) => (f64::from(phase) - self.position + 0.5).rem_euclid(1.0) - 0.5,
            None => 0.0,
        };
    }

    /// Moves on by one block, and adds the notes that start in it to `voices`. If a beat falls in the block, returns
    /// how many frames come before it.
    pub fn advance(&mut self, frames: usize, voices: &mut Vec<Voice>) -> Option<f64> {
        let seconds = frames as f64 / SAMPLE_RATE as f64;
        let beats = seconds * self.tempo / 60.0;
        let max_catch_up = beats * MAX_TEMPO_CHANGE;
        let catch_up = (self.lag * seconds * CATCH_UP_RATE).clamp(-max_catch_up, max_catch_up);
        let start = self.position;
        let end = start + beats + catch_up;
        self.position = end;
        self.lag -= catch_up;

        let frames_until = |beat: f64| (beat - start) / (end - start) * frames as f64;
        for track in &mut self.tracks {
            track.update_fade(self.intensity, seconds as f32);
            let steps_per_beat = f64::from(track.layer.division);
            for step in (start * steps_per_beat).ceil() as u64..(end * steps_per_beat).ceil() as u64 {
                let Some(note) = track.part.note_at(step) else { continue };
                let volume = note.volume * track.layer.volume * track.fade;
                if volume > 0.0 {
                    let placement = SoundPosition::Panned(track.layer.pan);
                    let voice = Voice::new(track.instrument.clone(), placement, note.pitch, volume);
                    voices.push(voice.delayed(frames_until(step as f64 / steps_per_beat)));
                }
            }
        }
        let next_beat = start.ceil();
        (next_beat < end).then(|| frames_until(next_beat))
    }
}
