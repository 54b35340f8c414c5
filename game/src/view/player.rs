//! The player on screen: the camera, and either the weapon in front of it or the whole body.

use super::{
    animation::ease,
    camera_rig::CameraRig,
    colors::{AMBER_COLOR, HEALING_COLOR, SHOT_COLOR},
    effects::{EffectKind, EffectRequest},
    first_person_weapon::{FirstPersonWeapon, WeaponPose},
    frame_info::FrameInfo,
    mesh_cache::MeshCache,
    player_animation::{PlayerAnimation, swing_progress},
    player_body::PlayerBody,
};
use crate::{
    assets::AssetLibrary,
    mesh::{DrawColor, Lamp},
};
use ashroot_core::math::{Vec3, heading, horizontal, up};
use ashroot_level::loot::Offer;
use ashroot_sim::{
    event::Event,
    run::PlayerView,
    world::{EYE_HEIGHT, Player},
};
use fyrox::{
    core::pool::Handle,
    scene::{graph::Graph, node::Node},
};
use std::f32::consts::PI;

/// With the camera nearer to the player's spine than this many metres, the body would fill the screen, so it
/// is hidden.
const MIN_BODY_DISTANCE: f32 = 0.8;

/// How long the player is outlined after a buff or a heal.
const OUTLINE_SECONDS: f32 = 1.2;

pub(super) struct PlayerAvatar {
    pub camera: CameraRig,
    animation: PlayerAnimation,
    weapon: FirstPersonWeapon,
    body: PlayerBody,
    /// Whether the body is drawn in place of the first-person weapon.
    is_body_visible: bool,
    /// The colour of the outline that the last buff or heal gave.
    timed_outline_color: DrawColor,
    outline_seconds_left: f32,
    /// Jumps to 1 when the player changes weapon, and dies away as the new one is raised.
    weapon_swap: f32,
    /// Whether a shot has been fired that has had no flash yet.
    has_fired: bool,
}

impl PlayerAvatar {
    pub fn new(graph: &mut Graph, library: &AssetLibrary, meshes: &mut MeshCache, view: PlayerView) -> Self {
        let player = view.player();
        for weapon in view.content().weapons.values() {
            meshes.load(library, &weapon.prefab);
        }
        let camera = CameraRig::new(graph, player);
        Self {
            weapon: FirstPersonWeapon::new(graph, library, meshes, view, camera.node()),
            body: PlayerBody::new(graph, library, meshes, view),
            camera,
            animation: PlayerAnimation::default(),
            is_body_visible: false,
            timed_outline_color: AMBER_COLOR,
            outline_seconds_left: 0.0,
            weapon_swap: 0.0,
            has_fired: false,
        }
    }

    pub fn observe(&mut self, view: PlayerView) {
        self.camera.observe(view);
        self.animation.observe(view);
        self.body.observe(view);
        self.has_fired |= view.own_events().any(|event| matches!(event, Event::Fired { .. }));
        if view.own_events().any(|event| matches!(event, Event::SwungSword { .. })) {
            self.weapon.start_swing();
        }
        for event in view.own_events() {
            self.timed_outline_color = match event {
                Event::UsedItem { .. }
                | Event::TookOffer {
                    offer:
                        Offer::Relic(_)
                        | Offer::Augment(_)
                        | Offer::RerollBane
                        | Offer::RaiseRarity
                        | Offer::Engrave,
                    ..
                } => AMBER_COLOR,
                Event::Healed { health, .. } if *health >= Event::NOTABLE_HEAL => HEALING_COLOR,
                _ => continue,
            };
            self.outline_seconds_left = OUTLINE_SECONDS;
        }
    }

    /// Rebuilds the models if the player now holds another weapon.
    pub fn swap_weapon_if_changed(
        &mut self,
        graph: &mut Graph,
        library: &AssetLibrary,
        meshes: &mut MeshCache,
        view: PlayerView,
    ) {
        if self.weapon.prefab != view.weapon().prefab {
            self.weapon.remove(graph);
            self.body.remove(graph);
            self.weapon = FirstPersonWeapon::new(graph, library, meshes, view, self.camera.node());
            self.body = PlayerBody::new(graph, library, meshes, view);
            self.weapon_swap = 1.0;
        }
    }

