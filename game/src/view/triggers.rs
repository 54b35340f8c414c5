//! Shows what a room's triggers have done: open gates, broken things, pressed switches, and the animations, sounds
//! and particles that they play. It follows the rules' state and not their events, so a loaded run or a jump in a
//! replay shows the same.

use super::{
    effects::{EffectKind, EffectRequest, Effects},
    prefab_instance::PrefabInstance,
};
use crate::{
    assets::Prefab,
    nodes::{AnimationState, animation_targets, first_of_type},
    scripts::{Action, Breakable, Switch},
};
use ashroot_content::WALL_HEIGHT;
use ashroot_core::math::{Vec3, up};
use ashroot_level::dungeon::RoomId;
use ashroot_sim::{run::Run, world::TriggerId};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        animation::{Animation, AnimationPlayer},
        graph::Graph,
        node::Node,
        particle_system::ParticleSystem,
        sound::Sound,
    },
};

const GATE_SECONDS: f32 = 0.6;
const SWITCH_SECONDS: f32 = 0.2;
/// A sound or a burst of particles whose trigger fired longer ago than this has been missed.
const FRESH_SECONDS: f32 = 0.5;

/// The triggers of one room.
#[derive(Default)]
pub(super) struct TriggerViews {
    views: Vec<TriggerView>,
}

struct TriggerView {
    id: TriggerId,
    reactions: Vec<Reaction>,
    /// `None` before the first frame.
    was_fired: Option<bool>,
}

enum Reaction {
    /// A gate sinks, by a vector in its parent's space.
    Sink {
        node: Handle<Node>,
        rest: Vec3,
        travel: Vec3,
    },
    /// Only the meshes of a breakable vanish, so that its particles and sounds can play.
    Break {
        node: Handle<Node>,
        meshes: Vec<Handle<Node>>,
    },
    /// The nodes under a switch.
    Press(Vec<Handle<Node>>),
    Clip {
        player: Handle<Node>,
        clip: Handle<Animation>,
        speed: f32,
    },
    Sound(Handle<Node>),
    Particles(Handle<Node>),
}

impl TriggerViews {
    pub fn new(graph: &mut Graph, room: RoomId, prefab: &Prefab, instance: &PrefabInstance) -> Self {
        let mut views = Vec::new();
        for (index, trigger) in prefab.triggers.triggers.iter().enumerate() {
            let Some(node) = instance.copy_of(trigger.node) else { continue };
            let mut reactions = Vec::new();
            if graph[node].has_script::<Breakable>() {
                reactions.push(Reaction::Break { node, meshes: nodes_where(graph, node, Node::is_mesh) });
            } else if graph[node].has_script::<Switch>() {
                reactions.push(Reaction::Press(nodes_where(graph, node, |_| true)));
            }
            for (original, action) in &trigger.actions {
                let Some(node) = instance.copy_of(*original) else { continue };
                match action {
                    Action::OpenGate => reactions.extend(sinking(prefab, *original, node)),
                    Action::PlayAnimation { clip, is_looping } => {
                        reactions.extend(hold_clip(graph, node, clip, *is_looping))
                    }
                    Action::PlaySound => reactions
                        .extend(nodes_where(graph, node, Node::is_sound).into_iter().map(Reaction::Sound)),
                    Action::PlayParticles => {
                        reactions.extend(
                            nodes_where(graph, node, Node::is_particle_system)
                                .into_iter()
                                .map(Reaction::Particles),
                        );
                    }
                    Action::StartWave(_) | Action::DropLoot { .. } => {}
                }
            }
            views.push(TriggerView { id: TriggerId { room, index }, reactions, was_fired: None });
        }
        Self { views }
    }

    pub fn update(
        &mut self,
        graph: &mut Graph,
        room: &PrefabInstance,
        run: &Run,
        run_seconds: f32,
        effects: &mut Effects,
    ) {
        for view in &mut self.views {
            let fired_at = run.world().floor_state.triggers.fired_at(view.id);
            let elapsed = fired_at.map(|tick| (run_seconds - tick.seconds()).max(0.0));
            let has_changed = view.was_fired.replace(elapsed.is_some()) != Some(elapsed.is_some());
            for reaction in &view.reactions {
                reaction.show_progress(graph, room, elapsed.unwrap_or(0.0), run_seconds);
                if has_changed {
                    reaction.start_or_stop(graph, elapsed, effects);
                }
            }
        }
    }
}

