//! Reads how limbs and animations move a room's solids, into the tracks that the rules play.

use crate::{
    nodes::{AnimationState, Limb, Movement, first_of_type},
    scripts::{Action, TriggerLinks},
};
use ashroot_content::{MovingPlatform, PlatformTrack};
use ashroot_core::{
    geometry::Solid,
    math::{Rotation, Vec3, rotation_about},
};
use fyrox::{
    core::{
        algebra::{Matrix3, Quaternion},
        pool::Handle,
    },
    generic_animation::{
        container::{TrackDataContainer, TrackValueKind},
        value::{TrackValue, ValueBinding},
    },
    graph::SceneGraph,
    scene::{
        animation::{Animation, AnimationPlayer},
        graph::Graph,
        node::Node,
    },
};
use std::collections::{HashMap, HashSet};

/// A track is sampled this often in a second, within these counts.
const SAMPLE_RATE: f32 = 12.0;
const SAMPLE_COUNTS: [f32; 2] = [32.0, 480.0];
/// No platform may move further from its rest than this many metres.
const MAX_TRAVEL: f32 = 200.0;

/// It is offered each solid of the room, and keeps those that move.
#[derive(Default)]
pub(super) struct PlatformReader {
    pub platforms: Vec<MovingPlatform>,
    /// The innermost moving node of each platform.
    platform_nodes: Vec<Handle<Node>>,
    tracks: HashMap<Handle<Node>, PlatformTrack>,
    /// The nodes that move in a way that the rules cannot follow, such as by a change of scale.
    unreadable: HashSet<Handle<Node>>,
}

/// A clip that plays, and when.
struct PlayingClip<'a> {
    clip: &'a Animation,
    trigger: Option<usize>,
    is_looping: bool,
}

impl PlatformReader {
    pub fn new(graph: &Graph, root: Handle<Node>) -> Self {
        let mut reader = Self::default();
        let links = TriggerLinks::read(graph, root);
        for (handle, node) in graph.traverse_iter(root) {
            if let Some(limb) = node.cast::<Limb>() {
                reader.read_limb(graph, handle, limb);
            } else if let Some(player) = node.cast::<AnimationPlayer>() {
                for clip in playing_clips(graph, handle, player, &links) {
                    reader.read_clip(graph, &clip, player.is_auto_apply());
                }
            }
        }
        reader
    }

    /// Whether a limb or a clip moves a node, or one above it.
    pub fn moves(&self, graph: &Graph, node: Handle<Node>) -> bool {
        ancestry(graph, node).any(|node| self.tracks.contains_key(&node) || self.unreadable.contains(&node))
    }

    pub fn is_unreadable(&self, graph: &Graph, node: Handle<Node>) -> bool {
        ancestry(graph, node).any(|node| self.unreadable.contains(&node))
    }

    pub fn solid_count(&self) -> usize {
        self.platforms.iter().map(|platform| platform.solids.len()).sum()
    }

    /// Keeps the solid of a node if that moves. Any other is handed back.
    pub fn take_solid(&mut self, graph: &Graph, node: Handle<Node>, solid: Solid) -> Option<Solid> {
        let movers: Vec<Handle<Node>> =
            ancestry(graph, node).filter(|node| self.tracks.contains_key(node)).collect();
        let Some(&innermost) = movers.first() else { return Some(solid) };
        if let Some(index) = self.platform_nodes.iter().position(|&known| known == innermost) {
            self.platforms[index].solids.push(solid);
        } else {
            let tracks = movers.iter().map(|mover| self.tracks[mover].clone()).collect();
            self.platforms.push(MovingPlatform { solids: vec![solid], tracks });
            self.platform_nodes.push(innermost);
        }
        None
    }

    fn read_limb(&mut self, graph: &Graph, handle: Handle<Node>, limb: &Limb) {
        if !matches!(*limb.movement, Movement::Bob | Movement::Sway | Movement::Spin) {
            self.unreadable.insert(handle);
            return;
        }
        let pose_at = |time: f32| {
            let mut posed = limb.clone();
            posed.animate(limb.local_transform(), AnimationState { time, ..AnimationState::default() });
            (**posed.local_transform().position(), **posed.local_transform().rotation())
        };
        // A limb with no rate keeps one pose, which need not be its rest.
        let seconds = if *limb.rate == 0.0 { 1.0 } else { 1.0 / limb.rate.abs() };
        self.add_track(graph, handle, PlatformTrack { seconds, ..empty_track() }, pose_at);
    }

