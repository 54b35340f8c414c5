//! Proves on a worker thread that a pattern can be dodged, and shows the progress and the result.

use crate::{
    panels::context::PanelContext,
    widgets::{self, Label, Widget, colors, editor_ui},
};
use ashroot_bot::{
    proof::{Proof, ProofResult},
    sandbox::DummyRun,
};
use ashroot_core::time::Ticks;
use ashroot_level::dungeon::RunSetup;
use fyrox::gui::{BuildContext, UserInterface, message::UiMessage};
use std::sync::mpsc::{Receiver, TryRecvError, channel};

/// The proof is that of `ashroot patterns --rolls 10`.
const ROLL_COUNT: u32 = 10;

pub struct ProofView {
    label: Label,
    /// Visible while there is a failure to watch.
    pub watch_failure_button: Widget,
    /// None when no worker is running. Dropping the receiver stops the worker.
    worker: Option<Receiver<WorkerMessage>>,
    /// The sum of the rolls that have been tried so far.
    result: ProofResult,
}

/// A run whose dummy has yet to find its way through the bullets.
pub struct DodgeSearch {
    pub dummy_run: DummyRun,
    pub until: Ticks,
}

enum WorkerMessage {
    DodgeSearched(Box<DummyRun>),
    RollTried(Box<ProofResult>),
}

impl ProofView {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let watch_failure_button =
            widgets::button(ctx, "Watch it fail", "Play the roll that could not be dodged");
        ctx[watch_failure_button].set_visibility(false);
        Self {
            label: Label::wrapping(ctx),
            watch_failure_button,
            worker: None,
            result: ProofResult::default(),
        }
    }

    pub fn root(&self) -> Widget {
        self.label.root()
    }

    /// Starts a new proof. The worker does `dodge_search` first, and [`update`](Self::update) returns its run.
    pub fn start(
        &mut self,
        context: &mut PanelContext,
        setup: RunSetup,
        pattern: String,
        dodge_search: Option<DodgeSearch>,
    ) {
        let content = context.store.library.content.clone();
        let yard = context.store.library.yard().clone();
        let (sender, receiver) = channel();
        self.worker = Some(receiver);
        self.result = ProofResult::default();
        let ui = editor_ui(context.editor);
        self.label.set(ui, "Proving\u{2026}", Some(colors::DIM));
        widgets::set_visible(ui, self.watch_failure_button, false);
        std::thread::spawn(move || {
            if let Some(search) = dodge_search {
                let dummy_run = search.dummy_run.with_dodges_searched(search.until);
                if sender.send(WorkerMessage::DodgeSearched(Box::new(dummy_run))).is_err() {
                    return;
                }
            }
            let Ok(proof) = Proof::new(&content, &yard, &setup, &pattern) else { return };
            for roll in 0..ROLL_COUNT {
                if sender.send(WorkerMessage::RollTried(Box::new(proof.roll(roll)))).is_err() {
                    return;
                }
            }
        });
    }

    pub fn is_running(&self) -> bool {
        self.worker.is_some()
    }

    /// Takes in what the worker has sent. Returns the run of the dodge search when that has finished.
    pub fn update(&mut self, ui: &UserInterface) -> Option<DummyRun> {
        while let Some(worker) = &self.worker {
            match worker.try_recv() {
                Ok(WorkerMessage::DodgeSearched(dummy_run)) => return Some(*dummy_run),
                Ok(WorkerMessage::RollTried(result)) => self.add_roll(ui, *result),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.finish(ui),
            }
        }
        None
    }

    /// Returns the run that failed to dodge, if a message asks to watch it.
    pub fn requested_failure(&self, message: &UiMessage) -> Option<DummyRun> {
        if !widgets::is_click(message, self.watch_failure_button) {
            return None;
        }
        self.result.failure.as_ref().map(|failure| failure.attempt.clone())
    }

    fn add_roll(&mut self, ui: &UserInterface, roll_result: ProofResult) {
        self.result = [std::mem::take(&mut self.result), roll_result].into_iter().sum();
        let progress = format!("Proving\u{2026} {} of {ROLL_COUNT} rolls tried", self.result.rolls);
        let color = if self.result.has_passed() { colors::DIM } else { colors::ERROR };
        self.label.set(ui, &progress, Some(color));
        widgets::set_visible(ui, self.watch_failure_button, self.result.failure.is_some());
    }

    fn finish(&mut self, ui: &UserInterface) {
        self.worker = None;
        // With no rolls, the pattern could not be loaded, and the panel's status line says why.
        let text = if self.result.rolls == 0 { String::new() } else { self.result.to_string() };
        let color = if self.result.has_passed() { colors::GOOD } else { colors::ERROR };
        self.label.set(ui, &text, Some(color));
    }
}
