//! The player's body, as the third-person camera sees it.

use super::{
    animation::{ease, ease_toggle, tilt_rotation, yaw_rotation},
    clip_player::{Activity, ClipPlayer, Motion},
    frame_info::FrameInfo,
    mesh_cache::MeshCache,
    player_animation::PlayerAnimation,
    prefab_instance::PrefabInstance,
};
use crate::{assets::AssetLibrary, nodes::AnimationState, render::Highlight};
use ashroot_core::math::{Vec3, angle_delta, distance_to_segment_xz, distance_xz, horizontal, up, yaw_of};
use ashroot_sim::{
    event::{Event, Outcome},
    run::{PlayerView, Run},
    world::Player,
};
use fyrox::{
    core::{algebra::UnitQuaternion, pool::Handle},
    graph::SceneGraph,
    scene::{graph::Graph, node::Node},
};
use std::f32::consts::PI;

/// The legs turn at most this many radians from the chest.
const MAX_HIP_TWIST: f32 = 1.0;

/// The metres from the spine to the side of the body, with its cloak and arms.
const HALF_WIDTH: f32 = 0.45;

const DASH_FLASH_COLOR: Vec3 = Vec3::new(0.5, 0.85, 1.0);

pub(super) struct PlayerBody {
    pub highlight: Highlight,
    pub muzzle: Handle<Node>,
    body: PrefabInstance,
    weapon: PrefabInstance,
    /// It hangs on the prefab's node `Sword`, if that has one, and is shown during a swing.
    sword: Option<PrefabInstance>,
    clips: ClipPlayer,
    motion: Motion,
    /// The prefab's node that follows the camera's pitch, if it has one.
    aim_node: Option<Handle<Node>>,
    /// The prefab's node that turns in the direction of running, if it has one.
    hips_node: Option<Handle<Node>>,
    /// The walk cycle. Its `charge` is how far the legs are tucked up for a jump or a dash.
    posture: AnimationState,
    /// Radians that the legs are turned from the chest.
    hip_twist: f32,
    /// The horizontal direction in which the body leans. Its length is the angle in radians.
    lean: Vec3,
    /// Rises from 0 to 1 once the player has died.
    collapse: f32,
    /// Rises from 0 to 1 while the body stands between the camera and an enemy.
    see_through: f32,
}

impl PlayerBody {
    pub fn new(graph: &mut Graph, library: &AssetLibrary, meshes: &mut MeshCache, view: PlayerView) -> Self {
        let mut highlight = Highlight::new();
        let body = meshes.instantiate(graph, library, &view.hero().prefab, &mut highlight);
        let weapon = meshes.instantiate(graph, library, &view.weapon().prefab, &mut highlight);
        // These are looked up before the weapon is attached, because it may have nodes of the same names.
        let aim_node = body.find_node(graph, "Aim");
        let hips_node = body.find_node(graph, "Hips");
        let hand = body.find_node(graph, "Hand").unwrap_or(body.root);
        let muzzle = weapon.find_node(graph, "Muzzle").unwrap_or(weapon.root);
        let clips = ClipPlayer::new(graph, body.root);
        let sword = body.find_node(graph, "Sword").map(|grip| {
            let sword = meshes.instantiate(graph, library, &view.hero().sword.prefab, &mut highlight);
            attach(graph, &body, &sword, grip);
            sword
        });
        attach(graph, &body, &weapon, hand);
        Self {
            highlight,
            clips,
            motion: Motion::default(),
            muzzle,
            body,
            weapon,
            sword,
            aim_node,
            hips_node,
            posture: AnimationState::default(),
            hip_twist: 0.0,
            lean: Vec3::zeros(),
            collapse: 0.0,
            see_through: 0.0,
        }
    }

    pub fn observe(&mut self, view: PlayerView) {
        for event in view.own_events() {
            match event {
                Event::SwungSword { .. } => self.clips.restart(Activity::Attack),
                Event::Fired { .. } if self.sword.is_none() => self.clips.play_once(Activity::Attack),
                Event::PlayerHurt { .. } => self.clips.play_once(Activity::Hit),
                _ => {}
            }
        }
    }

    pub fn remove(&self, graph: &mut Graph) {
        self.body.remove(graph);
    }

    pub fn set_visible(&mut self, graph: &mut Graph, is_visible: bool) {
        self.body.set_visible(graph, is_visible);
        if !is_visible {
            self.clips.stop_once();
        }
    }

