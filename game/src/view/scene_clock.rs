//! Runs a scene's animations, state machines, particles and sounds on the game's time, in place of the engine's.
//!
//! The engine updates every enabled scene in real time, just after its scripts. So a script of ours disables the
//! scene at that moment, and the app enables it again to be drawn. The clock then updates it once for each tick,
//! which is also the rate of the editor. That matters, because a particle moves by a fixed step in each update.

use crate::scripts::{GameEvent, GameTick};
use ashroot_core::time::DT;
use fyrox::{
    core::{
        algebra::Vector2, pool::Handle, reflect::prelude::*, type_traits::prelude::*, visitor::prelude::*,
    },
    graph::SceneGraph,
    plugin::error::GameResult,
    scene::{
        animation::{AnimationPlayer, AnimationPoseExt},
        graph::{Graph, GraphUpdateSwitches},
        node::Node,
        sound::Sound,
    },
    script::{ScriptContext, ScriptTrait},
};
use std::collections::HashMap;

/// A fast replay or a jump gets no more updates than this in a frame.
const MAX_STEPS: u32 = 30;
/// The graph queues a message for each node that is moved until it is updated. So while the game is paused, it gets
/// an update in which no time passes once in this many frames.
const PAUSED_FRAMES_PER_FLUSH: u32 = 1000;

#[derive(Default)]
pub(super) struct SceneClock {
    /// The time that has passed and is not yet a whole step, in ticks.
    unplayed: f32,
    paused_frames: u32,
    /// The pitch that each sound node has at full speed, while the game runs at another.
    own_pitches: HashMap<Handle<Node>, f64>,
}

#[derive(Clone, Debug, Visit, Reflect, ComponentProvider, TypeUuidProvider)]
#[type_uuid(id = "7080a38b-a2e7-41a6-86d2-28cafca3840f")]
struct SkipEngineUpdate {}

impl ScriptTrait for SkipEngineUpdate {
    // The engine warns of each message that no script has subscribed to.
    fn on_start(&mut self, context: &mut ScriptContext) -> GameResult {
        context.message_dispatcher.subscribe_to::<GameEvent>(context.handle);
        context.message_dispatcher.subscribe_to::<GameTick>(context.handle);
        Ok(())
    }

    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        context.scene.enabled.set_value_silent(false);
        Ok(())
    }
}

impl SceneClock {
    /// Keeps the engine from updating the scene of this graph.
    pub fn take_over(graph: &mut Graph) -> Self {
        let root = graph.root();
        graph[root].add_script(SkipEngineUpdate {});
        Self::default()
    }

    /// Lets `dt` seconds of the game pass. At 0 the scene's sounds are paused.
    pub fn advance(&mut self, graph: &mut Graph, dt: f32) {
        self.unplayed += dt / DT;
        // Rounding must not cost a frame of exactly one tick its step.
        let steps = (self.unplayed + 1e-3).floor();
        self.unplayed -= steps;
        for _ in 0..(steps as u32).min(MAX_STEPS) {
            step(graph, DT, GraphUpdateSwitches::default());
        }
        self.paused_frames = if dt > 0.0 { 0 } else { self.paused_frames % PAUSED_FRAMES_PER_FLUSH + 1 };
        if self.paused_frames == PAUSED_FRAMES_PER_FLUSH {
            // The engine drops the voice of any sound that is left out of an update.
            let sounds =
                graph.pair_iter().filter(|(_, node)| node.is_sound()).map(|(handle, _)| handle).collect();
            step(graph, 0.0, GraphUpdateSwitches { node_overrides: Some(sounds), ..Default::default() });
        }
        graph.sound_context.state().pause(dt == 0.0);
    }

    /// Plays the scene's sounds at a multiple of their own speed.
    pub fn set_sound_speed(&mut self, graph: &mut Graph, speed: f32) {
        if speed == 1.0 && self.own_pitches.is_empty() {
            return;
        }
        let mut own_pitches = std::mem::take(&mut self.own_pitches);
        for (handle, node) in graph.pair_iter_mut() {
            let Some(sound) = node.cast_mut::<Sound>() else { continue };
            let own_pitch = own_pitches.remove(&handle).unwrap_or(sound.pitch());
            sound.set_pitch(own_pitch * f64::from(speed));
            if speed != 1.0 {
                self.own_pitches.insert(handle, own_pitch);
            }
        }
    }
}

/// Puts every clip that plays by itself where it would be after `seconds`, so that a replay shows what the run showed.
pub(super) fn seek_animations(graph: &mut Graph, seconds: f32) {
    let players = graph.linear_iter_mut().filter_map(|node| node.cast_mut::<AnimationPlayer>());
    for player in players.filter(|player| player.is_auto_apply()) {
        for clip in player.animations_mut().iter_mut().filter(|clip| clip.is_enabled() && clip.speed() != 0.0)
        {
            clip.set_time_position(clip.time_slice().start + seconds * clip.speed());
        }
    }
}

/// Shows the clips under `root` as they are after `seconds`, without waiting for a step. A clip that a trigger holds
/// has no speed, and keeps the time that it has been given.
pub(super) fn pose_clips(graph: &mut Graph, root: Handle<Node>, seconds: f32) {
    let mut poses = Vec::new();
    for node in graph.traverse_handle_iter(root).collect::<Vec<_>>() {
        let Some(player) = graph[node].cast_mut::<AnimationPlayer>().filter(|player| player.is_auto_apply())
        else {
            continue;
        };
        for clip in player.animations_mut().iter_mut().filter(|clip| clip.is_enabled()) {
            if clip.speed() != 0.0 {
                clip.set_time_position(clip.time_slice().start + seconds * clip.speed());
            }
            clip.tick(0.0);
            poses.push(clip.pose().clone());
        }
    }
    poses.iter().for_each(|pose| pose.apply(graph));
}

/// The view holds handles to the nodes of prefabs, so none may be deleted behind its back.
fn step(graph: &mut Graph, dt: f32, switches: GraphUpdateSwitches) {
    let switches =
        GraphUpdateSwitches { physics: false, physics2d: false, delete_dead_nodes: false, ..switches };
    // The size matters only to cameras, whose matrices the view works out afterwards.
    graph.update(Vector2::repeat(1.0), dt, switches);
}
