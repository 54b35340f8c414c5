//! The widgets of one row of a form: keeps them up to date, and turns their messages into edits.

use super::{
    edit::{Change, Edit},
    row_layout::{Layout, indent_width},
    rows::{Cell, Control, Row},
};
use crate::{
    store::FieldDiagnostic,
    widgets::{self, Label, Widget, colors},
};
use ashroot_content::Rgb;
use fyrox::gui::{
    BuildContext, Thickness, UserInterface,
    check_box::CheckBoxMessage,
    color::ColorFieldMessage,
    dropdown_list::DropdownListMessage,
    message::{KeyCode, MessageDirection, UiMessage},
    text::TextMessage,
    widget::WidgetMessage,
};

pub struct RowWidgets {
    pub root: Widget,
    /// What the widgets show at present.
    pub row: Row,
    label: Label,
    diagnostics: Label,
    fold_arrow: Widget,
    /// One widget for each cell of the row.
    controls: Vec<Widget>,
    /// The index of the text box that has the keyboard focus.
    focused: Option<usize>,
}

impl RowWidgets {
    pub fn new(ctx: &mut BuildContext, row: Row, form_name: &str, layout: Layout) -> Self {
        let controls: Vec<Widget> =
            row.cells.iter().map(|cell| layout.build_control(ctx, form_name, cell)).collect();
        let mut label = Label::single_line(ctx, &row.label);
        let diagnostics = Label::wrapping(ctx);
        let fold_arrow = row.folded.map_or(Widget::NONE, |is_folded| widgets::fold_arrow(ctx, is_folded));
        label.set_tooltip(ctx, &row.tooltip);
        let first_line = layout.arrange(ctx, &row, fold_arrow, label.root(), &controls);
        let left = 18.0 + indent_width(row.depth);
        ctx[diagnostics.root()].set_margin(Thickness { left, top: 0.0, right: 2.0, bottom: 3.0 });
        let root = widgets::column(ctx, [first_line, diagnostics.root()]);
        Self { root, row, label, diagnostics, fold_arrow, controls, focused: None }
    }

    /// Whether these widgets can show `row` without being rebuilt.
    pub fn can_show(&self, row: &Row) -> bool {
        let shown = &self.row;
        shown.path == row.path
            && shown.tooltip == row.tooltip
            && shown.note == row.note
            && shown.folded == row.folded
            && shown.cells.len() == row.cells.len()
            && shown.cells.iter().zip(&row.cells).all(|(old, new)| can_share_widget(old, new))
    }

    pub fn show(&mut self, ui: &UserInterface, row: Row) {
        self.label.set(ui, &row.label, None);
        for ((old, new), &widget) in self.row.cells.iter().zip(&row.cells).zip(&self.controls) {
            if old.control != new.control {
                update_control(ui, widget, &new.control);
            }
        }
        self.row = row;
    }

    pub fn show_diagnostics(
        &mut self,
        ui: &UserInterface,
        diagnostics: &[&FieldDiagnostic],
        has_messages: bool,
    ) {
        let color = if diagnostics.is_empty() {
            None
        } else if diagnostics.iter().any(|diagnostic| diagnostic.is_error) {
            Some(colors::ERROR)
        } else {
            Some(colors::WARNING)
        };
        let messages: Vec<&str> = diagnostics
            .iter()
            .filter(|_| has_messages)
            .map(|diagnostic| diagnostic.message.as_str())
            .collect();
        self.diagnostics.set(ui, &messages.join("\n"), color);
        self.label.set_color(ui, color);
    }

    pub fn is_fold_click(&self, message: &UiMessage) -> bool {
        self.fold_arrow.is_some() && widgets::is_click(message, self.fold_arrow)
    }

    /// The path of the group whose button for more or fewer fields a message clicks, if it is in this row.
    pub fn group_of_more_fields_click(&self, message: &UiMessage) -> Option<&str> {
        let cell =
            self.row.cells.first().filter(|cell| matches!(cell.control, Control::MoreFieldsButton(_)))?;
        widgets::is_click(message, self.controls[0]).then_some(&cell.path)
    }

    pub fn focused_path(&self) -> Option<&str> {
        self.focused.map(|index| self.row.cells[index].path.as_str())
    }

