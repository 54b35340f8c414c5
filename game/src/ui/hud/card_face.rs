//! The icon, name and text of one offer, which the comparison and the row of offers both have.

use super::offer_text::OfferText;
use crate::ui::{
    images::icons::IconCache,
    widgets::{UiWriter, declare_widgets},
};
use ashroot_content::Content;
use ashroot_level::loot::Offer;

declare_widgets! {
    pub(in crate::ui) struct CardFaceWidgets {
        required icon = "{}_icon",
        required name = "{}_name",
        required rarity = "{}_rarity",
        required effects = "{}_effects",
        optional heading = "{}_heading",
    }
}

/// Remembers whose icon it shows, since painting one is slow.
#[derive(Default)]
pub(super) struct CardFace {
    shown_icon: Option<Option<Offer>>,
}

impl CardFace {
    pub fn show(
        &mut self,
        ui: UiWriter,
        widgets: &CardFaceWidgets,
        heading: &str,
        text: OfferText,
        icons: &IconCache,
        content: &Content,
    ) {
        if self.shown_icon.as_ref() != Some(&text.icon) {
            ui.set_texture(
                widgets.icon,
                text.icon.as_ref().and_then(|offer| icons.for_offer(offer, content)),
            );
            self.shown_icon = Some(text.icon);
        }
        ui.set_text(widgets.heading, heading);
        ui.set_text(widgets.name, text.name);
        ui.set_text(widgets.rarity, text.kind);
        ui.set_text_color(widgets.name, text.color);
        ui.set_text_color(widgets.rarity, text.color);
        ui.set_rich_text(widgets.effects, text.description);
    }
}
