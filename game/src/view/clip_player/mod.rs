//! Plays the clips of a character's prefab for what the character does, or tells its state machine of that.

use crate::{nodes::first_of_type, scripts::Animator};
use fyrox::{
    core::pool::Handle,
    generic_animation::machine::Parameter,
    graph::SceneGraph,
    scene::{
        animation::{
            Animation, AnimationPlayer, AnimationPose, AnimationPoseExt, absm::AnimationBlendingStateMachine,
        },
        graph::Graph,
        node::Node,
        transform::Transform,
    },
};
use std::collections::BTreeSet;

/// One clip blends into the next over this long.
const FADE_SECONDS: f32 = 0.15;
/// The same for an attack or a hit, which would lose its snap.
const SUDDEN_FADE_SECONDS: f32 = 0.04;
/// Below this many metres a second, a character stands.
const MIN_SPEED: f32 = 0.25;
/// How long a state machine's `attacking` and `hit` stay true.
const SIGNAL_SECONDS: f32 = 0.25;
/// No attack, hit or death is shown for longer.
const MAX_ONCE_SECONDS: f32 = 3.0;

/// In the order of [`Animator::clips`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Activity {
    Idle,
    Walk,
    Run,
    WindUp,
    Attack,
    Hit,
    Death,
}

/// What a character does in one frame.
#[derive(Clone, Copy, Default)]
pub(super) struct Motion {
    /// In metres a second. It is below 0 for steps backwards.
    pub speed: f32,
    /// From 0 to 1 during the wind-up of an attack, and otherwise 0.
    pub wind_up: f32,
    pub is_dead: bool,
}

/// It does nothing for a prefab that has no clips for a character.
#[derive(Default)]
pub(super) struct ClipPlayer {
    player: Handle<Node>,
    machine: Option<Handle<Node>>,
    /// The clip of each activity, and its seconds.
    clips: [Option<(Handle<Animation>, f32)>; 7],
    walk_speed: f32,
    run_speed: f32,
    /// A clip need not have a track for every node that the others move, so those are put back before each.
    rest_pose: Vec<(Handle<Node>, Transform)>,
    current: Option<Playhead>,
    /// What was playing before, and how much of it still shows, from 1 to 0.
    fading: Option<(Playhead, f32)>,
    /// An attack or a hit, with the seconds since it began.
    once: Option<(Activity, f32)>,
}

#[derive(Clone, Copy)]
struct Playhead {
    activity: Activity,
    seconds: f32,
}

impl ClipPlayer {
    pub fn new(graph: &mut Graph, root: Handle<Node>) -> Self {
        let Some((player, node)) = first_of_type::<AnimationPlayer>(graph, root) else {
            return Self::default();
        };
        let animator = Animator::of_prefab(graph, root);
        let clips = animator.clips().map(|name| {
            let (handle, clip) = node.animations().find_by_name_ref(name).filter(|_| !name.is_empty())?;
            Some((handle, clip.length().max(0.01)))
        });
        let bindings =
            clips.iter().flatten().flat_map(|(clip, _)| node.animations()[*clip].track_bindings().values());
        let targets: BTreeSet<Handle<Node>> = bindings.map(|binding| binding.target()).collect();
        let rest_of = |node| Some((node, graph.try_get_node(node).ok()?.local_transform().clone()));
        let clip_player = Self {
            player,
            machine: first_of_type::<AnimationBlendingStateMachine>(graph, root).map(|(machine, _)| machine),
            clips,
            walk_speed: animator.walk_speed.max(0.1),
            run_speed: animator.run_speed.max(0.1),
            rest_pose: targets.into_iter().filter_map(rest_of).collect(),
            ..Self::default()
        };
        if let Some(node) =
            graph[player].cast_mut::<AnimationPlayer>().filter(|_| !clip_player.rest_pose.is_empty())
        {
            node.set_auto_apply(false);
        }
        clip_player
    }

    /// Whether the prefab shows an activity itself, so that the game need not fake it.
    pub fn shows(&self, activity: Activity) -> bool {
        self.machine.is_some() || self.clips[activity as usize].is_some()
    }

    /// How long the prefab takes to show a death.
    pub fn death_seconds(&self) -> f32 {
        let without_clip = if self.machine.is_some() { 1.0 } else { 0.0 };
        self.length(Activity::Death).map_or(without_clip, |seconds| seconds.min(MAX_ONCE_SECONDS))
    }

    /// Begins an attack or a hit. Neither breaks off an attack, and a hit does not break off a hit.
    pub fn play_once(&mut self, activity: Activity) {
        let is_free =
            self.once.is_none_or(|(playing, _)| playing == Activity::Hit && activity == Activity::Attack);
        if is_free && self.shows(activity) {
            self.once = Some((activity, 0.0));
        }
    }

    /// Begins an attack or a hit at once, whatever is playing.
    pub fn restart(&mut self, activity: Activity) {
        self.once = None;
        self.play_once(activity);
    }

    pub fn stop_once(&mut self) {
        self.once = None;
    }

    pub fn is_playing(&self, activity: Activity) -> bool {
        self.once.is_some_and(|(playing, _)| playing == activity)
    }

