//! Sound effects: made from their recipes once, and played on a fixed pool of voices.

mod synth;

use ashroot_sim::{
    content::Content,
    loot::CacheKind,
    math::{Vec3, apart},
    run::{Event, Outcome, Run},
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        base::BaseBuilder,
        graph::Graph,
        sound::{DataSource, Sound, SoundBufferResource, SoundBuilder},
    },
};
use fyrox_sound::buffer::SoundBufferResourceExtension;
use std::{collections::BTreeMap, rc::Rc};

/// Without a sound device nothing ever finishes playing, so voices are reused in turn.
const VOICES: usize = 32;
/// Metres within which a sound is at full volume.
const NEAR: f32 = 9.0;

/// The sounds the game asks for by name; each is a file in `sounds/`.
#[derive(Clone, Copy, strum_macros::IntoStaticStr, strum_macros::VariantNames)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Cue {
    Beat,
    Chain,
    Jump,
    Land,
    Dash,
    Miss,
    Hurt,
    Graze,
    Appear,
    WindUp,
    Volley,
    Hit,
    Phase,
    Kill,
    DoorsShut,
    DoorsOpen,
    Take,
    Descend,
    Win,
    Lose,
    Pickup,
    Chest,
    Shatter,
    Unlock,
    Fuse,
    Blast,
    Spikes,
    Launch,
    Snare,
    Wave,
}

/// Every sound of the content, by file stem.
#[derive(Clone)]
pub(crate) struct Sounds(Rc<BTreeMap<String, SoundBufferResource>>);

/// The voices of one scene.
pub(crate) struct Voices {
    sounds: Sounds,
    voices: Vec<Handle<Sound>>,
    next: usize,
    /// When each enemy's volley was last heard, since a spiral fires too often to voice each one.
    last_volley: BTreeMap<u32, u32>,
    last_graze: u32,
}

impl Sounds {
    pub fn new(content: &Content) -> Self {
        let buffers = content.sounds.iter().filter_map(|(name, sound)| {
            let source = DataSource::Raw {
                sample_rate: synth::SAMPLE_RATE,
                channel_count: 1,
                samples: synth::render(sound),
            };
            Some((name.clone(), SoundBufferResource::new_generic(source).ok()?))
        });
        Self(Rc::new(buffers.collect()))
    }
}

impl Voices {
    pub fn new(sounds: Sounds, graph: &mut Graph) -> Self {
        let voices = (0..VOICES)
            .map(|_| SoundBuilder::new(BaseBuilder::new()).with_radius(NEAR).build(graph))
            .collect();
        Self { sounds, voices, next: 0, last_volley: BTreeMap::new(), last_graze: 0 }
    }

    /// Voices the events of the last tick.
    pub fn observe(&mut self, graph: &mut Graph, run: &Run, volume: f32) {
        let now = run.state().now.0;
        for event in run.events() {
            // A little unevenness keeps a repeated sound from droning.
            let mut pitch = 0.97 + f64::from(now % 7) * 0.01;
            let (cue, at) = match *event {
                Event::Fired { chain } => {
                    self.play(graph, &run.weapon().sound, None, pitch, volume);
                    if chain == 0 {
                        continue;
                    }
                    // Each link is a note higher on a pentatonic scale.
                    pitch = 2_f64.powf(f64::from((chain - 1) * 12 / 5) / 12.0);
                    (Cue::Chain, None)
                }
                Event::Volley { id, at } => {
                    let last = self.last_volley.entry(id.0).or_default();
                    if now < *last + 9 {
                        continue;
                    }
                    *last = now;
                    (Cue::Volley, Some(at))
                }
                Event::Beat if run.state().fight.is_some() => {
                    pitch = 1.0;
                    (Cue::Beat, None)
                }
                Event::Jumped => (Cue::Jump, None),
                Event::Landed { .. } => (Cue::Land, None),
                Event::Dashed => (Cue::Dash, None),
                Event::Missed { at } => (Cue::Miss, Some(at)),
                Event::Hurt { .. } => (Cue::Hurt, None),
                Event::Grazed { at } if now >= self.last_graze + 6 => {
                    self.last_graze = now;
                    (Cue::Graze, Some(at))
                }
                Event::EnemyAppeared { at, .. } => (Cue::Appear, Some(at)),
                Event::WindUp { at, .. } => (Cue::WindUp, Some(at)),
                Event::EnemyHurt { .. } => (Cue::Hit, None),
                Event::PhaseChanged { .. } => (Cue::Phase, None),
                Event::EnemyDied { at, .. } => (Cue::Kill, Some(at)),
                Event::DoorsShut => (Cue::DoorsShut, None),
                Event::DoorsOpened => (Cue::DoorsOpen, None),
                Event::TookAugment { .. } => (Cue::Take, None),
                Event::PickedUp { .. } => (Cue::Pickup, None),
                Event::Opened { kind: CacheKind::Chest, at } => (Cue::Chest, Some(at)),
                Event::Opened { at, .. } => (Cue::Shatter, Some(at)),
                Event::Unlocked { .. } => (Cue::Unlock, None),
                Event::Lit { at } => (Cue::Fuse, Some(at)),
                Event::Blast { at } => (Cue::Blast, Some(at)),
                Event::Rose { at } if apart(at, run.state().player.body.feet) < NEAR => {
                    (Cue::Spikes, Some(at))
                }
                Event::Launched => (Cue::Launch, None),
                Event::Snared { .. } => (Cue::Snare, None),
                Event::Wave => (Cue::Wave, None),
                Event::Descended | Event::Travelled => (Cue::Descend, None),
                Event::Ended(Outcome::Won) => (Cue::Win, None),
                Event::Ended(Outcome::Died) => (Cue::Lose, None),
                _ => continue,
            };
            self.play(graph, cue.into(), at, pitch, volume);
        }
    }

    /// Plays a sound from a place, or in the player's head.
    fn play(&mut self, graph: &mut Graph, name: &str, at: Option<Vec3>, pitch: f64, volume: f32) {
        // A fresh node, since the engine does not restart one that is still playing.
        graph.remove_node(self.voices[self.next]);
        let mut voice = SoundBuilder::new(BaseBuilder::new())
            .with_buffer(self.sounds.0.get(name).cloned())
            .with_radius(NEAR)
            .with_spatial_blend_factor(if at.is_some() { 1.0 } else { 0.0 })
            .with_pitch(pitch)
            .with_gain(volume)
            .build_sound();
        voice.set_position(at.unwrap_or_default());
        voice.play();
        self.voices[self.next] = graph.add_node(fyrox::scene::node::Node::new(voice)).to_variant();
        self.next = (self.next + 1) % VOICES;
    }
}
