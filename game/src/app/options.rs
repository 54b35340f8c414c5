//! How the game is asked to start, and what it tells whoever started it.

use crate::{
    Report,
    assets::{Data, Home},
    settings::{Camera, Quality, Settings},
    terminal::print_stderr,
    timing::Timings,
};
use ashroot_keep::Tape;
use ashroot_sim::{bot::Skill, time::Ticks, tryout::Tryout};
use fyrox::{
    dpi::{LogicalSize, PhysicalSize},
    window::WindowAttributes,
};
use std::path::PathBuf;

pub struct Options {
    pub start: Start,
    /// As typed. Without it, each run gets a random one.
    pub seed: Option<String>,
    /// Without them, the title screen offers the last ones, and a run that begins at once is a Saga on normal.
    pub mode: Option<String>,
    pub difficulty: Option<String>,
    /// The window's, in pixels, in the place of the one in the settings.
    pub size: Option<[u32; 2]>,
    /// Plays in the place of keys and mouse.
    pub bot: Option<Skill>,
    /// In the place of the one in the settings.
    pub camera: Option<Camera>,
    pub quality: Quality,
    /// Whether the quality in the settings is used, and not that one.
    pub has_stored_quality: bool,
    pub home: Home,
    pub screenshot: Option<Screenshot>,
    pub measure: Option<Measure>,
    /// What each run is cut down to, and what the player brings to it.
    pub tryout: Tryout,
    /// What the library was loaded from. With it, saved files are picked up while the game runs.
    pub watched: Option<Data>,
    /// Called once a frame.
    pub on_frame: Box<dyn FnMut(Report)>,
    /// Called with the cause, before the window closes on an error.
    pub on_failure: Box<dyn FnMut(String)>,
}

/// What the window opens on.
pub enum Start {
    Title,
    Run,
    /// The one room of this name.
    Room(String),
    /// A replay, from a tick on.
    Replay(Box<Tape>, Ticks),
    Tutorial,
}

/// Write one frame to a file, and close.
pub struct Screenshot {
    /// None for the title screen.
    pub tick: Option<Ticks>,
    pub file: PathBuf,
}

/// Time the frames of one run, and close.
pub struct Measure {
    /// Without it, the run is played to its end.
    pub until: Option<Ticks>,
    /// Each frame counts for one in this many of a second, however long it takes.
    pub frame_rate: Option<u32>,
    pub on_end: Box<dyn FnMut(Timings)>,
}

impl Options {
    /// The title screen, with all as the settings have it.
    pub fn new(home: Home) -> Self {
        Self {
            start: Start::Title,
            seed: None,
            mode: None,
            difficulty: None,
            size: None,
            bot: None,
            quality: Quality::default(),
            has_stored_quality: false,
            home,
            screenshot: None,
            measure: None,
            camera: None,
            tryout: Tryout::default(),
            watched: None,
            on_frame: Box::new(drop),
            on_failure: Box::new(|cause| print_stderr(format!("error: {cause}"))),
        }
    }

    /// How the window is to open. A screenshot and a measurement do not depend on how it was last left.
    pub fn window_attributes(&self) -> WindowAttributes {
        let attributes = WindowAttributes::default().with_title("Ashroot");
        if let Some(size) = self.size {
            return attributes.with_inner_size(PhysicalSize::<u32>::from(size));
        }
        let is_play = self.screenshot.is_none() && self.measure.is_none();
        let settings = if is_play { Settings::peek(&self.home) } else { Settings::default() };
        attributes
            .with_inner_size(LogicalSize::<u32>::from(settings.window_size))
            .with_maximized(settings.maximized)
    }
}
