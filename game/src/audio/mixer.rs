//! Mixes sound effects, music and speech into stereo samples. It runs on the sound device's thread, or in a test.
//!
//! The engine's own mixer has no limiter, and cannot start a note between two of its 46 ms blocks.

use super::{
    clip::Clip,
    effects::{Echo, Limiter, Wind},
    sequencer::{Sequencer, Track},
    synth::SAMPLE_RATE,
    voice::{Listener, SoundPosition, Stereo, Voice},
};
use std::sync::mpsc::Receiver;

/// The most stereo frames that are mixed at a time.
const BLOCK_FRAMES: usize = 512;
/// The most voices on one bus. Beyond that, the oldest fade out.
const MAX_VOICES: usize = 48;
/// The music's gain is multiplied by this while someone speaks.
const DUCKING: f32 = 0.45;
/// The most that a bus's gain changes from one sample to the next, so that a change does not click.
const MAX_GAIN_STEP: f32 = 1.5e-4;
const MUSIC_ECHO_SIZE: f32 = 0.55;
const BEAT_VOLUME: f32 = 0.7;

pub(super) enum Command {
    PlayEffect(Voice),
    /// Replaces the line that is being spoken.
    SetSpeech(Option<Clip>),
    SetScore(Vec<Track>),
    /// Sets the sound that marks the beat in a fight, whether or not there is music.
    SetBeatClip(Option<Clip>),
    SetParams(MixParams),
}

/// What the game tells the mixer on each frame.
#[derive(Clone, Copy, Default)]
pub(super) struct MixParams {
    pub listener: Listener,
    /// The size of the echo on sound effects, from 0 in the open to 1 in a cave.
    pub echo: f32,
    pub wind: f32,
    /// Beats a minute.
    pub tempo: f32,
    /// How far the run is from one beat, at 0, to the next, at 1. With `None` the music keeps its own time.
    pub beat_phase: Option<f32>,
    /// Whether the beat clip is played on each beat.
    pub marks_beat: bool,
    /// The seconds by which the player hears a sound later than the device reports. The music is that much earlier.
    pub extra_latency_seconds: f32,
    /// Chooses the layers of the music, from 0 outside a fight to 1.
    pub intensity: f32,
    pub is_speech_paused: bool,
    pub gains: Gains,
}

/// The gain of each bus.
#[derive(Clone, Copy, Default)]
pub(super) struct Gains {
    pub effects: f32,
    pub music: f32,
    pub speech: f32,
}

/// Turns the commands of a [`Soundtrack`](super::Soundtrack) into samples.
pub struct Mixer {
    commands: Receiver<Command>,
    params: MixParams,
    effect_voices: Vec<Voice>,
    music_voices: Vec<Voice>,
    speech_voices: Vec<Voice>,
    beat_clip: Option<Clip>,
    sequencer: Sequencer,
    effects_echo: Echo,
    music_echo: Echo,
    wind: Wind,
    limiter: Limiter,
    /// The gains at the end of the last block. They move towards those in `params`.
    gains: Gains,
    /// The time from mixing a sample until it is heard. The music is mixed early by as much.
    pub(super) latency_seconds: f32,
}

impl Mixer {
    /// Samples a second.
    pub const SAMPLE_RATE: usize = SAMPLE_RATE;

    pub(super) fn new(commands: Receiver<Command>) -> Self {
        let mut music_echo = Echo::new();
        music_echo.set_size(MUSIC_ECHO_SIZE);
        Self {
            commands,
            params: MixParams::default(),
            effect_voices: Vec::new(),
            music_voices: Vec::new(),
            speech_voices: Vec::new(),
            beat_clip: None,
            sequencer: Sequencer::new(),
            effects_echo: Echo::new(),
            music_echo,
            wind: Wind::new(),
            limiter: Limiter::default(),
            gains: Gains::default(),
            latency_seconds: 0.0,
        }
    }

