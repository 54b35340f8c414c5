//! The camera, and what it shows of the player: the weapon in front of it, or the whole body.

use super::{
    Moment, Viewpoint,
    allies::swing_of,
    avatar::Avatar,
    ease, facing,
    hands::{Grip, Hands},
    lens,
    loot::AMBER,
    numbers::HEALING,
    puppet::Wardrobe,
};
use crate::{
    assets::Library,
    mesh::{Lamp, Tint},
    nodes::Posture,
    render::{Mote, MoteKind, set_flash, set_outline, set_shimmer},
    settings::Camera,
};
use ashroot_sim::{
    loot::Offer,
    math::{Vec3, horizontal, up},
    menace::SpecialAttackKind,
    player::EYE_HEIGHT,
    run::{Event, Outcome, Run},
    sight::{CameraBoom, longest_camera_boom},
};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector2},
        pool::Handle,
    },
    scene::{
        base::BaseBuilder,
        camera::{self, CameraBuilder, Exposure, Projection},
        graph::Graph,
        sound::listener::ListenerBuilder,
    },
};

/// Degrees that a dash widens the view by.
const DASH_KICK: f32 = 7.0;
pub(super) const SHOT_COLOR: Tint = Tint::new(110, 205, 235);

/// With the camera nearer to its spine than this many metres, the body would fill the picture and is not drawn.
const ELBOW_ROOM: f32 = 0.8;

pub(super) struct Eyes {
    camera: Handle<camera::Camera>,
    hands: Hands,
    avatar: Avatar,
    /// The share of the boom that is out; none before the first frame.
    boom: Option<f32>,
    /// The camera in the last frame.
    pub view: Viewpoint,
    shows_body: bool,
    /// The eye as this frame has it.
    head: Vec3,
    /// The eye at the tick before last, and at the last.
    eye: [Vec3; 2],
    /// Metres that the view lags below the eye, after a step up, and after a landing.
    sink: f32,
    dip: f32,
    /// Each of these is 1 at its event, and dies away.
    recoil: f32,
    jolt: f32,
    dash: f32,
    aim: f32,
    /// The outline that answers a buff or a heal, and its seconds left.
    buff: (Tint, f32),
    /// How far a new weapon is still lowered.
    drawing: f32,
    /// From 0 to 1 after death.
    collapse: f32,
    posture: Posture,
}

impl Eyes {
    pub fn new(graph: &mut Graph, library: &Library, wardrobe: &mut Wardrobe, run: &Run) -> Self {
        let ears = ListenerBuilder::new(BaseBuilder::new()).build(graph);
        for weapon in run.content().weapons.values() {
            wardrobe.prepare(library, &weapon.prefab);
        }
        let camera = CameraBuilder::new(BaseBuilder::new().with_child(ears))
            .with_z_near(0.03)
            .with_z_far(180.0)
            .with_exposure(Exposure::Manual(1.0))
            .build(graph);
        let eye = [run.world().player.eye(); 2];
        Self {
            camera,
            hands: Hands::new(graph, library, wardrobe, run, camera.to_base()),
            avatar: Avatar::new(graph, library, wardrobe, run),
            boom: None,
            view: Viewpoint::default(),
            shows_body: false,
            head: eye[0],
            eye,
            sink: 0.0,
            dip: 0.0,
            recoil: 0.0,
            jolt: 0.0,
            dash: 0.0,
            aim: 0.0,
            buff: (AMBER, 0.0),
            drawing: 0.0,
            collapse: 0.0,
            posture: Posture::default(),
        }
    }

