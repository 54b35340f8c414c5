//! The game's handle on sound: it decides what is heard, and sends the mixer its commands.

use super::{
    clip::Clip,
    cues::Cue,
    mixer::{Command, Gains, MixParams, Mixer},
    output::AudioOutput,
    sequencer::Track,
    sfx::SfxPicker,
    voice::{Listener, SoundPosition, Voice},
};
use crate::{settings::Settings, terminal::warn};
use ashroot_content::{Content, Table};
use ashroot_core::math::Vec3;
use ashroot_sim::run::PlayerView;
use std::{
    ops::RangeInclusive,
    sync::{
        Arc,
        mpsc::{Sender, channel},
    },
};

/// The id of the title screen's score.
pub(crate) const TITLE_MUSIC: &str = "title";
/// Beats a minute on the title screen, where no run sets the beat.
const TITLE_TEMPO: f32 = 84.0;
/// The gains at full volume. The music is kept under the warning sounds.
const FULL_GAINS: Gains = Gains { effects: 1.0, music: 0.6, speech: 1.25 };
/// The speeds of a run at which the music follows its beat. In a slower or faster replay it keeps its own time.
const SYNCED_SPEEDS: RangeInclusive<f32> = 0.4..=1.0;

pub struct Soundtrack {
    commands: Sender<Command>,
    /// `None` if the caller runs the mixer, or nobody does.
    output: Option<AudioOutput>,
    content: Arc<Content>,
    clips: Table<Clip>,
    sfx: SfxPicker,
    /// The id of the score that is playing.
    current_score: Option<String>,
    /// The cue whose sound the mixer marks the beat with.
    beat_cue: Option<Cue>,
}

/// A steady click that is played in place of the run's sound, for the player to tap along to.
#[derive(Clone, Copy, Debug)]
pub struct Metronome {
    /// Clicks a minute.
    pub tempo: f32,
    /// From 0, on a click, to 1, on the next.
    pub phase: f32,
}

/// What the soundtrack needs to know about a frame.
#[derive(Clone, Copy, Debug)]
pub struct AudioFrame {
    /// The position of the camera.
    pub listener_position: Vec3,
    /// The yaw of the camera.
    pub listener_yaw: f32,
    /// Seconds of the run for each real second. It is 0 while the run is paused.
    pub run_speed: f32,
    /// Seconds of the run since its last tick.
    pub seconds_since_tick: f32,
    /// Whether the run is only the backdrop of the title screen.
    pub is_title: bool,
    pub is_speech_paused: bool,
    pub is_muted: bool,
}

impl AudioFrame {
    /// Listens from the player's eyes, just after a tick.
    pub fn from_player(view: PlayerView) -> Self {
        let player = view.player();
        Self {
            listener_position: player.eye(),
            listener_yaw: player.yaw,
            run_speed: 1.0,
            seconds_since_tick: 0.0,
            is_title: false,
            is_speech_paused: false,
            is_muted: false,
        }
    }
}

impl Soundtrack {
    /// A soundtrack whose mixer the caller runs. Drop the mixer if nobody will, or its commands pile up.
    pub fn new(content: &Arc<Content>) -> (Self, Mixer) {
        let (commands, receiver) = channel();
        let mut soundtrack = Self {
            commands,
            output: None,
            content: Arc::default(),
            clips: Table::new(),
            sfx: SfxPicker::new(),
            current_score: None,
            beat_cue: None,
        };
        soundtrack.reload(content);
        (soundtrack, Mixer::new(receiver))
    }

    /// A soundtrack that plays on the system's sound device, whenever there is one.
    pub(crate) fn on_device(content: &Arc<Content>) -> Self {
        let (mut soundtrack, mixer) = Self::new(content);
        soundtrack.output = Some(AudioOutput::start(mixer));
        if !soundtrack.is_audible() {
            warn("there is no sound device; the game plays on without sound");
        }
        soundtrack
    }

    /// A soundtrack that plays only the engine's sound nodes, for the editor.
    pub fn for_sound_nodes() -> Self {
        let (mut soundtrack, mixer) = Self::new(&Arc::default());
        soundtrack.output = Some(AudioOutput::start(mixer));
        soundtrack
    }

    /// A soundtrack that has no sounds and opens no device.
    pub(crate) fn silent() -> Self {
        Self::new(&Arc::default()).0
    }

    /// Whether a sound device is playing the soundtrack at this moment.
    pub(crate) fn is_audible(&self) -> bool {
        self.output.as_ref().is_some_and(AudioOutput::has_device)
    }

    /// Switches to new content. Only the sounds that have changed are synthesized again.
    pub fn reload(&mut self, content: &Arc<Content>) {
        let old = std::mem::replace(&mut self.content, content.clone());
        let clips = content.sounds.iter().map(|(id, sound)| {
            let unchanged = self.clips.get(id).filter(|_| old.sounds.get(id) == Some(sound));
            (id.clone(), unchanged.cloned().unwrap_or_else(|| Clip::synthesize(sound)))
        });
        self.clips = clips.collect();
        if old.music != content.music || old.sounds != content.sounds {
            // The next frame starts the score again.
            self.current_score = None;
        }
        self.beat_cue = None;
    }

