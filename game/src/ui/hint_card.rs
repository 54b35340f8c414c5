//! The card at the side of the screen that shows a hint, or introduces a new kind of enemy.

use super::widgets::{UiWriter, declare_widgets, rich_text::with_keys};
use crate::{
    hints::{CardSubject, HintCard},
    input::ButtonPrompts,
};

declare_widgets! {
    pub(super) struct HintCardWidgets {
        required panel,
        required heading,
        required text,
        /// The text that says what kind of card it is.
        optional label,
    }
}

pub(crate) fn update_hint_card(ui: UiWriter, card: Option<&HintCard>, prompts: ButtonPrompts) {
    let widgets: &HintCardWidgets = ui.widgets();
    ui.set_opacity(widgets.panel, card.map_or(0.0, HintCard::opacity));
    let Some(card) = card else { return };
    let label = match card.subject {
        CardSubject::Enemy(_) => "New enemy",
        CardSubject::Hint(_) if card.is_learnt => "Done",
        CardSubject::Hint(_) => "Hint",
    };
    ui.set_text(widgets.label, label);
    ui.set_text(widgets.heading, &card.title);
    ui.set_visible(widgets.text, !card.text.is_empty());
    ui.set_rich_text(widgets.text, with_keys(prompts, &card.text));
}
