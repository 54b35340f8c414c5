//! The options that the game is launched with, and its callbacks to whoever launched it.

use super::report::Report;
use crate::{
    assets::{ContentFiles, ModChoice, PlayerFolder},
    settings::{CameraPerspective, Quality, Settings},
    terminal::print_stderr,
    timing::Timings,
};
use ashroot_bot::{bot::Skill, sandbox::Sandbox};
use ashroot_core::time::Ticks;
use ashroot_save::ReplayFile;
use fyrox::{
    dpi::{LogicalSize, PhysicalSize},
    window::WindowAttributes,
};
use std::path::PathBuf;

pub struct Options {
    pub start: StartMode,
    /// The seed as it was typed. Without it, each run gets a random seed.
    pub seed: Option<String>,
    /// The ids of the mode and the difficulty. Without them, the title screen offers the ones that were chosen
    /// last, and a run that begins at once is a Saga on normal.
    pub mode: Option<String>,
    pub difficulty: Option<String>,
    /// The id of the hero, and those of the conditions of Heat. They override the settings and the daily run's draw.
    pub hero: Option<String>,
    pub heat: Option<Vec<String>>,
    /// The window's size in pixels, which overrides the settings.
    pub window_size: Option<[u32; 2]>,
    /// The skill of a bot that plays instead of the keyboard and mouse.
    pub bot: Option<Skill>,
    /// The camera, which overrides the settings.
    pub camera: Option<CameraPerspective>,
    /// The code of the language, which overrides the settings.
    pub language: Option<String>,
    /// The graphics quality, which overrides the settings unless the next field is set.
    pub quality: Quality,
    /// Whether the quality in the settings is used instead of `quality`.
    pub uses_stored_quality: bool,
    /// The player's folder, which holds the settings, the profile and the saves.
    pub home: PlayerFolder,
    pub screenshot: Option<Screenshot>,
    pub measure: Option<Measurement>,
    /// The sandbox: what each run is cut down to, and what the player brings to it.
    pub sandbox: Sandbox,
    /// The files that the library was loaded from. If this is set, they are reloaded when they change.
    pub hot_reload_data: Option<ContentFiles>,
    /// The mods that the library was loaded with, and those that were left out.
    pub mods: ModChoice,
    /// Called once a frame.
    pub on_frame: Box<dyn FnMut(Report)>,
    /// Called with the error message before the window closes on an error.
    pub on_failure: Box<dyn FnMut(String)>,
}

/// What the window opens on.
pub enum StartMode {
    Title,
    Run,
    /// A run that consists of just the room with this id.
    Room(String),
    /// A replay, starting at the given tick.
    Replay(Box<ReplayFile>, Ticks),
    Tutorial,
}

/// Asks the game to write one frame to a file, and then close.
pub struct Screenshot {
    /// The tick to show, or `None` for the title screen.
    pub tick: Option<Ticks>,
    pub file: PathBuf,
}

/// Asks the game to time the frames of one run, and then close.
pub struct Measurement {
    /// The last tick to play. Without it, the run is played to its end.
    pub last_tick: Option<Ticks>,
    /// A fixed rate in frames per second. Each frame then counts for the same time, however long it takes.
    pub frame_rate: Option<u32>,
    /// Whether each frame is read back, to count flashes. That makes the frames slower.
    pub counts_flashes: bool,
    pub on_end: Box<dyn FnMut(Timings)>,
}

impl Options {
    /// Options that open the title screen and override no setting.
    pub fn new(home: PlayerFolder) -> Self {
        Self {
            start: StartMode::Title,
            seed: None,
            mode: None,
            difficulty: None,
            hero: None,
            heat: None,
            window_size: None,
            bot: None,
            quality: Quality::default(),
            uses_stored_quality: false,
            home,
            screenshot: None,
            measure: None,
            camera: None,
            language: None,
            sandbox: Sandbox::default(),
            hot_reload_data: None,
            mods: ModChoice::default(),
            on_frame: Box::new(drop),
            on_failure: Box::new(|error| print_stderr(format!("error: {error}"))),
        }
    }

    /// Whether the game has been launched for a screenshot or a measurement, and not for a person to play.
    pub(super) fn is_automated(&self) -> bool {
        self.screenshot.is_some() || self.measure.is_some()
    }

    /// The time that each frame counts for, if a measurement has fixed it.
    pub(super) fn fixed_frame_seconds(&self) -> Option<f32> {
        let frame_rate = self.measure.as_ref()?.frame_rate?;
        Some(1.0 / frame_rate as f32)
    }

    /// The title and size that the window opens with. A screenshot and a measurement ignore the stored size.
    pub fn window_attributes(&self) -> WindowAttributes {
        let attributes = WindowAttributes::default().with_title("Ashroot");
        if let Some(size) = self.window_size {
            return attributes.with_inner_size(PhysicalSize::<u32>::from(size));
        }
        let settings = if self.is_automated() { Settings::default() } else { Settings::peek(&self.home) };
        attributes
            .with_inner_size(LogicalSize::<u32>::from(settings.window_size))
            .with_maximized(settings.maximized)
    }
}
