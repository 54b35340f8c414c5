//! The pages of the settings screen, and the rows on each.

use super::{
    calibration_screen::format_delay,
    setting_kind::{SettingKind, cycle},
};
use crate::settings::{CameraPerspective, Control, NUMERIC_SETTINGS, Quality, Settings, ThreatColors};
use strum::VariantArray;

pub(super) const PAGE_TITLES: [&str; 5] = ["Controls", "Keys", "Picture", "Sound", "Comfort"];
/// 0 stands for no cap.
const FRAME_CAPS: [u32; 8] = [30, 60, 90, 120, 144, 165, 240, 0];
const OFF_ON: [&str; 2] = ["Off", "On"];
const HOLD_TOGGLE: [&str; 2] = ["Hold", "Toggle"];

#[derive(Clone, Copy)]
pub(super) struct SettingsRow {
    pub title: &'static str,
    /// The text that is shown while the row has the focus.
    pub description: &'static str,
    pub kind: SettingKind,
}

/// `page` is an index into [`PAGE_TITLES`].
pub(super) fn page_rows(page: usize) -> Vec<SettingsRow> {
    let mut rows = match page {
        0 => control_rows(),
        1 => binding_rows(),
        2 => graphics_rows(),
        3 => sound_rows(),
        _ => accessibility_rows(),
    };
    rows.push(row("Reset this page", "Puts all of it back as it was at first.", SettingKind::ResetPage));
    rows
}

fn control_rows() -> Vec<SettingsRow> {
    let about_aim_assist = "Slows your aim over an enemy, and pulls it towards them.";
    let about_holding = "Hold the key, or press it to begin and again to end.";
    vec![
        row("Mouse sensitivity", "How far the mouse turns the view.", slider("sensitivity", 0.1, as_factor)),
        row(
            "Stick sensitivity",
            "How fast a gamepad turns the view.",
            slider("pad_sensitivity", 0.1, as_factor),
        ),
        row(
            "Invert look",
            "Pushing forward looks down.",
            toggle(|settings| &mut settings.invert_look, OFF_ON),
        ),
        row(
            "Swap sticks",
            "The right stick runs, and the left one looks.",
            toggle(|settings| &mut settings.swap_sticks, OFF_ON),
        ),
        row("Aim assist: gamepad", about_aim_assist, slider("aim_assist", 0.1, as_percent)),
        row("Aim assist: mouse", about_aim_assist, slider("mouse_assist", 0.1, as_percent)),
        row("Fire", about_holding, toggle(|settings| &mut settings.toggle_fire, HOLD_TOGGLE)),
        row("Aim", about_holding, toggle(|settings| &mut settings.toggle_aim, HOLD_TOGGLE)),
        row("Shield", about_holding, toggle(|settings| &mut settings.toggle_shield, HOLD_TOGGLE)),
    ]
}

fn binding_rows() -> Vec<SettingsRow> {
    let description = "Two for keys or the mouse, then two for a gamepad. A right click clears one.";
    Control::VARIANTS
        .iter()
        .map(|&control| row(control.label(), description, SettingKind::Binding(control)))
        .collect()
}

fn graphics_rows() -> Vec<SettingsRow> {
    vec![
        row(
            "Window",
            "Full screen keeps the desktop's resolution.",
            toggle(|settings| &mut settings.fullscreen, ["Window", "Full screen"]),
        ),
        row(
            "Quality",
            "Low has no shadows, glow or lamps, and suits integrated graphics.",
            SettingKind::Choice(cycle_quality),
        ),
        row(
            "Render scale",
            "Draws the world with fewer pixels. Text stays sharp.",
            slider("render_scale", 0.05, as_percent),
        ),
        row(
            "Vsync",
            "Stops the picture from tearing, and adds a little lag.",
            toggle(|settings| &mut settings.vsync, OFF_ON),
        ),
        row(
            "Frame cap",
            "Frames a second. The game plays the same at any rate.",
            SettingKind::Choice(cycle_frame_cap),
        ),
        row(
            "Field of view",
            "Across a 16:9 window. A wider one sees more.",
            slider("field_of_view", 5.0, as_degrees),
        ),
        row("Camera", "Through the eyes, or over the shoulder.", SettingKind::Choice(cycle_camera)),
        row(
            "Interface scale",
            "The size of the HUD and the subtitles. Menus grow only as far as they fit.",
            slider("ui_scale", 0.05, as_percent),
        ),
    ]
}

