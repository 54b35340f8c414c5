//! The widgets of one row of a form.

use super::{
    Change, Edit, Note,
    rows::{Cell, Control, Row},
};
use crate::widgets::{self, Label, Widget, ink};
use ashroot_sim::content::Rgb;
use fyrox::gui::{
    BuildContext, Thickness, UserInterface,
    check_box::{CheckBoxBuilder, CheckBoxMessage},
    color::{ColorFieldBuilder, ColorFieldMessage},
    dropdown_list::DropdownListMessage,
    grid::Column,
    message::{KeyCode, MessageDirection, UiMessage},
    text::TextMessage,
    widget::{WidgetBuilder, WidgetMessage},
};

const INDENT: f32 = 10.0;
const BUTTON: f32 = 22.0;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub name: &'static str,
    /// None where rows stand side by side.
    pub label_width: Option<f32>,
}

pub(super) struct Line {
    pub root: Widget,
    /// What the widgets show.
    pub row: Row,
    label: Label,
    note: Label,
    fold: Widget,
    /// One for each cell.
    widgets: Vec<Widget>,
    focus: Option<usize>,
}

impl Line {
    pub fn new(ctx: &mut BuildContext, row: Row, layout: Layout) -> Self {
        let widgets: Vec<Widget> = row.cells.iter().map(|cell| control(ctx, cell, layout)).collect();
        let (mut label, note) = (Label::line(ctx, &row.label), Label::wrapped(ctx));
        let fold = row.folded.map_or(Widget::NONE, |folded| widgets::fold_arrow(ctx, folded));
        label.tip(ctx, &row.tip);
        let mut columns = match layout.label_width {
            Some(width) => {
                let indent = (row.depth as f32 * INDENT).min(width * 0.6);
                let is_heading = row.cells.iter().all(|cell| is_button(&cell.control));
                // An item of a list that has a menu, a number and buttons needs the width more than its number does.
                let is_crowded = row.cells.len() > 3 && matches!(row.cells[0].control, Control::Pick { .. });
                let label_column = match (is_heading, is_crowded) {
                    (true, _) => Column::stretch(),
                    (_, true) => Column::strict(BUTTON),
                    _ => Column::strict(width - indent),
                };
                vec![
                    (Column::strict(indent), Widget::NONE),
                    (Column::strict(16.0), fold),
                    (label_column, label.root()),
                ]
            }
            None => vec![(Column::strict(6.0), Widget::NONE), (Column::auto(), label.root())],
        };
        for (cell, &widget) in row.cells.iter().zip(&widgets) {
            let column = match (&cell.control, layout.label_width) {
                (control, _) if is_button(control) => Column::strict(BUTTON),
                (Control::Flag(_), _) => Column::strict(BUTTON),
                (Control::Number(_), None) => Column::strict(40.0),
                (Control::Text(_), None) => Column::strict(64.0),
                (Control::Pick { options, .. }, None) => Column::strict(
                    options.iter().map(String::len).max().unwrap_or_default().min(24) as f32 * 7.0 + 38.0,
                ),
                (Control::Number(_), _) if matches!(row.cells[0].control, Control::Pick { .. }) => {
                    Column::strict(56.0)
                }
                _ => Column::stretch(),
            };
            columns.push((column, widget));
        }
        let all_numbers = row.cells.iter().all(|cell| matches!(cell.control, Control::Number(_)));
        if let Some(range) = row
            .cells
            .last()
            .and_then(|cell| cell.rule.range())
            .filter(|_| all_numbers && layout.label_width.is_some())
        {
            columns.push((Column::strict(76.0), Label::small(ctx, &range).root()));
        }
        let top = widgets::across(ctx, columns);
        ctx[note.root()].set_margin(Thickness {
            left: 18.0 + row.depth as f32 * INDENT,
            top: 0.0,
            right: 2.0,
            bottom: 3.0,
        });
        Self { root: widgets::column(ctx, [top, note.root()]), row, label, note, fold, widgets, focus: None }
    }

    /// Whether `row` differs only in what the widgets can be told.
    pub fn can_show(&self, row: &Row) -> bool {
        let fits = |(a, b): (&Cell, &Cell)| match (&a.control, &b.control) {
            (Control::Pick { options: a, .. }, Control::Pick { options: b, .. }) => a == b,
            (one, other) => a.path == b.path && std::mem::discriminant(one) == std::mem::discriminant(other),
        };
        let shown = &self.row;
        (&shown.path, &shown.tip, shown.folded, shown.cells.len())
            == (&row.path, &row.tip, row.folded, row.cells.len())
            && shown.cells.iter().zip(&row.cells).all(fits)
    }

    pub fn show(&mut self, ui: &UserInterface, row: Row) {
        self.label.set(ui, &row.label, None);
        for ((old, new), &widget) in self.row.cells.iter().zip(&row.cells).zip(&self.widgets) {
            match &new.control {
                _ if old.control == new.control => {}
                Control::Number(text) | Control::Text(text) => {
                    ui.send_sync(widget, TextMessage::Text(text.clone()))
                }
                Control::Pick { chosen, .. } => {
                    ui.send_sync(widget, DropdownListMessage::Selection(Some(*chosen)))
                }
                Control::Flag(flag) => ui.send_sync(widget, CheckBoxMessage::Check(Some(*flag))),
                Control::Color(color) => ui.send_sync(widget, ColorFieldMessage::Color(ink::of(*color))),
                _ => {}
            }
        }
        self.row = row;
    }

