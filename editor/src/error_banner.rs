//! A strip along the bottom of the viewport that says what has gone wrong.

use crate::{
    store::{ContentStore, show_file},
    widgets::{self, Label, Slot, Widget, colors, editor_ui},
};
use fyrox::{
    core::{
        color::Color,
        log::{Log, LogMessage},
    },
    gui::{
        UserInterface, VerticalAlignment, brush::Brush, grid::Column, message::UiMessage,
        widget::WidgetMessage,
    },
};
use fyroxed_base::Editor;
use std::{
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

/// How long an alert stays in the banner. The log keeps it afterwards.
const ALERT_DURATION: Duration = Duration::from_secs(12);
const MAX_CHARS: usize = 400;
const ERROR_BACKGROUND: Color = Color::opaque(104, 24, 24);

/// The banner shows the latest alert, or else the first error in the content.
pub struct ErrorBanner {
    root: Widget,
    label: Label,
    show_file_button: Widget,
    alert: Option<Alert>,
    /// The editor's log, which gets everything that the game prints, however it was started.
    log: Receiver<LogMessage>,
    has_error_background: bool,
}

/// A passing message: something that the user asked for has failed or been done, or the game has stopped.
struct Alert {
    text: String,
    is_error: bool,
    shown_at: Instant,
}

impl ErrorBanner {
    pub fn new(editor: &mut Editor) -> Self {
        let scene_frame = editor.scene_viewer.frame();
        let ui = editor_ui(editor);
        let ctx = &mut ui.build_ctx();
        let mut strip = Slot::new(ctx);
        let label = Label::wrapping(ctx);
        let show_file_button = widgets::button(ctx, "Show", "Open the file");
        let row = widgets::row(ctx, [(Column::stretch(), label.root()), (Column::auto(), show_file_button)]);
        ctx[strip.root()]
            .set_background(Brush::Solid(colors::PANEL))
            .set_vertical_alignment(VerticalAlignment::Bottom)
            .set_visibility(false);
        strip.set_content(ui, row);
        ui.send(strip.root(), WidgetMessage::link_with(scene_frame));
        let (sender, log) = channel();
        Log::add_listener(sender);
        Self { root: strip.root(), label, show_file_button, alert: None, log, has_error_background: false }
    }

    pub fn on_message(&self, message: &UiMessage, editor: &Editor, store: &ContentStore) {
        if widgets::is_click(message, self.show_file_button)
            && let Some(error) = store.library.diagnostics().first()
        {
            show_file(editor, &error.file);
        }
    }

    /// Returns whether an alert is waiting to expire.
    pub fn update(&mut self, ui: &UserInterface, store: &ContentStore) -> bool {
        self.update_alert(store);
        let text = match &self.alert {
            Some(alert) => alert.text.clone(),
            None => describe_content_errors(store),
        };
        let is_error = self.alert.as_ref().is_none_or(|alert| alert.is_error);
        if is_error != self.has_error_background {
            self.has_error_background = is_error;
            let color = if is_error { ERROR_BACKGROUND } else { colors::PANEL };
            ui.send(self.root, WidgetMessage::Background(Brush::Solid(color).into()));
        }
        let shortened: String = text.chars().take(MAX_CHARS).collect();
        self.label.set(ui, &shortened, Some(colors::TEXT));
        widgets::set_visible(ui, self.root, !text.is_empty());
        widgets::set_visible(ui, self.show_file_button, self.alert.is_none());
        self.alert.is_some()
    }

    fn update_alert(&mut self, store: &ContentStore) {
        for message in self.log.try_iter() {
            let line = message.content.trim();
            if let Some(error) = line.strip_prefix("error: ") {
                self.alert = Some(Alert::new(format!("The game has stopped: {error}")));
            }
        }
        if let Some(text) = store.take_success() {
            Log::info(&text);
            self.alert = Some(Alert { is_error: false, ..Alert::new(text) });
        }
        if let Some(error) = store.take_error() {
            Log::err(&error);
            self.alert = Some(Alert::new(error));
        }
        if self.alert.as_ref().is_some_and(|alert| alert.shown_at.elapsed() > ALERT_DURATION) {
            self.alert = None;
        }
    }
}

impl Alert {
    fn new(text: String) -> Self {
        Self { text, is_error: true, shown_at: Instant::now() }
    }
}

fn describe_content_errors(store: &ContentStore) -> String {
    match store.library.diagnostics() {
        [] => String::new(),
        [error] => format!("The game will not start: {error}"),
        [error, others @ ..] => format!("The game will not start: {error} (and {} more)", others.len()),
    }
}
