//! How the game is asked to start, and what it tells whoever started it.

use crate::{
    Camera, Quality, Timings,
    files::{Data, Home},
};
use ashroot_sim::{bot::Skill, loot::Pouch, time::Ticks, tryout::Tryout};
use serde::Serialize;
use std::path::PathBuf;

#[non_exhaustive]
pub struct Options {
    pub start: Start,
    /// As typed. Without it, each run gets a random one.
    pub seed: Option<String>,
    pub mode: String,
    pub difficulty: String,
    /// Plays in the place of keys and mouse.
    pub bot: Option<Skill>,
    /// In the place of the one in the settings.
    pub camera: Option<Camera>,
    pub quality: Quality,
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
#[non_exhaustive]
pub enum Start {
    Title,
    Run,
    /// The one room of this name.
    Room(String),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ScreenName {
    Title,
    Playing,
    Paused,
    Map,
    Console,
    Death,
    Victory,
}

/// What a frame shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    pub screen: ScreenName,
    /// Whether the floor's meshes are still being built.
    pub loading: bool,
    pub seed: u64,
    pub mode: String,
    pub difficulty: String,
    pub realm: String,
    /// The id of the player's room.
    pub room: usize,
    pub unranked: bool,
    pub tick: u32,
    /// The player's feet.
    pub position: [f32; 3],
    /// Degrees.
    pub yaw: f32,
    pub pitch: f32,
    pub health: f32,
    pub mana: f32,
    pub pouch: Carried,
    /// File stems.
    pub weapon: String,
    pub shot_type: Option<String>,
    pub relics: Vec<String>,
    pub aiming: bool,
    pub shielded: bool,
    pub camera: Camera,
    /// Marks on the threat ring, wind-ups included.
    pub threats: usize,
    /// Shots fired in this run.
    pub shots: u32,
    pub enemies: usize,
    pub bullets: usize,
    /// The names of the augments worn.
    pub worn: Vec<String>,
    /// Damage a second, on the firing range.
    pub meter: Option<f32>,
    /// How often saved files have been picked up.
    pub reloads: u32,
    /// Why a saved file is not in use.
    pub fault: Option<String>,
}

/// The pouch, with its bombs counted apart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Carried {
    #[serde(flatten)]
    pub pouch: Pouch,
    pub bombs: u32,
}

impl Options {
    /// A Saga at normal difficulty, from the title screen.
    pub fn new(home: Home) -> Self {
        Self {
            start: Start::Title,
            seed: None,
            mode: "saga".to_owned(),
            difficulty: "normal".to_owned(),
            bot: None,
            quality: Quality::default(),
            home,
            screenshot: None,
            measure: None,
            camera: None,
            tryout: Tryout::default(),
            watched: None,
            on_frame: Box::new(drop),
            on_failure: Box::new(|cause| eprintln!("error: {cause}")),
        }
    }
}
