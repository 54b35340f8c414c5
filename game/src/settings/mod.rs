//! The player's settings, with their defaults and ranges.

mod bindings;
mod control;
mod file;
mod graphics;
mod source;

pub(crate) use bindings::BINDING_SLOTS;
pub use bindings::Bindings;
pub use control::Control;
pub use graphics::{CameraPerspective, Quality, ThreatColors};
pub use source::{InputSource, PadButton, PadFamily};

use serde::{Deserialize, Serialize};
use std::{fmt::Display, ops::RangeInclusive};

/// The version of the settings file. Each version has added fields and changed none, so older files need no migration.
const VERSION: u32 = 4;
/// The allowed frame caps, besides 0.
const FRAME_CAP_RANGE: RangeInclusive<u32> = 10..=1000;

/// What the player has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub(super) version: u32,
    /// Multiplies how far the mouse turns the view.
    pub sensitivity: f32,
    pub volume: f32,
    /// The horizontal field of view of a 16:9 window, in degrees.
    pub field_of_view: f32,
    pub invert_look: bool,
    pub camera: CameraPerspective,
    /// Whether a death in Saga leaves boosts for the next run.
    pub keep_boosts: bool,
    /// The id of the weapon to start with, if a feat has unlocked it.
    pub weapon: Option<String>,
    /// The id of the hero to play, in a mode that offers a choice.
    pub hero: Option<String>,
    /// The ids of the conditions of Heat to play under, each as often as its rank.
    pub heat: Vec<String>,
    /// The mode that the title screen offers first: the last that was chosen or played.
    pub mode: String,
    /// The difficulty that the title screen offers first.
    pub difficulty: String,
    /// Multiplies how fast a stick turns the view.
    pub pad_sensitivity: f32,
    pub swap_sticks: bool,
    /// The strength of aim assist on a gamepad, from 0 to 1.
    pub aim_assist: f32,
    /// The strength of aim assist with the mouse, from 0 to 1.
    pub mouse_assist: f32,
    /// Whether one press starts firing and the next stops it. The next two do the same for aiming and the shield.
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
    /// The most frames a second, or 0 for no cap.
    pub frame_cap: u32,
    pub ui_scale: f32,
    /// This volume and the next two are multiplied by `volume`.
    pub music_volume: f32,
    pub effects_volume: f32,
    pub voice_volume: f32,
    /// Whether the story is told at all.
    pub story: bool,
    pub subtitles: bool,
    /// How many milliseconds later the player hears a sound than the device reports. The music is early by as much.
    pub sound_delay: f32,
    /// Whether every shot gets the beat's average bonus, whenever it is fired.
    pub auto_beat: bool,
    /// Whether hints and the cards of new enemies are shown during a run.
    pub hints: bool,
    /// The strength of camera shake, from 0 to 1.
    pub shake: f32,
    /// The strength of head bob, from 0 to 1.
    pub bob: f32,
    /// The strength of screen flashes, from 0 to 1.
    pub flash: f32,
    pub palette: ThreatColors,
    /// How many seconds of the run pass in each real second.
    pub game_speed: f32,
    /// The code of a folder in `languages/`. Without one, the game follows the system's language.
    pub language: Option<String>,
    /// Multiplies the size of all text, as far as it has room.
    pub text_scale: f32,
    /// How opaque the plates behind the text of a run are, from 0 to 1.
    pub text_backing: f32,
    /// Whether dialogue and hints stay up until the player moves them on.
    pub text_waits: bool,
    /// Whether the game fires, swings the sword and chooses the shot type for the player.
    pub simple_controls: bool,
    /// The share of a stick's travel that does nothing.
    pub dead_zone: f32,
    /// The strength of a gamepad's rumble, from 0 to 1.
    pub rumble: f32,
    /// Whose names the buttons of a gamepad get. Without it, they follow the gamepad in use.
    pub pad_prompts: Option<PadFamily>,
    pub bindings: Bindings,
}

