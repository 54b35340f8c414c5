//! The Table view: turns what is done in the table, and with the buttons above it, into edits of the pool.

use super::{
    table::{PoolTable, TableEvent},
    table_rows::{RowSubject, table_rows},
};
use crate::{
    form::{Change, Edit, Form, SettingsForm},
    panels::context::PanelContext,
    store::{FieldDiagnostic, FileSelection, show_file},
    widgets::{self, Widget, editor_ui},
};
use ashroot_content::augment::{Pool, StatEntry, Unique};
use ashroot_lab::findings::{BoonOrBane, Worth};
use fyrox::{
    core::reflect::prelude::*,
    gui::{UserInterface, message::UiMessage},
};

pub struct TableView {
    pub root: Widget,
    table: PoolTable,
    choice: SettingsForm<StatChoice>,
    add_stat_button: Widget,
    remove_stat_button: Widget,
    add_unique_button: Widget,
}

#[derive(Clone, Debug, Reflect)]
struct StatChoice {
    /// The stat to add to the pool, or to remove from it.
    #[reflect(tag = "stats")]
    stat: String,
}

impl TableView {
    pub fn new(ui: &mut UserInterface) -> Self {
        let choice = SettingsForm::new(StatChoice { stat: String::new() }, Form::horizontal(ui, "table"));
        let ctx = &mut ui.build_ctx();
        let table = PoolTable::new(ctx);
        let add_stat_button =
            widgets::button(ctx, "Add the stat", "Give it a row at the top, priced as its file says");
        let remove_stat_button = widgets::button(ctx, "Remove the stat", "Take its row out of the pool");
        let add_unique_button =
            widgets::button(ctx, "Add a unique", "Add a hand-written augment, and open it in the Inspector");
        let toolbar = widgets::wrapping_row(
            ctx,
            [choice.root(), add_stat_button, remove_stat_button, add_unique_button],
        );
        let body = widgets::scroll_area(ctx, table.root());
        let root = widgets::header_and_body(ctx, [toolbar, table.header], body);
        Self { root, table, choice, add_stat_button, remove_stat_button, add_unique_button }
    }

    /// Shows the file as it is, with any errors, so that nothing typed is lost. `worth` is what the lab has found of it.
    pub fn show(
        &mut self,
        context: &mut PanelContext,
        file: &str,
        worth: Option<&Worth>,
        diagnostics: &[FieldDiagnostic],
    ) {
        let ui = editor_ui(context.editor);
        let pool: Pool = context.store.read_as(file).unwrap_or_default();
        self.choice.show(ui, &context.store.known_ids);
        let is_in_pool = pool.stats.iter().any(|entry| entry.stat == self.choice.value.stat);
        widgets::set_enabled(ui, self.add_stat_button, !is_in_pool);
        widgets::set_enabled(ui, self.remove_stat_button, is_in_pool);
        self.table.show(ui, &table_rows(&pool, &context.store.library.content.stats, worth), diagnostics);
    }

    /// Returns whether the view has to be shown again.
    pub fn on_message(
        &mut self,
        message: &UiMessage,
        context: &mut PanelContext,
        file: &str,
        worth: Option<&Worth>,
    ) -> bool {
        let id = &self.choice.value.stat;
        if let Some(event) = self.table.on_message(message) {
            handle_event(event, context, file, worth);
        } else if widgets::is_click(message, self.add_stat_button) {
            match context.store.library.content.stats.get(id) {
                Some(stat) => {
                    edit_pool(context, file, |pool| pool.stats.insert(0, StatEntry::for_stat(id, stat)))
                }
                None => context.store.report_error(format!("Fix the errors in stats/{id}.ron first.")),
            }
        } else if widgets::is_click(message, self.remove_stat_button) {
            edit_pool(context, file, |pool| {
                pool.stats.retain(|entry| entry.stat != *id);
                pool.excluded.retain(|pair| pair.a != *id && pair.b != *id);
            });
        } else if widgets::is_click(message, self.add_unique_button) {
            let mut index = 0;
            edit_pool(context, file, |pool| {
                index = pool.uniques.len();
                pool.uniques.push(Unique { name: format!("Unique {}", index + 1), ..Unique::default() });
            });
            open_unique(context, file, index);
        } else {
            return self.choice.on_message(message, editor_ui(context.editor), || &context.store.known_ids);
        }
        true
    }
}

/// Changes a pool as one step of the undo history.
pub fn edit_pool(context: &mut PanelContext, file: &str, change: impl FnOnce(&mut Pool)) {
    context.edit_file(file, |definition, _| {
        definition.as_any_raw_mut().downcast_mut().map(change).ok_or(format!("{file} is no pool"))
    });
}

fn handle_event(event: TableEvent, context: &mut PanelContext, file: &str, worth: Option<&Worth>) {
    match event {
        TableEvent::Typed { path, text } => {
            let edit = Edit { path, constraints: Default::default(), change: Change::SetText(text) };
            context.edit_file(file, |definition, known_ids| edit.apply(definition, known_ids));
        }
        TableEvent::Opened(RowSubject::Stat(id)) => show_file(context.editor, &format!("stats/{id}.ron")),
        TableEvent::Opened(RowSubject::Unique(index)) => open_unique(context, file, index),
        TableEvent::Applied(subject, side) => edit_pool(context, file, |pool| {
            worth.and_then(|worth| apply_suggestion(worth, &subject, side, pool));
        }),
    }
}

fn apply_suggestion(worth: &Worth, subject: &RowSubject, side: BoonOrBane, pool: &mut Pool) -> Option<bool> {
    Some(match subject {
        RowSubject::Stat(id) => worth.stat(id, side)?.apply_suggestion(pool),
        RowSubject::Unique(index) => worth.unique(&pool.uniques.get(*index)?.name)?.apply_suggestion(pool),
    })
}

fn open_unique(context: &PanelContext, file: &str, index: usize) {
    FileSelection { file: file.to_owned(), path: format!("uniques[{index}]") }.select(context.editor);
}
