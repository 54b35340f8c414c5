//! Chooses the one card that is up, and keeps track of what the player has been taught.

use super::{
    card::{CardSubject, HintCard},
    goals, triggers,
};
use crate::settings::Settings;
use ashroot_content::Content;
use ashroot_core::time::Ticks;
use ashroot_language::Language;
use ashroot_save::{HintProgress, Profile};
use ashroot_sim::{event::Event, run::PlayerView};
use std::collections::{BTreeMap, BTreeSet, VecDeque};

/// The time without a hint after a hint has gone. An enemy's card does not wait for it.
const REST_AFTER_HINT: Ticks = Ticks(180);
/// A hint that has waited for this long is no longer about what is happening, and needs its trigger again.
const MAX_WAIT: Ticks = Ticks(600);
/// The least time before a hint that was not learnt comes up again in the same run.
const REPEAT_DELAY: Ticks = Ticks(90 * 60);

#[derive(Default)]
pub struct HintPicker {
    /// The ticks that have been observed. It stands still while the card is hidden.
    now: Ticks,
    current: Option<HintCard>,
    is_hidden: bool,
    /// The cards of enemies, in the order in which the enemies appeared. They go before every hint.
    waiting_enemies: VecDeque<HintCard>,
    /// The hints that have been triggered, by id.
    waiting_hints: BTreeMap<String, WaitingHint>,
    rest_ends: Ticks,
    /// When each hint that has been shown in this run may be triggered again.
    repeats_from: BTreeMap<String, Ticks>,
    progress: BTreeMap<String, HintProgress>,
    /// The ids of the hints whose progress is not yet in the profile.
    unsaved: BTreeSet<String>,
    /// The kinds of enemy that were met in earlier runs.
    known_enemies: BTreeSet<String>,
    /// The kinds of enemy that have had their card in this run.
    introduced_enemies: BTreeSet<String>,
}

struct WaitingHint {
    card: HintCard,
    priority: u32,
    expires: Ticks,
}

impl HintPicker {
    pub fn new(profile: &Profile) -> Self {
        let known_enemies = profile.found.iter().filter_map(|path| path.strip_prefix("enemies/"));
        Self {
            progress: profile.hints.clone(),
            known_enemies: known_enemies.map(str::to_owned).collect(),
            ..Self::default()
        }
    }

    /// The card that is on screen.
    pub fn card(&self) -> Option<&HintCard> {
        self.current.as_ref().filter(|_| !self.is_hidden)
    }

    /// Returns the progress of the hints that have been seen or learnt since the last call, with their ids.
    pub fn take_progress(&mut self) -> Vec<(String, HintProgress)> {
        let ids = std::mem::take(&mut self.unsaved);
        ids.into_iter().map(|id| (id.clone(), self.progress[&id])).collect()
    }

    /// Looks at the tick that has just run. Hints are looked up in `content`, since a saved run's own has none.
    pub fn observe(&mut self, view: PlayerView, content: &Content, settings: &Settings, language: &Language) {
        if !settings.hints || view.player().is_dead || view.world().outcome.is_some() {
            self.current = None;
            self.waiting_enemies.clear();
            self.waiting_hints.clear();
            return;
        }
        self.queue_new_enemies(view, language);
        self.queue_triggered_hints(view, content, settings, language);
        // The cards at a pedestal need the player's attention, and in a small window the same room.
        self.is_hidden = view.world().floor_state.fight.is_none() && view.pedestal_in_reach().is_some();
        if !self.is_hidden {
            self.now = self.now + Ticks(1);
            self.update_current(view, content);
            self.show_next(settings.text_waits);
        }
    }

    /// Takes down the card that is up.
    pub fn dismiss(&mut self) {
        if let Some(card) = self.current.as_mut().filter(|_| !self.is_hidden) {
            card.dismiss();
        }
    }

    fn queue_new_enemies(&mut self, view: PlayerView, language: &Language) {
        for event in view.events() {
            let (id, is_introduced_by_rules) = match *event {
                Event::EnemyIntroduced { id } => (id, true),
                Event::EnemyAppeared { id, .. } => (id, false),
                _ => continue,
            };
            let Some(enemy) = view.world().enemies.by_id(id) else { continue };
            let is_new = is_introduced_by_rules || !self.known_enemies.contains(&enemy.kind);
            if is_new && self.introduced_enemies.insert(enemy.kind.clone()) {
                let card = HintCard::for_enemy(&enemy.kind, view, language);
                // A boss's entrance gives its name already.
                if !(enemy.is_entering && card.text.is_empty()) {
                    self.waiting_enemies.push_back(card);
                }
            }
        }
    }

    fn queue_triggered_hints(
        &mut self,
        view: PlayerView,
        content: &Content,
        settings: &Settings,
        language: &Language,
    ) {
        let now = self.now;
        let has_fight_ended = view.events().contains(&Event::DoorsOpened);
        self.waiting_hints.retain(|_, waiting| now < waiting.expires && !has_fight_ended);
        for (id, hint) in &content.hints {
            let progress = self.progress.get(id).copied().unwrap_or_default();
            let is_finished = progress.is_learnt || progress.showings >= hint.showings;
            let is_too_soon = self.repeats_from.get(id).is_some_and(|&from| now < from);
            if is_finished || is_too_soon {
                continue;
            }
            if let Some(words) = triggers::check(hint, view, settings, language) {
                let card = HintCard::for_hint(id, hint, words, language);
                let waiting = WaitingHint { card, priority: hint.priority, expires: now + MAX_WAIT };
                self.waiting_hints.insert(id.clone(), waiting);
            }
        }
    }

    /// Ages the card that is up, notices that its hint has been learnt, and takes it down when its time is over.
    fn update_current(&mut self, view: PlayerView, content: &Content) {
        let Some(card) = &mut self.current else { return };
        card.advance();
        if let CardSubject::Hint(id) = card.subject.clone() {
            let is_goal_reached =
                content.hints.get(&id).is_some_and(|hint| goals::is_reached(hint.until, view));
            if is_goal_reached && !card.is_learnt {
                card.mark_learnt();
                self.progress.entry(id.clone()).or_default().is_learnt = true;
                self.unsaved.insert(id.clone());
            }
            if card.is_over() {
                self.progress.entry(id.clone()).or_default().showings += 1;
                self.unsaved.insert(id);
                self.rest_ends = self.now + REST_AFTER_HINT;
            }
        }
        self.current.take_if(|card| card.is_over());
    }

    /// `is_waiting` says whether a new card waits for the player. Such a card makes way for no other.
    fn show_next(&mut self, is_waiting: bool) {
        if self.current.as_ref().is_some_and(|card| card.is_enemy() || card.is_waiting) {
            return;
        }
        if let Some(card) = self.waiting_enemies.pop_front() {
            // A hint that has to make way does not count as shown, and may be triggered again at once.
            if let Some(HintCard { subject: CardSubject::Hint(id), .. }) =
                self.current.replace(HintCard { is_waiting, ..card })
            {
                self.repeats_from.remove(&id);
            }
        } else if self.current.is_none() && self.now >= self.rest_ends {
            let first = self.waiting_hints.iter().max_by_key(|(_, waiting)| waiting.priority);
            let Some(id) = first.map(|(id, _)| id.clone()) else { return };
            self.current =
                self.waiting_hints.remove(&id).map(|waiting| HintCard { is_waiting, ..waiting.card });
            self.repeats_from.insert(id, self.now + REPEAT_DELAY);
        }
    }
}
