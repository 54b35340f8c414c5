//! Adds up all that sounds. It runs on the sound device's thread, or wherever a mix is wanted.
//!
//! The engine's own mixer has no limiter, and cannot start a note between two of its 46 ms blocks.

use super::{
    Clip, Stereo,
    band::{Band, Player},
    room::{Air, Echo, Limiter},
    synth::SAMPLE_RATE,
    voice::{Ears, Place, Voice},
};
use std::sync::mpsc::Receiver;

/// Samples that are mixed at a time.
pub(super) const BLOCK: usize = 512;
/// Of effects, and of notes. The oldest give way.
const MOST_VOICES: usize = 48;
/// What music sinks to under speech.
const DUCKED: f32 = 0.45;

pub(super) enum Order {
    Effect(Voice),
    /// In the place of the last.
    Speech(Option<Clip>),
    Score(Vec<Player>),
    /// What marks the beat in a fight, whether or not there is music.
    Pulse(Option<Clip>),
    Scene(Scene),
}

/// How things stand in a frame.
#[derive(Clone, Copy, Default)]
pub(super) struct Scene {
    pub ears: Ears,
    pub echo: f32,
    pub wind: f32,
    /// Beats a minute, and how far the run is from one beat to the next while it moves.
    pub tempo: f32,
    pub phase: Option<f32>,
    pub intensity: f32,
    pub is_speech_paused: bool,
    /// Gains.
    pub effects: f32,
    pub music: f32,
    pub speech: f32,
}

/// The far end of a [`Soundtrack`](super::Soundtrack).
pub struct Mixer {
    orders: Receiver<Order>,
    scene: Scene,
    effects: Vec<Voice>,
    notes: Vec<Voice>,
    speech: Vec<Voice>,
    pulse: Option<Clip>,
    band: Band,
    /// For effects, and for music.
    echoes: [Echo; 2],
    air: Air,
    limiter: Limiter,
    /// Of effects, music and speech, as the last block left them.
    gains: [f32; 3],
    /// Seconds from the mixing of a sample until it is heard. Music is mixed early by as much.
    pub(super) latency: f32,
}

impl Mixer {
    /// Samples a second.
    pub const RATE: usize = SAMPLE_RATE;

    pub(super) fn new(orders: Receiver<Order>) -> Self {
        let (scene, effects, notes, speech, limiter, gains) = Default::default();
        let (band, air, mut echoes) = (Band::new(), Air::new(), [Echo::new(), Echo::new()]);
        echoes[1].resize(0.55);
        Self {
            orders,
            scene,
            effects,
            notes,
            speech,
            pulse: None,
            band,
            echoes,
            air,
            limiter,
            gains,
            latency: 0.0,
        }
    }

    /// Adds the next samples to `mix`, and keeps the sum from clipping.
    pub fn add_to(&mut self, mix: &mut [Stereo]) {
        while let Ok(order) = self.orders.try_recv() {
            self.obey(order);
        }
        mix.chunks_mut(BLOCK).for_each(|block| self.add_block(block));
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Effect(voice) => self.effects.push(voice),
            Order::Speech(clip) => {
                self.speech.iter_mut().for_each(|voice| voice.volume = 0.0);
                self.speech.extend(clip.map(|clip| Voice::new(clip, Place::Head(0.0), 1.0, 1.0)));
            }
            Order::Score(players) => self.band.take_up(players),
            Order::Pulse(clip) => self.pulse = clip,
            Order::Scene(scene) => {
                let early = self.latency * scene.tempo / 60.0;
                self.band.follow(scene.tempo, scene.phase.map(|phase| phase + early));
                self.echoes[0].resize(scene.echo);
                (self.band.intensity, self.scene) = (scene.intensity, scene);
            }
        }
    }

    fn add_block(&mut self, block: &mut [Stereo]) {
        let (scene, mut buses) = (self.scene, [[[0.0; 2]; BLOCK]; 3]);
        let [effects, music, speech] = buses.each_mut().map(|bus| &mut bus[..block.len()]);
        let beat = self.band.play(block.len(), &mut self.notes).filter(|_| scene.intensity > 0.0);
        if let Some((delay, clip)) = beat.zip(self.pulse.as_ref()).filter(|_| scene.phase.is_some()) {
            self.effects.push(Voice::new(clip.clone(), Place::Head(0.0), 1.0, 0.7).delayed(delay));
        }
        add_all(&mut self.effects, effects, scene.ears);
        self.echoes[0].add_to(effects);
        self.air.add_to(effects, scene.wind);
        add_all(&mut self.notes, music, scene.ears);
        self.echoes[1].add_to(music);
        if !scene.is_speech_paused {
            add_all(&mut self.speech, speech, scene.ears);
        }
        let is_ducked = !self.speech.is_empty() && !scene.is_speech_paused && scene.speech > 0.0;
        let wanted = [scene.effects, scene.music * if is_ducked { DUCKED } else { 1.0 }, scene.speech];
        for ((bus, gain), wanted) in [effects, music, speech].into_iter().zip(&mut self.gains).zip(wanted) {
            for (out, sample) in block.iter_mut().zip(bus) {
                *gain += (wanted - *gain).clamp(-1.5e-4, 1.5e-4);
                *out = [out[0] + sample[0] * *gain, out[1] + sample[1] * *gain];
            }
        }
        self.limiter.limit(block);
    }
}

fn add_all(voices: &mut Vec<Voice>, bus: &mut [Stereo], ears: Ears) {
    let surplus = voices.len().saturating_sub(MOST_VOICES);
    voices[..surplus].iter_mut().for_each(|voice| voice.volume = 0.0);
    voices.retain_mut(|voice| voice.add_to(bus, ears));
}
