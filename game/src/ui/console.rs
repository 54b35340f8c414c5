//! The screen of the developer console. The app runs its commands.

use super::widgets::{UiWriter, declare_widgets};

declare_widgets! {
    pub(super) struct ConsoleWidgets {
        required log = "console_log",
        required input_line = "console_line",
    }
}

pub(crate) fn update_console(ui: UiWriter, log: &[String], input_line: &str) {
    let widgets: &ConsoleWidgets = ui.widgets();
    ui.set_text(widgets.log, log.join("\n"));
    ui.set_text(widgets.input_line, format!("> {input_line}_"));
}
