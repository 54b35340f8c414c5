//! The player's settings. They are text, so that they can be changed by hand.

use crate::Camera;
use ashroot_keep::{
    Cause, Home,
    disk::{self, Lock},
};
use ashroot_sim::content::{Fault, decode, parse};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// Version 1 lacks `keep_boosts` and `weapon`.
const VERSION: u32 = 2;

/// What the menus and the camera key change.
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
}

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
        }
    }
}

impl Settings {
    pub const SENSITIVITY: RangeInclusive<f32> = 0.1..=10.0;
    pub const VOLUME: RangeInclusive<f32> = 0.0..=1.0;
    pub const FIELD_OF_VIEW: RangeInclusive<f32> = 80.0..=120.0;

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
        let settings: Self = parse("", text).map_err(damaged)?;
        for (field, value, range) in [
            ("sensitivity", settings.sensitivity, Self::SENSITIVITY),
            ("volume", settings.volume, Self::VOLUME),
            ("field_of_view", settings.field_of_view, Self::FIELD_OF_VIEW),
        ] {
            if !range.contains(&value) {
                let (least, most) = range.into_inner();
                return Err(Cause::Damaged(format!(
                    "{field}: {value} is outside the allowed {least} to {most}"
                )));
            }
        }
        Ok(Self { version: VERSION, ..settings })
    }
}