    pub fn observe(&mut self, run: &Run) {
        let player = &run.world().player;
        self.eye = [self.eye[1], player.eye()];
        // The body takes a step at once; the view glides over it.
        let step = self.eye[1].y - self.eye[0].y;
        if player.body.grounded
            && (0.12..0.5).contains(&step.abs())
            && !run.events().iter().any(|e| matches!(e, Event::Landed { .. }))
        {
            self.eye[0].y += step;
            self.sink += step;
        }
        for event in run.events() {
            match event {
                Event::Fired { .. } => self.recoil = 1.0,
                Event::Hurt { .. } | Event::PhaseChanged { .. } => self.jolt = 1.0,
                Event::UsedItem { .. }
                | Event::TookOffer {
                    offer: Offer::Relic(_) | Offer::Augment(_) | Offer::Reroll | Offer::Raise, ..
                } => self.buff = (AMBER, 1.2),
                Event::Healed { .. } => self.buff = (HEALING, 1.2),
                Event::Landed { speed } => self.dip += (speed * 0.012).min(0.2),
                _ => {}
            }
        }
    }

    /// Takes up the weapon in hand, if that has changed.
    pub fn rearm(&mut self, graph: &mut Graph, library: &Library, wardrobe: &mut Wardrobe, run: &Run) {
        if self.hands.prefab != run.weapon().prefab {
            self.hands.remove(graph);
            self.avatar.remove(graph);
            self.hands = Hands::new(graph, library, wardrobe, run, self.camera.to_base());
            (self.avatar, self.drawing) = (Avatar::new(graph, library, wardrobe, run), 1.0);
        }
    }

    pub fn outline(&self, run: &Run) -> Option<Tint> {
        (self.buff.1 > 0.0)
            .then_some(self.buff.0)
            .or((!run.world().player.gear.timed_bonuses.is_empty()).then_some(AMBER))
    }

    pub fn head(&self) -> Vec3 {
        self.head
    }

    /// Places the camera and the weapon, and returns where the camera is.
    pub fn frame(
        &mut self,
        graph: &mut Graph,
        run: &Run,
        moment @ Moment { dt, between, gaze, comfort }: Moment,
        field_of_view: f32,
        aspect: f32,
    ) -> Vec3 {
        let player = &run.world().player;
        let speed = if player.body.grounded && run.world().outcome.is_none() {
            horizontal(player.body.velocity).norm()
        } else {
            0.0
        };
        self.posture.time += dt;
        self.posture.distance += speed.min(player.stats.speed) * dt;
        ease(&mut self.posture.pace, (speed / player.stats.speed).min(1.0), 10.0, dt);
        ease(&mut self.dash, f32::from(player.dash_timer.is_running()), 16.0, dt);
        ease(&mut self.collapse, f32::from(run.world().outcome == Some(Outcome::Died)), 3.0, dt);
        ease(&mut self.aim, f32::from(player.is_aiming), 18.0, dt);
        let quake = run
            .world()
            .special_attacks
            .iter()
            .filter(|menace| menace.shape.kind() == SpecialAttackKind::Quake && !run.world().time_stop.is_running());
        self.jolt = quake
            .map(|menace| if menace.is_active() { 1.0 } else { 0.4 * menace.charge() })
            .fold(self.jolt, f32::max);

        let standing = self.eye[0].lerp(&self.eye[1], between);
        let is_third = gaze.camera == Camera::Third;
        self.head = standing
            - up(self.sink + self.dip * comfort.shake + self.collapse * if is_third { 0.5 } else { 1.2 });
        // It swings out gently, and gives way to a wall at once.
        let mut boom = self.boom.unwrap_or(f32::from(is_third));
        ease(&mut boom, f32::from(is_third), if is_third { 7.0 } else { 14.0 }, dt);
        let room = longest_camera_boom(self.head, gaze.yaw, gaze.pitch, run.collision(), &run.world().enemies);
        self.boom = Some(boom.min(room.fraction()));
        let offset = self.boom().offset(gaze.yaw, gaze.pitch);
        let Viewpoint { at: eye, yaw, pitch } =
            gaze.apart.unwrap_or(Viewpoint { at: self.head + offset, yaw: gaze.yaw, pitch: gaze.pitch });
        self.view = Viewpoint { at: eye, yaw, pitch };
        let (offset, own) = (eye - self.head, f32::from(gaze.apart.is_none()));
        self.shows_body = (horizontal(offset) + up(offset.y.max(0.0))).norm() >= ELBOW_ROOM;
        self.avatar.show(graph, self.shows_body);
        self.avatar.frame(graph, run, standing - up(EYE_HEIGHT), self.recoil, self.jolt, moment);
        // A jolt only rolls the view: nothing but the mouse moves the aim.
        let roll =
            self.jolt * comfort.shake * 0.035 * (self.posture.time * 38.0).sin() + self.collapse * 0.35;
        let camera = &mut graph[self.camera];
        camera.set_position(eye);
        camera.set_rotation(
            facing(yaw)
                * UnitQuaternion::new(Vec3::x() * -pitch)
                * UnitQuaternion::new(Vec3::z() * roll * own),
        );
        if let Projection::Perspective(perspective) = camera.projection_mut() {
            let zoom = 1.0 + (run.weapon().zoom - 1.0) * self.aim * own;
            perspective.fov = lens::vertical_angle(
                lens::zoomed(field_of_view + self.dash * DASH_KICK * own * comfort.shake, zoom),
                aspect,
            );
        }
        let lowered = self.collapse + self.drawing + 0.08 * self.dash + 0.2 * f32::from(player.is_shielded);
        let grip = Grip {
            kick: self.recoil * run.weapon().recoil,
            aim: self.aim,
            lowered: lowered + 0.12 * self.jolt,
            bob: comfort.bob,
            swing: swing_of(run, between),
        };
        self.hands.hold(graph, gaze.armed && !self.shows_body, self.posture, grip);
        set_flash(&self.hands.material, SHOT_COLOR.rgb, 0.0);
        for material in [&self.hands.material, &self.avatar.material] {
            set_outline(material, self.outline(run).map(|tint| tint.rgb));
            set_shimmer(material, player.invisible_timer.is_running().then_some(self.posture.time));
        }
        self.buff.1 -= dt;
        ease(&mut self.drawing, 0.0, 9.0, dt);
        ease(&mut self.sink, 0.0, 12.0, dt);
        ease(&mut self.dip, 0.0, 12.0, dt);
        ease(&mut self.jolt, 0.0, 7.0, dt);
        ease(&mut self.recoil, 0.0, 14.0, dt);
        eye
    }

