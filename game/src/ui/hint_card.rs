//! The card at the side of the screen that shows a hint, or introduces a new kind of enemy.

use super::{
    images::icon_cache::{Icon, IconCache},
    widgets::{
        UiWriter, declare_widgets,
        rich_text::{key_hints, with_keys},
    },
};
use crate::{
    hints::{CardSubject, HintCard},
    input::ButtonPrompts,
};
use ashroot_content::Content;
use ashroot_language::tr;

declare_widgets! {
    pub(super) struct HintCardWidgets {
        required panel,
        required heading,
        required text,
        /// The text that says what kind of card it is.
        optional label,
        optional icon,
        optional key_hints = "keys",
    }
}

pub(crate) fn update_hint_card(
    ui: UiWriter,
    card: Option<&HintCard>,
    prompts: ButtonPrompts,
    content: &Content,
    icons: &IconCache,
) {
    let widgets: &HintCardWidgets = ui.widgets();
    ui.set_opacity(widgets.panel, card.map_or(0.0, HintCard::opacity));
    let Some(card) = card else { return };
    let (label, icon) = match &card.subject {
        CardSubject::Enemy(id) if content.speakers.contains_key(id) => {
            ("hint-label.enemy", Icon::of("speakers", id, content))
        }
        CardSubject::Enemy(id) => ("hint-label.enemy", Icon::of("enemies", id, content)),
        CardSubject::Hint(_) if card.is_learnt => ("hint-label.done", Icon::hud("hint")),
        CardSubject::Hint(_) => ("hint-label", Icon::hud("hint")),
    };
    ui.set_text(widgets.label, tr!(prompts.language, label));
    ui.set_texture(widgets.icon, icons.get(&icon));
    ui.set_visible(widgets.key_hints, card.is_waiting);
    ui.set_rich_text(widgets.key_hints, key_hints(prompts, &["keys-next"]));
    ui.set_text(widgets.heading, &card.title);
    ui.set_visible(widgets.text, !card.text.is_empty());
    ui.set_rich_text(widgets.text, with_keys(prompts, &card.text));
}
