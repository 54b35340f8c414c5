//! The player's companion.

use super::{
    animation::{ease, ease_toggle, tilt_rotation, yaw_rotation},
    clip_player::{Activity, ClipPlayer, Motion},
    frame_info::FrameInfo,
    mesh_cache::MeshCache,
    prefab_instance::PrefabInstance,
};
use crate::{assets::AssetLibrary, nodes::AnimationState};
use ashroot_core::{
    math::{angle_delta, horizontal, up},
    time::DT,
};
use ashroot_sim::{event::Event, run::PlayerView};
use fyrox::scene::graph::Graph;
use std::f32::consts::PI;

#[derive(Default)]
pub(super) struct CompanionView {
    model: Option<Model>,
    /// The walk cycle. Its `wind_up` jumps to 1 when the companion throws something.
    posture: AnimationState,
    yaw: f32,
    /// Jumps to 1 when the player is hit, and falls to 0 while the companion hops in fright.
    fright: f32,
    /// Rises from 0 to 1 as the companion lies down after the player's death.
    lying_down: f32,
}

struct Model {
    prefab: String,
    instance: PrefabInstance,
    clips: ClipPlayer,
}

impl CompanionView {
    pub fn observe(&mut self, view: PlayerView) {
        for event in view.own_events() {
            let (impulse, activity) = match event {
                Event::CompanionThrew { .. } => (&mut self.posture.wind_up, Activity::Attack),
                Event::PlayerHurt { .. } => (&mut self.fright, Activity::Hit),
                _ => continue,
            };
            *impulse = 1.0;
            if let Some(model) = &mut self.model {
                model.clips.play_once(activity);
            }
        }
    }

    pub fn update(
        &mut self,
        graph: &mut Graph,
        library: &AssetLibrary,
        meshes: &mut MeshCache,
        view: PlayerView,
        frame: FrameInfo,
    ) {
        let Some(companion) = &view.player().companion else {
            if let Some(old) = self.model.take() {
                old.instance.remove(graph);
            }
            return;
        };
        let definition = &view.content().companions[&companion.kind];
        let feet = companion.body.feet;
        if let Some(old) = self.model.take_if(|model| model.prefab != definition.prefab) {
            old.instance.remove(graph);
        }
        let model = self.model.get_or_insert_with(|| {
            let instance =
                meshes.instantiate_at(graph, library, &definition.prefab, feet, 0.0).without_shadow(graph);
            Model {
                prefab: definition.prefab.clone(),
                clips: ClipPlayer::new(graph, instance.root),
                instance,
            }
        });

        let dt = frame.dt;
        let velocity = horizontal(companion.body.velocity);
        let speed = velocity.norm();
        self.posture.time += dt;
        self.posture.distance += speed * dt;
        ease(&mut self.posture.speed, speed / definition.speed, 12.0, dt);
        ease(&mut self.posture.wind_up, 0.0, 4.0, dt);
        let target_yaw = self.yaw + angle_delta(self.yaw, companion.yaw);
        ease(&mut self.yaw, target_yaw, 14.0, dt);
        let has_own_gait = model.clips.shows(Activity::Walk) || model.clips.shows(Activity::Run);
        let running_hop =
            f32::from(!has_own_gait) * (self.posture.distance * 1.8).sin().abs() * 0.3 * self.posture.speed;
        let frightened_hop = (self.fright * PI).sin() * 0.5;
        self.fright = (self.fright - dt * 2.5).max(0.0);
        ease_toggle(
            &mut self.lying_down,
            view.player().is_dead && !model.clips.shows(Activity::Death),
            3.0,
            dt,
        );

        let root = &mut graph[model.instance.root];
        root.set_position(
            feet - velocity * DT * (1.0 - frame.tick_fraction) + up(running_hop + frightened_hop),
        );
        root.set_rotation(yaw_rotation(self.yaw) * tilt_rotation(self.lying_down * 1.2 - self.fright * 0.5));
        model.instance.pose(graph, self.posture);
        model.clips.update(graph, Motion { speed, wind_up: 0.0, is_dead: view.player().is_dead }, dt);
    }
}
