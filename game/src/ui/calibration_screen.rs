//! The screen that measures the sound delay: the player taps along to a click, and the result goes into the settings.
//!
//! The click is played as the beat of a run is, but without the delay setting, so the taps show the whole delay.

use super::{
    action::MenuAction,
    widgets::{
        UiWriter, Widget, declare_widgets,
        rich_text::{key_hints, with_keys},
    },
};
use crate::{
    audio::Metronome,
    input::{
        ButtonPrompts, MenuInput,
        beat_taps::{BeatTaps, CLICK_INTERVAL, EARLIEST_TAP, TAPS_NEEDED},
    },
    settings::Settings,
};
use ashroot_core::time::DT;
use ashroot_language::{Decimal, Language, tr};
use fyrox::core::algebra::Vector2;

/// Taps do not count for this long, while the click falls into step and the player finds its pace.
const LEAD_IN_SECONDS: f64 = 2.0;
/// After this long without a tap, the next one begins a new measurement.
const BREAK_SECONDS: f64 = 2.5;
/// How long the light takes to fade after each click, in milliseconds.
const PULSE_FADE: f32 = 160.0;

declare_widgets! {
    pub(super) struct CalibrationWidgets {
        optional instructions,
        required value,
        required status,
        /// The light that flashes when the click should be heard, with the delay as it is set.
        optional pulse,
        /// The strip that stands for the time from one click to the next.
        optional track,
        /// The mark of the delay on the track.
        optional marker,
        optional taps: Vec<Widget> = "tap_",
        optional key_hints = "keys",
    }
    required_buttons = ["less", "more", "back"];
}

#[derive(Default)]
pub(crate) struct CalibrationScreen {
    /// Real seconds from the opening of the screen to the last frame. The first click is at 0.
    seconds: f64,
    last_tap_seconds: Option<f64>,
    taps: BeatTaps,
}

impl CalibrationScreen {
    /// Lets a frame's real time pass, and returns where the click is.
    pub fn advance(&mut self, seconds: f32) -> Metronome {
        self.seconds += f64::from(seconds);
        Metronome {
            tempo: 60_000.0 / CLICK_INTERVAL,
            phase: self.milliseconds_since_click() / CLICK_INTERVAL,
        }
    }

    pub fn on_tap(&mut self, settings: &mut Settings) {
        if self.seconds < LEAD_IN_SECONDS {
            return;
        }
        if !self.is_tapping() {
            self.taps.clear();
        }
        self.last_tap_seconds = Some(self.seconds);
        // In a run, a press goes to the first tick after the last frame. A tap is timed alike, at any frame rate.
        self.taps.add(self.milliseconds_since_click() + 1000.0 * DT / 2.0);
        if let Some(delay) = self.taps.delay() {
            settings.set_sound_delay(delay);
        }
    }

    pub fn on_menu_input(&mut self, input: MenuInput, settings: &mut Settings) -> Option<MenuAction> {
        let delay = match input {
            MenuInput::Back => return Some(MenuAction::Settings),
            MenuInput::Left => settings.sound_delay - Settings::SOUND_DELAY_STEP,
            MenuInput::Right => settings.sound_delay + Settings::SOUND_DELAY_STEP,
            MenuInput::Clear => 0.0,
            _ => return None,
        };
        settings.set_sound_delay(delay);
        // The next tap must not undo what has been set by hand.
        self.taps.clear();
        self.last_tap_seconds = None;
        None
    }

    pub fn on_click(&mut self, button: &str, settings: &mut Settings) -> Option<MenuAction> {
        let input = match button {
            "less" => MenuInput::Left,
            "more" => MenuInput::Right,
            "reset" => MenuInput::Clear,
            "back" => MenuInput::Back,
            _ => return None,
        };
        self.on_menu_input(input, settings)
    }

