//! Builds the widgets for the controls of a row, and decides how wide each is.

use super::rows::{Cell, Control, Row, diagnostic_path};
use crate::widgets::{self, Label, Widget, colors};
use fyrox::gui::{
    BuildContext, Thickness, check_box::CheckBoxBuilder, color::ColorFieldBuilder, formatted_text::WrapMode,
    grid::Column, widget::WidgetBuilder,
};

// Widths are in pixels.
const BUTTON_WIDTH: f32 = 22.0;
const INDEX_WIDTH: f32 = 28.0;
const NOTE_WIDTH: f32 = 70.0;
/// A note of more letters than this does not fit that width.
const NOTE_LETTERS: usize = 11;
/// However deep a row is, its label keeps this share of its width.
const MIN_LABEL_SHARE: f32 = 0.66;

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
                let mut columns: Vec<(Column, Widget)> = (0..row.depth)
                    .map(|level| Column::strict(indent_width(level + 1) - indent_width(level)))
                    .map(|column| (column, widgets::indent_guide(ctx)))
                    .collect();
                let width = (label_width - indent_width(row.depth)).max(label_width * MIN_LABEL_SHARE);
                columns.extend([(Column::strict(16.0), fold_arrow), (label_column(row, width), label)]);
                columns
            }
            Self::Horizontal => vec![(Column::strict(6.0), Widget::NONE), (Column::auto(), label)],
        };
        let cells = row.cells.iter().zip(controls);
        let (buttons, values): (Vec<_>, Vec<_>) = cells.partition(|(cell, _)| cell.control.is_button());
        columns
            .extend(values.iter().map(|&(cell, &widget)| (self.control_column(row, &cell.control), widget)));
        if let Self::Vertical { .. } = self {
            if has_compact_dropdown(row) && values.len() == 1 {
                columns.push((Column::stretch(), Label::small(ctx, &row.note).root()));
            } else if !row.note.is_empty() {
                let width =
                    if row.note.len() <= NOTE_LETTERS { Column::strict(NOTE_WIDTH) } else { Column::auto() };
                columns.push((width, Label::small(ctx, &row.note).root()));
            }
        }
        columns.extend(buttons.iter().map(|&(_, &button)| (Column::strict(BUTTON_WIDTH), button)));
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
            Control::MoreFieldsButton(caption) => {
                widgets::button(ctx, caption, "The fields that are left out have their default values")
            }
            Control::Unsupported(type_name) => {
                Label::single_line(ctx, &format!("No editor for {type_name}")).root()
            }
        };
        // A list's buttons share its path, so their names need more to tell them apart.
        let suffix = match cell.control {
            Control::AddButton => "+".to_owned(),
            Control::MoveUpButton(index) => format!("[{index}]^"),
            Control::RemoveButton(index) => format!("[{index}]-"),
            Control::MoreFieldsButton(_) => "*".to_owned(),
            _ => String::new(),
        };
        ctx[widget].set_name(format!("{form_name}:{}{suffix}", diagnostic_path(&cell.path)));
        widget
    }

    fn control_column(self, row: &Row, control: &Control) -> Column {
        match (self, control) {
            (_, Control::Checkbox(_)) => Column::strict(BUTTON_WIDTH),
            (Self::Horizontal, Control::Number(_)) => Column::strict(40.0),
            (Self::Horizontal, Control::Text(_)) => Column::strict(64.0),
            (_, Control::MoreFieldsButton(_)) => Column::auto(),
            (Self::Horizontal, Control::Dropdown { options, .. }) => {
                Column::strict(text_width(options) + 38.0)
            }
            (_, Control::Dropdown { options, .. }) if has_compact_dropdown(row) => {
                Column::strict(text_width(options) + 24.0)
            }
            (_, Control::Number(_)) if row.cells[0].control.is_dropdown() && !has_compact_dropdown(row) => {
                Column::strict(56.0)
            }
            _ => Column::stretch(),
        }
    }
}

/// The pixels by which a row is indented. The deeper levels are narrower, to leave room for the controls.
pub fn indent_width(depth: usize) -> f32 {
    (10 * depth.min(2) + 6 * depth.saturating_sub(2)) as f32
}

/// About how many pixels the longest of a dropdown's options needs.
fn text_width(options: &[String]) -> f32 {
    options.iter().map(String::len).max().unwrap_or_default().min(24) as f32 * 7.0
}

/// A list item that is an enum leaves the room beside its dropdown for its value or its summary.
fn has_compact_dropdown(row: &Row) -> bool {
    row.is_item_with_dropdown() && row.cells[0].path == row.path && row.cells[0].constraints.folder.is_empty()
}

fn label_column(row: &Row, usual_width: f32) -> Column {
    let is_heading = row.cells.iter().all(|cell| cell.control.is_button());
    if is_heading {
        Column::stretch()
    } else if row.label.is_empty() {
        Column::strict(0.0)
    } else if row.is_item_with_dropdown() {
        // Its controls need the width more than its label, an index, does.
        Column::strict(INDEX_WIDTH)
    } else {
        Column::strict(usual_width)
    }
}
