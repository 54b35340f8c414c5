//! The ending of a Saga, told in pictures, and the credits that follow it.

use super::{
    action::MenuAction,
    images::icon_cache::IconCache,
    widgets::{UiWriter, declare_widgets, rich_text::key_hints},
};
use crate::input::{ButtonPrompts, MenuInput};
use ashroot_language::tr;

/// Each has a picture, such as `pictures/ending_1.jpg`, and a caption, such as `ending-1`.
const SLIDE_COUNT: usize = 4;
const SLIDE_SECONDS: f32 = 11.0;
const FADE_SECONDS: f32 = 1.2;
/// How much nearer a picture has come by the end of its time.
const ZOOM: f32 = 0.07;

declare_widgets! {
    pub(super) struct EndingWidgets {
        required picture,
        required caption,
        /// Holds all that fades.
        optional panel,
        optional key_hints = "keys",
    }
}

declare_widgets! {
    pub(super) struct CreditsWidgets {
        optional picture,
        required back,
    }
}

#[derive(Default)]
pub(crate) struct EndingScreen {
    slide: usize,
    seconds_on_slide: f32,
}

impl EndingScreen {
    /// Lets real time pass. A slide whose time is over makes way for the next, unless text waits for the player.
    pub fn advance(&mut self, seconds: f32, text_waits: bool) -> Option<MenuAction> {
        let end = if text_waits { SLIDE_SECONDS - FADE_SECONDS } else { SLIDE_SECONDS };
        self.seconds_on_slide = (self.seconds_on_slide + seconds.min(0.5)).min(end);
        if self.seconds_on_slide >= SLIDE_SECONDS { self.on_menu_input(MenuInput::Accept) } else { None }
    }

    pub fn on_menu_input(&mut self, input: MenuInput) -> Option<MenuAction> {
        let slide = match input {
            MenuInput::Accept | MenuInput::Right if self.slide + 1 == SLIDE_COUNT => {
                return Some(MenuAction::Credits);
            }
            MenuInput::Accept | MenuInput::Right => self.slide + 1,
            MenuInput::Left => self.slide.checked_sub(1)?,
            MenuInput::Back => return Some(MenuAction::LeaveCredits),
            _ => return None,
        };
        *self = Self { slide, seconds_on_slide: 0.0 };
        None
    }

    pub fn update(&self, ui: UiWriter, prompts: ButtonPrompts, icons: &IconCache, hero: &str) {
        let widgets: &EndingWidgets = ui.widgets();
        let number = self.slide + 1;
        let seconds = self.seconds_on_slide;
        let zoom = 1.0 + ZOOM * prompts.settings.bob * seconds / SLIDE_SECONDS;
        ui.set_picture(widgets.picture, icons.picture(&format!("ending_{number}")), zoom);
        ui.set_opacity(widgets.panel, seconds.min(SLIDE_SECONDS - seconds) / FADE_SECONDS);
        ui.set_text(widgets.caption, tr!(prompts.language, format!("ending-{number}"), hero = hero));
        ui.set_rich_text(widgets.key_hints, key_hints(prompts, &["keys-go-on", "keys-skip-all"]));
    }
}

pub(crate) fn update_credits(ui: UiWriter, icons: &IconCache) {
    let widgets: &CreditsWidgets = ui.widgets();
    ui.set_picture(widgets.picture, icons.picture(&format!("ending_{SLIDE_COUNT}")), 1.0);
    ui.set_focus(widgets.back);
}
