//! The camera: it follows the player's head in first or third person, and shakes, dips and zooms.

use super::{
    animation::{ease, ease_toggle, tilt_rotation, toggle_target, yaw_rotation},
    field_of_view,
    frame_info::{FrameInfo, Viewpoint},
    player_animation::PlayerAnimation,
};
use crate::settings;
use ashroot_core::math::{Vec3, up};
use ashroot_sim::{event::Event, input::CameraBoom, run::PlayerView, world::Player};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector2},
        pool::Handle,
    },
    scene::{
        base::BaseBuilder,
        camera::{Camera, CameraBuilder, Exposure, Projection},
        graph::Graph,
        node::Node,
        sound::listener::ListenerBuilder,
    },
};
use std::ops::Range;

/// A dash widens the field of view by this many degrees.
const DASH_WIDENING_DEGREES: f32 = 7.0;
/// A parry narrows it for a moment by this many, so that the blow is felt without moving the aim.
const PARRY_NARROWING_DEGREES: f32 = 4.0;

/// A change of height in one tick, in metres, that counts as a step up or down.
const STEP_HEIGHTS: Range<f32> = 0.12..0.5;

pub(super) struct CameraRig {
    pub handle: Handle<Camera>,
    /// Where the camera was placed last.
    viewpoint: Viewpoint,
    /// How far the third-person boom is extended, from 0 to 1. It is `None` before the first frame.
    boom_extension: Option<f32>,
    /// The player's eye at the previous tick.
    previous_eye: Vec3,
    /// The player's eye at the latest tick.
    latest_eye: Vec3,
    head: Vec3,
    /// Metres by which the head lags below the eye after a step up.
    step_lag: f32,
    /// Metres by which the head dips below the eye after a landing.
    landing_dip: f32,
}

impl CameraRig {
    pub fn new(graph: &mut Graph, player: &Player) -> Self {
        let listener = ListenerBuilder::new(BaseBuilder::new()).build(graph);
        let camera = CameraBuilder::new(BaseBuilder::new().with_child(listener))
            .with_z_near(0.03)
            .with_z_far(180.0)
            .with_exposure(Exposure::Manual(1.0))
            .build(graph);
        let eye = player.eye();
        Self {
            handle: camera,
            viewpoint: Viewpoint::default(),
            boom_extension: None,
            previous_eye: eye,
            latest_eye: eye,
            head: eye,
            step_lag: 0.0,
            landing_dip: 0.0,
        }
    }

    pub fn node(&self) -> Handle<Node> {
        self.handle.to_base()
    }

    pub fn viewpoint(&self) -> Viewpoint {
        self.viewpoint
    }

    pub fn boom(&self) -> CameraBoom {
        CameraBoom::from_fraction(self.boom_extension.unwrap_or_default())
    }

    /// The player's eye between the last two ticks.
    pub fn interpolated_eye(&self, tick_fraction: f32) -> Vec3 {
        self.previous_eye.lerp(&self.latest_eye, tick_fraction)
    }

    /// The player's eye as this frame shows it: interpolated, and lowered by steps, landings and death.
    pub fn head(&self) -> Vec3 {
        self.head
    }

    pub fn observe(&mut self, view: PlayerView) {
        let player = view.player();
        self.previous_eye = self.latest_eye;
        self.latest_eye = player.eye();
        // The player's body takes a step in one tick, but the camera glides over it.
        let step = self.latest_eye.y - self.previous_eye.y;
        let has_landed = view.own_events().any(|event| matches!(event, Event::Landed { .. }));
        if player.body.grounded && STEP_HEIGHTS.contains(&step.abs()) && !has_landed {
            self.previous_eye.y += step;
            self.step_lag += step;
        }
        for event in view.own_events() {
            if let Event::Landed { speed, .. } = event {
                self.landing_dip += (speed * 0.012).min(0.2);
            }
        }
    }

    /// Moves and turns the camera for this frame.
    pub fn update(
        &mut self,
        graph: &mut Graph,
        view: PlayerView,
        animation: &PlayerAnimation,
        frame: FrameInfo,
    ) {
        let request = frame.camera;
        let is_third_person = request.perspective == settings::CameraPerspective::Third;
        let death_drop = if is_third_person { 0.5 } else { 1.2 };
        let drop =
            self.step_lag + self.landing_dip * frame.accessibility.shake + animation.collapse * death_drop;
        self.head = self.interpolated_eye(frame.tick_fraction) - up(drop);
        ease(&mut self.step_lag, 0.0, 12.0, frame.dt);
        ease(&mut self.landing_dip, 0.0, 12.0, frame.dt);

        // The boom extends gently, but gives way to a wall at once.
        let mut extension = self.boom_extension.unwrap_or(toggle_target(is_third_person));
        let boom_rate = if is_third_person { 7.0 } else { 14.0 };
        ease_toggle(&mut extension, is_third_person, boom_rate, frame.dt);
        let longest_boom = view.longest_camera_boom(self.head, request.yaw, request.pitch);
        self.boom_extension = Some(extension.min(longest_boom.fraction()));
        self.viewpoint = request.detached.unwrap_or(Viewpoint {
            position: self.head + self.boom().offset(request.yaw, request.pitch),
            yaw: request.yaw,
            pitch: request.pitch,
        });

        // A shake only rolls the camera, because nothing but the player may move the aim.
        let roll = if request.detached.is_some() {
            0.0
        } else {
            animation.shake * frame.accessibility.shake * 0.035 * (animation.posture.time * 38.0).sin()
                + animation.collapse * 0.35
        };
        let camera = &mut graph[self.handle];
        camera.set_position(self.viewpoint.position);
        camera.set_rotation(
            yaw_rotation(self.viewpoint.yaw)
                * tilt_rotation(-self.viewpoint.pitch)
                * UnitQuaternion::new(Vec3::z() * roll),
        );
    }

    /// Sets the field of view from the player's setting in `degrees`. A dash widens it, and aiming zooms in.
    pub fn update_field_of_view(
        &self,
        graph: &mut Graph,
        view: PlayerView,
        animation: &PlayerAnimation,
        frame: FrameInfo,
        mut degrees: f32,
        aspect: f32,
    ) {
        let mut zoom = 1.0;
        if frame.camera.detached.is_none() {
            degrees += animation.dash * DASH_WIDENING_DEGREES * frame.accessibility.shake;
            degrees -= animation.parry * PARRY_NARROWING_DEGREES * frame.accessibility.shake;
            zoom += (view.weapon().zoom - 1.0) * animation.aim;
        }
        if let Projection::Perspective(perspective) = graph[self.handle].projection_mut() {
            perspective.fov = field_of_view::vertical_angle(field_of_view::zoomed(degrees, zoom), aspect);
        }
    }

    /// Call this once the scene's transforms are up to date.
    pub fn calculate_matrices(&self, graph: &mut Graph, frame_size: Vector2<f32>) {
        graph[self.handle].calculate_matrices(frame_size);
    }
}
