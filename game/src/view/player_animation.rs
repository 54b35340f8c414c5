//! The smoothed values that drive the player's camera, weapon and body, such as recoil and the walk cycle.

use super::animation::{ease, ease_toggle};
use crate::nodes::AnimationState;
use ashroot_core::{math::horizontal, time::DT};
use ashroot_sim::{event::Event, run::PlayerView, special_attack::SpecialAttackKind};

/// How long a swing of the sword is shown.
const SWING_SECONDS: f32 = 0.25;

/// All of the numbers run from 0 to 1.
#[derive(Default)]
pub(super) struct PlayerAnimation {
    /// Jumps to 1 when the player fires, and dies away.
    pub recoil: f32,
    /// The same, but so slow to die that steady fire gives a steady light, and does not flash.
    pub muzzle_glow: f32,
    /// Jumps to 1 at a hit, a boss's new phase or a quake, and dies away.
    pub shake: f32,
    /// Jumps to 1 when the player parries, and dies away.
    pub parry: f32,
    /// Rises while the player dashes.
    pub dash: f32,
    /// Rises while the player aims down the sights.
    pub aim: f32,
    /// Rises while the player holds the shield up.
    pub block: f32,
    /// Rises once the player has died.
    pub collapse: f32,
    /// The walk cycle.
    pub posture: AnimationState,
}

impl PlayerAnimation {
    pub fn observe(&mut self, view: PlayerView) {
        for event in view.own_events() {
            match event {
                Event::Fired { .. } => (self.recoil, self.muzzle_glow) = (1.0, 1.0),
                Event::Parried { .. } => self.parry = 1.0,
                Event::PlayerHurt { .. } | Event::PhaseChanged { .. } => self.shake = 1.0,
                _ => {}
            }
        }
    }

    /// Follows what the player is doing. Call it before the values are used in a frame.
    pub fn update(&mut self, view: PlayerView, dt: f32) {
        let player = view.player();
        let world = view.world();
        let is_on_foot = player.body.grounded && world.outcome.is_none();
        let speed = if is_on_foot { horizontal(player.body.velocity).norm() } else { 0.0 };
        self.posture.time += dt;
        self.posture.distance += speed.min(player.attributes.speed) * dt;
        ease(&mut self.posture.speed, (speed / player.attributes.speed).min(1.0), 10.0, dt);
        ease_toggle(&mut self.dash, player.dash_timer.is_running(), 16.0, dt);
        ease_toggle(&mut self.collapse, player.is_dead, 3.0, dt);
        ease_toggle(&mut self.block, player.is_shielded, 18.0, dt);
        ease_toggle(&mut self.aim, player.is_aiming, 18.0, dt);
        if !world.projectiles.time_stop.is_running() {
            for quake in world
                .projectiles
                .special_attacks
                .iter()
                .filter(|attack| attack.shape.kind() == SpecialAttackKind::Quake)
            {
                let quake_shake = if quake.is_active() { 1.0 } else { 0.4 * quake.wind_up_progress() };
                self.shake = self.shake.max(quake_shake);
            }
        }
    }

    /// Lets the recoil, the parry and the shake die away. Call it after posing, so that one frame shows them in full.
    pub fn decay(&mut self, dt: f32) {
        ease(&mut self.shake, 0.0, 7.0, dt);
        ease(&mut self.parry, 0.0, 11.0, dt);
        ease(&mut self.recoil, 0.0, 14.0, dt);
        ease(&mut self.muzzle_glow, 0.0, 2.5, dt);
    }
}

/// How far a swing of the sword has come, from 0. It is 1 or more once the swing is over.
pub(super) fn swing_progress(view: PlayerView, tick_fraction: f32) -> f32 {
    let player = view.player();
    let cooldown = player.sword_cooldown;
    if cooldown.is_running() && view.world().outcome.is_none() {
        (view.hero().sword.interval - cooldown.seconds() + tick_fraction * DT) / SWING_SECONDS
    } else {
        1.0
    }
}
