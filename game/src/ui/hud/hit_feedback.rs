//! The hit marker, and the red flash and the direction indicator for damage that the player takes.

use super::{frame::HudFrame, vitals::LOW_FRACTION};
use crate::ui::widgets::{UiWriter, declare_widgets};
use ashroot_core::math::{angle_delta, yaw_of};
use ashroot_sim::{event::Event, run::PlayerView};
use fyrox::core::algebra::Vector2;

/// The red vignette never fades below this while health is low.
const LOW_HEALTH_OPACITY: f32 = 0.35;

declare_widgets! {
    pub(in crate::ui) struct HitFeedbackWidgets {
        required hit_marker = "hit_mark",
        required damage_vignette = "hurt",
        required damage_direction = "hurt_from",
    }
}

#[derive(Default)]
pub(super) struct HitFeedback {
    /// It is 1 when an enemy is hit, and falls to 0.
    hit_flash: f32,
    /// It is 1 when the player is hit, and falls to 0.
    damage_flash: f32,
    /// The direction that the last damage came from.
    damage_yaw: f32,
}

impl HitFeedback {
    pub fn on_tick(&mut self, view: PlayerView) {
        for event in view.own_events() {
            match event {
                Event::EnemyHurt { .. } => self.hit_flash = 1.0,
                Event::PlayerHurt { from, .. } => {
                    self.damage_flash = 1.0;
                    self.damage_yaw = yaw_of(*from);
                }
                _ => {}
            }
        }
    }

    pub fn update(&mut self, ui: UiWriter, widgets: &HitFeedbackWidgets, view: PlayerView, frame: HudFrame) {
        let player = view.player();
        let is_health_low = player.health < LOW_FRACTION * player.attributes.max_health;
        let min_opacity = if is_health_low { LOW_HEALTH_OPACITY } else { 0.0 };
        ui.set_opacity(widgets.hit_marker, self.hit_flash);
        ui.set_opacity(
            widgets.damage_vignette,
            (self.damage_flash * frame.prompts.settings.flash).max(min_opacity),
        );
        ui.set_opacity(widgets.damage_direction, self.damage_flash * 2.0);
        ui.set_transform(
            widgets.damage_direction,
            -angle_delta(frame.yaw, self.damage_yaw),
            Vector2::zeros(),
        );
        self.hit_flash = (self.hit_flash - frame.dt * 6.0).max(0.0);
        self.damage_flash = (self.damage_flash - frame.dt * 1.2).max(0.0);
    }
}
