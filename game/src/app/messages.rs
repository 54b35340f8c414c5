//! Collects what the player has to be told about files, feats and devices.

use crate::terminal::warn;

#[derive(Default)]
pub(super) struct Messages {
    /// The errors that the title screen lists until the player dismisses them.
    pub title_errors: Vec<String>,
    /// The messages that the banner has not shown yet.
    queue: Vec<Message>,
}

pub(super) struct Message {
    pub text: String,
    pub is_warning: bool,
}

impl Messages {
    pub fn show_info(&mut self, text: impl Into<String>) {
        self.queue.push(Message { text: text.into(), is_warning: false });
    }

    pub fn show_warning(&mut self, text: impl Into<String>) {
        self.queue.push(Message { text: text.into(), is_warning: true });
    }

    /// Shows an error in the banner. The first time, it also goes to the terminal and to the title screen.
    pub fn report_error(&mut self, error: String) {
        if !self.title_errors.contains(&error) {
            warn(&error);
            self.title_errors.push(error.clone());
        }
        self.show_warning(error);
    }

    pub fn report_errors(&mut self, errors: impl IntoIterator<Item = String>) {
        for error in errors {
            self.report_error(error);
        }
    }

    /// Removes the newest `count` errors from the title screen.
    pub fn dismiss_title_errors(&mut self, count: usize) {
        self.title_errors.truncate(self.title_errors.len().saturating_sub(count));
    }

    /// Empties the queue, and returns what it held as one message with a line for each.
    pub fn take_queued(&mut self) -> Option<Message> {
        if self.queue.is_empty() {
            return None;
        }
        let is_warning = self.queue.iter().any(|message| message.is_warning);
        let lines: Vec<String> = self.queue.drain(..).map(|message| message.text).collect();
        Some(Message { text: lines.join("\n"), is_warning })
    }
}
