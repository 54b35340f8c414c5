//! The icon, name and text of one offer, which the comparison and the row of offers both have.

use super::offer_text::OfferText;
use crate::ui::{
    images::icon_cache::IconCache,
    widgets::{UiWriter, declare_widgets},
};

declare_widgets! {
    pub(in crate::ui) struct CardFaceWidgets {
        required icon = "{}_icon",
        required name = "{}_name",
        required rarity = "{}_rarity",
        required effects = "{}_effects",
        optional heading = "{}_heading",
    }
}

impl CardFaceWidgets {
    /// `heading` is rich text.
    pub(super) fn show(&self, ui: UiWriter, heading: String, text: OfferText, icons: &IconCache) {
        ui.set_texture(self.icon, icons.get(&text.icon));
        ui.set_rich_text(self.heading, heading);
        ui.set_text(self.name, text.name);
        ui.set_text(self.rarity, text.kind);
        ui.set_text_color(self.name, text.color);
        ui.set_text_color(self.rarity, text.color);
        ui.set_rich_text(self.effects, text.description);
    }
}
