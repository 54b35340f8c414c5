//! The title, pause, death and victory screens.

use super::{
    Action,
    canvas::Point,
    screen::{Pen, Screen},
    title, verdict,
};
use crate::{
    ScreenName,
    files::{Library, Settings},
};
use ashroot_keep::{Label, Survey};
use ashroot_sim::{content::Content, run::Run};
use fyrox::{
    core::pool::Handle,
    gui::{UiContainer, UserInterface, message::UiMessage, text::TextMessage},
};
use std::ops::RangeInclusive;

pub(crate) const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];
/// The modes that the title screen has buttons for, and what it says of each.
pub(crate) const MODES: [(&str, &str); 3] = [
    ("saga", "Five realms, from Midgard down to Hel"),
    ("classic", "Three floors of forest ruins"),
    ("endless", "The five realms over and over, harder each time"),
];
pub(super) const TITLE_WIDGETS: &[&str] = &[
    "easy", "normal", "hard", "seed", "begin", "quit", "notice", "continue", "history", "restore", "dismiss",
];
pub(super) const PAUSE_WIDGETS: &[&str] = &["resume", "abandon", "title", "quit", "summary"];
pub(super) const ENDING_WIDGETS: &[&str] = &["again", "retry", "title", "summary"];

/// All that the menus tell of.
pub(crate) struct Scene<'a> {
    pub run: &'a Run,
    pub label: Option<&'a Label>,
    pub standing: Standing,
    /// The library's, which a saved run's may differ from.
    pub content: &'a Content,
    pub settings: &'a Settings,
    pub survey: &'a Survey,
    pub troubles: &'a [String],
    /// The titles of those done in this run.
    pub feats: &'a [String],
}

/// What becomes of the run.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Standing {
    Kept,
    /// It should be kept, but the last try failed.
    Unsaved,
    Practice,
    Passing,
}

pub(crate) struct Menus {
    screens: [(ScreenName, Screen); 4],
    pub mode: String,
    pub difficulty: String,
    /// Whether Abandon has been clicked once, and waits for a second click.
    pub is_unsure: bool,
}

impl Menus {
    pub fn new(library: &Library, uis: &mut UiContainer, mode: &str, difficulty: &str, seed: &str) -> Self {
        let screens = [
            ("title", ScreenName::Title),
            ("pause", ScreenName::Paused),
            ("death", ScreenName::Death),
            ("victory", ScreenName::Victory),
        ];
        let pictures = super::screen_pictures();
        let screens = screens.map(|(stem, name)| (name, Screen::add(stem, library, &pictures, uis)));
        let menus =
            Self { screens, mode: mode.to_owned(), difficulty: difficulty.to_owned(), is_unsure: false };
        menus.title(uis).send("seed", TextMessage::Text(seed.to_owned()));
        menus
    }

    pub fn close(&self, uis: &mut UiContainer) {
        self.screens.iter().for_each(|(_, screen)| screen.close(uis));
    }

    /// Shows the menu of `shown`, if it has one, and hides the others.
    pub fn present(&self, uis: &UiContainer, shown: ScreenName, size: Point, scene: &Scene) {
        let settings = scene.settings;
        for (name, screen) in &self.screens {
            let pen = screen.pen(uis);
            pen.present(*name == shown, size);
            if *name != shown {
                continue;
            }
            for difficulty in DIFFICULTIES {
                pen.show(&format!("{difficulty}_chosen"), difficulty == self.difficulty);
            }
            MODES.iter().for_each(|(mode, _)| pen.show(&format!("{mode}_chosen"), *mode == self.mode));
            pen.write(
                "mode_note",
                MODES.iter().find(|(mode, _)| *mode == self.mode).map_or(&*self.mode, |mode| mode.1),
            );
            match shown {
                ScreenName::Title => title::fill(pen, scene, &self.mode),
                _ => verdict::fill(pen, scene),
            }
            pen.write("abandon_text", if self.is_unsure { "Sure?" } else { "Abandon" });
            pen.write("sensitivity", format!("{:.1}", settings.sensitivity));
            pen.write("volume", format!("{:.0}%", settings.volume * 100.0));
            pen.write("field_of_view", format!("{:.0}\u{b0}", settings.field_of_view));
            pen.write("invert_look_text", if settings.invert_look { "On" } else { "Off" });
        }
    }

    /// Only the menu on show answers: a hidden one may still have the keyboard's focus.
    pub fn on_message(
        &mut self,
        message: &UiMessage,
        from: Handle<UserInterface>,
        shown: ScreenName,
        settings: &mut Settings,
    ) -> Option<Action> {
        let (_, screen) = self.screens.iter().find(|(name, _)| *name == shown)?;
        Some(match screen.clicked(message, from)? {
            "begin" => Action::Begin,
            "daily" => Action::Daily,
            "continue" => Action::Continue(None),
            "weapon" => Action::NextWeapon,
            "restore" => Action::Backup { takes: true },
            "dismiss" => Action::Backup { takes: false },
            "review" => Action::Review,
            "abandon" => std::mem::replace(&mut self.is_unsure, true).then_some(Action::Abandon)?,
            "again" => Action::Again,
            "retry" => Action::Retry,
            "resume" => Action::Resume,
            "title" => Action::Title,
            "quit" => Action::Quit,
            difficulty if DIFFICULTIES.contains(&difficulty) => {
                self.difficulty = difficulty.to_owned();
                return None;
            }
            mode if MODES.iter().any(|known| known.0 == mode) => {
                self.mode = mode.to_owned();
                return None;
            }
            button => match button.parse() {
                Ok(tab) => Action::Journal(tab),
                Err(_) => adjust(button, settings).map(|()| Action::Store)?,
            },
        })
    }

    /// Reads the title screen's seed box.
    pub fn read_seed(&self, uis: &UiContainer) -> String {
        self.title(uis).typed("seed")
    }

    fn title<'a>(&'a self, uis: &'a UiContainer) -> Pen<'a> {
        self.screens[0].1.pen(uis)
    }
}

/// Changes the setting that a button such as `volume_up` stands for.
fn adjust(button: &str, settings: &mut Settings) -> Option<()> {
    let (name, way) = button.rsplit_once('_')?;
    let nudge = |value: &mut f32, step: f32, range: RangeInclusive<f32>| {
        let steps = (*value / step).round() + if way == "up" { 1.0 } else { -1.0 };
        *value = (steps / step.recip()).clamp(*range.start(), *range.end());
    };
    match name {
        "sensitivity" => nudge(&mut settings.sensitivity, 0.1, Settings::SENSITIVITY),
        "volume" => nudge(&mut settings.volume, 0.1, Settings::VOLUME),
        "field_of_view" => nudge(&mut settings.field_of_view, 5.0, Settings::FIELD_OF_VIEW),
        "invert" => settings.invert_look ^= true,
        "keep" => settings.keep_boosts ^= true,
        _ => return None,
    }
    Some(())
}