    /// Places the camera, the body and the weapon. `field_of_view` is the player's setting, in degrees.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        view: PlayerView,
        frame: FrameInfo,
        field_of_view: f32,
        aspect: f32,
    ) {
        let player = view.player();
        self.animation.update(view, frame.dt);
        self.camera.update(graph, view, &self.animation, frame);
        self.camera.update_field_of_view(graph, view, &self.animation, frame, field_of_view, aspect);
        self.update_body(graph, view, frame);
        self.update_weapon(graph, view, frame);
        self.update_materials(player);

        self.animation.decay(frame.dt);
        self.outline_seconds_left -= frame.dt;
        ease(&mut self.weapon_swap, 0.0, 9.0, frame.dt);
    }

    fn update_body(&mut self, graph: &mut Graph, view: PlayerView, frame: FrameInfo) {
        let player = view.player();
        let to_camera = self.camera.viewpoint().position - self.camera.head();
        let distance_from_spine = (horizontal(to_camera) + up(to_camera.y.max(0.0))).norm();
        self.is_body_visible = distance_from_spine >= MIN_BODY_DISTANCE;
        self.body.set_visible(graph, self.is_body_visible);
        self.body.follow_player(view.run(), player, frame);
        if self.is_body_visible {
            let feet = self.camera.interpolated_eye(frame.tick_fraction) - up(EYE_HEIGHT);
            self.body.pose(graph, feet, &self.animation, frame);
            self.body.update_see_through(view.run(), feet, self.camera.viewpoint().position, frame.dt);
            self.body.update_flash(view.run(), player, frame.accessibility.flash);
        }
    }

    fn update_weapon(&mut self, graph: &mut Graph, view: PlayerView, frame: FrameInfo) {
        let animation = &self.animation;
        let swing = swing_progress(view, frame.tick_fraction);
        // The weapon makes way for the sword.
        let swing_lowering = 0.7 * (swing.min(1.0) * PI).sin().max(0.0);
        let pose = WeaponPose {
            kick: animation.recoil * view.weapon().recoil,
            aim: animation.aim,
            lowering: animation.collapse
                + self.weapon_swap
                + 0.08 * animation.dash
                + 0.2 * animation.block
                + swing_lowering
                + 0.12 * animation.shake,
            swing,
            block: animation.block,
            bob_strength: frame.accessibility.bob,
        };
        let is_visible = frame.camera.is_player_view && !self.is_body_visible;
        self.weapon.update(graph, is_visible, animation.posture, pose, frame.dt);
    }

    /// Sets the outline, and the shimmer that shows that enemies cannot see the player.
    fn update_materials(&self, player: &Player) {
        // The weapon never flashes, but its shimmer takes the colour of the flash.
        self.weapon.highlight.set_flash(SHOT_COLOR.rgb, 0.0);
        // An outline would fill the holes of a body that is see-through.
        let has_holes = self.is_body_visible && self.body.is_see_through();
        let outline = self.outline_color(player).filter(|_| !has_holes).map(|color| color.rgb);
        let shimmer_time = player.invisible_timer.is_running().then_some(self.animation.posture.time);
        for highlight in [&self.weapon.highlight, &self.body.highlight] {
            highlight.set_outline(outline);
            highlight.set_shimmer(shimmer_time);
        }
    }

    /// The player is outlined just after a buff or a heal, and for as long as a timed bonus lasts.
    pub fn outline_color(&self, player: &Player) -> Option<DrawColor> {
        if self.outline_seconds_left > 0.0 {
            Some(self.timed_outline_color)
        } else if player.gear.timed_bonuses.is_empty() {
            None
        } else {
            Some(AMBER_COLOR)
        }
    }

    /// The light that firing throws on the scenery.
    pub fn muzzle_lamp(&self, flash_strength: f32) -> Option<Lamp> {
        let glow = self.animation.muzzle_glow;
        (glow > 0.1).then(|| Lamp {
            position: self.camera.head() + heading(self.camera.viewpoint().yaw) * 1.2,
            radius: 7.0,
            color: SHOT_COLOR.rgb * glow * flash_strength * 0.3,
        })
    }

    /// The flash of a shot that has been fired since the last call, if there was one. `flash_strength` is the
    /// accessibility setting, from 0 to 1.
    pub fn take_muzzle_flash(&mut self, flash_strength: f32) -> Option<EffectRequest> {
        (std::mem::take(&mut self.has_fired) && flash_strength > 0.0).then(|| EffectRequest {
            owner: self.weapon.prefab.clone(),
            parent: Some(self.muzzle()),
            scale: flash_strength.sqrt(),
            ..EffectRequest::at(EffectKind::MuzzleFlash, Vec3::zeros())
        })
    }

    /// The vector from the head to where shots seem to begin. The scene's transforms must be up to date.
    pub fn muzzle_offset(&self, graph: &Graph) -> Vec3 {
        // The first-person weapon is much nearer to the camera than it looks.
        let scale = if self.is_body_visible { 1.0 } else { 2.5 };
        (graph[self.muzzle()].global_position() - self.camera.head()) * scale
    }

    fn muzzle(&self) -> Handle<Node> {
        if self.is_body_visible { self.body.muzzle } else { self.weapon.muzzle }
    }
}