    pub fn annotate(&mut self, ui: &UserInterface, notes: Vec<&Note>) {
        let color = notes
            .iter()
            .map(|note| note.is_fault)
            .max()
            .map(|is_fault| if is_fault { ink::FAULT } else { ink::WARNING });
        self.note.set(ui, &notes.iter().map(|note| note.text.as_str()).collect::<Vec<_>>().join("\n"), color);
        self.label.color(ui, color);
    }

    pub fn is_folded_by(&self, message: &UiMessage) -> bool {
        self.fold.is_some() && widgets::clicked(message, self.fold)
    }

    pub fn focused_cell(&self) -> Option<&str> {
        self.focus.map(|index| self.row.cells[index].path.as_str())
    }

    pub fn widget_of(&self, path: &str) -> Option<Widget> {
        let is_box =
            |cell: &Cell| cell.path == path && matches!(cell.control, Control::Number(_) | Control::Text(_));
        self.row.cells.iter().position(is_box).map(|index| self.widgets[index])
    }

    /// The edit that a message asks for. The row keeps what its widget now shows, so that the next
    /// `show` puts it right if the edit comes to nothing.
    pub fn edit(&mut self, message: &mut UiMessage, ui: &UserInterface) -> Option<Edit> {
        self.widgets.iter().for_each(|&widget| widgets::close_if_chosen_again(ui, widget, message));
        let index = self.widgets.iter().position(|&widget| widget == message.destination())?;
        let (cell, widget) = (&mut self.row.cells[index], self.widgets[index]);
        if message.direction() != MessageDirection::FromWidget {
            return None;
        }
        let change = match (&mut cell.control, message.data::<WidgetMessage>()) {
            (
                Control::Number(_) | Control::Text(_),
                Some(focus @ (WidgetMessage::Focus | WidgetMessage::Unfocus)),
            ) => {
                self.focus = matches!(focus, WidgetMessage::Focus).then_some(index);
                return None;
            }
            (
                Control::Number(_),
                Some(WidgetMessage::KeyDown(key @ (KeyCode::ArrowUp | KeyCode::ArrowDown))),
            ) => Change::Nudge { up: *key == KeyCode::ArrowUp },
            (Control::Number(shown) | Control::Text(shown), _) => match message.data()? {
                TextMessage::Text(text) if text != shown => {
                    shown.clone_from(text);
                    Change::Enter(text.clone())
                }
                _ => return None,
            },
            (Control::Pick { options, chosen }, _) => match *message.data()? {
                DropdownListMessage::Selection(Some(index)) if index != *chosen => {
                    *chosen = index;
                    Change::Enter(options[index].clone())
                }
                _ => return None,
            },
            (Control::Flag(shown), _) => {
                let CheckBoxMessage::Check(flag) = message.data()?;
                *shown = (*flag)?;
                Change::Flag(*shown)
            }
            (Control::Color(shown), _) => {
                let ColorFieldMessage::Color(color) = message.data()?;
                *shown = Rgb::new(color.r, color.g, color.b);
                Change::Color(*shown)
            }
            _ if !widgets::clicked(message, widget) => return None,
            (Control::Add, _) => Change::Add,
            (Control::Raise(index), _) => Change::Raise(*index),
            (Control::Remove(index), _) => Change::Remove(*index),
            (Control::Missing(_), _) => return None,
        };
        Some(Edit { path: cell.path.clone(), rule: cell.rule.clone(), change })
    }
}

fn is_button(control: &Control) -> bool {
    matches!(control, Control::Add | Control::Raise(_) | Control::Remove(_))
}

fn control(ctx: &mut BuildContext, cell: &Cell, layout: Layout) -> Widget {
    let boxed = || WidgetBuilder::new().with_margin(Thickness::uniform(1.0)).with_height(20.0);
    let (widget, suffix) = match &cell.control {
        Control::Number(text) => (widgets::text_box(ctx, text, false), String::new()),
        Control::Text(text) => (widgets::text_box(ctx, text, layout.label_width.is_some()), String::new()),
        Control::Pick { options, chosen } => (widgets::drop_down(ctx, options, *chosen), String::new()),
        Control::Flag(flag) => {
            (CheckBoxBuilder::new(boxed()).checked(Some(*flag)).build(ctx).to_base(), String::new())
        }
        Control::Color(color) => {
            (ColorFieldBuilder::new(boxed()).with_color(ink::of(*color)).build(ctx).to_base(), String::new())
        }
        Control::Add => (widgets::sign_button(ctx, "+", "Add an item"), "+".to_owned()),
        Control::Raise(index) => {
            let button = widgets::sign_button(ctx, "^", "Move up");
            ctx[button].set_enabled(*index > 0);
            (button, format!("[{index}]^"))
        }
        Control::Remove(index) => (widgets::sign_button(ctx, "\u{d7}", "Remove"), format!("[{index}]-")),
        Control::Missing(name) => (Label::line(ctx, &format!("No editor for {name}")).root(), String::new()),
    };
    ctx[widget].set_name(format!("{}:{}{suffix}", layout.name, super::as_field(&cell.path)));
    widget
}
