//! The pages of the settings screen, and the rows on each.

use super::{
    calibration_screen::format_delay,
    setting_kind::{SettingKind, cycle},
};
use crate::settings::{
    CameraPerspective, Control, NUMERIC_SETTINGS, PadFamily, Quality, Settings, ThreatColors,
};
use ashroot_language::{Decimal, Language, tr};
use strum::VariantArray;

/// The ids of the pages' titles.
pub(super) const PAGES: [&str; 7] =
    ["page-controls", "page-keys", "page-picture", "page-sound", "page-comfort", "page-text", "page-access"];
/// The page that shows a sample of each bullet color.
pub(super) const COMFORT_PAGE: usize = 4;
/// 0 stands for no cap.
const FRAME_CAPS: [u32; 8] = [30, 60, 90, 120, 144, 165, 240, 0];
const OFF_ON: [&str; 2] = ["off", "on"];
const HOLD_TOGGLE: [&str; 2] = ["value-hold", "value-toggle"];
/// The last page lists what the game does for accessibility.
const FEATURES: [&str; 12] = [
    "feature-remapping",
    "feature-one-device",
    "feature-simple",
    "feature-difficulty",
    "feature-start",
    "feature-text",
    "feature-colour",
    "feature-flashing",
    "feature-view",
    "feature-hearing",
    "feature-saved",
    "feature-feedback",
];

#[derive(Clone, Copy)]
pub(super) struct SettingsRow {
    /// The id of the row's message. Its attribute `about` is shown while the row has the focus.
    id: &'static str,
    pub kind: SettingKind,
}

impl SettingsRow {
    pub fn title(self, language: &Language) -> String {
        match self.kind {
            SettingKind::Binding(control) => control.label(language),
            _ => tr!(language, self.id),
        }
    }

    pub fn description(self, language: &Language) -> String {
        tr!(language, format!("{}.about", self.id))
    }
}

/// `page` is an index into [`PAGES`].
pub(super) fn page_rows(page: usize) -> Vec<SettingsRow> {
    let mut rows = match page {
        0 => control_rows(),
        1 => Vec::from_iter(
            Control::VARIANTS.iter().map(|&control| row("setting-binding", SettingKind::Binding(control))),
        ),
        2 => graphics_rows(),
        3 => sound_rows(),
        COMFORT_PAGE => comfort_rows(),
        5 => text_rows(),
        _ => return FEATURES.map(|id| row(id, SettingKind::Note)).into(),
    };
    rows.push(row("setting-reset", SettingKind::ResetPage));
    rows
}

fn control_rows() -> Vec<SettingsRow> {
    vec![
        row("setting-sensitivity", slider("sensitivity", 0.1, as_factor)),
        row("setting-pad-sensitivity", slider("pad_sensitivity", 0.1, as_factor)),
        row("setting-invert-look", toggle(|settings| &mut settings.invert_look, OFF_ON)),
        row("setting-swap-sticks", toggle(|settings| &mut settings.swap_sticks, OFF_ON)),
        row("setting-aim-assist", slider("aim_assist", 0.1, as_percent)),
        row("setting-mouse-assist", slider("mouse_assist", 0.1, as_percent)),
        row("setting-toggle-fire", toggle(|settings| &mut settings.toggle_fire, HOLD_TOGGLE)),
        row("setting-toggle-aim", toggle(|settings| &mut settings.toggle_aim, HOLD_TOGGLE)),
        row("setting-toggle-shield", toggle(|settings| &mut settings.toggle_shield, HOLD_TOGGLE)),
        row("setting-simple-controls", toggle(|settings| &mut settings.simple_controls, OFF_ON)),
        row("setting-dead-zone", slider("dead_zone", 0.02, as_percent)),
        row("setting-rumble", slider("rumble", 0.1, as_percent)),
        row("setting-pad-prompts", SettingKind::Choice(cycle_pad_prompts)),
    ]
}

fn graphics_rows() -> Vec<SettingsRow> {
    vec![
        row(
            "setting-window",
            toggle(|settings| &mut settings.fullscreen, ["value-window", "value-full-screen"]),
        ),
        row("setting-quality", SettingKind::Choice(cycle_quality)),
        row("setting-render-scale", slider("render_scale", 0.05, as_percent)),
        row("setting-vsync", toggle(|settings| &mut settings.vsync, OFF_ON)),
        row("setting-frame-cap", SettingKind::Choice(cycle_frame_cap)),
        row("setting-field-of-view", slider("field_of_view", 5.0, as_degrees)),
        row("setting-camera", SettingKind::Choice(cycle_camera)),
        row("setting-ui-scale", slider("ui_scale", 0.05, as_percent)),
    ]
}

