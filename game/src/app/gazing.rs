//! Where a session's camera looks, and how it is heard.

use super::{Kit, Session};
use crate::{audio::Hearing, settings::Camera, view::Gaze};
use ashroot_sim::{
    math::{angle_delta, yaw_of},
    time::DT,
};
use std::f32::consts::PI;

impl Session {
    /// `is_open` says whether its dialog lets it move.
    pub fn hearing(&self, is_open: bool, kit: &Kit) -> Hearing {
        let mut hearing = Hearing::of(&self.run);
        let speed = self.viewer.as_ref().map_or(self.speed(kit), |it| it.speed() * f32::from(!it.is_paused));
        let is_moving = is_open && !self.is_loading() && self.breath <= 0.0 && !self.is_held();
        (hearing.at, hearing.yaw) = self.stage.ears();
        (hearing.speed, hearing.since_tick) = (speed * f32::from(is_moving), self.clock.between() * DT);
        (hearing.is_title, hearing.is_speech_paused) = (self.is_backdrop(), !is_open);
        hearing
    }

    /// Turns the view until a boss that is speaking is well within it.
    pub(super) fn face_speaker(&self, dt: f32, kit: &mut Kit) {
        let state = self.run.world();
        if let Some(boss) = state.enemies.iter().find(|enemy| enemy.is_entering) {
            let off = angle_delta(kit.controls.yaw, yaw_of(boss.body.feet - state.player.body.feet));
            kit.controls.yaw += (off - off.clamp(-0.45, 0.45)) * (dt * 3.0).min(1.0);
        }
    }

    pub(super) fn gaze(&self, between: f32, kit: &Kit) -> Gaze {
        let (player, (yaw, pitch)) = (&self.run.world().player, self.looked);
        // Straight from the mouse, without waiting for a tick.
        let own = Gaze {
            yaw: kit.controls.yaw,
            pitch: kit.controls.pitch,
            armed: true,
            camera: kit.settings.camera,
            apart: None,
        };
        if self.is_backdrop() {
            let yaw = PI + 0.2 + 0.1 * (self.on_floor * 0.12).sin();
            Gaze { yaw, pitch: 0.3, armed: false, camera: Camera::First, ..own }
        } else if self.bot.is_some() || self.viewer.is_some() {
            let apart = self.viewer.as_ref().and_then(|viewer| viewer.rig.viewpoint());
            Gaze {
                yaw: yaw + angle_delta(yaw, player.yaw) * between,
                pitch: pitch + (player.pitch - pitch) * between,
                armed: apart.is_none(),
                apart,
                ..own
            }
        } else {
            own
        }
    }
}
