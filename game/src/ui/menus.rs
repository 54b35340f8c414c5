//! The title, pause, death and victory screens: buttons, of which one has the focus.

use super::{
    Action, Pen, Scene, ScreenName, Tab,
    focus::{Buttons, beyond},
    title, verdict,
};
use crate::input::Nudge;

pub(crate) const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];
/// The modes that the title screen has buttons for, and what it says of each.
pub(crate) const MODES: [(&str, &str); 3] = [
    ("saga", "Five realms, from Midgard down to Hel"),
    ("classic", "Three floors of forest ruins"),
    ("endless", "The five realms over and over, harder each time"),
];
pub(super) const TITLE_WIDGETS: &[&str] = &[
    "easy", "normal", "hard", "seed", "begin", "quit", "notice", "continue", "tutorial", "journal",
    "settings", "restore", "dismiss",
];
pub(super) const PAUSE_WIDGETS: &[&str] =
    &["resume", "journal", "settings", "abandon", "title", "quit", "summary"];
pub(super) const ENDING_WIDGETS: &[&str] = &["again", "retry", "title", "summary"];
/// The title's text box. It takes the focus as a button does.
pub(super) const SEED: &str = "seed";

pub(crate) struct Menus {
    pub mode: String,
    pub difficulty: String,
    /// As of the last frame. One that is set here is written into the box.
    pub seed: String,
    is_seed_set: bool,
    /// Whether a gamepad is entering the seed, a digit at a time.
    is_dialling: bool,
    /// The name of a button; none until the player has moved it from where it starts.
    chosen: Option<String>,
    first: &'static str,
    /// Whether Abandon has been pressed once, and waits for a second press.
    is_unsure: bool,
}

impl Menus {
    pub fn new(mode: &str, difficulty: &str, seed: &str) -> Self {
        let [mode, difficulty, seed] = [mode, difficulty, seed].map(str::to_owned);
        Self {
            mode,
            difficulty,
            seed,
            is_seed_set: true,
            is_dialling: false,
            chosen: None,
            first: "begin",
            is_unsure: false,
        }
    }

    /// On coming to another menu. Coming back to one, the focus is where it was.
    pub fn enter(&mut self, is_back: bool) {
        (self.is_unsure, self.is_dialling) = (false, false);
        self.chosen.take_if(|_| !is_back);
    }

    /// After the title's file has been read again.
    pub fn restore_seed(&mut self) {
        self.is_seed_set = true;
    }

    pub fn focus(&self) -> &str {
        self.chosen.as_deref().unwrap_or(self.first)
    }

    pub fn is_typing(&self) -> bool {
        self.focus() == SEED
    }

    pub fn present(&mut self, pen: Pen, shown: ScreenName, scene: &Scene) {
        let profile = &scene.survey.profile;
        self.first = match shown {
            ScreenName::Title if !scene.survey.saves.is_empty() && self.seed.is_empty() => "continue",
            ScreenName::Title if profile.is_new() && self.seed.is_empty() => "tutorial",
            ScreenName::Title => "begin",
            ScreenName::Paused => "resume",
            _ => "again",
        };
        if shown == ScreenName::Title {
            match std::mem::take(&mut self.is_seed_set) {
                true => pen.type_in(SEED, &self.seed),
                false => self.seed = pen.typed(SEED),
            }
            DIFFICULTIES.iter().for_each(|it| pen.show(&format!("{it}_chosen"), *it == self.difficulty));
            MODES.iter().for_each(|(mode, _)| pen.show(&format!("{mode}_chosen"), *mode == self.mode));
            pen.write(
                "mode_note",
                MODES.iter().find(|(mode, _)| *mode == self.mode).map_or(&*self.mode, |mode| mode.1),
            );
            title::fill(pen, scene, &self.mode);
        } else {
            verdict::fill(pen, scene);
            pen.write("abandon_text", if self.is_unsure { "Really abandon it?" } else { "Abandon the run" });
        }
        self.chosen.take_if(|chosen| !pen.is_shown(chosen));
        pen.focus(self.focus());
        let hint = match shown {
            _ if self.is_dialling => {
                "Up and down  change a digit      Right  add one      Left  remove one      {accept}  done"
            }
            ScreenName::Title if self.is_typing() && !scene.prompts.is_on_pad => {
                "Type a seed      {accept}  begin the run"
            }
            ScreenName::Title => "{accept}  choose",
            ScreenName::Paused => "{accept}  choose      {cancel}  resume",
            _ => "{accept}  choose      {cancel}  title",
        };
        pen.write_rich("keys", super::keyed(scene.prompts, hint));
    }

    pub fn nudge(
        &mut self,
        nudge: Nudge,
        is_on_pad: bool,
        buttons: &Buttons,
        shown: ScreenName,
    ) -> Option<Action> {
        match (nudge, nudge.way()) {
            _ if self.is_dialling => self.dial(nudge),
            (_, Some(way)) => {
                let next = beyond(buttons, self.focus(), way)?;
                (self.chosen, self.is_unsure) = (Some(next.to_owned()), false);
            }
            (Nudge::Accept, _) if self.is_typing() && is_on_pad => self.is_dialling = true,
            (Nudge::Accept, _) if self.is_typing() => return Some(Action::Begin),
            (Nudge::Accept, _) => return self.press(self.focus().to_owned().as_str()),
            (Nudge::Back, _) if shown == ScreenName::Title => self.chosen = None,
            (Nudge::Back, _) => {
                return Some(if shown == ScreenName::Paused { Action::Resume } else { Action::Title });
            }
            _ => {}
        }
        None
    }

    pub fn press(&mut self, button: &str) -> Option<Action> {
        (self.chosen, self.is_dialling) = (Some(button.to_owned()), false);
        Some(match button {
            "begin" => Action::Begin,
            "daily" => Action::Daily,
            "tutorial" => Action::Tutorial,
            "continue" => Action::Continue(None),
            "journal" => Action::Journal(None),
            "settings" => Action::Settings,
            "weapon" => Action::NextWeapon,
            "keep_boosts" => Action::KeepBoosts,
            "restore" => Action::Backup { takes: true },
            "dismiss" => Action::Backup { takes: false },
            "review" => Action::Review,
            "abandon" => std::mem::replace(&mut self.is_unsure, true).then_some(Action::Abandon)?,
            "again" => Action::Again,
            "retry" => Action::Retry,
            "resume" => Action::Resume,
            "title" => Action::Title,
            "quit" => Action::Quit,
            _ if DIFFICULTIES.contains(&button) => {
                button.clone_into(&mut self.difficulty);
                Action::RememberChoice
            }
            _ if MODES.iter().any(|known| known.0 == button) => {
                button.clone_into(&mut self.mode);
                Action::RememberChoice
            }
            _ => Action::Journal(Some(button.parse::<Tab>().ok()?)),
        })
    }

    fn dial(&mut self, nudge: Nudge) {
        match nudge {
            Nudge::Up | Nudge::Down => {
                let last = self.seed.pop().and_then(|last| last.to_digit(10)).unwrap_or(0);
                self.seed.extend(char::from_digit((last + if nudge == Nudge::Up { 1 } else { 9 }) % 10, 10));
            }
            Nudge::Right if self.seed.len() < 19 => self.seed.push('0'),
            Nudge::Left | Nudge::Clear => drop(self.seed.pop()),
            Nudge::Accept | Nudge::Back => self.is_dialling = false,
            _ => {}
        }
        self.is_seed_set = true;
    }
}
