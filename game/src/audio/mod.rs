//! Sound effects: made from their recipes once, and played on a fixed pool of voices.

mod cues;
mod synth;

pub(crate) use cues::Cue;
use cues::cue_of;

use ashroot_sim::{
    content::Content,
    math::Vec3,
    run::{Event, Run},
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

    /// Forgets when sounds were last heard, as time has gone back.
    pub fn forget(&mut self) {
        (self.last_volley, self.last_graze) = Default::default();
    }

    /// Voices the events of the last tick.
    pub fn observe(&mut self, graph: &mut Graph, run: &Run, volume: f32) {
        let (now, mut heard) = (run.state().now.0, Vec::new());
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
                Event::EnemyAppeared { id, .. }
                    if run.state().enemies.iter().any(|it| it.id == id && it.is_entering) =>
                {
                    (Cue::Roar, None)
                }
                Event::EnemyAppeared { at, .. } => (Cue::Appear, Some(at)),
                _ => match cue_of(event, run) {
                    Some(cue) => cue,
                    None => continue,
                },
            };
            // Eight pellets are one hit, and no louder.
            if !heard.contains(&cue) {
                heard.push(cue);
                self.play(graph, cue.into(), at, pitch, volume);
            }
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
