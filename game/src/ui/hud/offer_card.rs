//! The card for an offer that stands alone, and has nothing to be compared with.

use super::{frame::HudFrame, offer_prompt::pedestal_prompt, offer_text::OfferWriter};
use crate::ui::widgets::{UiWriter, declare_widgets};
use ashroot_sim::run::PlayerView;

declare_widgets! {
    pub(in crate::ui) struct OfferCardWidgets {
        optional panel = "ware",
        optional icon = "ware_icon",
        optional title = "ware_name",
        optional description = "ware_about",
        optional prompt = "ware_prompt",
    }
}

pub(super) fn update(
    ui: UiWriter,
    widgets: &OfferCardWidgets,
    view: PlayerView,
    pedestal: Option<usize>,
    frame: HudFrame,
) {
    let offer = pedestal.and_then(|index| view.world().loot.pedestals[index].offer.as_ref());
    let text = offer.and_then(|offer| {
        let holder = &view.player_after(offer, frame.augment_slot);
        OfferWriter { language: frame.language, content: view.content(), holder }.offer(offer, view)
    });
    ui.set_visible(widgets.panel, text.is_some());
    let Some((index, text)) = pedestal.zip(text) else { return };
    ui.set_texture(widgets.icon, frame.icons.get(&text.icon));
    ui.set_text(widgets.title, text.name);
    ui.set_text_color(widgets.title, text.color);
    ui.set_rich_text(widgets.description, text.description);
    ui.set_rich_text(widgets.prompt, pedestal_prompt(view, index, frame));
}