    /// The light of a shot.
    pub fn lamp(&self, strength: f32) -> Option<Lamp> {
        let at = self.head + ashroot_sim::math::heading(self.view.yaw) * 1.2;
        (self.recoil > 0.1).then(|| Lamp {
            at,
            reach: 7.0,
            light: SHOT_COLOR.rgb * self.recoil * strength * 0.55,
        })
    }

    pub fn boom(&self) -> CameraBoom {
        CameraBoom::from_fraction(self.boom.unwrap_or_default())
    }

    /// Call once transforms are up to date. Returns the way from the eye to where shots seem to begin.
    pub fn finish(
        &self,
        graph: &mut Graph,
        frame_size: Vector2<f32>,
        strength: f32,
        motes: &mut Vec<Mote>,
    ) -> Vec3 {
        graph[self.camera].calculate_matrices(frame_size);
        // The weapon in front of the camera is a small copy, and much nearer than it looks.
        let (muzzle, flash, reach) =
            if self.shows_body { (self.avatar.muzzle, 7.0, 1.0) } else { (self.hands.muzzle, 1.0, 2.5) };
        let muzzle = graph[muzzle].global_position();
        if self.recoil > 0.15 {
            let radius = (0.016 * self.recoil + 0.006) * flash;
            motes.push(Mote::new(MoteKind::Glow, muzzle, radius, SHOT_COLOR, self.recoil * 1.8 * strength));
            let turn = Vec3::x() * self.posture.time * 70.0;
            motes.push(
                Mote::new(MoteKind::Flare, muzzle, radius * 1.25, SHOT_COLOR, self.recoil * strength)
                    .heading(turn),
            );
        }
        (muzzle - self.head) * reach
    }
}
