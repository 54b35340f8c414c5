//! A strip along the foot of the viewport, for what has gone wrong.

use crate::{
    files::{FileSelection, Workshop, on_disk},
    launcher::STARTING,
    panels::ui,
    widgets::{self, Label, Slot, Widget, ink},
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
use fyroxed_base::{Editor, Message};
use std::{
    sync::mpsc::{Receiver, channel},
    time::{Duration, Instant},
};

/// How long a complaint stays up. The log keeps it.
const COMPLAINT: Duration = Duration::from_secs(12);

/// It shows the latest complaint, or else the first fault in the content.
pub struct Banner {
    root: Widget,
    text: Label,
    show: Widget,
    complaint: Option<(String, Instant)>,
    /// Has all that the game prints, however it was started.
    log: Receiver<LogMessage>,
    is_bad: bool,
}

impl Banner {
    pub fn new(editor: &mut Editor) -> Self {
        let frame = editor.scene_viewer.frame();
        let ui = ui(editor);
        let ctx = &mut ui.build_ctx();
        let (mut strip, text, show) =
            (Slot::new(ctx), Label::wrapped(ctx), widgets::button(ctx, "Show", "Open the file"));
        let row = widgets::across(ctx, [(Column::stretch(), text.root()), (Column::auto(), show)]);
        ctx[strip.root()]
            .set_background(Brush::Solid(ink::PANEL))
            .set_vertical_alignment(VerticalAlignment::Bottom)
            .set_visibility(false);
        strip.fill(ui, row);
        ui.send(strip.root(), WidgetMessage::link_with(frame));
        let (sender, log) = channel();
        Log::add_listener(sender);
        Self { root: strip.root(), text, show, complaint: None, log, is_bad: false }
    }

    pub fn on_message(&self, message: &UiMessage, editor: &Editor, shop: &Workshop) {
        match shop.library.faults().first().filter(|_| widgets::clicked(message, self.show)) {
            Some(fault) if fault.file.ends_with(".ron") => FileSelection::whole(&fault.file).select(editor),
            Some(fault) => editor.message_sender.send(Message::LoadScene(on_disk(&fault.file))),
            None => {}
        }
    }

    /// Says whether it is waiting to take a complaint down.
    pub fn update(&mut self, ui: &UserInterface, shop: &Workshop) -> bool {
        for message in self.log.try_iter() {
            let line = message.content.trim();
            let failure = line.strip_prefix("error: ").map(|cause| format!("The game has stopped: {cause}"));
            let news = failure.or((line == STARTING).then(|| line.to_owned()));
            self.complaint = news.map(|news| (news, Instant::now())).or(self.complaint.take());
        }
        if let Some(complaint) = shop.take_complaint() {
            Log::err(&complaint);
            self.complaint = Some((complaint, Instant::now()));
        }
        self.complaint.take_if(|(_, since)| since.elapsed() > COMPLAINT);
        let text = match (&self.complaint, shop.library.faults()) {
            (Some((complaint, _)), _) => complaint.clone(),
            (None, []) => String::new(),
            (None, [fault]) => format!("The game will not start: {fault}"),
            (None, [fault, more @ ..]) => {
                format!("The game will not start: {fault} (and {} more)", more.len())
            }
        };
        if std::mem::replace(&mut self.is_bad, text != STARTING) != self.is_bad {
            let color = if self.is_bad { Color::opaque(104, 24, 24) } else { ink::PANEL };
            ui.send(self.root, WidgetMessage::Background(Brush::Solid(color).into()));
        }
        self.text.set(ui, &text.chars().take(400).collect::<String>(), Some(ink::TEXT));
        widgets::set_visible(ui, self.root, !text.is_empty());
        widgets::set_visible(ui, self.show, self.complaint.is_none());
        self.complaint.is_some()
    }
}
