//! The picture of a realm, which covers its floor while that loads, and then fades.

use super::{
    images::icon_cache::{Icon, IconCache},
    objective::floor_text,
    widgets::{UiWriter, declare_widgets},
};
use ashroot_language::Language;
use ashroot_sim::run::PlayerView;

/// The picture of a realm that has none of its own.
const DEFAULT_PICTURE: &str = "loading_forest";

declare_widgets! {
    pub(super) struct LoadingWidgets {
        required picture,
        /// Holds all that fades.
        optional panel,
        optional icon,
        optional heading,
        optional note,
    }
}

pub(crate) fn update_loading_screen(
    ui: UiWriter,
    view: PlayerView,
    opacity: f32,
    language: &Language,
    icons: &IconCache,
) {
    let widgets: &LoadingWidgets = ui.widgets();
    let realm = &view.floor().realm;
    let own_picture = format!("loading_{realm}");
    let name = if icons.has_picture(&own_picture) { &own_picture } else { DEFAULT_PICTURE };
    ui.set_picture(widgets.picture, icons.picture(name), 1.0);
    ui.set_opacity(widgets.panel, opacity);
    ui.set_texture(widgets.icon, icons.get(&Icon::of("realms", realm, view.content())));
    ui.set_text(widgets.heading, language.text(&view.realm().title));
    ui.set_text(widgets.note, floor_text(view.run(), language));
}