fn sound_rows() -> Vec<SettingsRow> {
    vec![
        row("Volume", "Music, effects and voices together.", slider("volume", 0.05, as_percent)),
        row(
            "Music",
            "The beat of a fight is still heard without it.",
            slider("music_volume", 0.05, as_percent),
        ),
        row("Effects", "Shots, warnings, steps and wind.", slider("effects_volume", 0.05, as_percent)),
        row("Voices", "They are synthetic.", slider("voice_volume", 0.05, as_percent)),
        row(
            "Subtitles",
            "A line that cannot be heard is always written out.",
            toggle(|settings| &mut settings.subtitles, OFF_ON),
        ),
        row(
            "Story",
            "Turn it off to skip all dialogue, before bosses too.",
            toggle(|settings| &mut settings.story, OFF_ON),
        ),
        row(
            "Sound delay",
            "How late you hear the game. The music is played that much earlier.",
            slider("sound_delay", Settings::SOUND_DELAY_STEP, format_delay),
        ),
        row(
            "Measure the sound delay\u{2026}",
            "Tap along to a click, and the game works the delay out.",
            SettingKind::Calibrate,
        ),
        row(
            "Flow without timing",
            "Every shot gets the beat's average bonus, and there is no chain to keep.",
            toggle(|settings| &mut settings.auto_beat, OFF_ON),
        ),
    ]
}

fn accessibility_rows() -> Vec<SettingsRow> {
    vec![
        row(
            "Colours of danger",
            "For colour blindness. A bullet's shape always says what it is.",
            SettingKind::Choice(cycle_palette),
        ),
        row(
            "Game speed",
            "Slows everything, the beat too. Runs and feats still count.",
            slider("game_speed", 0.05, as_percent),
        ),
        row(
            "Shake",
            "The roll of a hit or a quake, the dip of a landing, and the kick of a dash.",
            slider("shake", 0.1, as_percent),
        ),
        row("Bob", "The sway of the weapon as you run.", slider("bob", 0.1, as_percent)),
        row(
            "Flashes",
            "How bright muzzle, hit, explosion and damage flashes are.",
            slider("flash", 0.1, as_percent),
        ),
        row(
            "Hints",
            "Short lessons during a run, and a card for each new kind of enemy.",
            toggle(|settings| &mut settings.hints, OFF_ON),
        ),
    ]
}

fn row(title: &'static str, description: &'static str, kind: SettingKind) -> SettingsRow {
    SettingsRow { title, description, kind }
}

/// `field_name` must be listed in [`NUMERIC_SETTINGS`], which gives the slider its range.
fn slider(field_name: &str, step: f32, format: fn(f32) -> String) -> SettingKind {
    let number = NUMERIC_SETTINGS
        .iter()
        .find(|(name, ..)| *name == field_name)
        .expect("the setting is listed in NUMERIC_SETTINGS");
    SettingKind::Slider { number, step, format }
}

fn toggle(field: fn(&mut Settings) -> &mut bool, labels: [&'static str; 2]) -> SettingKind {
    SettingKind::Toggle { field, labels }
}

fn as_percent(fraction: f32) -> String {
    format!("{:.0}%", fraction * 100.0)
}

fn as_factor(factor: f32) -> String {
    format!("\u{d7}{factor:.1}")
}

fn as_degrees(degrees: f32) -> String {
    format!("{degrees:.0}\u{b0}")
}

fn cycle_quality(settings: &mut Settings, steps: isize) -> String {
    format!("{:?}", cycle(&mut settings.quality, Quality::VARIANTS, steps))
}

fn cycle_frame_cap(settings: &mut Settings, steps: isize) -> String {
    match cycle(&mut settings.frame_cap, &FRAME_CAPS, steps) {
        0 => "None".to_owned(),
        cap => cap.to_string(),
    }
}

fn cycle_camera(settings: &mut Settings, steps: isize) -> String {
    format!(
        "{:?} person",
        cycle(&mut settings.camera, &[CameraPerspective::First, CameraPerspective::Third], steps)
    )
}

fn cycle_palette(settings: &mut Settings, steps: isize) -> String {
    cycle(&mut settings.palette, ThreatColors::VARIANTS, steps).title().to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_row_changes_what_is_stored_stays_in_range_and_resets() {
        for SettingsRow { title, kind, .. } in (0..PAGE_TITLES.len()).flat_map(page_rows) {
            if kind.is_button() || matches!(kind, SettingKind::Binding(_)) {
                continue;
            }
            let mut settings = Settings::default();
            let mut stored_texts = Vec::new();
            for steps in [-1, 1].into_iter().flat_map(|steps| [steps; 101]) {
                kind.adjust(&mut settings, steps);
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