    /// Adds the next samples to `mix`, and keeps the sum from clipping.
    pub fn add_to(&mut self, mix: &mut [Stereo]) {
        self.apply_commands();
        for block in mix.chunks_mut(BLOCK_FRAMES) {
            self.add_block(block);
        }
    }

    /// Catches up with the game while no device is playing. The sounds that were missed are not played late.
    pub(super) fn discard_sounds(&mut self) {
        self.apply_commands();
        self.effect_voices.clear();
        self.music_voices.clear();
        self.speech_voices.clear();
    }

    fn apply_commands(&mut self) {
        while let Ok(command) = self.commands.try_recv() {
            match command {
                Command::PlayEffect(voice) => self.effect_voices.push(voice),
                Command::SetSpeech(clip) => self.set_speech(clip),
                Command::SetScore(tracks) => self.sequencer.set_score(tracks),
                Command::SetBeatClip(clip) => self.beat_clip = clip,
                Command::SetParams(params) => self.set_params(params),
            }
        }
    }

    fn set_speech(&mut self, clip: Option<Clip>) {
        for voice in &mut self.speech_voices {
            voice.fade_out();
        }
        if let Some(clip) = clip {
            self.speech_voices.push(Voice::new(clip, SoundPosition::CENTER, 1.0, 1.0));
        }
    }

    fn set_params(&mut self, params: MixParams) {
        let latency_beats = (self.latency_seconds + params.extra_latency_seconds) * params.tempo / 60.0;
        self.sequencer.sync(params.tempo, params.beat_phase.map(|phase| phase + latency_beats));
        self.sequencer.intensity = params.intensity;
        self.effects_echo.set_size(params.echo);
        self.params = params;
    }

    fn add_block(&mut self, block: &mut [Stereo]) {
        let params = self.params;
        let mut buses = [[[0.0; 2]; BLOCK_FRAMES]; 3];
        let [effects, music, speech] = buses.each_mut().map(|bus| &mut bus[..block.len()]);

        let beat_delay = self.sequencer.advance(block.len(), &mut self.music_voices);
        if let Some(delay) = beat_delay
            && let Some(clip) = &self.beat_clip
            && params.marks_beat
        {
            self.effect_voices
                .push(Voice::new(clip.clone(), SoundPosition::CENTER, 1.0, BEAT_VOLUME).delayed(delay));
        }

        mix_voices(&mut self.effect_voices, effects, params.listener);
        self.effects_echo.add_to(effects);
        self.wind.add_to(effects, params.wind);
        mix_voices(&mut self.music_voices, music, params.listener);
        self.music_echo.add_to(music);
        if !params.is_speech_paused {
            mix_voices(&mut self.speech_voices, speech, params.listener);
        }

        let target = params.gains;
        let is_speaking = !self.speech_voices.is_empty() && !params.is_speech_paused && target.speech > 0.0;
        let music_target = if is_speaking { target.music * DUCKING } else { target.music };
        add_bus(block, effects, &mut self.gains.effects, target.effects);
        add_bus(block, music, &mut self.gains.music, music_target);
        add_bus(block, speech, &mut self.gains.speech, target.speech);
        self.limiter.limit(block);
    }
}

/// Adds each voice to the bus, and removes those that have ended.
fn mix_voices(voices: &mut Vec<Voice>, bus: &mut [Stereo], listener: Listener) {
    let surplus = voices.len().saturating_sub(MAX_VOICES);
    for voice in &mut voices[..surplus] {
        voice.fade_out();
    }
    voices.retain_mut(|voice| voice.add_to(bus, listener));
}

/// Adds a bus to the block, while its gain moves towards `target_gain`.
fn add_bus(block: &mut [Stereo], bus: &[Stereo], gain: &mut f32, target_gain: f32) {
    for (out, frame) in block.iter_mut().zip(bus) {
        *gain += (target_gain - *gain).clamp(-MAX_GAIN_STEP, MAX_GAIN_STEP);
        out[0] += frame[0] * *gain;
        out[1] += frame[1] * *gain;
    }
}
