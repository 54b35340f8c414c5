//! Shows the progress and the result of the proof that a pattern can be dodged.

use super::{
    recording::Recording,
    worker::{ROLL_COUNT, ends_proof},
};
use crate::widgets::{self, Label, Widget, colors};
use ashroot_bot::proof::ProofResult;
use fyrox::gui::{BuildContext, UserInterface, message::UiMessage};

pub struct ProofView {
    label: Label,
    /// Visible while there is a failure to watch.
    pub watch_failure_button: Widget,
    /// The sum of the rolls that have been tried so far.
    result: ProofResult,
    failure: Option<Box<Recording>>,
}

impl ProofView {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let watch_failure_button =
            widgets::button(ctx, "Watch it fail", "Play the roll that could not be dodged");
        ctx[watch_failure_button].set_visibility(false);
        Self {
            label: Label::wrapping(ctx),
            watch_failure_button,
            result: ProofResult::default(),
            failure: None,
        }
    }

    pub fn root(&self) -> Widget {
        self.label.root()
    }

    pub fn restart(&mut self, ui: &UserInterface) {
        self.result = ProofResult::default();
        self.failure = None;
        self.label.set(ui, "Proving\u{2026}", Some(colors::DIM));
        widgets::set_visible(ui, self.watch_failure_button, false);
    }

    /// Returns the run that failed to dodge, if a message asks to watch it.
    pub fn requested_failure(&self, message: &UiMessage) -> Option<Box<Recording>> {
        self.failure.as_ref().filter(|_| widgets::is_click(message, self.watch_failure_button)).cloned()
    }

    pub fn set_failure(&mut self, ui: &UserInterface, failure: Box<Recording>) {
        self.failure = Some(failure);
        widgets::set_visible(ui, self.watch_failure_button, true);
    }

    pub fn add_roll(&mut self, ui: &UserInterface, roll_result: ProofResult) {
        let is_last = ends_proof(&roll_result);
        self.result = [std::mem::take(&mut self.result), roll_result].into_iter().sum();
        let is_finished = self.result.rolls >= ROLL_COUNT || is_last;
        let text = if is_finished {
            self.result.to_string()
        } else {
            format!("Proving\u{2026} {} of {ROLL_COUNT} rolls tried", self.result.rolls)
        };
        let passing_color = if is_finished { colors::GOOD } else { colors::DIM };
        self.label.set(ui, &text, Some(if self.result.has_passed() { passing_color } else { colors::ERROR }));
    }

    /// For a pattern that could not be loaded. The panel's status line says why.
    pub fn hide(&mut self, ui: &UserInterface) {
        self.label.set(ui, "", None);
    }
}
