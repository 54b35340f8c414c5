//! The title screen, the pause menu, and the death and victory screens.
//!
//! Each is a set of buttons of which one has the focus. This file moves the focus and turns a press into an
//! [`MenuAction`]. The files beside it fill in each screen's texts.

mod death_and_victory_screen;
mod pause_menu;
mod run_recap;
mod run_summary;
mod title_screen;

pub(super) use death_and_victory_screen::DeathAndVictoryWidgets;
pub(super) use pause_menu::PauseWidgets;
pub(super) use title_screen::TitleWidgets;
pub(crate) use title_screen::{DIFFICULTIES, MAX_TITLE_ERRORS, MODES};

use super::{
    action::MenuAction,
    journal_tab::JournalTab,
    menu_context::MenuContext,
    screen_name::ScreenName,
    widgets::{
        UiWriter,
        focus::{Buttons, next_button},
    },
};
use crate::input::MenuInput;
use title_screen::SeedEntry;

/// The name of the title screen's text box. It takes the focus as a button does.
const SEED_BOX: &str = "seed";
/// Any number with this many digits fits into a seed.
const MAX_SEED_DIGITS: usize = 19;

pub(crate) struct Menus {
    pub mode: String,
    pub difficulty: String,
    /// What the seed box held in the last frame.
    pub seed: String,
    /// Whether `seed` has been changed here, and has to be written into the box.
    is_seed_box_stale: bool,
    /// Whether a gamepad is entering the seed, a digit at a time.
    is_entering_digits: bool,
    /// The name of the button that the player has moved the focus to, if they have moved it.
    focused_button: Option<String>,
    /// The name of the button that has the focus until then.
    default_button: &'static str,
    /// Whether Abandon has been pressed once, and waits for a second press.
    is_confirming_abandon: bool,
}

impl Menus {
    pub fn new(mode: &str, difficulty: &str, seed: &str) -> Self {
        Self {
            mode: mode.to_owned(),
            difficulty: difficulty.to_owned(),
            seed: seed.to_owned(),
            is_seed_box_stale: true,
            is_entering_digits: false,
            focused_button: None,
            default_button: "begin",
            is_confirming_abandon: false,
        }
    }

    /// Call this when another screen opens. On a return to a menu, the focus stays where it was.
    pub fn on_screen_change(&mut self, is_returning: bool) {
        self.is_confirming_abandon = false;
        self.is_entering_digits = false;
        if !is_returning {
            self.focused_button = None;
        }
    }

    /// Writes the seed into its box again, which is empty after the title screen's file has been reloaded.
    pub fn restore_seed(&mut self) {
        self.is_seed_box_stale = true;
    }

    /// Copies the seed from its box, unless it has just been changed here. `ui` must be the title screen's writer.
    pub fn read_seed_box(&mut self, ui: UiWriter) {
        if !self.is_seed_box_stale {
            self.seed = ui.typed_text(ui.widgets::<TitleWidgets>().seed);
        }
    }

    /// The name of the button that has the focus.
    pub fn focused_button_name(&self) -> &str {
        self.focused_button.as_deref().unwrap_or(self.default_button)
    }

    pub fn is_typing(&self) -> bool {
        self.focused_button_name() == SEED_BOX
    }

    /// Fills the menu `screen`. `ui` must be the writer of that menu's file.
    pub fn update(&mut self, ui: UiWriter, screen: ScreenName, context: &MenuContext) {
        match screen {
            ScreenName::Title => self.update_title_screen(ui, context),
            ScreenName::Paused => {
                self.default_button = pause_menu::DEFAULT_BUTTON;
                pause_menu::update(ui, context, self.is_confirming_abandon);
            }
            ScreenName::Death | ScreenName::Victory => {
                self.default_button = death_and_victory_screen::DEFAULT_BUTTON;
                death_and_victory_screen::update(ui, screen, context, self.is_confirming_abandon);
            }
            _ => return,
        }
        self.focused_button.take_if(|button| !ui.is_visible(ui.find(button)));
        ui.set_focus(ui.find(self.focused_button_name()));
        if screen == ScreenName::Title {
            title_screen::update_key_hints(
                ui,
                context.prompts,
                self.seed_entry(context.prompts.is_using_gamepad),
            );
        }
    }

