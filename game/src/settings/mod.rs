//! The player's settings, with their defaults and ranges.

mod bindings;
mod file;
mod graphics;

pub use bindings::{Bindings, Control, PadButton, Source};
pub(crate) use bindings::{Clash, SLOTS};
pub use graphics::{Camera, Hues, Quality};

use serde::{Deserialize, Serialize};
use std::{fmt::Display, ops::RangeInclusive};

/// Each version has added fields, and changed none.
pub(super) const VERSION: u32 = 4;
const FRAME_CAP: RangeInclusive<u32> = 10..=1000;

/// What the player has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub(super) version: u32,
    /// Multiplies how far the mouse turns the view.
    pub sensitivity: f32,
    pub volume: f32,
    /// Degrees across a 16:9 window.
    pub field_of_view: f32,
    pub invert_look: bool,
    pub camera: Camera,
    /// Whether a death in Saga leaves boosts for the next run.
    pub keep_boosts: bool,
    /// The stem of the weapon to start with, if a feat has unlocked it.
    pub weapon: Option<String>,
    /// Those that the title screen offers first: the last that were chosen or played.
    pub mode: String,
    pub difficulty: String,
    /// Multiplies how fast a stick turns the view.
    pub pad_sensitivity: f32,
    pub swap_sticks: bool,
    /// Aim assist on a gamepad, and with the mouse, from 0 to 1.
    pub aim_assist: f32,
    pub mouse_assist: f32,
    /// Whether one press begins it and the next ends it.
    pub toggle_fire: bool,
    pub toggle_aim: bool,
    pub toggle_shield: bool,
    pub fullscreen: bool,
    /// The window's width and height while it is neither maximised nor full screen, before the display's scaling.
    pub window_size: (u32, u32),
    pub maximized: bool,
    /// Whether frames wait for the display.
    pub vsync: bool,
    pub quality: Quality,
    /// The share of the window's width and height that the world is drawn at.
    pub render_scale: f32,
    /// Frames a second at most; 0 for no cap.
    pub frame_cap: u32,
    pub ui_scale: f32,
    /// Shares of `volume`.
    pub music_volume: f32,
    pub effects_volume: f32,
    pub voice_volume: f32,
    /// Whether the story is told at all, and whether it is written out.
    pub story: bool,
    pub subtitles: bool,
    /// Strengths, from 0 to 1.
    pub shake: f32,
    pub bob: f32,
    pub flash: f32,
    pub palette: Hues,
    /// Seconds of the run for each real one.
    pub game_speed: f32,
    pub bindings: Bindings,
}

/// A setting that is a number: its name, the field, and its range.
pub(crate) type Number = (&'static str, fn(&mut Settings) -> &mut f32, RangeInclusive<f32>);

pub(crate) static NUMBERS: [Number; 15] = [
    ("sensitivity", |it| &mut it.sensitivity, Settings::SENSITIVITY),
    ("volume", |it| &mut it.volume, Settings::VOLUME),
    ("field_of_view", |it| &mut it.field_of_view, Settings::FIELD_OF_VIEW),
    ("pad_sensitivity", |it| &mut it.pad_sensitivity, 0.2..=3.0),
    ("aim_assist", |it| &mut it.aim_assist, 0.0..=1.0),
    ("mouse_assist", |it| &mut it.mouse_assist, 0.0..=1.0),
    ("render_scale", |it| &mut it.render_scale, 0.3..=1.0),
    ("ui_scale", |it| &mut it.ui_scale, 0.6..=1.25),
    ("music_volume", |it| &mut it.music_volume, Settings::VOLUME),
    ("effects_volume", |it| &mut it.effects_volume, Settings::VOLUME),
    ("voice_volume", |it| &mut it.voice_volume, Settings::VOLUME),
    ("shake", |it| &mut it.shake, 0.0..=1.0),
    ("bob", |it| &mut it.bob, 0.0..=1.0),
    ("flash", |it| &mut it.flash, 0.0..=1.0),
    ("game_speed", |it| &mut it.game_speed, 0.5..=1.0),
];

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            sensitivity: 1.0,
            volume: 0.8,
            field_of_view: 100.0,
            invert_look: false,
            camera: Camera::First,
            keep_boosts: true,
            weapon: None,
            mode: "saga".to_owned(),
            difficulty: "normal".to_owned(),
            pad_sensitivity: 1.0,
            swap_sticks: false,
            aim_assist: 0.5,
            mouse_assist: 0.0,
            toggle_fire: false,
            toggle_aim: false,
            toggle_shield: false,
            fullscreen: false,
            window_size: (1280, 720),
            maximized: false,
            vsync: true,
            quality: Quality::default(),
            render_scale: 1.0,
            frame_cap: 0,
            ui_scale: 1.0,
            music_volume: 0.8,
            effects_volume: 1.0,
            voice_volume: 1.0,
            story: true,
            subtitles: true,
            shake: 1.0,
            bob: 1.0,
            flash: 1.0,
            palette: Hues::default(),
            game_speed: 1.0,
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    pub const SENSITIVITY: RangeInclusive<f32> = 0.1..=10.0;
    pub const VOLUME: RangeInclusive<f32> = 0.0..=1.0;
    pub const FIELD_OF_VIEW: RangeInclusive<f32> = 80.0..=120.0;
    /// Of a window's width or height, in pixels.
    pub const WINDOW_SIDE: RangeInclusive<u32> = 64..=8192;

    pub(crate) fn toggles(&self, control: Control) -> bool {
        match control {
            Control::Fire => self.toggle_fire,
            Control::Aim => self.toggle_aim,
            Control::Shield => self.toggle_shield,
            _ => false,
        }
    }

    /// Fails if a value is outside its range, or a binding is not allowed.
    pub(super) fn check_ranges(mut self) -> Result<(), String> {
        for (_, field, range) in &NUMBERS {
            check_range(*field(&mut self), range)?;
        }
        if self.frame_cap > 0 {
            check_range(self.frame_cap, &FRAME_CAP)?;
        }
        self.bindings.check()?;
        let sides = <[u32; 2]>::from(self.window_size);
        sides.into_iter().try_for_each(|side| check_range(side, &Self::WINDOW_SIDE))
    }
}

fn check_range<T: PartialOrd + Display>(value: T, range: &RangeInclusive<T>) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{value} is outside the allowed {} to {}", range.start(), range.end()))
}
