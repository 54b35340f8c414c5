//! The death screen and the victory screen. They differ only in their pictures and their files, `death.ui` and `victory.ui`.

use super::run_summary::{self, RunSummaryWidgets};
use crate::ui::{
    menu_context::MenuContext,
    screen_name::ScreenName,
    widgets::{UiWriter, declare_widgets, rich_text::key_hints},
};

pub(super) const DEFAULT_BUTTON: &str = "again";

declare_widgets! {
    pub(in crate::ui) struct DeathAndVictoryWidgets {
        required run_summary: RunSummaryWidgets,
        optional picture,
        optional key_hints = "keys",
    }
    required_buttons = ["again", "retry", "title"];
}

pub(super) fn update(ui: UiWriter, screen: ScreenName, context: &MenuContext, is_confirming_abandon: bool) {
    let widgets: &DeathAndVictoryWidgets = ui.widgets();
    run_summary::update(ui, &widgets.run_summary, context, is_confirming_abandon);
    ui.set_rich_text(widgets.key_hints, key_hints(context.prompts, &["keys-choose", "keys-title"]));
    if ui.has(widgets.picture) {
        let picture = if screen == ScreenName::Death { "death" } else { "ending_3" };
        ui.set_picture(widgets.picture, context.icons.picture(picture), 1.0);
    }
}
