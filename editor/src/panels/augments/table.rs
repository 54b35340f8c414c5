//! The widgets of the Table view. They stay the same widgets, in the same places, until a row comes or goes.

use super::table_rows::{RowHalf, RowSubject, TableRow};
use crate::{
    store::FieldDiagnostic,
    widgets::{self, Label, Slot, Widget, colors},
};
use ashroot_lab::findings::BoonOrBane;
use fyrox::gui::{
    BuildContext, Thickness, UserInterface, brush::Brush, formatted_text::WrapMode, grid::Column,
    message::UiMessage, text::TextMessage, widget::WidgetMessage,
};

// Sizes are in pixels.
const ROW_HEIGHT: f32 = 23.0;
const NAME_WIDTH: f32 = 116.0;
const FIELD_WIDTHS: [f32; 4] = [44.0, 44.0, 28.0, 29.0];
const AMOUNTS_WIDTH: f32 = 72.0;
const SUGGESTION_WIDTH: f32 = 42.0;
const SCROLL_BAR_WIDTH: f32 = 18.0;

pub struct PoolTable {
    pub header: Widget,
    slot: Slot,
    rows: Vec<RowWidgets>,
}

/// What the user has done in the table.
pub enum TableEvent {
    Typed {
        path: String,
        text: String,
    },
    Opened(RowSubject),
    /// The suggestion of one half of a row was clicked.
    Applied(RowSubject, BoonOrBane),
}

struct RowWidgets {
    subject: RowSubject,
    name: Label,
    name_button: Widget,
    halves: Vec<HalfWidgets>,
}

struct HalfWidgets {
    fields: Vec<FieldBox>,
    amounts: Label,
    worth: Label,
    suggestion: Label,
    apply_button: Widget,
}

struct FieldBox {
    widget: Widget,
    path: String,
    /// The last text that the box was given or has sent. What is being typed into it is left alone.
    text: String,
    has_error: bool,
}

impl PoolTable {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let titles = ["Weight", "Price", "Min", "Max", "Gives", "A point's worth", "Use"];
        let sides = [Column::strict(NAME_WIDTH), Column::stretch(), Column::stretch()].into_iter().zip([
            "",
            "AS A BOON",
            "AS A BANE",
        ]);
        let half = || half_columns().zip(titles);
        let columns = [(Column::strict(NAME_WIDTH), "Stat")].into_iter().chain(half()).chain(half());
        let rows = [sides.collect::<Vec<_>>(), columns.collect()].map(|titles| {
            let cells: Vec<_> =
                titles.into_iter().map(|(column, title)| (column, Label::small(ctx, title).root())).collect();
            widgets::row(ctx, cells)
        });
        let header = widgets::column(ctx, rows);
        ctx[header].set_margin(Thickness::right(SCROLL_BAR_WIDTH));
        Self { header, slot: Slot::new(ctx), rows: Vec::new() }
    }

    pub fn root(&self) -> Widget {
        self.slot.root()
    }

    pub fn show(&mut self, ui: &mut UserInterface, rows: &[TableRow], diagnostics: &[FieldDiagnostic]) {
        if !self.rows.iter().map(|row| &row.subject).eq(rows.iter().map(|row| &row.subject)) {
            let ctx = &mut ui.build_ctx();
            let (roots, built): (Vec<Widget>, _) = rows.iter().map(|row| RowWidgets::new(ctx, row)).unzip();
            self.rows = built;
            let content = widgets::column(ctx, roots);
            self.slot.set_content(ui, content);
        }
        for (shown, row) in self.rows.iter_mut().zip(rows) {
            shown.name.set(ui, &row.name, Some(colors::LINK));
            for (shown, half) in shown.halves.iter_mut().zip(&row.halves) {
                shown.show(ui, half, diagnostics);
            }
        }
    }

    pub fn on_message(&mut self, message: &UiMessage) -> Option<TableEvent> {
        for row in &mut self.rows {
            if widgets::is_click(message, row.name_button) {
                return Some(TableEvent::Opened(row.subject.clone()));
            }
            for (half, side) in row.halves.iter_mut().zip([BoonOrBane::Boon, BoonOrBane::Bane]) {
                if widgets::is_click(message, half.apply_button) {
                    return Some(TableEvent::Applied(row.subject.clone(), side));
                }
                for field in &mut half.fields {
                    if let Some(TextMessage::Text(text)) = message.data_from(field.widget)
                        && *text != field.text
                    {
                        field.text.clone_from(text);
                        return Some(TableEvent::Typed { path: field.path.clone(), text: text.clone() });
                    }
                }
            }
        }
        None
    }
}

