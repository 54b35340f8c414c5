//! Short ways to build the engine's widgets and to handle their messages.

pub mod colors;
mod controls;
mod drawing_area;
mod label;
mod layout;
mod prompt;
mod search_menu;
mod slot;

pub use controls::{
    button, close_dropdown_if_reselected, dropdown, flat_button, fold_arrow, indent_guide, symbol_button,
    text_box,
};
pub use drawing_area::{DrawingArea, Painter, PointerEvent};
pub use label::Label;
pub use layout::{
    column, fixed_height, header_and_body, layers, panes, row, scroll_area, scroll_area_2d, wrapping_row,
};
pub use prompt::Prompt;
pub use search_menu::SearchMenu;
pub use slot::Slot;

use fyrox::{
    core::pool::Handle,
    gui::{
        UiNode, UserInterface,
        button::ButtonMessage,
        message::{KeyCode, UiMessage},
        widget::WidgetMessage,
    },
};
use fyroxed_base::Editor;

pub type Widget = Handle<UiNode>;

/// The editor's own interface, as opposed to that of a screen which is being edited.
pub fn editor_ui(editor: &mut Editor) -> &mut UserInterface {
    editor.engine.user_interfaces.first_mut()
}

pub fn is_click(message: &UiMessage, button: Widget) -> bool {
    matches!(message.data_from(button), Some(ButtonMessage::Click))
}

pub fn is_key_release(message: &UiMessage, key: KeyCode) -> bool {
    matches!(message.data(), Some(WidgetMessage::KeyUp(released)) if *released == key)
}

/// Hides a message from the stock editor, which sees it after our plugin.
pub fn consume_message(message: &mut UiMessage) {
    *message = UiMessage::for_widget(Widget::NONE, WidgetMessage::ResetVisual);
}

pub fn set_enabled(ui: &UserInterface, widget: Widget, enabled: bool) {
    if ui[widget].enabled() != enabled {
        ui.send(widget, WidgetMessage::Enabled(enabled));
    }
}

pub fn set_visible(ui: &UserInterface, widget: Widget, visible: bool) {
    if ui[widget].visibility() != visible {
        ui.send(widget, WidgetMessage::Visibility(visible));
    }
}
