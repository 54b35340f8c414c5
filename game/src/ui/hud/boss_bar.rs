//! The boss's health bar. On the firing range, it shows the damage meter.

use super::whole_health::health_text;
use crate::ui::widgets::{UiWriter, declare_widgets};
use ashroot_bot::sandbox::DamageMeter;
use ashroot_content::RoomKind;
use ashroot_sim::run::PlayerView;

declare_widgets! {
    pub(in crate::ui) struct BossBarWidgets {
        required panel = "boss",
        required name = "boss_name",
        required fill = "boss_fill",
    }
}

pub(super) fn update(ui: UiWriter, widgets: &BossBarWidgets, view: PlayerView, meter: Option<&DamageMeter>) {
    let boss = view.world().enemies.first().filter(|_| view.room().kind == RoomKind::Boss);
    ui.set_visible(widgets.panel, meter.is_some() || boss.is_some());
    if let Some(meter) = meter {
        ui.set_text(widgets.name, meter.to_string());
        ui.set_fill(widgets.fill, meter.rate / meter.best.max(1e-3));
    } else if let Some(boss) = boss {
        let title = &view.content().enemies[&boss.kind].title;
        ui.set_text(widgets.name, format!("{title}    {}", health_text(boss.health, boss.max_health)));
        ui.set_fill(widgets.fill, boss.health_fraction());
    }
}
