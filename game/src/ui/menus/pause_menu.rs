//! The pause menu.

use super::run_summary::{self, RunSummaryWidgets};
use crate::ui::{
    menu_context::MenuContext,
    widgets::{UiWriter, declare_widgets, rich_text::key_hints},
};

pub(super) const DEFAULT_BUTTON: &str = "resume";

declare_widgets! {
    pub(in crate::ui) struct PauseWidgets {
        required run_summary: RunSummaryWidgets,
        optional key_hints = "keys",
    }
    required_buttons = ["resume", "journal", "settings", "abandon", "title", "quit"];
}

pub(super) fn update(ui: UiWriter, context: &MenuContext, is_confirming_abandon: bool) {
    let widgets: &PauseWidgets = ui.widgets();
    run_summary::update(ui, &widgets.run_summary, context, is_confirming_abandon);
    ui.set_rich_text(widgets.key_hints, key_hints(context.prompts, &["keys-choose", "keys-resume"]));
}
