//! Health, mana and dashes. A bar has its own colour while full, and takes those of hidden swatches as it drains.

use super::Pen;
use ashroot_sim::run::{Event, Run};

const MOST_DASHES: u32 = 6;
/// The shares at which a bar has the colours of `NAME_half` and of `NAME_low`.
const HALF: f32 = 0.5;
pub(super) const LOW: f32 = 0.25;

#[derive(Default)]
pub(super) struct Vitals {
    /// The share of health that the bar's pale trail still shows.
    trail: f32,
    /// 1 at a graze, and runs down.
    graze: f32,
}

impl Vitals {
    pub fn observe(&mut self, run: &Run) {
        if run.events().iter().any(|event| matches!(event, Event::Grazed { .. })) {
            self.graze = 1.0;
        }
    }

    pub fn update(&mut self, pen: Pen, run: &Run, dt: f32) {
        let player = &run.world().player;
        let health = player.health / player.stats.max_health;
        self.trail = (self.trail - dt * 0.25).max(health);
        bar(pen, "health", health);
        pen.fill("health_trail", self.trail);
        let tenths = |health: f32| (health * 10.0 - 1e-3).ceil().abs() / 10.0;
        pen.write("health_text", format!("{} / {}", tenths(player.health), tenths(player.stats.max_health)));
        bar(pen, "mana", player.mana / player.stats.max_mana);
        pen.write("mana_text", format!("{:.0} / {:.0}", player.mana.floor(), player.stats.max_mana.floor()));
        pen.fade("mana_fill", 0.8 + 0.2 * self.graze);
        self.graze = (self.graze - dt * 4.0).max(0.0);
        for dash in 0..MOST_DASHES {
            let fill = format!("dash_fill_{dash}");
            pen.show(&format!("dash_{dash}"), dash < player.stats.dash_charges as u32);
            pen.fill(&fill, player.dashes - dash as f32);
            pen.fade(&fill, if player.dashes >= (dash + 1) as f32 { 1.0 } else { 0.35 });
        }
    }
}

fn bar(pen: Pen, name: &str, share: f32) {
    let [fill, half, low] = ["fill", "half", "low"].map(|part| format!("{name}_{part}"));
    pen.fill(&fill, share);
    if let [Some(full), Some(half), Some(low)] = [&fill, &half, &low].map(|name| pen.tint_in_file(name)) {
        pen.tint(&fill, low.mixed(half, (share - LOW) / (HALF - LOW)).mixed(full, (share - HALF) / 0.35));
    }
}