impl RowWidgets {
    fn new(ctx: &mut BuildContext, row: &TableRow) -> (Widget, Self) {
        let name = Label::cell(ctx);
        let name_button = widgets::flat_button(ctx, name.root());
        let mut cells = vec![name_button];
        let halves = row.halves.iter().map(|half| HalfWidgets::new(ctx, half, &mut cells)).collect();
        let columns = [Column::strict(NAME_WIDTH)].into_iter().chain(half_columns()).chain(half_columns());
        let root = widgets::row(ctx, columns.zip(cells.into_iter().chain(std::iter::repeat(Widget::NONE))));
        ctx[root].set_height(ROW_HEIGHT);
        (root, Self { subject: row.subject.clone(), name, name_button, halves })
    }
}

impl HalfWidgets {
    /// Adds a widget to `cells` for each of [`half_columns`].
    fn new(ctx: &mut BuildContext, half: &RowHalf, cells: &mut Vec<Widget>) -> Self {
        let mut fields = Vec::new();
        for field in &half.fields {
            let field = field.clone().map(|(path, text)| {
                let widget = widgets::text_box(ctx, &text, WrapMode::NoWrap);
                ctx[widget].set_name(format!("table:{path}"));
                FieldBox { widget, path, text, has_error: false }
            });
            cells.push(field.as_ref().map_or(Widget::NONE, |field| field.widget));
            fields.extend(field);
        }
        let [amounts, worth, suggestion] = [(); 3].map(|()| Label::cell(ctx));
        let apply_button = widgets::flat_button(ctx, suggestion.root());
        ctx[apply_button].set_visibility(false).set_name(format!("apply:{}", fields[1].path));
        cells.extend([amounts.root(), worth.root(), apply_button]);
        Self { fields, amounts, worth, suggestion, apply_button }
    }

    fn show(&mut self, ui: &UserInterface, half: &RowHalf, diagnostics: &[FieldDiagnostic]) {
        for (field, (_, text)) in self.fields.iter_mut().zip(half.fields.iter().flatten()) {
            if field.text != *text {
                field.text.clone_from(text);
                ui.send_sync(field.widget, TextMessage::Text(text.clone()));
            }
            let is_about_it = |diagnostic: &FieldDiagnostic| {
                diagnostic.field.contains('.') && field.path.starts_with(&diagnostic.field)
            };
            let has_error = diagnostics.iter().any(is_about_it);
            if std::mem::replace(&mut field.has_error, has_error) != has_error {
                let color = if has_error { colors::ERROR } else { colors::TEXT };
                ui.send(field.widget, WidgetMessage::Foreground(Brush::Solid(color).into()));
            }
        }
        self.amounts.set(ui, &half.amounts, Some(colors::DIM));
        self.worth.set(ui, &half.worth, Some(half.worth_color));
        self.suggestion.set(ui, half.suggestion.as_deref().unwrap_or_default(), Some(colors::LINK));
        widgets::set_visible(ui, self.apply_button, half.suggestion.is_some());
    }
}

/// The four numbers, the amounts, the worth and the suggestion.
fn half_columns() -> impl Iterator<Item = Column> {
    FIELD_WIDTHS.map(Column::strict).into_iter().chain([
        Column::strict(AMOUNTS_WIDTH),
        Column::stretch(),
        Column::strict(SUGGESTION_WIDTH),
    ])
}
