//! The bars for health, mana and dashes.

use super::whole_health::health_text;
use crate::ui::widgets::{UiWriter, Widget, declare_widgets};
use ashroot_sim::{event::Event, run::PlayerView};

const MAX_DASHES: usize = 6;
/// The fractions at which a bar has the colors of `NAME_half` and of `NAME_low`.
const HALF_FRACTION: f32 = 0.5;
pub(super) const LOW_FRACTION: f32 = 0.25;

declare_widgets! {
    pub(in crate::ui) struct VitalsWidgets {
        required health: BarWidgets,
        optional health_trail,
        optional mana: BarWidgets,
        required dashes: [Widget; MAX_DASHES] = "dash_",
        required dash_fills: [Widget; MAX_DASHES] = "dash_fill_",
    }
}

declare_widgets! {
    /// A bar has its own color while it is full, and takes those of two hidden widgets as it drains.
    pub(in crate::ui) struct BarWidgets {
        required fill = "{}_fill",
        required text = "{}_text",
        optional half_color = "{}_half",
        optional low_color = "{}_low",
    }
}

#[derive(Default)]
pub(super) struct Vitals {
    /// The fraction of health that the bar's pale trail still shows.
    health_trail: f32,
    /// Lights the mana bar up. It is 1 at a graze, and falls to 0.
    graze_flash: f32,
}

impl Vitals {
    pub fn on_tick(&mut self, view: PlayerView) {
        if view.own_events().any(|event| matches!(event, Event::Grazed { .. })) {
            self.graze_flash = 1.0;
        }
    }

    pub fn update(&mut self, ui: UiWriter, widgets: &VitalsWidgets, view: PlayerView, dt: f32) {
        let player = view.player();
        let stats = &player.attributes;

        let health_fraction = player.health / stats.max_health;
        self.health_trail = (self.health_trail - dt * 0.25).max(health_fraction);
        update_bar(ui, &widgets.health, health_fraction);
        ui.set_fill(widgets.health_trail, self.health_trail);
        ui.set_text(widgets.health.text, health_text(player.health, stats.max_health));

        update_bar(ui, &widgets.mana, player.mana / stats.max_mana);
        ui.set_text(widgets.mana.text, format!("{:.0} / {:.0}", player.mana.floor(), stats.max_mana.floor()));
        ui.set_opacity(widgets.mana.fill, 0.8 + 0.2 * self.graze_flash);
        self.graze_flash = (self.graze_flash - dt * 4.0).max(0.0);

        for dash in 0..MAX_DASHES {
            let is_ready = player.dashes >= (dash + 1) as f32;
            ui.set_visible(widgets.dashes[dash], dash < stats.dash_charges as usize);
            ui.set_fill(widgets.dash_fills[dash], player.dashes - dash as f32);
            ui.set_opacity(widgets.dash_fills[dash], if is_ready { 1.0 } else { 0.35 });
        }
    }
}

fn update_bar(ui: UiWriter, bar: &BarWidgets, fraction: f32) {
    ui.set_fill(bar.fill, fraction);
    let colors = [bar.fill, bar.half_color, bar.low_color].map(|widget| ui.background_in_file(widget));
    if let [Some(full), Some(half), Some(low)] = colors {
        let drained = low.mixed(half, (fraction - LOW_FRACTION) / (HALF_FRACTION - LOW_FRACTION));
        ui.set_background(bar.fill, drained.mixed(full, (fraction - HALF_FRACTION) / 0.35));
    }
}
