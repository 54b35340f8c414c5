//! Which screen is open, and the state of each menu. The menus themselves are in `crate::ui`.

mod console;
mod draw;

use super::{options::Options, services::Services};
use crate::{
    ui::{
        CalibrationScreen, EndingScreen, Journal, Menus, ModsScreen, NotificationBar, RenderScale, ReplayBar,
        ScreenLayers, ScreenName, SettingsScreen,
    },
    view::PortraitStudio,
};
use console::Console;
use fyrox::gui::UiContainer;

/// The share of the window's width that the message banner leaves free on each side.
const BANNER_MARGIN: f32 = 0.22;

pub(super) struct ScreenState {
    pub layers: ScreenLayers,
    /// The title, pause, death and victory menus.
    pub menus: Menus,
    pub settings_screen: SettingsScreen,
    pub calibration: CalibrationScreen,
    pub mods: ModsScreen,
    pub ending: EndingScreen,
    pub journal: Journal,
    portrait_studio: PortraitStudio,
    pub replay_bar: ReplayBar,
    pub console: Console,
    pub shows_frame_graph: bool,
    /// Whether the player has been told, on the open screen, that leaving will lose the run.
    pub has_warned_of_unsaved_run: bool,
    render_scale: RenderScale,
    /// The strip at the top of the window that shows messages.
    notification_bar: NotificationBar,
    /// The text of the latest messages, even if the banner has left them to the title screen.
    pub last_message: Option<String>,
}

impl ScreenState {
    pub fn new(
        first_screen: ScreenName,
        render_scale: RenderScale,
        options: &Options,
        services: &Services,
        uis: &mut UiContainer,
    ) -> Self {
        let settings = &services.settings;
        Self {
            layers: ScreenLayers { open: first_screen, return_to: ScreenName::Title },
            menus: Menus::new(
                options.mode.as_ref().unwrap_or(&settings.mode),
                options.difficulty.as_ref().unwrap_or(&settings.difficulty),
                options.seed.as_deref().unwrap_or_default(),
            ),
            settings_screen: SettingsScreen::default(),
            calibration: CalibrationScreen::default(),
            mods: ModsScreen::default(),
            ending: EndingScreen::default(),
            journal: Journal::default(),
            portrait_studio: PortraitStudio::default(),
            replay_bar: ReplayBar::default(),
            console: Console::default(),
            shows_frame_graph: false,
            has_warned_of_unsaved_run: false,
            render_scale,
            notification_bar: NotificationBar::new(uis, BANNER_MARGIN, services.library.text_font()),
            last_message: None,
        }
    }

    /// The open screen, which gets all input.
    pub fn current(&self) -> ScreenName {
        self.layers.open
    }

    /// Opens another screen, and resets what belonged to the last one.
    pub fn switch_to(&mut self, screen: ScreenName) {
        // A menu keeps its focus while the player visits a submenu and comes back.
        let keeps_focus = is_submenu(screen) || (is_submenu(self.current()) && screen != ScreenName::Playing);
        self.menus.on_screen_change(keeps_focus);
        self.replay_bar.reset();
        self.calibration = CalibrationScreen::default();
        self.ending = EndingScreen::default();
        self.settings_screen.is_rebinding = false;
        self.has_warned_of_unsaved_run = false;
        self.layers.open(screen);
    }

    /// Whether the settings menu is waiting for a key or a button to bind.
    pub fn is_rebinding(&self) -> bool {
        self.settings_screen.is_rebinding
    }

    pub fn is_typing_seed(&self) -> bool {
        self.current() == ScreenName::Title && self.menus.is_typing()
    }

    /// The name of the button or the setting that has the focus, or of the journal's tab.
    pub fn focused_name(&self) -> Option<String> {
        match self.current() {
            ScreenName::Title | ScreenName::Paused | ScreenName::Death | ScreenName::Victory => {
                Some(self.menus.focused_button_name().to_owned())
            }
            ScreenName::Settings => Some(self.settings_screen.focused_row_title()),
            ScreenName::Journal | ScreenName::Map => Some(<&str>::from(self.journal.tab).to_owned()),
            ScreenName::Mods => self.mods.selected_name().map(str::to_owned),
            ScreenName::Playing
            | ScreenName::Replay
            | ScreenName::Console
            | ScreenName::Calibration
            | ScreenName::Ending
            | ScreenName::Credits => None,
        }
    }
}

fn is_submenu(screen: ScreenName) -> bool {
    matches!(
        screen,
        ScreenName::Settings
            | ScreenName::Calibration
            | ScreenName::Mods
            | ScreenName::Credits
            | ScreenName::Journal
            | ScreenName::Map
    )
}
