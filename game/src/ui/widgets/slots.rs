//! Slots: an icon with its key, its texts and its cooldown. The HUD and the end of a run are made of rows of them.

use super::{handles::declare_widgets, writer::UiWriter};
use crate::ui::images::icon_cache::{Icon, IconCache};

/// The opacity of the icon of something that cannot be used now.
const DIMMED_OPACITY: f32 = 0.45;

declare_widgets! {
    pub(in crate::ui) struct SlotWidgets {
        optional root = "{}",
        optional icon = "{}_icon",
        optional key = "{}_key",
        optional keycap = "{}_key_back",
        optional text = "{}_text",
        optional note = "{}_note",
        /// A cover whose height is the share of the cooldown that is left.
        optional cooldown = "{}_cooldown",
        optional bar = "{}_fill",
        optional highlight = "{}_chosen",
    }
}

#[derive(Clone, Default)]
pub(in crate::ui) struct Slot {
    pub icon: Option<Icon>,
    pub key: String,
    /// Rich text.
    pub text: String,
    /// A count, or a time.
    pub note: String,
    pub cooldown: f32,
    pub bar: f32,
    pub is_chosen: bool,
    pub is_dimmed: bool,
}

impl Slot {
    pub fn new(icon: Icon, text: String) -> Self {
        Self { icon: Some(icon), text, ..Self::default() }
    }

    pub fn with_note(self, note: impl ToString) -> Self {
        Self { note: note.to_string(), ..self }
    }

    pub fn show(self, ui: UiWriter, widgets: &SlotWidgets, icons: &IconCache) {
        if ui.has(widgets.icon) {
            let texture = self.icon.and_then(|icon| icons.get(&icon));
            if texture.is_some() {
                ui.set_opacity(widgets.icon, if self.is_dimmed { DIMMED_OPACITY } else { 1.0 });
            }
            ui.set_texture(widgets.icon, texture);
        }
        ui.set_visible(widgets.keycap, !self.key.is_empty());
        ui.set_text(widgets.key, self.key);
        ui.set_rich_text(widgets.text, self.text);
        ui.set_text(widgets.note, self.note);
        ui.set_height_fraction(widgets.cooldown, self.cooldown);
        ui.set_fill(widgets.bar, self.bar);
        ui.set_visible(widgets.highlight, self.is_chosen);
    }
}

/// Hides the widgets that are left over. If there are too few, the last counts the slots that it stands for.
pub(in crate::ui) fn show_slots(
    ui: UiWriter,
    widgets: &[SlotWidgets],
    mut slots: Vec<Slot>,
    icons: &IconCache,
) {
    if slots.len() > widgets.len() {
        let more = format!("+{}", slots.len() - widgets.len() + 1);
        slots.truncate(widgets.len() - 1);
        slots.push(Slot::new(Icon::hud("unknown"), String::new()).with_note(more));
    }
    let mut slots = slots.into_iter();
    for widgets in widgets {
        let slot = slots.next();
        ui.set_visible(widgets.root, slot.is_some());
        if let Some(slot) = slot {
            slot.show(ui, widgets, icons);
        }
    }
}