    pub fn text_box_for(&self, path: &str) -> Option<Widget> {
        let index = self.row.cells.iter().position(|cell| cell.path == path && cell.control.is_text_box())?;
        Some(self.controls[index])
    }

    /// Returns the edit that a message asks for, if any.
    pub fn on_message(&mut self, message: &UiMessage, ui: &UserInterface) -> Option<Edit> {
        for &widget in &self.controls {
            widgets::close_dropdown_if_reselected(ui, widget, message);
        }
        let index = self.controls.iter().position(|&widget| widget == message.destination())?;
        if message.direction() != MessageDirection::FromWidget {
            return None;
        }
        let cell = &mut self.row.cells[index];
        if cell.control.is_text_box() {
            match message.data() {
                Some(WidgetMessage::Focus) => self.focused = Some(index),
                Some(WidgetMessage::Unfocus) => self.focused = None,
                _ => {}
            }
        }
        let change = read_change(&mut cell.control, self.controls[index], message)?;
        Some(Edit { path: cell.path.clone(), constraints: cell.constraints.clone(), change })
    }
}

fn can_share_widget(old: &Cell, new: &Cell) -> bool {
    match (&old.control, &new.control) {
        (Control::Dropdown { options: old_options, .. }, Control::Dropdown { options: new_options, .. }) => {
            old_options == new_options
        }
        (Control::MoreFieldsButton(_), _) => old == new,
        _ => {
            old.path == new.path
                && std::mem::discriminant(&old.control) == std::mem::discriminant(&new.control)
        }
    }
}

fn update_control(ui: &UserInterface, widget: Widget, control: &Control) {
    match control {
        Control::Number(text) | Control::Text(text) => ui.send_sync(widget, TextMessage::Text(text.clone())),
        Control::Dropdown { selected, .. } => {
            ui.send_sync(widget, DropdownListMessage::Selection(Some(*selected)))
        }
        Control::Checkbox(checked) => ui.send_sync(widget, CheckBoxMessage::Check(Some(*checked))),
        Control::Color(color) => ui.send_sync(widget, ColorFieldMessage::Color(colors::from_rgb(*color))),
        Control::AddButton
        | Control::MoveUpButton(_)
        | Control::RemoveButton(_)
        | Control::MoreFieldsButton(_)
        | Control::Unsupported(_) => {}
    }
}

/// Returns the change that a message from a control's widget asks for. `control` takes on what the widget now
/// shows, so that the next `show` puts the old value back if the change is rejected.
fn read_change(control: &mut Control, widget: Widget, message: &UiMessage) -> Option<Change> {
    if control.is_number() {
        match message.data() {
            Some(WidgetMessage::KeyDown(KeyCode::ArrowUp)) => return Some(Change::Step { up: true }),
            Some(WidgetMessage::KeyDown(KeyCode::ArrowDown)) => return Some(Change::Step { up: false }),
            _ => {}
        }
    }
    match control {
        Control::Number(shown) | Control::Text(shown) => match message.data()? {
            TextMessage::Text(text) if text != shown => {
                shown.clone_from(text);
                Some(Change::SetText(text.clone()))
            }
            _ => None,
        },
        Control::Dropdown { options, selected } => match *message.data()? {
            DropdownListMessage::Selection(Some(index)) if index != *selected => {
                *selected = index;
                Some(Change::SetText(options[index].clone()))
            }
            _ => None,
        },
        Control::Checkbox(shown) => {
            let CheckBoxMessage::Check(checked) = message.data()?;
            *shown = (*checked)?;
            Some(Change::SetBool(*shown))
        }
        Control::Color(shown) => {
            let ColorFieldMessage::Color(color) = message.data()?;
            *shown = Rgb::new(color.r, color.g, color.b);
            Some(Change::SetColor(*shown))
        }
        Control::AddButton => widgets::is_click(message, widget).then_some(Change::AddItem),
        Control::MoveUpButton(index) => {
            widgets::is_click(message, widget).then_some(Change::MoveItemUp(*index))
        }
        Control::RemoveButton(index) => {
            widgets::is_click(message, widget).then_some(Change::RemoveItem(*index))
        }
        Control::MoreFieldsButton(_) | Control::Unsupported(_) => None,
    }
}