    pub fn on_menu_input(
        &mut self,
        input: MenuInput,
        is_on_pad: bool,
        buttons: &Buttons,
        screen: ScreenName,
    ) -> Option<MenuAction> {
        if self.is_entering_digits {
            self.edit_seed_digits(input);
            return None;
        }
        if let Some(direction) = input.direction() {
            self.focused_button =
                Some(next_button(buttons, self.focused_button_name(), direction)?.to_owned());
            self.is_confirming_abandon = false;
            return None;
        }
        match input {
            MenuInput::Accept if self.is_typing() && is_on_pad => self.is_entering_digits = true,
            MenuInput::Accept if self.is_typing() => return Some(MenuAction::StartFromTitle),
            MenuInput::Accept => {
                let button = self.focused_button_name().to_owned();
                return self.press_button(&button);
            }
            MenuInput::Back if screen == ScreenName::Title => self.focused_button = None,
            MenuInput::Back if screen == ScreenName::Paused => return Some(MenuAction::Resume),
            MenuInput::Back => return Some(MenuAction::Title),
            _ => {}
        }
        None
    }

    /// A button means the same on every menu, so a designer may put it on any of them.
    pub fn press_button(&mut self, button: &str) -> Option<MenuAction> {
        self.focused_button = Some(button.to_owned());
        self.is_entering_digits = false;
        Some(match button {
            "begin" => MenuAction::StartFromTitle,
            "daily" => MenuAction::StartDaily,
            "tutorial" => MenuAction::StartTutorial,
            "continue" => MenuAction::Continue(None),
            "journal" => MenuAction::Journal(None),
            "settings" => MenuAction::Settings,
            "mods" => MenuAction::Mods,
            "credits" => MenuAction::Credits,
            "language" => MenuAction::StepLanguage(1),
            "weapon" => MenuAction::NextWeapon,
            "keep_boosts" => MenuAction::ToggleKeepBoosts,
            "restore" => MenuAction::AnswerBackupOffer { restores: true },
            "dismiss" => MenuAction::AnswerBackupOffer { restores: false },
            "review" => MenuAction::ReviewDeath,
            "abandon" if self.is_confirming_abandon => MenuAction::Abandon,
            "abandon" => {
                self.is_confirming_abandon = true;
                return None;
            }
            "again" => MenuAction::RestartWithNewSeed,
            "retry" => MenuAction::RestartWithSameSeed,
            "resume" => MenuAction::Resume,
            "title" => MenuAction::Title,
            "quit" => MenuAction::Quit,
            _ if DIFFICULTIES.contains(&button) => {
                self.difficulty = button.to_owned();
                MenuAction::SaveModeAndDifficulty
            }
            _ if MODES.contains(&button) => {
                self.mode = button.to_owned();
                MenuAction::SaveModeAndDifficulty
            }
            // A button that is named after a tab of the journal opens that tab.
            _ => MenuAction::Journal(Some(button.parse::<JournalTab>().ok()?)),
        })
    }

    fn update_title_screen(&mut self, ui: UiWriter, context: &MenuContext) {
        let widgets: &TitleWidgets = ui.widgets();
        self.default_button = title_screen::default_button(context, &self.seed);
        if self.is_seed_box_stale {
            self.is_seed_box_stale = false;
            ui.set_typed_text(widgets.seed, &self.seed);
        } else {
            self.read_seed_box(ui);
        }
        title_screen::update(ui, context, &self.mode, &self.difficulty);
    }

    fn seed_entry(&self, is_on_pad: bool) -> Option<SeedEntry> {
        if self.is_entering_digits {
            Some(SeedEntry::Gamepad)
        } else if self.is_typing() && !is_on_pad {
            Some(SeedEntry::Keyboard)
        } else {
            None
        }
    }

    fn edit_seed_digits(&mut self, input: MenuInput) {
        match input {
            MenuInput::Up | MenuInput::Down => {
                let digit = self.seed.pop().and_then(|last| last.to_digit(10)).unwrap_or(0);
                let new_digit = if input == MenuInput::Up { (digit + 1) % 10 } else { (digit + 9) % 10 };
                self.seed.push_str(&new_digit.to_string());
            }
            MenuInput::Right if self.seed.len() < MAX_SEED_DIGITS => self.seed.push('0'),
            MenuInput::Left | MenuInput::Clear => {
                self.seed.pop();
            }
            MenuInput::Accept | MenuInput::Back => self.is_entering_digits = false,
            _ => {}
        }
        self.is_seed_box_stale = true;
    }
}