    /// Plays the sounds of the tick that has just run.
    pub fn play_tick_sounds(&mut self, view: PlayerView) {
        for request in self.sfx.sounds_for_tick(view, &self.content) {
            self.play_sound(&request.sound_id, request.placement, request.pitch);
        }
    }

    /// Updates the listener, the music and the volumes. Call it once a frame.
    pub fn update(&mut self, view: PlayerView, frame: AudioFrame, settings: &Settings) {
        let content = self.content.clone();
        let mood = content.mood(&view.floor().realm);
        self.play_score(if frame.is_title { TITLE_MUSIC } else { &mood.music });
        self.mark_beat_with(Cue::Beat);

        let flow = &view.player().flow;
        let run_tempo = flow.tempo(&view.hero().flow);
        let is_synced =
            SYNCED_SPEEDS.contains(&frame.run_speed) && view.world().outcome.is_none() && !frame.is_title;
        let tempo = if frame.is_title {
            TITLE_TEMPO
        } else if is_synced {
            run_tempo * frame.run_speed
        } else {
            run_tempo
        };
        let volume = if frame.is_muted { 0.0 } else { settings.volume };
        let intensity = if frame.run_speed > 0.0 { music_intensity(view) } else { 0.0 };
        self.send(Command::SetParams(MixParams {
            listener: Listener { position: frame.listener_position, yaw: frame.listener_yaw },
            echo: mood.echo,
            wind: mood.wind,
            tempo,
            beat_phase: is_synced.then(|| flow.phase + frame.seconds_since_tick * run_tempo / 60.0),
            marks_beat: is_synced && intensity > 0.0,
            extra_latency_seconds: settings.sound_delay / 1000.0,
            intensity,
            is_speech_paused: frame.is_speech_paused,
            gains: Gains {
                effects: FULL_GAINS.effects * volume * settings.effects_volume,
                music: FULL_GAINS.music * volume * settings.music_volume,
                speech: FULL_GAINS.speech * volume * settings.voice_volume,
            },
        }));
    }

    /// Plays only the click. Call it once a frame, in place of [`update`](Self::update). The click ignores the sound
    /// delay setting, which it is there to measure.
    pub fn update_metronome(&mut self, metronome: Metronome, volume: f32) {
        if self.current_score.take().is_some() {
            self.send(Command::SetScore(Vec::new()));
        }
        self.mark_beat_with(Cue::Click);
        self.send(Command::SetParams(MixParams {
            tempo: metronome.tempo,
            beat_phase: Some(metronome.phase),
            marks_beat: true,
            is_speech_paused: true,
            gains: Gains { effects: FULL_GAINS.effects * volume, ..Gains::default() },
            ..MixParams::default()
        }));
    }

    /// Stops the line that is being spoken, and plays `clip` if there is one.
    pub fn set_speech(&self, clip: Option<Clip>) {
        self.send(Command::SetSpeech(clip));
    }

    /// Plays a sound that has no position, such as a menu's.
    pub(crate) fn play_cue(&self, cue: Cue) {
        self.play_sound(&cue.sound_id(), SoundPosition::CENTER, 1.0);
    }

    fn play_sound(&self, id: &str, placement: SoundPosition, pitch: f32) {
        if let Some(clip) = self.clips.get(id) {
            self.send(Command::PlayEffect(Voice::new(clip.clone(), placement, pitch, 1.0)));
        }
    }

    fn mark_beat_with(&mut self, cue: Cue) {
        if self.beat_cue.replace(cue) != Some(cue) {
            self.send(Command::SetBeatClip(self.clips.get(&cue.sound_id_in(&self.content)).cloned()));
        }
    }

    /// Does nothing if that score is playing already. An unknown id stops the music.
    fn play_score(&mut self, id: &str) {
        if self.current_score.as_deref() == Some(id) {
            return;
        }
        let mut tracks = Vec::new();
        if let Some(score) = self.content.music.get(id) {
            for layer in &score.layers {
                if let Some(instrument) = self.clips.get(&layer.sound) {
                    tracks.push(Track::new(layer.clone(), score.melody(layer), instrument.clone()));
                }
            }
        }
        self.send(Command::SetScore(tracks));
        self.current_score = Some(id.to_owned());
    }

    fn send(&self, command: Command) {
        // This fails only for a silent soundtrack, whose mixer has been dropped.
        let _ = self.commands.send(command);
    }
}

/// How intense the music should be: 0 outside a fight, 0.3 for one enemy, and 1 near death in a crowd.
fn music_intensity(view: PlayerView) -> f32 {
    let world = view.world();
    if world.floor_state.fight.is_none() || world.outcome.is_some() {
        return 0.0;
    }
    let boss = world.enemies.iter().find(|enemy| view.content().enemies[&enemy.kind].phases.len() > 1);
    let from_enemies = match boss {
        Some(boss) => 0.55 + 0.12 * boss.phase as f32,
        None => (0.22 + 0.08 * world.enemies.len() as f32).min(0.68),
    };
    let health_fraction = view.player().health / view.player().attributes.max_health;
    let from_low_health = 0.6 * (1.0 - health_fraction / 0.6).max(0.0);
    (from_enemies + from_low_health).min(1.0)
}
