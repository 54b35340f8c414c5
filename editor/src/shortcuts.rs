//! Keeps the shortcuts for undo, redo and save working wherever the keyboard focus is.

use crate::widgets::Widget;
use fyrox::{
    graph::SceneGraph,
    gui::{
        key::HotKey,
        message::{MessageDirection, UiMessage},
        popup::PopupMessage,
        widget::WidgetMessage,
        window::WindowMessage,
    },
};
use fyroxed_base::Editor;

#[derive(Default)]
pub struct Shortcuts {
    focused: Widget,
}

impl Shortcuts {
    pub fn on_message(&mut self, message: &UiMessage, editor: &Editor) {
        match message.data() {
            Some(WidgetMessage::Focus) if message.direction() == MessageDirection::FromWidget => {
                self.focused = message.destination();
            }
            _ if puts_away(self.focused, message, editor) => self.focused = Widget::NONE,
            // Text boxes and dropdowns mark every key as handled, even those that they have no use for.
            Some(&WidgetMessage::KeyDown(code)) => {
                let modifiers = editor.engine.user_interfaces.first().keyboard_modifiers();
                let key = HotKey::Some { code, modifiers };
                let bindings = &editor.settings.key_bindings;
                if key == bindings.undo || key == bindings.redo || key == bindings.save_scene {
                    message.set_handled(false);
                }
            }
            _ => {}
        }
    }

    /// The engine drops keys while the focus is on a widget that has been removed, hidden or disabled.
    pub fn restore_lost_focus(&mut self, editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        if !ui.is_valid_handle(self.focused) {
            self.focused = editor.root_grid.to_base();
            ui.send(self.focused, WidgetMessage::Focus);
        }
    }
}

/// Whether a message closes, hides or disables a widget, or something that holds it.
fn puts_away(widget: Widget, message: &UiMessage, editor: &Editor) -> bool {
    let is_close = matches!(message.data(), Some(WindowMessage::Close))
        || matches!(message.data(), Some(PopupMessage::Close))
        || matches!(message.data(), Some(WidgetMessage::Visibility(false) | WidgetMessage::Enabled(false)));
    let ui = editor.engine.user_interfaces.first();
    let target = message.destination();
    is_close
        && ui.is_valid_handle(widget)
        && ui.is_valid_handle(target)
        && (widget == target || ui.is_node_child_of(widget, target))
}