fn sound_rows() -> Vec<SettingsRow> {
    vec![
        row("setting-volume", slider("volume", 0.05, as_percent)),
        row("setting-music", slider("music_volume", 0.05, as_percent)),
        row("setting-effects", slider("effects_volume", 0.05, as_percent)),
        row("setting-voices", slider("voice_volume", 0.05, as_percent)),
        row("setting-subtitles", toggle(|settings| &mut settings.subtitles, OFF_ON)),
        row("setting-story", toggle(|settings| &mut settings.story, OFF_ON)),
        row("setting-sound-delay", slider("sound_delay", Settings::SOUND_DELAY_STEP, format_delay)),
        row("setting-calibrate", SettingKind::Calibrate),
        row("setting-auto-beat", toggle(|settings| &mut settings.auto_beat, OFF_ON)),
    ]
}

fn comfort_rows() -> Vec<SettingsRow> {
    vec![
        row("setting-palette", SettingKind::Choice(cycle_palette)),
        row("setting-game-speed", slider("game_speed", 0.05, as_percent)),
        row("setting-shake", slider("shake", 0.1, as_percent)),
        row("setting-bob", slider("bob", 0.1, as_percent)),
        row("setting-flash", slider("flash", 0.1, as_percent)),
        row("setting-hints", toggle(|settings| &mut settings.hints, OFF_ON)),
    ]
}

fn text_rows() -> Vec<SettingsRow> {
    vec![
        row("setting-language", SettingKind::Language),
        row("setting-text-scale", slider("text_scale", 0.1, as_percent)),
        row("setting-text-backing", slider("text_backing", 0.05, as_percent)),
        row("setting-text-waits", toggle(|settings| &mut settings.text_waits, OFF_ON)),
    ]
}

fn row(id: &'static str, kind: SettingKind) -> SettingsRow {
    SettingsRow { id, kind }
}

/// `field_name` must be listed in [`NUMERIC_SETTINGS`], which gives the slider its range.
fn slider(field_name: &str, step: f32, format: fn(f32, &Language) -> String) -> SettingKind {
    let number = NUMERIC_SETTINGS
        .iter()
        .find(|(name, ..)| *name == field_name)
        .expect("the setting is listed in NUMERIC_SETTINGS");
    SettingKind::Slider { number, step, format }
}

fn toggle(field: fn(&mut Settings) -> &mut bool, labels: [&'static str; 2]) -> SettingKind {
    SettingKind::Toggle { field, labels }
}

fn as_percent(fraction: f32, language: &Language) -> String {
    tr!(language, "unit.percent", number = Decimal(fraction * 100.0, 0))
}

fn as_factor(factor: f32, language: &Language) -> String {
    tr!(language, "factor", number = Decimal(factor, 1))
}

fn as_degrees(degrees: f32, language: &Language) -> String {
    tr!(language, "unit.degrees", number = Decimal(degrees, 0))
}

fn cycle_quality(settings: &mut Settings, steps: isize, language: &Language) -> String {
    tr!(language, format!("quality-{:?}", cycle(&mut settings.quality, Quality::VARIANTS, steps)))
}

fn cycle_frame_cap(settings: &mut Settings, steps: isize, language: &Language) -> String {
    match cycle(&mut settings.frame_cap, &FRAME_CAPS, steps) {
        0 => tr!(language, "value-no-cap"),
        cap => cap.to_string(),
    }
}

fn cycle_camera(settings: &mut Settings, steps: isize, language: &Language) -> String {
    let options = [CameraPerspective::First, CameraPerspective::Third];
    tr!(language, format!("camera-{:?}", cycle(&mut settings.camera, &options, steps)))
}

fn cycle_palette(settings: &mut Settings, steps: isize, language: &Language) -> String {
    tr!(language, format!("palette-{:?}", cycle(&mut settings.palette, ThreatColors::VARIANTS, steps)))
}

fn cycle_pad_prompts(settings: &mut Settings, steps: isize, language: &Language) -> String {
    let options = [None, Some(PadFamily::Xbox), Some(PadFamily::PlayStation), Some(PadFamily::Switch)];
    match cycle(&mut settings.pad_prompts, &options, steps) {
        Some(family) => format!("{family:?}"),
        None => tr!(language, "value-automatic"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_changes_what_is_stored_stays_in_range_and_resets() {
        for SettingsRow { id: title, kind } in (0..PAGES.len()).flat_map(page_rows) {
            if kind.is_button() || matches!(kind, SettingKind::Binding(_) | SettingKind::Language) {
                continue;
            }
            let mut settings = Settings::default();
            let mut stored_texts = Vec::new();
            for steps in [-1, 1].into_iter().flat_map(|steps| [steps; 101]) {
                kind.adjust(&mut settings, steps, Language::english());
                let text = ron::to_string(&settings).unwrap();
                assert_eq!(
                    Settings::from_bytes(text.as_bytes()).ok(),
                    Some((settings.clone(), vec![])),
                    "{title}"
                );
                stored_texts.push(text);
            }
            assert!(stored_texts.iter().any(|text| *text != stored_texts[0]), "{title}");
            kind.reset(&mut settings);
            assert_eq!(settings, Settings::default(), "{title}");
        }
    }
}
