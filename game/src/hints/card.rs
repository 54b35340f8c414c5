//! What a card says, and for how long it is up.

use ashroot_content::Hint;
use ashroot_core::time::Ticks;
use ashroot_language::{Argument, Language, tr};
use ashroot_sim::run::PlayerView;

/// The controls that choose the hero's first shot types. Later types have no key of their own.
const SHOT_KEYS: [&str; 4] = ["{shot1}", "{shot2}", "{shot3}", "{shot4}"];
const ENEMY_CARD_SECONDS: f32 = 6.0;
const FADE_SECONDS: f32 = 0.25;
/// A hint that is learnt at once stays up until it is this old, so that it can still be read.
const MIN_READING_TIME: Ticks = Ticks(240);
/// How long a hint stays up after it has been learnt.
const LEARNT_TIME: Ticks = Ticks(75);

#[derive(Clone, Debug, PartialEq)]
pub struct HintCard {
    pub subject: CardSubject,
    pub title: String,
    /// Controls are still in braces, since the player may pick up another device while the card is up.
    pub text: String,
    /// Whether the player has done what the hint teaches.
    pub is_learnt: bool,
    /// Whether the card stays up until the player dismisses it.
    pub is_waiting: bool,
    pub(super) age: Ticks,
    pub(super) duration: Ticks,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CardSubject {
    /// The id of a hint.
    Hint(String),
    /// The id of a kind of enemy.
    Enemy(String),
}

impl HintCard {
    /// `words` has what each of the trigger's [words](ashroot_content::HintTrigger::words) stands for.
    pub(super) fn for_hint(id: &str, hint: &Hint, words: Vec<Argument>, language: &Language) -> Self {
        let text = language.text_with(&hint.text, hint.when.words().iter().copied().zip(words));
        Self::new(CardSubject::Hint(id.to_owned()), language.text(&hint.title), text, hint.seconds)
    }

    pub(super) fn for_enemy(kind: &str, view: PlayerView, language: &Language) -> Self {
        let enemy = &view.content().enemies[kind];
        let mut lines = vec![language.text(&enemy.answer)];
        for (shot_type, key) in enemy.weak_to.iter().filter_map(|id| shot_type_and_key(id, view)) {
            lines.push(tr!(language, "hint-weakness", element = language.phrase(shot_type), key = key));
        }
        let text = lines.join("\n").trim().to_owned();
        Self::new(CardSubject::Enemy(kind.to_owned()), language.text(&enemy.title), text, ENEMY_CARD_SECONDS)
    }

    /// Rises from 0 to 1 as the card appears, and falls again as it goes.
    pub fn opacity(&self) -> f32 {
        (self.age.min(self.duration.since(self.age)).seconds() / FADE_SECONDS).min(1.0)
    }

    /// A card that waits for the player stops ageing just before it would fade.
    pub(super) fn advance(&mut self) {
        let is_held = self.is_waiting && self.age + Ticks::from_seconds(FADE_SECONDS) >= self.duration;
        if !is_held {
            self.age = self.age + Ticks(1);
        }
    }

    pub(super) fn dismiss(&mut self) {
        self.is_waiting = false;
        self.duration = self.duration.min(self.age + Ticks::from_seconds(FADE_SECONDS));
    }

    pub(super) fn is_enemy(&self) -> bool {
        matches!(self.subject, CardSubject::Enemy(_))
    }

    pub(super) fn is_over(&self) -> bool {
        self.age >= self.duration
    }

    pub(super) fn mark_learnt(&mut self) {
        self.is_learnt = true;
        self.duration = (self.age + LEARNT_TIME).max(MIN_READING_TIME.min(self.duration));
    }

    fn new(subject: CardSubject, title: String, text: String, seconds: f32) -> Self {
        let duration = Ticks::from_seconds(seconds);
        Self { subject, title, text, is_learnt: false, is_waiting: false, age: Ticks(0), duration }
    }
}

/// The name of a shot type, and the control in braces that chooses it. `None` if the hero does not have it.
pub(super) fn shot_type_and_key<'a>(id: &str, view: PlayerView<'a>) -> Option<(&'a str, &'static str)> {
    let index = view.hero().shot_types.iter().position(|own| own == id)?;
    let key = SHOT_KEYS.get(index).copied().unwrap_or("{next_shot}");
    Some((&view.content().shot_types[id].title, key))
}