    /// Advances the walk cycle, the twist and the lean. Call it in every frame, even while the body is hidden.
    pub fn follow_player(&mut self, run: &Run, player: &Player, frame: FrameInfo) {
        let dt = frame.dt;
        let outcome = run.world().outcome;
        let full_speed = player.attributes.speed;
        let velocity = if outcome.is_none() { horizontal(player.body.velocity) } else { Vec3::zeros() };
        let speed = velocity.norm().min(full_speed);

        // The legs point in the direction of running, and step backwards when that is behind the player.
        let run_angle = if speed > 0.5 { angle_delta(frame.camera.yaw, yaw_of(velocity)) } else { 0.0 };
        let is_backwards = run_angle.abs() > 0.6 * PI;
        let twist = if is_backwards { angle_delta(PI, run_angle) } else { run_angle };
        ease(&mut self.hip_twist, twist.clamp(-MAX_HIP_TWIST, MAX_HIP_TWIST), 12.0, dt);

        let is_on_foot = player.body.grounded && !player.dash_timer.is_running();
        let pace = if is_on_foot { speed / full_speed } else { 0.0 };
        ease(&mut self.posture.speed, pace, 14.0, dt);
        ease_toggle(&mut self.posture.wind_up, !is_on_foot && outcome.is_none(), 14.0, dt);
        self.posture.time += dt;
        self.posture.distance += if is_backwards { -speed * dt } else { speed * dt };

        let is_dead = outcome == Some(Outcome::Died);
        let signed_speed = if is_backwards { -1.0 } else { 1.0 } * self.posture.speed * full_speed;
        self.motion = Motion { speed: signed_speed, wind_up: 0.0, is_dead };
        ease_toggle(&mut self.collapse, is_dead && !self.clips.shows(Activity::Death), 4.0, dt);
        ease(&mut self.lean.x, velocity.x / full_speed * 0.12, 16.0, dt);
        ease(&mut self.lean.z, velocity.z / full_speed * 0.12, 16.0, dt);
    }

    /// Places the body and its limbs in the scene.
    pub fn pose(&mut self, graph: &mut Graph, feet: Vec3, animation: &PlayerAnimation, frame: FrameInfo) {
        self.body.pose(graph, self.posture);
        self.weapon.pose(graph, AnimationState { wind_up: animation.recoil, ..self.posture });
        if let Some(aim_node) = self.aim_node {
            graph[aim_node].set_rotation(tilt_rotation(-frame.camera.pitch - 0.25 * animation.recoil));
        }
        if let Some(hips_node) = self.hips_node {
            graph[hips_node].set_rotation(yaw_rotation(self.hip_twist));
        }
        // A clip wins over the two above for any node that it moves.
        let is_swinging = self.clips.is_playing(Activity::Attack);
        let block = if self.sword.is_some() && animation.block > 0.02 && !is_swinging {
            animation.block
        } else {
            0.0
        };
        self.clips.update(graph, Motion { wind_up: block, ..self.motion }, frame.dt);
        self.sword.iter().for_each(|sword| sword.set_visible(graph, is_swinging));
        let root = &mut graph[self.body.root];
        root.set_position(feet + up(0.2 * self.collapse));
        root.set_rotation(
            UnitQuaternion::new(Vec3::y().cross(&self.lean))
                * yaw_rotation(frame.camera.yaw)
                * tilt_rotation(1.5 * self.collapse - 0.22 * animation.shake),
        );
    }

    /// Lets an enemy show through the body, while the body would hide it from the camera.
    pub fn update_see_through(&mut self, run: &Run, feet: Vec3, camera_position: Vec3, dt: f32) {
        let covers_enemy = run
            .world()
            .enemies
            .iter()
            .any(|enemy| covers(feet, enemy.body.feet, enemy.body.shape.radius, camera_position));
        ease_toggle(&mut self.see_through, covers_enemy, 20.0, dt);
        self.highlight.set_see_through(0.75 * self.see_through);
    }

    pub fn is_see_through(&self) -> bool {
        self.see_through > 0.2
    }

    /// The body turns blue in a dash, and pulses white for as long as nothing can hurt the player.
    pub fn update_flash(&self, run: &Run, player: &Player, flash_strength: f32) {
        if player.dash_timer.is_running() {
            self.highlight.set_flash(DASH_FLASH_COLOR, 0.45);
            return;
        }
        let is_invulnerable = player.safe_time().is_running() && run.world().outcome.is_none();
        let flicker =
            if is_invulnerable { 0.3 + 0.2 * flash_strength * (self.posture.time * 15.0).sin() } else { 0.0 };
        self.highlight.set_flash(Vec3::repeat(1.0), flicker);
    }
}

/// The bones of an imported hero may be scaled with its model, and what it holds must not be.
fn attach(graph: &mut Graph, body: &PrefabInstance, held: &PrefabInstance, hand: Handle<Node>) {
    graph.update_hierarchical_data_for_descendants(body.root);
    let hand_scale = graph[hand].global_transform().column(0).norm().max(1e-4);
    graph[held.root].set_scale(Vec3::repeat(1.0 / hand_scale));
    graph.link_nodes(held.root, hand);
}

/// Whether a body at `feet` is in front of the middle part of an enemy, as seen from the camera.
fn covers(feet: Vec3, enemy_feet: Vec3, enemy_radius: f32, camera_position: Vec3) -> bool {
    let nearness = distance_xz(camera_position, feet) / distance_xz(camera_position, enemy_feet).max(0.01);
    let reach = HALF_WIDTH + 0.5 * enemy_radius * nearness;
    nearness < 1.0 && distance_to_segment_xz(feet, camera_position, enemy_feet) < reach
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_body_covers_only_an_enemy_that_is_behind_it_from_the_camera() {
        let camera_position = Vec3::new(1.0, 2.0, -3.0);
        let is_covered = |x, z| covers(Vec3::zeros(), Vec3::new(x, 0.0, z), 0.6, camera_position);
        assert!(is_covered(-3.0, 9.0));
        assert!(!is_covered(1.0, 9.0) && !is_covered(0.1, -0.3));
    }
}
