//! The states that the player is in for a while, such as unseen, slowed or surging.

use super::frame::HudFrame;
use crate::ui::{
    descriptions::join_lines,
    images::icon_cache::Icon,
    widgets::{
        BackedText, UiWriter, declare_widgets,
        slots::{Slot, SlotWidgets, show_slots},
    },
};
use ashroot_content::HazardEffect;
use ashroot_language::{CardWriter, tr};
use ashroot_sim::{
    event::{Event, ThreatKind},
    run::PlayerView,
    special_attack::SpecialAttackKind,
};

/// How long a hazard that has burnt or snared the player is shown.
const HAZARD_SECONDS: f32 = 1.5;

declare_widgets! {
    pub(in crate::ui) struct StateWidgets {
        optional slots: Vec<SlotWidgets> = "state_",
        /// The same in words.
        optional text: BackedText = "effects",
        optional time_stop_vignette = "frost",
    }
}

#[derive(Default)]
pub(super) struct States {
    /// The name of the state that a hazard has caused, and its seconds left.
    hazard: (&'static str, f32),
}

impl States {
    pub fn on_tick(&mut self, view: PlayerView) {
        let burns = |id| {
            view.content()
                .hazards
                .get(id)
                .is_some_and(|hazard| matches!(hazard.effect, HazardEffect::Burn(_)))
        };
        for event in view.own_events() {
            match event {
                Event::PlayerHurt { cause, .. }
                    if cause.kind == ThreatKind::Hazard && burns(&cause.source_id) =>
                {
                    self.hazard = ("burning", HAZARD_SECONDS)
                }
                Event::Snared { .. } => self.hazard = ("snared", HAZARD_SECONDS),
                _ => {}
            }
        }
    }

    pub fn update(&mut self, ui: UiWriter, widgets: &StateWidgets, view: PlayerView, frame: HudFrame) {
        self.hazard.1 -= frame.dt;
        let slots = self.slots(view, frame);
        let lines = slots.iter().map(|slot| format!("{}  {}", slot.text, slot.note));
        ui.set_backed_text(&widgets.text, join_lines(lines));
        show_slots(ui, &widgets.slots, slots, frame.icons);
        ui.set_opacity(widgets.time_stop_vignette, view.world().projectiles.time_stop.seconds() * 2.0);
    }

    fn slots(&self, view: PlayerView, frame: HudFrame) -> Vec<Slot> {
        let player = view.player();
        let projectiles = &view.world().projectiles;
        let state = |name: &str| Slot::new(Icon::hud(name), tr!(frame.language, format!("state-{name}")));
        let timers = [("time_stop", projectiles.time_stop), ("invisible", player.invisible_timer)];
        let running = timers.into_iter().filter(|(_, timer)| timer.is_running());
        let mut slots =
            Vec::from_iter(running.map(|(name, timer)| state(name).with_note(timer.seconds().ceil())));
        let has_quake =
            projectiles.special_attacks.iter().any(|attack| attack.shape.kind() == SpecialAttackKind::Quake);
        let others = [
            ("quake", has_quake),
            ("slowed", player.ground_speed_factor < 1.0),
            (self.hazard.0, self.hazard.1 > 0.0),
        ];
        slots.extend(others.into_iter().filter(|(_, holds)| *holds).map(|(name, _)| state(name)));
        if view.has_high_ground() {
            let percent = (view.mode().high_ground_damage * 100.0).round();
            let slot = state("high_ground");
            slots.push(Slot { text: format!("{} +{percent}%", slot.text), ..slot });
        }
        let writer = CardWriter::new(view.content()).in_language(frame.language);
        for timed in &player.gear.timed_bonuses {
            let lines = writer.stat(&timed.bonus.stat, timed.bonus.amount * timed.stacks as f32);
            slots.push(
                Slot::new(Icon::hud("surge"), writer.join(&lines))
                    .with_note(timed.time_left.seconds().ceil()),
            );
        }
        slots
    }
}