    /// `is_applied` is false if a state machine, and not the player, decides what the clip does.
    fn read_clip(&mut self, graph: &Graph, playing: &PlayingClip, is_applied: bool) {
        let PlayingClip { clip, trigger, is_looping } = *playing;
        let data = clip.tracks_data().state();
        let mut curves_by_node: HashMap<Handle<Node>, Vec<(&ValueBinding, &TrackDataContainer)>> =
            HashMap::new();
        for track in data.data_ref().into_iter().flat_map(|data| data.tracks()) {
            let binding = clip.track_bindings().get(&track.id()).filter(|binding| binding.is_enabled());
            let Some(node) =
                binding.map(|binding| binding.target()).filter(|&node| graph.is_valid_handle(node))
            else {
                continue;
            };
            match track.value_binding() {
                ValueBinding::Property { .. } => {}
                ValueBinding::Position | ValueBinding::Rotation if is_applied => {
                    curves_by_node
                        .entry(node)
                        .or_default()
                        .push((track.value_binding(), track.data_container()));
                }
                _ => drop(self.unreadable.insert(node)),
            }
        }

        let slice = clip.time_slice();
        let start =
            if clip.speed() < 0.0 && (is_looping || trigger.is_some()) { slice.end } else { slice.start };
        let seconds = if clip.speed() == 0.0 || slice.is_empty() {
            1.0
        } else {
            (slice.end - slice.start) / clip.speed().abs()
        };
        for (node, curves) in curves_by_node {
            let rest = graph[node].local_transform();
            let pose_at = |seconds: f32| {
                let time = (start + seconds * clip.speed()).min(slice.end).max(slice.start);
                let mut pose = (**rest.position(), **rest.rotation());
                for (binding, curves) in &curves {
                    match (binding, curves.fetch(time)) {
                        (ValueBinding::Position, Some(TrackValue::Vector3(position))) => pose.0 = position,
                        (ValueBinding::Rotation, Some(TrackValue::UnitQuaternion(rotation))) => {
                            pose.1 = euler_rotation(curves, time).unwrap_or(rotation);
                        }
                        _ => {}
                    }
                }
                pose
            };
            self.add_track(
                graph,
                node,
                PlatformTrack { seconds, is_looping, trigger, ..empty_track() },
                pose_at,
            );
        }
    }

    /// Samples a node's position and rotation in its parent, and turns them into moves in the room.
    fn add_track(
        &mut self,
        graph: &Graph,
        node: Handle<Node>,
        track: PlatformTrack,
        pose_at: impl Fn(f32) -> (Vec3, Rotation),
    ) {
        let rest = graph[node].local_transform();
        let parent = graph.try_get_node(graph[node].parent()).map(|parent| parent.global_transform());
        let to_room =
            parent.map_or_else(|_| Matrix3::identity(), |parent| parent.fixed_view::<3, 3>(0, 0).into());
        let handedness = to_room.determinant().signum();

        let count = (track.seconds * SAMPLE_RATE).clamp(SAMPLE_COUNTS[0], SAMPLE_COUNTS[1]) as u32;
        let sample = |index: u32| {
            let (position, rotation) = pose_at(track.seconds * index as f32 / count as f32);
            let turn = rotation * rest.rotation().inverse();
            let axis = (to_room * turn.imag()).try_normalize(1e-9).unwrap_or_default()
                * turn.imag().norm()
                * handedness;
            (
                to_room * (position - **rest.position()),
                Rotation::new_normalize(Quaternion::from_parts(turn.w, axis)),
            )
        };
        let poses: Vec<(Vec3, Rotation)> = (0..=count).map(sample).collect();
        let is_sane =
            |(travel, turn): &(Vec3, Rotation)| travel.norm() <= MAX_TRAVEL && turn.norm().is_finite();
        let track = PlatformTrack { pivot: graph[node].global_position(), ..track };
        // Of two clips that move one node, the rules cannot tell which is showing.
        if !track.seconds.is_normal() || !poses.iter().all(is_sane) || self.tracks.remove(&node).is_some() {
            self.unreadable.insert(node);
        } else if !self.unreadable.contains(&node) {
            self.tracks.insert(node, PlatformTrack { poses, ..track });
        }
    }
}

fn empty_track() -> PlatformTrack {
    PlatformTrack { pivot: Vec3::zeros(), poses: Vec::new(), seconds: 1.0, is_looping: true, trigger: None }
}

/// A node, its parent, and so on.
fn ancestry(graph: &Graph, node: Handle<Node>) -> impl Iterator<Item = Handle<Node>> {
    std::iter::successors(Some(node), |&node| {
        Some(graph[node].parent()).filter(|&parent| graph.is_valid_handle(parent))
    })
}

/// The clips that triggers start on a player. If there are none, all its enabled clips play from the start.
fn playing_clips<'a>(
    graph: &Graph,
    handle: Handle<Node>,
    player: &'a AnimationPlayer,
    links: &TriggerLinks,
) -> Vec<PlayingClip<'a>> {
    let mut clips = Vec::new();
    for (index, trigger) in links.triggers.iter().enumerate() {
        for (node, action) in &trigger.actions {
            if let Action::PlayAnimation { clip: name, is_looping } = action
                && first_of_type::<AnimationPlayer>(graph, *node).is_some_and(|(first, _)| first == handle)
                && let Some(clip) =
                    player.animations().iter().find(|clip| name.is_empty() || clip.name() == name)
            {
                clips.push(PlayingClip { clip, trigger: Some(index), is_looping: *is_looping });
            }
        }
    }
    if clips.is_empty() {
        let enabled = player.animations().iter().filter(|clip| clip.is_enabled());
        clips.extend(enabled.map(|clip| PlayingClip { clip, trigger: None, is_looping: clip.is_loop() }));
    }
    clips
}

/// The rotation of curves that hold Euler angles. The engine's own has a sine that differs between platforms.
fn euler_rotation(curves: &TrackDataContainer, time: f32) -> Option<Rotation> {
    let [x, y, z] = curves.curves_ref() else { return None };

    (curves.value_kind() == TrackValueKind::UnitQuaternionEuler).then(|| {
        rotation_about(Vec3::z(), z.value_at(time))
            * rotation_about(Vec3::y(), y.value_at(time))
            * rotation_about(Vec3::x(), x.value_at(time))
    })
}
