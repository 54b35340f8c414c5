//! Keeps undo, redo and save working wherever the keyboard's focus is.

use crate::widgets::Widget;
use fyrox::{
    graph::SceneGraph,
    gui::{
        key::HotKey,
        message::{MessageDirection, UiMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::Editor;

#[derive(Default)]
pub struct Keys {
    focus: Widget,
}

impl Keys {
    pub fn on_message(&mut self, message: &UiMessage, editor: &Editor) {
        match message.data() {
            Some(WidgetMessage::Focus) if message.direction() == MessageDirection::FromWidget => {
                self.focus = message.destination();
            }
            // Text boxes and drop-downs take every key, even those that they have no use for.
            Some(&WidgetMessage::KeyDown(code)) => {
                let key = HotKey::Some {
                    code,
                    modifiers: editor.engine.user_interfaces.first().keyboard_modifiers(),
                };
                let bound = &editor.settings.key_bindings;
                if [&bound.undo, &bound.redo, &bound.save_scene].contains(&&key) {
                    message.set_handled(false);
                }
            }
            _ => {}
        }
    }

    /// The engine drops keys while the focus is on a widget that has been removed.
    pub fn update(&mut self, editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        if !ui.is_valid_handle(self.focus) {
            self.focus = editor.root_grid.to_base();
            ui.send(self.focus, WidgetMessage::Focus);
        }
    }
}
