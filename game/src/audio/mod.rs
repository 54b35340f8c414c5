//! Sound. A [`Soundtrack`] watches a run and gives orders; its [`Mixer`] turns them into samples.

mod band;
mod clip;
mod cues;
mod device;
mod foley;
mod mixer;
mod room;
mod synth;
mod voice;

pub use clip::Clip;
pub(crate) use cues::Cue;
pub(crate) use device::Speakers;
pub use mixer::Mixer;
pub use voice::Stereo;

use crate::settings::Settings;
use ashroot_sim::{
    content::{Content, Layer, Table},
    math::Vec3,
    run::Run,
};
use band::Player;
use foley::Foley;
use mixer::{Order, Scene};
use std::sync::{
    Arc,
    mpsc::{Sender, channel},
};
use voice::{Ears, Place, Voice};

/// The score of the title screen.
pub(crate) const TITLE_MUSIC: &str = "title";
/// Beats a minute, where no run gives the beat.
const TITLE_TEMPO: f32 = 84.0;
/// What the buses are multiplied by at full volume, so that music lies under the warnings.
const LEVELS: [f32; 3] = [1.0, 0.6, 1.25];

pub struct Soundtrack {
    orders: Sender<Order>,
    content: Arc<Content>,
    clips: Table<Clip>,
    foley: Foley,
    /// The stem of the score that is playing.
    score: Option<String>,
}

/// How a run is being heard in a frame.
#[derive(Clone, Copy, Debug)]
pub struct Hearing {
    /// The camera, and its yaw.
    pub at: Vec3,
    pub yaw: f32,
    /// Seconds of the run for each real one; 0 while it stands still.
    pub speed: f32,
    /// Seconds of the run since its last tick.
    pub since_tick: f32,
    /// The run is only the backdrop of the title.
    pub is_title: bool,
    pub is_speech_paused: bool,
    pub is_muted: bool,
}

impl Hearing {
    /// With the player's own ears, just after a tick.
    pub fn of(run: &Run) -> Self {
        let (at, yaw) = (run.world().player.eye(), run.world().player.yaw);
        Self {
            at,
            yaw,
            speed: 1.0,
            since_tick: 0.0,
            is_title: false,
            is_speech_paused: false,
            is_muted: false,
        }
    }
}

impl Soundtrack {
    /// Without anyone to run the mixer, drop it.
    pub fn new(content: &Arc<Content>) -> (Self, Mixer) {
        let (orders, received) = channel();
        let mut soundtrack =
            Self { orders, content: Arc::default(), clips: Table::new(), foley: Foley::new(), score: None };
        soundtrack.reload(content);
        (soundtrack, Mixer::new(received))
    }

    /// Takes on changed sounds, music and moods.
    pub fn reload(&mut self, content: &Arc<Content>) {
        let old = std::mem::replace(&mut self.content, content.clone());
        let clips = content.sounds.iter().map(|(name, sound)| {
            let known = self.clips.get(name).filter(|_| old.sounds.get(name) == Some(sound));
            (name.clone(), known.cloned().unwrap_or_else(|| Clip::of(sound)))
        });
        self.clips = clips.collect();
        self.score.take_if(|_| (&old.music, &old.sounds) != (&content.music, &content.sounds));
        self.order(Order::Pulse(self.clips.get(&Cue::Beat.stem()).cloned()));
    }

    /// Voices the tick that has just run.
    pub fn observe(&mut self, run: &Run) {
        for call in self.foley.calls(run, &self.content) {
            self.play(&call.sound, call.place, call.pitch);
        }
    }

    /// Call it once a frame.
    pub fn frame(&mut self, run: &Run, hearing: Hearing, settings: &Settings) {
        let content = self.content.clone();
        let mood = content.mood(&run.floor().realm);
        self.take_up(if hearing.is_title { TITLE_MUSIC } else { &mood.music });
        let flow = &run.world().player.flow;
        let tempo = flow.tempo(&run.hero().flow);
        // A replay at a crawl or a gallop leaves the music to itself.
        let is_led =
            (0.4..=1.0).contains(&hearing.speed) && run.world().outcome.is_none() && !hearing.is_title;
        let volume = settings.volume * f32::from(!hearing.is_muted);
        let [effects, music, speech] = [0, 1, 2].map(|bus| {
            LEVELS[bus]
                * volume
                * [settings.effects_volume, settings.music_volume, settings.voice_volume][bus]
        });
        self.order(Order::Scene(Scene {
            ears: Ears { at: hearing.at, yaw: hearing.yaw },
            echo: mood.echo,
            wind: mood.wind,
            tempo: if hearing.is_title {
                TITLE_TEMPO
            } else {
                tempo * if is_led { hearing.speed } else { 1.0 }
            },
            phase: is_led.then(|| flow.phase + hearing.since_tick * tempo / 60.0),
            intensity: if hearing.speed > 0.0 { intensity(run) } else { 0.0 },
            is_speech_paused: hearing.is_speech_paused,
            effects,
            music,
            speech,
        }));
    }

    /// Cuts short whatever is being said.
    pub fn say(&self, clip: Option<Clip>) {
        self.order(Order::Speech(clip));
    }

    pub(crate) fn cue(&self, cue: Cue) {
        self.play(&cue.stem(), Place::Head(0.0), 1.0);
    }

    fn play(&self, sound: &str, place: Place, pitch: f32) {
        if let Some(clip) = self.clips.get(sound) {
            self.order(Order::Effect(Voice::new(clip.clone(), place, pitch, 1.0)));
        }
    }

    fn take_up(&mut self, name: &str) {
        if self.score.as_deref() == Some(name) {
            return;
        }
        let layers = self.content.music.get(name).into_iter().flat_map(|score| {
            let player = |layer: &Layer| {
                Some(Player::new(layer.clone(), score.part(layer), self.clips.get(&layer.sound)?.clone()))
            };
            score.layers.iter().filter_map(player)
        });
        self.order(Order::Score(layers.collect()));
        self.score = Some(name.to_owned());
    }

    fn order(&self, order: Order) {
        // Without a sound device, nobody listens.
        let _ = self.orders.send(order);
    }
}

/// How hard the music presses: 0 at rest, 0.3 for one enemy, and 1 near death in a crowd.
fn intensity(run: &Run) -> f32 {
    let state = run.world();
    let boss = state.enemies.iter().find(|enemy| run.content().enemies[&enemy.kind].phases.len() > 1);
    let crowd = match (state.enemies.len(), boss) {
        _ if state.fight.is_none() || state.outcome.is_some() => return 0.0,
        (_, Some(boss)) => 0.55 + 0.12 * boss.phase as f32,
        (enemies, None) => (0.22 + 0.08 * enemies as f32).min(0.68),
    };
    let health = state.player.health / state.player.stats.max_health;
    (crowd + 0.6 * (1.0 - health / 0.6).max(0.0)).min(1.0)
}
