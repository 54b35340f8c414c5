//! The icons and the name of the worn augments.

use crate::ui::{
    images::icons::IconCache,
    widgets::{UiWriter, Widget, declare_widgets},
};
use ashroot_content::{Rgb, augment::Augment};
use ashroot_sim::run::PlayerView;

const NO_AUGMENT_COLOR: Rgb = Rgb::new(190, 196, 196);
const MAX_WORN_ICONS: usize = 4;

declare_widgets! {
    pub(in crate::ui) struct WornAugmentWidgets {
        required name = "worn_name",
        required icons: [Widget; MAX_WORN_ICONS] = "worn_icon_",
        optional background = "worn_back",
    }
}

/// Remembers what the widgets show, so that icons are painted only when that changes.
#[derive(Default)]
pub(super) struct WornAugments {
    shown: Option<Vec<Augment>>,
}

impl WornAugments {
    /// The wide cards of offers lie over the name, so it is hidden while one of them is up.
    pub fn update(
        &mut self,
        ui: UiWriter,
        widgets: &WornAugmentWidgets,
        icons: &IconCache,
        view: PlayerView,
        is_covered: bool,
    ) {
        let worn = &view.player().augments;
        ui.set_visible(widgets.background, !is_covered && !worn.is_empty());
        if self.shown.as_ref() == Some(worn) {
            return;
        }
        self.shown = Some(worn.clone());
        for (slot, &icon) in widgets.icons.iter().enumerate() {
            ui.set_texture(icon, worn.get(slot).map(|augment| icons.for_augment(augment, view.content())));
        }
        ui.set_text(widgets.name, worn.last().map_or("No augment", |augment| &augment.name));
        ui.set_text_color(widgets.name, worn.last().map_or(NO_AUGMENT_COLOR, |augment| augment.color));
    }
}