/// A numeric setting: its name, a function that gives its field, and its allowed range.
pub(crate) type NumericSetting = (&'static str, fn(&mut Settings) -> &mut f32, RangeInclusive<f32>);

pub(crate) static NUMERIC_SETTINGS: [NumericSetting; 20] = [
    ("sensitivity", |settings| &mut settings.sensitivity, Settings::SENSITIVITY_RANGE),
    ("volume", |settings| &mut settings.volume, Settings::VOLUME_RANGE),
    ("field_of_view", |settings| &mut settings.field_of_view, Settings::FIELD_OF_VIEW_RANGE),
    ("pad_sensitivity", |settings| &mut settings.pad_sensitivity, 0.2..=3.0),
    ("aim_assist", |settings| &mut settings.aim_assist, 0.0..=1.0),
    ("mouse_assist", |settings| &mut settings.mouse_assist, 0.0..=1.0),
    ("render_scale", |settings| &mut settings.render_scale, 0.3..=1.0),
    ("ui_scale", |settings| &mut settings.ui_scale, 0.6..=1.25),
    ("music_volume", |settings| &mut settings.music_volume, Settings::VOLUME_RANGE),
    ("effects_volume", |settings| &mut settings.effects_volume, Settings::VOLUME_RANGE),
    ("voice_volume", |settings| &mut settings.voice_volume, Settings::VOLUME_RANGE),
    ("sound_delay", |settings| &mut settings.sound_delay, Settings::SOUND_DELAY_RANGE),
    ("shake", |settings| &mut settings.shake, 0.0..=1.0),
    ("bob", |settings| &mut settings.bob, 0.0..=1.0),
    ("flash", |settings| &mut settings.flash, 0.0..=1.0),
    ("game_speed", |settings| &mut settings.game_speed, 0.5..=1.0),
    ("text_scale", |settings| &mut settings.text_scale, 1.0..=2.0),
    ("text_backing", |settings| &mut settings.text_backing, 0.3..=1.0),
    ("dead_zone", |settings| &mut settings.dead_zone, 0.02..=0.5),
    ("rumble", |settings| &mut settings.rumble, 0.0..=1.0),
];

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: VERSION,
            sensitivity: 1.0,
            volume: 0.8,
            field_of_view: 100.0,
            invert_look: false,
            camera: CameraPerspective::First,
            keep_boosts: true,
            weapon: None,
            hero: None,
            heat: Vec::new(),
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
            sound_delay: 0.0,
            auto_beat: false,
            hints: true,
            shake: 1.0,
            bob: 1.0,
            flash: 1.0,
            palette: ThreatColors::default(),
            game_speed: 1.0,
            language: None,
            text_scale: 1.0,
            text_backing: 0.9,
            text_waits: false,
            simple_controls: false,
            dead_zone: 0.12,
            rumble: 0.6,
            pad_prompts: None,
            bindings: Bindings::default(),
        }
    }
}

impl Settings {
    pub const SENSITIVITY_RANGE: RangeInclusive<f32> = 0.1..=10.0;
    pub const VOLUME_RANGE: RangeInclusive<f32> = 0.0..=1.0;
    pub const FIELD_OF_VIEW_RANGE: RangeInclusive<f32> = 80.0..=120.0;
    /// The allowed width or height of the window, in pixels.
    pub const WINDOW_SIZE_RANGE: RangeInclusive<u32> = 64..=8192;
    /// In milliseconds. It may be negative, since a slow display or an eager hand makes the sound seem early.
    pub const SOUND_DELAY_RANGE: RangeInclusive<f32> = -100.0..=400.0;
    pub(crate) const SOUND_DELAY_STEP: f32 = 5.0;

    /// Sets the sound delay to the allowed step that is nearest to `milliseconds`.
    pub(crate) fn set_sound_delay(&mut self, milliseconds: f32) {
        let nearest = (milliseconds / Self::SOUND_DELAY_STEP).round() * Self::SOUND_DELAY_STEP;
        self.sound_delay = nearest.clamp(*Self::SOUND_DELAY_RANGE.start(), *Self::SOUND_DELAY_RANGE.end());
    }

    /// Whether every shot gets the beat's average bonus. Simple controls fire with no regard to the beat.
    pub(crate) fn ignores_beat(&self) -> bool {
        self.auto_beat || self.simple_controls
    }

    /// Whether a press switches the control on or off, so that it need not be held.
    pub(crate) fn is_toggle(&self, control: Control) -> bool {
        match control {
            Control::Fire => self.toggle_fire,
            Control::Aim => self.toggle_aim,
            Control::Shield => self.toggle_shield,
            _ => false,
        }
    }

    /// Fails if a value is outside its range, or a binding is not allowed.
    fn validate(mut self) -> Result<(), String> {
        for (_, field, range) in &NUMERIC_SETTINGS {
            check_range(*field(&mut self), range)?;
        }
        if self.frame_cap > 0 {
            check_range(self.frame_cap, &FRAME_CAP_RANGE)?;
        }
        self.bindings.check_reserved()?;
        let (width, height) = self.window_size;
        check_range(width, &Self::WINDOW_SIZE_RANGE)?;
        check_range(height, &Self::WINDOW_SIZE_RANGE)
    }
}

fn check_range<T: PartialOrd + Display>(value: T, range: &RangeInclusive<T>) -> Result<(), String> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(format!("{value} is outside the allowed {} to {}", range.start(), range.end()))
}
