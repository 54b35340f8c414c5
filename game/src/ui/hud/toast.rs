//! The toast that names what has just been picked up.

use super::frame::HudFrame;
use crate::ui::{
    images::icon_cache::Icon,
    widgets::{BackedText, UiWriter, declare_widgets},
};
use ashroot_language::{CardWriter, Language, StoredNames, tr};
use ashroot_level::loot::{Item, Offer, WeaponDrop};
use ashroot_sim::{event::Event, run::PlayerView};

const SECONDS: f32 = 3.0;

declare_widgets! {
    pub(in crate::ui) struct ToastWidgets {
        optional toast: BackedText,
        optional icon = "toast_icon",
    }
}

#[derive(Default)]
pub(super) struct Toast {
    shown: Option<(Icon, String)>,
    seconds_left: f32,
}

impl Toast {
    pub fn on_tick(&mut self, view: PlayerView, language: &Language) {
        if let Some(shown) = view.own_events().filter_map(|event| describe(event, view, language)).last() {
            *self = Self { shown: Some(shown), seconds_left: SECONDS };
        }
    }

    pub fn dismiss(&mut self) {
        self.shown = None;
    }

    pub fn update(&mut self, ui: UiWriter, widgets: &ToastWidgets, view: PlayerView, frame: HudFrame) {
        // One that waits for the player does so only outside a fight, where it is in nobody's way.
        if !frame.prompts.settings.text_waits || view.world().floor_state.fight.is_some() {
            self.seconds_left -= frame.dt;
        }
        let shown =
            self.shown.as_ref().filter(|_| self.seconds_left > 0.0 && view.pedestal_in_reach().is_none());
        ui.set_backed_text(&widgets.toast, shown.map(|(_, text)| text.clone()).unwrap_or_default());
        ui.set_texture(widgets.icon, shown.and_then(|(icon, _)| frame.icons.get(icon)));
    }
}

fn describe(event: &Event, view: PlayerView, language: &Language) -> Option<(Icon, String)> {
    let content = view.content();
    Some(match event {
        Event::PickedUp { item: Item::Kind(id), .. }
        | Event::TookOffer { offer: Offer::Item(Item::Kind(id)), .. } => {
            let item = content.items.get(id)?;
            let effect =
                CardWriter::new(content).in_language(language).item(item, item.bundle_in(view.mode()));
            (Icon::of("items", id, content), format!("{}\n{effect}", language.text(&item.title)))
        }
        Event::TookOffer { offer: Offer::Engrave, .. } => {
            let augment = view.player().gear.engravings.last()?.to_augment(&content.stats);
            let name = StoredNames { language, content }.gear(&augment.name);
            (Icon::Augment(augment), format!("{name}\n{}", tr!(language, "toast-engraved")))
        }
        Event::TookOffer { offer: Offer::Relic(id) | Offer::Weapon(WeaponDrop { id, .. }), .. } => {
            let (_, synergy) = view.synergies().into_iter().find(|(_, synergy)| synergy.needs(id))?;
            (
                Icon::hud("synergy"),
                format!("{}\n{}", language.text(&synergy.title), tr!(language, "synergy.toast")),
            )
        }
        Event::Salvaged { amber, .. } => {
            (Icon::hud("amber"), tr!(language, "toast-salvaged", amount = *amber))
        }
        _ => return None,
    })
}
