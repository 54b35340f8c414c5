//! Builds the widgets for the controls of a row, and decides how wide each is.

use super::rows::{Cell, Control, Row, diagnostic_path};
use crate::widgets::{self, Label, Widget, colors};
use fyrox::gui::{
    BuildContext, Thickness, check_box::CheckBoxBuilder, color::ColorFieldBuilder, formatted_text::WrapMode,
    grid::Column, widget::WidgetBuilder,
};

/// Pixels for each level of depth.
pub const INDENT_WIDTH: f32 = 10.0;
const BUTTON_WIDTH: f32 = 22.0;

#[derive(Clone, Copy)]
pub enum Layout {
    /// Each row has a line of its own, and starts with a label of this many pixels.
    Vertical { label_width: f32 },
    /// Rows stand side by side.
    Horizontal,
}

impl Layout {
    /// Puts a row's fold arrow, label and controls side by side.
    pub fn arrange(
        self,
        ctx: &mut BuildContext,
        row: &Row,
        fold_arrow: Widget,
        label: Widget,
        controls: &[Widget],
    ) -> Widget {
        let mut columns = match self {
            Self::Vertical { label_width } => {
                let indent = (row.depth as f32 * INDENT_WIDTH).min(label_width * 0.6);
                vec![
                    (Column::strict(indent), Widget::NONE),
                    (Column::strict(16.0), fold_arrow),
                    (label_column(row, label_width - indent), label),
                ]
            }
            Self::Horizontal => vec![(Column::strict(6.0), Widget::NONE), (Column::auto(), label)],
        };
        for (cell, &control) in row.cells.iter().zip(controls) {
            columns.push((self.control_column(row, &cell.control), control));
        }
        if let Self::Vertical { .. } = self
            && row.cells.iter().all(|cell| cell.control.is_number())
            && let Some(range) = row.cells.last().and_then(|cell| cell.constraints.range_text())
        {
            columns.push((Column::strict(76.0), Label::small(ctx, &range).root()));
        }
        widgets::row(ctx, columns)
    }

    /// Builds the widget for a cell, and names it after the form and the cell's path.
    pub fn build_control(self, ctx: &mut BuildContext, form_name: &str, cell: &Cell) -> Widget {
        let small_widget = || WidgetBuilder::new().with_margin(Thickness::uniform(1.0)).with_height(20.0);
        let widget = match &cell.control {
            Control::Number(text) => widgets::text_box(ctx, text, WrapMode::NoWrap),
            Control::Text(text) => match self {
                Self::Vertical { .. } => widgets::text_box(ctx, text, WrapMode::Word),
                Self::Horizontal => widgets::text_box(ctx, text, WrapMode::NoWrap),
            },
            Control::Dropdown { options, selected } => widgets::dropdown(ctx, options, *selected),
            Control::Checkbox(checked) => {
                CheckBoxBuilder::new(small_widget()).checked(Some(*checked)).build(ctx).to_base()
            }
            Control::Color(color) => ColorFieldBuilder::new(small_widget())
                .with_color(colors::from_rgb(*color))
                .build(ctx)
                .to_base(),
            Control::AddButton => widgets::symbol_button(ctx, "+", "Add an item"),
            Control::MoveUpButton(index) => {
                let button = widgets::symbol_button(ctx, "^", "Move up");
                ctx[button].set_enabled(*index > 0);
                button
            }
            Control::RemoveButton(_) => widgets::symbol_button(ctx, "\u{d7}", "Remove"),
            Control::Unsupported(type_name) => {
                Label::single_line(ctx, &format!("No editor for {type_name}")).root()
            }
        };
        // A list's buttons share its path, so their names need more to tell them apart.
        let suffix = match cell.control {
            Control::AddButton => "+".to_owned(),
            Control::MoveUpButton(index) => format!("[{index}]^"),
            Control::RemoveButton(index) => format!("[{index}]-"),
            _ => String::new(),
        };
        ctx[widget].set_name(format!("{form_name}:{}{suffix}", diagnostic_path(&cell.path)));
        widget
    }

    fn control_column(self, row: &Row, control: &Control) -> Column {
        if control.is_button() {
            return Column::strict(BUTTON_WIDTH);
        }
        match (self, control) {
            (_, Control::Checkbox(_)) => Column::strict(BUTTON_WIDTH),
            (Self::Horizontal, Control::Number(_)) => Column::strict(40.0),
            (Self::Horizontal, Control::Text(_)) => Column::strict(64.0),
            (Self::Horizontal, Control::Dropdown { options, .. }) => {
                let longest_option = options.iter().map(String::len).max().unwrap_or_default();
                Column::strict(longest_option.min(24) as f32 * 7.0 + 38.0)
            }
            (Self::Vertical { .. }, Control::Number(_)) if row.cells[0].control.is_dropdown() => {
                Column::strict(56.0)
            }
            _ => Column::stretch(),
        }
    }
}

fn label_column(row: &Row, usual_width: f32) -> Column {
    let is_heading = row.cells.iter().all(|cell| cell.control.is_button());
    // A list item with a dropdown, a number and buttons needs the width more than its label, an index, does.
    let is_crowded = row.cells.len() > 3 && row.cells[0].control.is_dropdown();
    if is_heading {
        Column::stretch()
    } else if is_crowded {
        Column::strict(BUTTON_WIDTH)
    } else {
        Column::strict(usual_width)
    }
}
