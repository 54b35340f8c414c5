//! The player's own folder, and the settings kept in it.

use crate::Camera;
use ashroot_sim::content::{Fault, parse};
use directories::ProjectDirs;
use serde::{Deserialize, Serialize};
use std::{
    fs,
    io::{self, Write},
    ops::RangeInclusive,
    path::PathBuf,
};

const VERSION: u32 = 1;

/// Where the player's files are. It is made only when there is something to write.
#[derive(Clone, Debug)]
pub struct Home(Option<PathBuf>);

/// What the pause screen and the camera key change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    version: u32,
    /// Multiplies how far the mouse turns the view.
    pub sensitivity: f32,
    pub volume: f32,
    /// Degrees across a 16:9 window.
    pub field_of_view: f32,
    pub invert_look: bool,
    pub camera: Camera,
}

impl Home {
    /// The folder given, else `ASHROOT_HOME`, else the platform's folder for a user's settings.
    pub fn new(given: Option<PathBuf>) -> Self {
        let from_environment =
            || std::env::var_os("ASHROOT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let standard = || ProjectDirs::from("", "", "Ashroot").map(|folders| folders.config_dir().to_owned());
        Self(given.or_else(from_environment).or_else(standard))
    }

    /// The stored settings, or the defaults if there are none.
    pub(crate) fn settings(&self) -> Result<Settings, Fault> {
        let Some(path) = self.settings_file() else { return Ok(Settings::default()) };
        let file = path.display().to_string();
        match fs::read_to_string(&path) {
            Ok(text) => parse::<Settings>(&file, &text)?.checked(&file),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Settings::default()),
            Err(error) => Err(Fault::of_file(file, error)),
        }
    }

    /// Replaces the file in one step, so that a crash leaves the old settings or the new.
    pub(crate) fn store(&self, settings: &Settings) -> Result<(), Fault> {
        let (Some(folder), Some(path)) = (&self.0, self.settings_file()) else { return Ok(()) };
        let write = || -> io::Result<()> {
            let text = ron::ser::to_string_pretty(settings, ron::ser::PrettyConfig::new())
                .map_err(io::Error::other)?;
            fs::create_dir_all(folder)?;
            let mut file = tempfile::NamedTempFile::new_in(folder)?;
            writeln!(file, "{text}")?;
            file.persist(&path)?;
            Ok(())
        };
        write().map_err(|error| Fault::of_file(path.display().to_string(), error))
    }

    fn settings_file(&self) -> Option<PathBuf> {
        self.0.as_ref().map(|folder| folder.join("settings.ron"))
    }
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
        }
    }
}

impl Settings {
    pub const SENSITIVITY: RangeInclusive<f32> = 0.1..=10.0;
    pub const VOLUME: RangeInclusive<f32> = 0.0..=1.0;
    pub const FIELD_OF_VIEW: RangeInclusive<f32> = 80.0..=120.0;

    fn checked(self, file: &str) -> Result<Self, Fault> {
        if self.version > VERSION {
            return Err(Fault::of_file(file, "was written by a newer Ashroot").at("version"));
        }
        for (field, value, range) in [
            ("sensitivity", self.sensitivity, Self::SENSITIVITY),
            ("volume", self.volume, Self::VOLUME),
            ("field_of_view", self.field_of_view, Self::FIELD_OF_VIEW),
        ] {
            if !range.contains(&value) {
                let message = format!("{value} is outside the allowed {} to {}", range.start(), range.end());
                return Err(Fault::of_file(file, message).at(field));
            }
        }
        Ok(self)
    }
}
