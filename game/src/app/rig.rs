//! The camera of a replay: the player's own, one that flies freely, or one that circles the fatal shot.

use crate::{input::Sticks, view::Viewpoint};
use ashroot_keep::recording::Review;
use ashroot_sim::{
    dungeon::Depth,
    input::MAX_PITCH,
    math::{Vec3, direction, heading, right_of, up, yaw_of},
    run::{DamageKind, Run},
    time::Ticks,
};
use fyrox::keyboard::KeyCode;

/// Metres a second that the free camera flies at; three times as many with Shift.
const FLIGHT: f32 = 10.0;
/// Radians for each pixel that the pointer is dragged.
const TURN: f32 = 0.005;
/// Metres from the orbiting camera to what it circles.
const REACH: (f32, f32) = (1.5, 30.0);

#[derive(Clone, Copy, Default, PartialEq, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(super) enum Mount {
    #[default]
    Player,
    Free,
    Orbit,
}

#[derive(Default)]
pub(super) struct Rig {
    pub mount: Mount,
    view: Viewpoint,
    /// What is circled, and from how far.
    centre: Vec3,
    reach: f32,
    /// The floor of the last frame. A free camera follows the player to another.
    depth: Option<Depth>,
    pub held: Vec<KeyCode>,
    pub sticks: Sticks,
}

impl Rig {
    /// Behind the shot and to one side, so that both it and the player are seen; and low, under the trees' crowns.
    pub fn circling(review: &Review) -> Self {
        let from = review.path.first().map_or(review.impact + Vec3::x(), |(_, at)| *at);
        let view = Viewpoint { at: from, yaw: yaw_of(review.impact - from) + 0.8, pitch: -0.3 };
        Self { mount: Mount::Orbit, view, centre: focus(review, review.from), reach: 6.0, ..Self::default() }
    }

    /// None while it is the player's.
    pub fn viewpoint(&self) -> Option<Viewpoint> {
        (self.mount != Mount::Player).then_some(self.view)
    }

    /// Goes on to the next mount.
    pub fn remount(&mut self, run: &Run, can_orbit: bool) {
        self.mount = match self.mount {
            Mount::Player if can_orbit => Mount::Orbit,
            Mount::Player => {
                self.view = behind_player(run);
                Mount::Free
            }
            Mount::Orbit => Mount::Free,
            Mount::Free => Mount::Player,
        };
    }

    pub fn drag(&mut self, right: f32, down: f32) {
        self.view.yaw -= right * TURN;
        self.view.pitch = (self.view.pitch - down * TURN).clamp(-MAX_PITCH, MAX_PITCH);
    }

    pub fn zoom(&mut self, notches: f32) {
        self.reach = (self.reach * 0.85_f32.powf(notches)).clamp(REACH.0, REACH.1);
    }

    /// `dt` is real time, which passes while the replay is paused.
    pub fn frame(&mut self, dt: f32, run: &Run, review: Option<&Review>, now: Ticks) {
        let depth = run.world().depth;
        if self.depth.replace(depth).is_some_and(|last| last != depth) && self.mount == Mount::Free {
            self.view = behind_player(run);
        }
        let is_held = |key| f32::from(self.held.contains(&key));
        let [ahead, aside, rise] =
            [(KeyCode::KeyW, KeyCode::KeyS), (KeyCode::KeyD, KeyCode::KeyA), (KeyCode::KeyE, KeyCode::KeyQ)]
                .map(|(more, less)| (is_held(more) - is_held(less)) * dt);
        let (haste, [stride, gaze]) =
            (1.0 + 2.0 * is_held(KeyCode::ShiftLeft), self.sticks.map(|stick| stick * dt));
        self.drag(gaze.x * 450.0, gaze.y * -300.0);
        let (ahead, aside, Viewpoint { yaw, pitch, .. }) = (ahead + stride.y, aside + stride.x, self.view);
        match (self.mount, review) {
            (Mount::Free, _) => {
                let way = direction(yaw, pitch) * ahead + right_of(heading(yaw)) * aside + up(rise);
                self.view.at += way * FLIGHT * haste;
            }
            (Mount::Orbit, Some(review)) => {
                self.drag(aside * -350.0, rise * 250.0);
                self.zoom(ahead * 8.0);
                self.centre = self.centre.lerp(&focus(review, now), 1.0 - (-8.0 * dt).exp());
                let back = -direction(self.view.yaw, self.view.pitch) * self.reach;
                self.view.at = self.centre + unblocked(run, self.centre, back);
            }
            _ => {}
        }
    }
}

fn behind_player(run: &Run) -> Viewpoint {
    let (eye, yaw) = (run.world().player.eye(), run.world().player.yaw);
    Viewpoint { at: eye + unblocked(run, eye, up(1.5) - heading(yaw) * 4.0), yaw, pitch: -0.3 }
}

/// A bullet itself. Anything else may act from afar, so the camera keeps near the player.
fn focus(review: &Review, now: Ticks) -> Vec3 {
    let place = review.path.iter().find(|(tick, _)| *tick >= now).or(review.path.last());
    let at = place.map_or(review.impact, |(_, at)| *at);
    up(0.4)
        + if review.killer.kind == DamageKind::Bullet {
            at
        } else {
            review.impact + (at - review.impact).cap_magnitude(3.0)
        }
}

/// As much of a way as is clear of solids.
fn unblocked(run: &Run, from: Vec3, way: Vec3) -> Vec3 {
    way * run.collision().cast(from, way).filter(|share| *share > 0.0).map_or(1.0, |share| share * 0.9)
}