impl Reaction {
    fn show_progress(&self, graph: &mut Graph, room: &PrefabInstance, elapsed: f32, run_seconds: f32) {
        match self {
            Self::Sink { node, rest, travel } => {
                let progress = (elapsed / GATE_SECONDS).min(1.0);
                graph[*node].set_position(rest + travel * progress);
                graph[*node].set_visibility(progress < 1.0);
            }
            Self::Press(nodes) => {
                let posture = AnimationState {
                    time: run_seconds,
                    wind_up: (elapsed / SWITCH_SECONDS).min(1.0),
                    ..Default::default()
                };
                room.pose_where(graph, posture, |limb| nodes.contains(&limb));
            }
            Self::Clip { player, clip, speed } => {
                if let Some(player) = graph[*player].cast_mut::<AnimationPlayer>() {
                    let clip = &mut player.animations_mut()[*clip];
                    let start = if *speed < 0.0 { clip.time_slice().end } else { clip.time_slice().start };
                    clip.set_time_position(start + elapsed * speed);
                }
            }
            Self::Break { .. } | Self::Sound(_) | Self::Particles(_) => {}
        }
    }

    /// `elapsed` is `None` if the trigger has not fired.
    fn start_or_stop(&self, graph: &mut Graph, elapsed: Option<f32>, effects: &mut Effects) {
        let is_fresh = elapsed.is_some_and(|seconds| seconds < FRESH_SECONDS);
        match self {
            Self::Break { node, meshes } => {
                for &mesh in meshes {
                    graph[mesh].set_visibility(elapsed.is_none());
                }
                if is_fresh {
                    effects.request(EffectRequest::at(EffectKind::Break, graph[*node].global_position()));
                }
            }
            Self::Sound(node) => match graph[*node].cast_mut::<Sound>() {
                Some(sound) if is_fresh || (elapsed.is_some() && sound.is_looping()) => sound.play(),
                Some(sound) => sound.stop(),
                None => {}
            },
            Self::Particles(node) => {
                if let Some(system) = graph[*node].cast_mut::<ParticleSystem>() {
                    let is_endless = system
                        .emitters
                        .iter()
                        .any(|it| it.is_particles_resurrects() || it.max_particles().is_none());
                    system.clear_particles();
                    system.play(is_fresh || (elapsed.is_some() && is_endless));
                }
            }
            Self::Sink { .. } | Self::Press(_) | Self::Clip { .. } => {}
        }
    }
}

fn nodes_where(graph: &Graph, root: Handle<Node>, is_wanted: impl Fn(&Node) -> bool) -> Vec<Handle<Node>> {
    graph.traverse_iter(root).filter(|(_, node)| is_wanted(node)).map(|(handle, _)| handle).collect()
}

/// A gate that has an animation of its own does not sink.
fn sinking(prefab: &Prefab, original: Handle<Node>, copy: Handle<Node>) -> Option<Reaction> {
    let graph = &prefab.graph;
    let holds = |outer, inner| {
        graph.is_valid_handle(outer) && graph.traverse_handle_iter(outer).any(|node| node == inner)
    };
    if animation_targets(graph)
        .any(|(target, moves)| moves && (holds(original, target) || holds(target, original)))
    {
        return None;
    }
    let to_parent = graph.try_get_node(graph[original].parent()).ok()?.global_transform().try_inverse()?;
    let rest = **graph[original].local_transform().position();
    Some(Reaction::Sink { node: copy, rest, travel: to_parent.transform_vector(&up(-WALL_HEIGHT)) })
}

/// Makes a clip the only one of its player, and stops it, so that the view can set its time.
fn hold_clip(graph: &mut Graph, root: Handle<Node>, name: &str, is_looping: bool) -> Option<Reaction> {
    let (player, _) = first_of_type::<AnimationPlayer>(graph, root)?;
    let clips = graph[player].cast_mut::<AnimationPlayer>()?.animations_mut();
    // A clip that an earlier action holds has no speed.
    for clip in clips.iter_mut().filter(|clip| clip.speed() != 0.0) {
        clip.set_enabled(false);
    }
    let (handle, clip) = clips.pair_iter_mut().find(|(_, clip)| name.is_empty() || clip.name() == name)?;
    let speed = clip.speed();
    clip.set_enabled(true).set_loop(is_looping).set_speed(0.0);
    Some(Reaction::Clip { player, clip: handle, speed })
}
