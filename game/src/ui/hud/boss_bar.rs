//! The boss's health bar. On the firing range, it shows the damage meter.

use super::{frame::HudFrame, whole_health::health_text};
use crate::ui::{
    descriptions::damage_meter_text,
    widgets::{UiWriter, declare_widgets},
};
use ashroot_sim::run::PlayerView;

declare_widgets! {
    pub(in crate::ui) struct BossBarWidgets {
        required panel = "boss",
        required name = "boss_name",
        /// Without this text, the health follows the name.
        optional health = "boss_health",
        required fill = "boss_fill",
    }
}

pub(super) fn update(ui: UiWriter, widgets: &BossBarWidgets, view: PlayerView, frame: HudFrame) {
    let HudFrame { meter, language, .. } = frame;
    let boss = view.boss();
    ui.set_visible(widgets.panel, meter.is_some() || boss.is_some());
    if let Some(meter) = meter {
        ui.set_text(widgets.name, damage_meter_text(meter, language));
        ui.set_text(widgets.health, "");
        ui.set_fill(widgets.fill, meter.rate / meter.best.max(1e-3));
    } else if let Some(boss) = boss {
        let title = language.text(&view.content().enemies[&boss.kind].title);
        let health = health_text(boss.health, boss.max_health);
        ui.set_text(
            widgets.name,
            if ui.has(widgets.health) { title } else { format!("{title}    {health}") },
        );
        ui.set_text(widgets.health, health);
        ui.set_fill(widgets.fill, boss.health_fraction());
    }
}
