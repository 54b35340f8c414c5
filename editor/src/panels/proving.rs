//! A pattern's proof, worked out off the frame.

use super::{Desk, ui};
use crate::widgets::{self, Label, Widget, ink};
use ashroot_sim::{
    dungeon::Setup,
    proof::{Proof, Verdict},
    time::Ticks,
    tryout::Rehearsal,
};
use fyrox::gui::{BuildContext, UserInterface, message::UiMessage};
use std::sync::mpsc::{Receiver, TryRecvError, channel};

/// As `ashroot patterns --rolls 10`.
const ROLLS: u32 = 10;

pub struct Proving {
    label: Label,
    /// Shown while there is a failure to watch.
    pub button: Widget,
    /// Dropping it stops the worker.
    news: Option<Receiver<News>>,
    verdict: Verdict,
}

enum News {
    Searched(Box<Rehearsal>),
    Rolled(Box<Verdict>),
}

impl Proving {
    pub fn new(ctx: &mut BuildContext) -> Self {
        let button = widgets::button(ctx, "Watch it fail", "Play the roll that no way was found through");
        ctx[button].set_visibility(false);
        Self { label: Label::wrapped(ctx), button, news: None, verdict: Verdict::default() }
    }

    pub fn root(&self) -> Widget {
        self.label.root()
    }

    /// Proves a pattern anew. A `dodge` is searched first, as far as a moment, and comes back from `update`.
    pub fn begin(
        &mut self,
        desk: &mut Desk,
        setup: Setup,
        pattern: String,
        dodge: Option<(Rehearsal, Ticks)>,
    ) {
        let (content, yard) = (desk.shop.library.content.clone(), desk.shop.library.yard().clone());
        let (sender, news) = channel();
        (self.news, self.verdict) = (Some(news), Verdict::default());
        self.label.set(ui(desk.editor), "Proving\u{2026}", Some(ink::FAINT));
        widgets::set_visible(ui(desk.editor), self.button, false);
        std::thread::spawn(move || {
            let searched = dodge.map(|(dodge, until)| News::Searched(Box::new(dodge.learnt(until))));
            let proof = Proof::new(&content, &yard, &setup, &pattern).ok();
            let rolls = proof
                .iter()
                .flat_map(|proof| (0..ROLLS).map(|roll| News::Rolled(Box::new(proof.roll(roll)))));
            searched.into_iter().chain(rolls).try_for_each(|news| sender.send(news).map_err(drop))
        });
    }

    pub fn is_busy(&self) -> bool {
        self.news.is_some()
    }

    /// Returns the dodge once it has been searched.
    pub fn update(&mut self, ui: &UserInterface) -> Option<Rehearsal> {
        loop {
            match self.news.as_ref()?.try_recv() {
                Ok(News::Searched(dodge)) => return Some(*dodge),
                Ok(News::Rolled(roll)) => {
                    self.verdict = [std::mem::take(&mut self.verdict), *roll].into_iter().sum();
                    let progress = format!("Proving\u{2026} {} of {ROLLS} rolls tried", self.verdict.rolls);
                    let is_sound = self.verdict.is_sound();
                    self.label.set(ui, &progress, Some(if is_sound { ink::FAINT } else { ink::FAULT }));
                    widgets::set_visible(ui, self.button, self.verdict.failure.is_some());
                }
                Err(TryRecvError::Empty) => return None,
                Err(TryRecvError::Disconnected) => {
                    self.news = None;
                    // With no rolls, the pattern could not be loaded, and the panel says why.
                    let text = if self.verdict.rolls == 0 { String::new() } else { self.verdict.to_string() };
                    self.label.set(
                        ui,
                        &text,
                        Some(if self.verdict.is_sound() { ink::GOOD } else { ink::FAULT }),
                    );
                }
            }
        }
    }

    /// The failed attempt, if a message asks to watch it.
    pub fn asked_for(&self, message: &UiMessage) -> Option<Rehearsal> {
        let failure = self.verdict.failure.as_ref().filter(|_| widgets::clicked(message, self.button))?;
        Some(failure.attempt.clone())
    }
}
