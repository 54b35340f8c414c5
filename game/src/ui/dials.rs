//! The pages of the settings, and what each of their rows changes.

use crate::settings::{Camera, Control, Hues, NUMBERS, Number, Quality, Settings};
use strum::VariantArray;

pub(super) const PAGES: [&str; 5] = ["Controls", "Keys", "Picture", "Sound", "Comfort"];
const FRAME_CAPS: [u32; 8] = [30, 60, 90, 120, 144, 165, 240, 0];

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub title: &'static str,
    /// Shown while it has the focus.
    pub about: &'static str,
    pub dial: Dial,
}

#[derive(Clone, Copy)]
pub(super) enum Dial {
    /// With its step, and how it is written.
    Slider(&'static Number, f32, fn(f32) -> String),
    /// With the words for off and on.
    Switch(fn(&mut Settings) -> &mut bool, [&'static str; 2]),
    /// Turns by some steps, and says what it stands at.
    Choice(fn(&mut Settings, isize) -> String),
    Keys(Control),
    /// Puts its page back as it was at first.
    Reset,
}

pub(super) fn rows(page: usize) -> Vec<Row> {
    let percent = |share: f32| format!("{:.0}%", share * 100.0);
    let times = |factor: f32| format!("\u{d7}{factor:.1}");
    let slider = |name: &str, step, show| {
        Dial::Slider(NUMBERS.iter().find(|number| number.0 == name).expect("it is in NUMBERS"), step, show)
    };
    let (on, held) = (["Off", "On"], ["Hold", "Toggle"]);
    let rows = match page {
        0 => vec![
            ("Mouse sensitivity", "How far the mouse turns the view.", slider("sensitivity", 0.1, times)),
            (
                "Stick sensitivity",
                "How fast a gamepad turns the view.",
                slider("pad_sensitivity", 0.1, times),
            ),
            ("Invert look", "Pushing forward looks down.", Dial::Switch(|it| &mut it.invert_look, on)),
            (
                "Swap sticks",
                "The right stick runs, and the left one looks.",
                Dial::Switch(|it| &mut it.swap_sticks, on),
            ),
            (
                "Aim assist: gamepad",
                "Slows the view over an enemy, and draws it there.",
                slider("aim_assist", 0.1, percent),
            ),
            (
                "Aim assist: mouse",
                "Slows the view over an enemy, and draws it there.",
                slider("mouse_assist", 0.1, percent),
            ),
            (
                "Fire",
                "Hold the key, or press it to begin and again to end.",
                Dial::Switch(|it| &mut it.toggle_fire, held),
            ),
            (
                "Aim",
                "Hold the key, or press it to begin and again to end.",
                Dial::Switch(|it| &mut it.toggle_aim, held),
            ),
            (
                "Shield",
                "Hold the key, or press it to begin and again to end.",
                Dial::Switch(|it| &mut it.toggle_shield, held),
            ),
        ],
        1 => Control::VARIANTS
            .iter()
            .map(|&it| {
                (
                    it.title(),
                    "Two for keys or the mouse, then two for a gamepad. A right click clears one.",
                    Dial::Keys(it),
                )
            })
            .collect(),
        2 => vec![
            (
                "Window",
                "Full screen keeps the desktop's resolution.",
                Dial::Switch(|it| &mut it.fullscreen, ["Window", "Full screen"]),
            ),
            (
                "Quality",
                "Low has no shadows, glow or lamps, and suits integrated graphics.",
                Dial::Choice(|it, by| format!("{:?}", turn(&mut it.quality, Quality::VARIANTS, by))),
            ),
            (
                "Render scale",
                "Draws the world with fewer pixels. Text stays sharp.",
                slider("render_scale", 0.05, percent),
            ),
            (
                "Vsync",
                "Stops the picture from tearing, and adds a little lag.",
                Dial::Switch(|it| &mut it.vsync, on),
            ),
            ("Frame cap", "Frames a second. The game plays the same at any rate.", Dial::Choice(frame_cap)),
            (
                "Field of view",
                "Across a 16:9 window. A wider one sees more.",
                slider("field_of_view", 5.0, |degrees| format!("{degrees:.0}\u{b0}")),
            ),
            (
                "Camera",
                "Through the eyes, or over the shoulder.",
                Dial::Choice(|it, by| {
                    format!("{:?} person", turn(&mut it.camera, &[Camera::First, Camera::Third], by))
                }),
            ),
            (
                "Interface scale",
                "The size of the HUD and the subtitles. Menus grow only as far as they fit.",
                slider("ui_scale", 0.05, percent),
            ),
        ],
        3 => vec![
            ("Volume", "Music, effects and voices together.", slider("volume", 0.05, percent)),
            (
                "Music",
                "The beat of a fight is still heard without it.",
                slider("music_volume", 0.05, percent),
            ),
            ("Effects", "Shots, warnings, steps and wind.", slider("effects_volume", 0.05, percent)),
            ("Voices", "They are synthetic.", slider("voice_volume", 0.05, percent)),
            (
                "Subtitles",
                "A line that cannot be heard is always written out.",
                Dial::Switch(|it| &mut it.subtitles, on),
            ),
            ("Story", "Without it, nobody speaks and no boss waits.", Dial::Switch(|it| &mut it.story, on)),
        ],
        _ => vec![
            (
                "Colours of danger",
                "For colour blindness. A bullet's shape always says how it moves.",
                Dial::Choice(|it, by| turn(&mut it.palette, Hues::VARIANTS, by).title().to_owned()),
            ),
            (
                "Game speed",
                "Slows everything, the beat too. Runs and feats still count.",
                slider("game_speed", 0.05, percent),
            ),
            (
                "Shake",
                "The roll of a hit or a quake, the dip of a landing, and the kick of a dash.",
                slider("shake", 0.1, percent),
            ),
            ("Bob", "The sway of the weapon as you run.", slider("bob", 0.1, percent)),
            (
                "Flashes",
                "Of muzzles, hits and blasts, and the red of a wound.",
                slider("flash", 0.1, percent),
            ),
        ],
    };
    let reset = ("Reset this page", "Puts all of it back as it was at first.", Dial::Reset);
    rows.into_iter().chain([reset]).map(|(title, about, dial)| Row { title, about, dial }).collect()
}

impl Dial {
    /// Turns it by some steps, or by none, and says what it stands at.
    pub fn turn(self, settings: &mut Settings, by: isize) -> String {
        match self {
            Self::Slider((_, field, range), step, show) => {
                let value = field(settings);
                if by != 0 {
                    *value = (((*value / step).round() + by as f32) / step.recip())
                        .clamp(*range.start(), *range.end());
                }
                show(*value)
            }
            Self::Switch(field, words) => {
                words[usize::from(turn(field(settings), &[false, true], by))].to_owned()
            }
            Self::Choice(choice) => choice(settings, by),
            Self::Keys(_) | Self::Reset => String::new(),
        }
    }

    /// How far along its range a slider is.
    pub fn share(self, settings: &mut Settings) -> Option<f32> {
        let Self::Slider((_, field, range), ..) = self else { return None };
        Some((*field(settings) - range.start()) / (range.end() - range.start()))
    }

    pub fn slide_to(self, settings: &mut Settings, share: f32) {
        if let Self::Slider((_, field, range), step, _) = self {
            let wanted = range.start() + share * (range.end() - range.start());
            *field(settings) = ((wanted / step).round() / step.recip()).clamp(*range.start(), *range.end());
        }
    }

    pub fn reset(self, settings: &mut Settings) {
        let mut first = Settings::default();
        match self {
            Self::Slider((_, field, _), ..) => *field(settings) = *field(&mut first),
            Self::Keys(_) => settings.bindings = first.bindings,
            _ => {
                let wanted = self.turn(&mut first, 0);
                while self.turn(settings, 1) != wanted {}
            }
        }
    }
}

fn frame_cap(settings: &mut Settings, by: isize) -> String {
    match turn(&mut settings.frame_cap, &FRAME_CAPS, by) {
        0 => "None".to_owned(),
        cap => cap.to_string(),
    }
}

/// Goes round the options. A value that is none of them stays until it is turned.
fn turn<T: Copy + PartialEq>(value: &mut T, options: &[T], by: isize) -> T {
    let at = options.iter().position(|option| option == value).unwrap_or(0) as isize;
    if by != 0 {
        *value = options[(at + by).rem_euclid(options.len() as isize) as usize];
    }
    *value
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_dial_changes_what_is_stored_stays_in_range_and_resets() {
        for Row { title, dial, .. } in
            (0..PAGES.len()).flat_map(rows).filter(|row| !matches!(row.dial, Dial::Keys(_) | Dial::Reset))
        {
            let (mut settings, mut seen) = (Settings::default(), Vec::new());
            for by in [-1, 1].into_iter().flat_map(|by| [by; 101]) {
                dial.turn(&mut settings, by);
                let text = ron::to_string(&settings).unwrap();
                assert_eq!(
                    Settings::from_bytes(text.as_bytes()).ok(),
                    Some((settings.clone(), vec![])),
                    "{title}"
                );
                seen.push(text);
            }
            assert!(seen.iter().any(|text| *text != seen[0]), "{title}");
            dial.reset(&mut settings);
            assert_eq!(settings, Settings::default(), "{title}");
        }
    }
}
