//! The HUD: everything that is shown over the game during play. Each part has a file and declares its own widgets.

mod attribute_changes;
mod boss_bar;
mod card_face;
mod comparison_card;
mod crosshair;
mod frame;
mod frame_graph;
mod gear;
mod hit_feedback;
mod location;
mod minimap;
mod offer_card;
mod offer_prompt;
mod offer_row;
mod offer_text;
mod states;
mod threat_ring;
mod toast;
mod vitals;
mod whole_health;
mod worn_augments;

pub(crate) use frame::HudFrame;

use super::{
    images::map_texture::MapTexture,
    map_screen::MapScreen,
    widgets::{UiWriter, declare_widgets},
};
use crate::{render::OverlayPass, timing::FrameTiming};
use ashroot_language::Language;
use ashroot_level::loot::PedestalKind;
use ashroot_sim::run::PlayerView;
use boss_bar::BossBarWidgets;
use comparison_card::ComparisonWidgets;
use crosshair::{Crosshair, CrosshairWidgets};
use gear::GearWidgets;
use hit_feedback::{HitFeedback, HitFeedbackWidgets};
use location::LocationWidgets;
use minimap::MinimapWidgets;
use offer_card::OfferCardWidgets;
use offer_row::OfferRowWidgets;
use states::{StateWidgets, States};
use threat_ring::ThreatRingWidget;
use toast::{Toast, ToastWidgets};
use vitals::{Vitals, VitalsWidgets};
use worn_augments::WornAugmentWidgets;

declare_widgets! {
    pub(super) struct HudWidgets {
        required vitals: VitalsWidgets,
        required crosshair: CrosshairWidgets,
        required hit_feedback: HitFeedbackWidgets,
        required boss_bar: BossBarWidgets,
        required location: LocationWidgets,
        required worn_augments: WornAugmentWidgets,
        required comparison: ComparisonWidgets,
        optional offer_row: OfferRowWidgets,
        required minimap: MinimapWidgets,
        optional offer_card: OfferCardWidgets,
        optional gear: GearWidgets,
        optional states: StateWidgets,
        optional toast: ToastWidgets,
        optional threat_ring,
        /// The caption of the frame-time graph.
        optional frame_times,
    }
}

/// Each floor gets a new HUD.
#[derive(Default)]
pub(crate) struct Hud {
    pub map_screen: MapScreen,
    vitals: Vitals,
    crosshair: Crosshair,
    hit_feedback: HitFeedback,
    threat_ring: ThreatRingWidget,
    states: States,
    toast: Toast,
}

impl Hud {
    /// Whether an offer or the title of a realm or a boss is shown, low in the middle of the window.
    pub fn has_low_panel(ui: UiWriter) -> bool {
        ["offer", "choices", "ware", "banner"].into_iter().any(|name| ui.is_visible(ui.find(name)))
    }

    pub fn dismiss_toast(&mut self) {
        self.toast.dismiss();
    }

    /// Clears what is fading out, after a jump in time or a reload. The map follows the run by itself.
    pub fn reset(&mut self) {
        *self = Self { map_screen: std::mem::take(&mut self.map_screen), ..Self::default() };
    }

    /// Whether the minimap has caught up with the run.
    pub fn is_map_up_to_date(&self) -> bool {
        self.map_screen.map_texture.as_ref().is_none_or(MapTexture::is_up_to_date)
    }

    /// Takes note of the events of the tick that has just run.
    pub fn on_tick(&mut self, view: PlayerView, language: &Language) {
        self.toast.on_tick(view, language);
        self.states.on_tick(view);
        self.vitals.on_tick(view);
        self.crosshair.on_tick(view);
        self.hit_feedback.on_tick(view);
    }

    pub fn update(&mut self, ui: UiWriter, overlay: &mut OverlayPass, view: PlayerView, frame: HudFrame) {
        let widgets: &HudWidgets = ui.widgets();
        overlay.shapes.clear();
        self.threat_ring.update(ui, widgets.threat_ring, &mut overlay.shapes, view, frame);
        self.vitals.update(ui, &widgets.vitals, view, frame.dt);
        self.hit_feedback.update(ui, &widgets.hit_feedback, view, frame);
        self.crosshair.update(ui, &widgets.crosshair, view, frame);
        boss_bar::update(ui, &widgets.boss_bar, view, frame);
        location::update(ui, &widgets.location, view, frame);
        let map_texture = self.map_screen.map_texture.get_or_insert_with(|| MapTexture::new(view.floor()));
        map_texture.update(view);
        minimap::update(ui, &widgets.minimap, map_texture, view, frame);
        gear::update(ui, &widgets.gear, view, frame);
        self.states.update(ui, &widgets.states, view, frame);
        self.toast.update(ui, &widgets.toast, view, frame);
        Self::update_offer_cards(ui, widgets, view, frame);
    }

    /// Shows one of the three cards for the offer that is in reach, or else for that under the crosshair.
    fn update_offer_cards(ui: UiWriter, widgets: &HudWidgets, view: PlayerView, frame: HudFrame) {
        let loot = &view.world().loot;
        let in_reach = view.pedestal_in_reach();
        let pedestal =
            in_reach.or_else(|| view.pedestal_looked_at().filter(|_| !location::is_banner_time(frame)));
        // Where taking one offer gives up the others, they stay side by side to the end.
        let is_choice = |index: usize| {
            loot.pedestals[index].kind == PedestalKind::Pedestal
                && loot.choices_in_room(loot.pedestals[index].room) > 1
        };
        let has_row = ui.has(widgets.offer_row.panel);
        let compared = in_reach.filter(|&index| !(has_row && is_choice(index)));
        let is_compared = comparison_card::update(ui, &widgets.comparison, view, compared, frame);
        let pedestal = pedestal.filter(|_| !is_compared);
        let is_in_row = offer_row::update(ui, &widgets.offer_row, view, pedestal, frame);
        offer_card::update(ui, &widgets.offer_card, view, pedestal.filter(|_| !is_in_row), frame);
        worn_augments::update(ui, &widgets.worn_augments, view, frame, is_compared || is_in_row);
    }

    /// Draws the frame-time graph of `frames`, or hides it for `None`.
    pub fn update_frame_graph(ui: UiWriter, overlay: &mut OverlayPass, frames: Option<&[FrameTiming]>) {
        let widgets: &HudWidgets = ui.widgets();
        ui.set_visible(widgets.frame_times, frames.is_some());
        if let Some(frames) = frames {
            let caption = frame_graph::draw(frames, overlay.window_size, &mut overlay.shapes);
            ui.set_text(widgets.frame_times, caption);
        }
    }
}
