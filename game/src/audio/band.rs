//! Plays a score's layers, and keeps its beat on the run's.

use super::{
    Clip,
    synth::SAMPLE_RATE,
    voice::{Place, Voice},
};
use ashroot_sim::content::{Layer, Part};

/// Seconds for a layer to come in, and to go.
const FADES: (f32, f32) = (0.6, 2.5);
/// The most by which the band hurries or drags to meet the run's beat, as a share of its tempo.
const LEEWAY: f64 = 0.35;

/// A layer with its instrument.
pub(super) struct Player {
    layer: Layer,
    part: Part,
    clip: Clip,
    presence: f32,
}

pub(super) struct Band {
    players: Vec<Player>,
    /// Beats since the score began.
    position: f64,
    /// Beats a minute.
    tempo: f64,
    /// Beats by which it is behind the run.
    behind: f64,
    pub intensity: f32,
}

impl Player {
    pub fn new(layer: Layer, part: Part, clip: Clip) -> Self {
        Self { layer, part, clip, presence: 0.0 }
    }

    fn is_due(&self, intensity: f32) -> bool {
        (self.layer.during.min..=self.layer.during.max).contains(&intensity)
    }
}

impl Band {
    pub fn new() -> Self {
        Self { players: Vec::new(), position: 0.0, tempo: 96.0, behind: 0.0, intensity: 0.0 }
    }

    /// The new score begins on the next beat.
    pub fn take_up(&mut self, mut players: Vec<Player>) {
        players.iter_mut().for_each(|player| player.presence = player.is_due(self.intensity).into());
        (self.players, self.position) = (players, self.position - self.position.ceil());
    }

    /// Without a phase, from 0 on a beat to 1 on the next, it keeps its own time.
    pub fn follow(&mut self, tempo: f32, phase: Option<f32>) {
        self.tempo = tempo.into();
        self.behind =
            phase.map_or(0.0, |phase| (f64::from(phase) - self.position + 0.5).rem_euclid(1.0) - 0.5);
    }

    /// Starts the notes of the next block, and returns how many samples into it a beat falls, if one does.
    pub fn play(&mut self, samples: usize, notes: &mut Vec<Voice>) -> Option<f64> {
        let seconds = samples as f64 / SAMPLE_RATE as f64;
        let even = seconds * self.tempo / 60.0;
        // Slowly, as the run's beat is known only to within a frame.
        let gained = (self.behind * seconds * 4.0).clamp(-even * LEEWAY, even * LEEWAY);
        let (from, to) = (self.position, self.position + even + gained);
        (self.position, self.behind) = (to, self.behind - gained);
        let delay = |beat: f64| (beat - from) / (to - from) * samples as f64;
        for player in &mut self.players {
            let change = if player.is_due(self.intensity) { 1.0 / FADES.0 } else { -1.0 / FADES.1 };
            player.presence = (player.presence + change * seconds as f32).clamp(0.0, 1.0);
            let division = f64::from(player.layer.division);
            let places = (from * division).ceil() as u64..(to * division).ceil() as u64;
            for (place, note) in places.filter_map(|place| Some((place, player.part.at(place)?))) {
                let (volume, pan) = (note.volume * player.layer.volume * player.presence, player.layer.pan);
                let voice = || Voice::new(player.clip.clone(), Place::Head(pan), note.pitch, volume);
                notes.extend((volume > 0.0).then(|| voice().delayed(delay(place as f64 / division))));
            }
        }
        (from.ceil() < to).then(|| delay(from.ceil()))
    }
}
