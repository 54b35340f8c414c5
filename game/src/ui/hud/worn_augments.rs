//! The icons and the name of the worn augments.

use super::frame::HudFrame;
use crate::ui::{
    images::icon_cache::Icon,
    widgets::{UiWriter, Widget, declare_widgets},
};
use ashroot_language::StoredNames;
use ashroot_sim::run::PlayerView;

const MAX_WORN_ICONS: usize = 4;

declare_widgets! {
    pub(in crate::ui) struct WornAugmentWidgets {
        required name = "worn_name",
        required icons: [Widget; MAX_WORN_ICONS] = "worn_icon_",
        optional background = "worn_back",
    }
}

/// The wide cards of offers lie over the name, so it is hidden while one of them is up.
pub(super) fn update(
    ui: UiWriter,
    widgets: &WornAugmentWidgets,
    view: PlayerView,
    frame: HudFrame,
    is_covered: bool,
) {
    let worn = &view.player().augments;
    ui.set_visible(widgets.background, !is_covered && !worn.is_empty());
    for (slot, &icon) in widgets.icons.iter().enumerate() {
        ui.set_texture(
            icon,
            worn.get(slot).and_then(|augment| frame.icons.get(&Icon::Augment(augment.clone()))),
        );
    }
    let names = StoredNames { language: frame.language, content: view.content() };
    ui.set_text(widgets.name, worn.last().map(|augment| names.gear(&augment.name)).unwrap_or_default());
    if let Some(augment) = worn.last() {
        ui.set_text_color(widgets.name, augment.color);
    }
}