    /// `has_device` says whether there is a sound device to play the click on.
    pub fn update(&self, ui: UiWriter, prompts: ButtonPrompts, has_device: bool) {
        let widgets: &CalibrationWidgets = ui.widgets();
        let ButtonPrompts { settings, language, .. } = prompts;
        ui.set_rich_text(widgets.instructions, with_keys(prompts, &tr!(language, "calibration")));
        ui.set_text(widgets.value, format_delay(settings.sound_delay, language));
        ui.set_text(widgets.status, self.status(settings, has_device, language));
        ui.set_rich_text(widgets.key_hints, key_hints(prompts, &["keys-change", "keys-zero", "keys-back"]));

        // The light stays dark during the taps, or the player would tap to it and not to the click.
        let since_heard = (self.milliseconds_since_click() - settings.sound_delay).rem_euclid(CLICK_INTERVAL);
        ui.set_opacity(widgets.pulse, if self.is_tapping() { 0.0 } else { 1.0 - since_heard / PULSE_FADE });

        let track_width = ui.node(widgets.track).map_or(0.0, |track| track.actual_local_size().x);
        let place_on_track = |mark: Widget, milliseconds: f32| {
            let x = track_width * (milliseconds - EARLIEST_TAP) / CLICK_INTERVAL;
            ui.set_transform(mark, 0.0, Vector2::new(x, 0.0));
        };
        place_on_track(widgets.marker, settings.sound_delay);
        for (index, &mark) in widgets.taps.iter().enumerate() {
            let offset = self.taps.offsets().get(index);
            ui.set_visible(mark, offset.is_some());
            if let Some(&offset) = offset {
                place_on_track(mark, offset);
            }
        }
    }

    fn status(&self, settings: &Settings, has_device: bool, language: &Language) -> String {
        let agreeing_count = self.taps.agreeing_count();
        if self.taps.delay().is_some() {
            tr!(language, "calibration.measured", count = agreeing_count)
        } else if self.taps.offsets().len() > 2 * TAPS_NEEDED {
            tr!(language, "calibration.uneven")
        } else if self.is_tapping() {
            tr!(
                language,
                "calibration.tapping",
                number = agreeing_count.min(TAPS_NEEDED - 1),
                count = TAPS_NEEDED
            )
        } else if !has_device {
            tr!(language, "calibration.no-device")
        } else if settings.volume == 0.0 {
            tr!(language, "calibration.muted")
        } else if self.seconds < LEAD_IN_SECONDS {
            tr!(language, "calibration.listen")
        } else {
            tr!(language, "calibration.tap")
        }
    }

    fn is_tapping(&self) -> bool {
        self.last_tap_seconds.is_some_and(|last| self.seconds - last < BREAK_SECONDS)
    }

    fn milliseconds_since_click(&self) -> f32 {
        (self.seconds * 1000.0 % f64::from(CLICK_INTERVAL)) as f32
    }
}

pub(super) fn format_delay(milliseconds: f32, language: &Language) -> String {
    tr!(language, "milliseconds", number = Decimal(milliseconds.round(), 0))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Runs the screen at 144 frames a second, and taps `delay` seconds after each of so many clicks.
    fn tap_along(screen: &mut CalibrationScreen, settings: &mut Settings, delay: f64, clicks: u32) {
        let first = (screen.seconds / 0.6).ceil() as u32 + 1;
        for click in first..first + clicks {
            while screen.seconds + 1.0 / 144.0 < f64::from(click) * 0.6 + delay {
                screen.advance(1.0 / 144.0);
            }
            screen.on_tap(settings);
        }
    }

    #[test]
    fn tapping_along_stores_the_delay_and_a_change_by_hand_outlasts_the_next_taps() {
        let mut screen = CalibrationScreen::default();
        let mut settings = Settings::default();
        tap_along(&mut screen, &mut settings, 0.18, 6);
        assert_eq!(settings.sound_delay, 0.0);
        tap_along(&mut screen, &mut settings, 0.18, 10);
        let measured = settings.sound_delay;
        assert!((175.0..=190.0).contains(&measured), "{measured}");

        screen.on_menu_input(MenuInput::Right, &mut settings);
        tap_along(&mut screen, &mut settings, 0.18, 3);
        assert_eq!(settings.sound_delay, measured + 5.0);
    }

    #[test]
    fn a_delay_beyond_the_range_of_the_setting_is_stored_as_its_limit() {
        let mut settings = Settings::default();
        tap_along(&mut CalibrationScreen::default(), &mut settings, 0.43, 16);
        assert_eq!(settings.sound_delay, 400.0);
    }
}
