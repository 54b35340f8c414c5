//! The player's settings. They are text, so that they can be changed by hand.

use crate::{
    Camera, Hues, Quality,
    input::{Bindings, Control},
};
use ashroot_keep::{
    Cause, Home,
    disk::{self, Lock},
};
use ashroot_sim::content::{Fault, decode, parse};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Version 1 ends at `camera`, and version 2 at `weapon`.
const VERSION: u32 = 3;

/// What the player has chosen.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    version: u32,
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
    pub quality: Quality,
    /// The share of the window's width and height that the world is drawn at.
    pub render_scale: f32,
    /// Frames a second at most; 0 for as many as the display shows.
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

/// All that can be read of the settings of any release.
#[derive(Deserialize)]
struct Versioned {
    #[serde(default)]
    version: u32,
}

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
            pad_sensitivity: 1.0,
            swap_sticks: false,
            aim_assist: 0.5,
            mouse_assist: 0.0,
            toggle_fire: false,
            toggle_aim: false,
            toggle_shield: false,
            fullscreen: false,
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

    pub(crate) fn toggles(&self, control: Control) -> bool {
        match control {
            Control::Fire => self.toggle_fire,
            Control::Aim => self.toggle_aim,
            Control::Shield => self.toggle_shield,
            _ => false,
        }
    }

    /// The stored settings, or the defaults if there are none. For failure, see [`disk::load`].
    pub fn load(home: &Home) -> Result<Self, String> {
        let path = home.settings();
        let _lock = path.exists().then(|| Lock::wait(&path));
        disk::load(&path, Self::from_bytes).map(Option::unwrap_or_default)
    }

    /// Returns what the player must be told, if anything.
    pub fn store(&self, home: &Home) -> Option<String> {
        let (path, check) = (home.settings(), |old: &[u8]| Self::from_bytes(old).map(drop));
        let text =
            ron::ser::to_string_pretty(self, Default::default()).expect("plain data always serialises");
        match Lock::wait(&path).and_then(|_lock| disk::write(&path, (text + "\n").as_bytes(), &check)) {
            Ok(aside) => aside.map(|file| format!("Damaged settings were set aside as {}.", file.display())),
            Err(error) => Some(format!("The settings were not saved: {error}.")),
        }
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Cause> {
        let damaged = |Fault { line, field, message, .. }| {
            let place = line.map(|line| format!("line {line}")).into_iter().chain([field, message]);
            Cause::Damaged(place.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": "))
        };
        let text = decode("", bytes).map_err(damaged)?;
        if let Some(Versioned { version }) =
            parse::<Versioned>("", text).ok().filter(|it| it.version > VERSION)
        {
            return Err(Cause::Newer { found: version, known: VERSION });
        }
        let mut settings: Self = parse("", text).map_err(damaged)?;
        let numbers =
            NUMBERS.iter().map(|(name, field, range)| (*name, *field(&mut settings), range.clone()));
        let mut numbers: Vec<_> = numbers.collect();
        numbers.extend((settings.frame_cap > 0).then_some((
            "frame_cap",
            settings.frame_cap as f32,
            10.0..=1000.0,
        )));
        for (field, value, range) in numbers {
            if !range.contains(&value) {
                let (least, most) = range.into_inner();
                return Err(Cause::Damaged(format!(
                    "{field}: {value} is outside the allowed {least} to {most}"
                )));
            }
        }
        settings.bindings.untangle();
        Ok(Self { version: VERSION, ..settings })
    }
}