    /// `dt` is the time that has passed for the character, which a status effect may slow.
    pub fn update(&mut self, graph: &mut Graph, motion: Motion, dt: f32) {
        if let Some(machine) = self.machine {
            self.drive_machine(graph, machine, motion);
        } else if !self.rest_pose.is_empty() {
            self.advance(motion, dt);
            self.apply_pose(graph);
        }
        if let Some((activity, seconds)) = self.once {
            let length = self.length(activity).filter(|_| self.machine.is_none()).unwrap_or(SIGNAL_SECONDS);
            self.once = (seconds + dt < length.min(MAX_ONCE_SECONDS)).then_some((activity, seconds + dt));
        }
    }

    fn length(&self, activity: Activity) -> Option<f32> {
        self.clips[activity as usize].map(|(_, seconds)| seconds)
    }

    fn choose(&self, motion: Motion) -> Option<Activity> {
        let is_moving = motion.speed.abs() > MIN_SPEED;
        let by_priority = [
            (Activity::Death, motion.is_dead),
            (Activity::WindUp, motion.wind_up > 0.0),
            (Activity::Attack, self.is_playing(Activity::Attack)),
            (Activity::Hit, self.is_playing(Activity::Hit)),
            (Activity::Run, motion.speed.abs() > (self.walk_speed + self.run_speed) / 2.0),
            (Activity::Walk, is_moving),
            (Activity::Run, is_moving),
            (Activity::Idle, true),
            (Activity::Walk, true),
            (Activity::Run, true),
        ];
        let chosen =
            by_priority.into_iter().find(|&(activity, is_due)| is_due && self.length(activity).is_some());
        chosen.map(|(activity, _)| activity)
    }

    fn advance(&mut self, motion: Motion, dt: f32) {
        let is_sudden = self
            .current
            .is_some_and(|playhead| matches!(playhead.activity, Activity::Attack | Activity::Hit));
        let fade_seconds = if is_sudden { SUDDEN_FADE_SECONDS } else { FADE_SECONDS };
        self.fading = self
            .fading
            .map(|(old, weight)| (old, weight - dt / fade_seconds))
            .filter(|(_, weight)| *weight > 0.0);
        let activity = self.choose(motion);
        if self.current.map(|playhead| playhead.activity) != activity {
            self.fading = self.current.map(|old| (old, 1.0));
            self.current = activity.map(|activity| Playhead { activity, seconds: 0.0 });
        }
        let Some(Playhead { activity, seconds }) = self.current else { return };
        let length = self.length(activity).unwrap_or(1.0);
        let seconds = match activity {
            Activity::Idle => (seconds + dt).rem_euclid(length),
            Activity::Walk | Activity::Run => (seconds + dt * self.pace(activity, motion)).rem_euclid(length),
            Activity::WindUp => motion.wind_up * length,
            Activity::Attack | Activity::Hit => self.once.map_or(0.0, |(_, seconds)| seconds),
            Activity::Death => (seconds + dt).min(length),
        };
        self.current = Some(Playhead { activity, seconds });
    }

    /// How many times faster than it was made a walk or a run has to play, so that the feet keep to the ground.
    fn pace(&self, activity: Activity, motion: Motion) -> f32 {
        motion.speed / if activity == Activity::Walk { self.walk_speed } else { self.run_speed }
    }

    fn apply_pose(&self, graph: &mut Graph) {
        for (node, rest) in &self.rest_pose {
            graph[*node].set_local_transform(rest.clone());
        }
        let Some(mut pose) = self.current.and_then(|playhead| self.sample(graph, playhead)) else { return };
        if let Some((old, weight)) = self.fading
            && let Some(old_pose) = self.sample(graph, old)
        {
            pose.blend_with(&old_pose, weight);
        }
        pose.apply(graph);
    }

    fn sample(&self, graph: &mut Graph, playhead: Playhead) -> Option<AnimationPose> {
        let clip = self.clip_mut(graph, playhead.activity)?;
        let start = clip.time_slice().start;
        clip.set_loop(false).set_time_position(start + playhead.seconds);
        clip.tick(0.0);
        Some(clip.pose().clone())
    }

    fn clip_mut<'a>(&self, graph: &'a mut Graph, activity: Activity) -> Option<&'a mut Animation> {
        let (clip, _) = self.clips[activity as usize]?;
        graph[self.player].cast_mut::<AnimationPlayer>()?.animations_mut().try_get_mut(clip).ok()
    }

    /// docs/models.md lists these parameters.
    fn drive_machine(&self, graph: &mut Graph, machine: Handle<Node>, motion: Motion) {
        for activity in [Activity::Walk, Activity::Run] {
            if let Some(clip) = self.clip_mut(graph, activity) {
                clip.set_speed(self.pace(activity, motion));
            }
        }
        let Some(node) = graph[machine].cast_mut::<AnimationBlendingStateMachine>() else { return };
        let once = |activity| Parameter::Rule(self.is_playing(activity));
        node.machine_mut()
            .set_parameter("speed", Parameter::Weight(motion.speed.abs()))
            .set_parameter("moving", Parameter::Rule(motion.speed.abs() > MIN_SPEED))
            .set_parameter("wind_up", Parameter::Weight(motion.wind_up))
            .set_parameter("winding_up", Parameter::Rule(motion.wind_up > 0.0))
            .set_parameter("attacking", once(Activity::Attack))
            .set_parameter("hit", once(Activity::Hit))
            .set_parameter("dead", Parameter::Rule(motion.is_dead));
    }
}

#[cfg(test)]
mod tests;
