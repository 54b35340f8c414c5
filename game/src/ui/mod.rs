//! The user interface: the HUD, the menus and every other screen.
//!
//! A screen's layout is a file in `data/ui/`. Its code declares the widgets that it uses (see [`widgets`]), fills
//! them from the run and its events, and answers input with an [`MenuAction`]. The rules know nothing of the screens.

mod ability_text;
mod action;
mod calibration_screen;
mod console;
mod descriptions;
mod ending_screen;
mod hint_card;
mod hud;
mod images;
mod journal;
mod journal_tab;
mod layers;
mod loading;
mod loading_screen;
mod map_marks;
mod map_screen;
mod menu_context;
mod menus;
mod mods_screen;
pub(crate) mod next_run;
mod notification_bar;
mod objective;
mod render_scale;
mod replay_bar;
mod screen_file;
mod screen_name;
mod screens;
mod setting_kind;
mod settings_rows;
mod settings_screen;
mod subtitle;
mod tutorial_card;
mod widgets;

pub(crate) use action::{MenuAction, ReplayCommand};
pub(crate) use calibration_screen::CalibrationScreen;
pub(crate) use console::update_console;
pub use descriptions::damage_meter_text;
pub(crate) use descriptions::{describe_feat, describe_run};
pub(crate) use ending_screen::{EndingScreen, update_credits};
pub(crate) use hint_card::update_hint_card;
pub(crate) use hud::{Hud, HudFrame};
pub(crate) use images::icon_cache::{Icon, IconCache, PORTRAIT_PIXELS, relic_prefab};
pub use images::{floor_map::floor_map, rune_icons::augment_icon, screen_textures::screen_textures};
pub(crate) use journal::Journal;
pub(crate) use journal_tab::JournalTab;
pub(crate) use layers::ScreenLayers;
pub(crate) use loading::missing_widgets;
pub use loading::screen_texts;
pub(crate) use loading_screen::update_loading_screen;
pub(crate) use menu_context::{MenuContext, SaveStatus};
pub(crate) use menus::{DIFFICULTIES, MAX_TITLE_ERRORS, MODES, Menus};
pub(crate) use mods_screen::ModsScreen;
pub(crate) use notification_bar::NotificationBar;
pub(crate) use render_scale::RenderScale;
pub(crate) use replay_bar::{ReplayBar, ReplayInput, ReplayStatus};
pub(crate) use screen_file::ScreenFile;
pub use screen_name::ScreenName;
pub(crate) use screens::LoadedScreens;
pub(crate) use settings_screen::SettingsScreen;
pub(crate) use subtitle::{Subtitle, update_subtitle};
pub(crate) use tutorial_card::update_tutorial_card;
pub(crate) use widgets::UiWriter;
pub(crate) use widgets::focus::button_at;
