//! The report of each frame, which `--json` prints and the window tests read.

use crate::{settings::CameraPerspective, ui::ScreenName};
use ashroot_sim::world::Inventory;
use serde::Serialize;
use std::collections::BTreeMap;

/// What a frame shows.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    /// The position of the player's feet.
    pub position: [f32; 3],
    /// The direction in which the player looks, in degrees.
    pub yaw: f32,
    pub pitch: f32,
    pub health: f32,
    pub mana: f32,
    pub pouch: InventoryReport,
    /// The ids of the player's weapon, shot type and relics.
    pub weapon: String,
    pub shot_type: Option<String>,
    pub relics: Vec<String>,
    pub aiming: bool,
    pub shielded: bool,
    pub camera: CameraPerspective,
    /// The number of marks on the threat ring, including telegraphs.
    pub threats: usize,
    /// The number of shots that the player has fired in this run.
    pub shots: u32,
    pub enemies: usize,
    pub bullets: usize,
    /// The names of the augments that the player wears.
    pub worn: Vec<String>,
    pub engravings: Vec<String>,
    /// The player's damage per second, on the firing range.
    pub meter: Option<f32>,
    /// How many times changed files have been reloaded.
    pub reloads: u32,
    /// The error that keeps a changed file from being used.
    pub fault: Option<String>,
    /// How many of each boost are in effect.
    pub boosts: BTreeMap<String, u32>,
    /// How many times a run has been written to disk, as a save or a replay.
    pub saves: u32,
    /// The last message about files, feats or devices.
    pub notice: Option<String>,
    pub replay: Option<ReplayReport>,
    /// Whether the window is minimised or covered.
    pub idle: bool,
    /// The visible buttons, each with the pixel at its center.
    pub buttons: BTreeMap<String, [i32; 2]>,
    /// The button or the setting that has the focus, or the journal's tab.
    pub focus: Option<String>,
    /// Whether prompts name a gamepad's buttons.
    pub gamepad: bool,
    /// The tutorial's lesson as it is written on screen. It is empty after the last lesson.
    pub lesson: Option<String>,
    /// The hint or the card of a new enemy that is on screen, as its heading, a colon and its text.
    pub hint: Option<String>,
    /// The line of dialogue that is being spoken.
    pub line: Option<String>,
    /// The code of the language in use.
    pub language: String,
    /// The visible texts that do not fit their places, each as its file and its widget's name, such as `title/tagline`.
    pub overflowing: Vec<String>,
    /// The tempo of the player's flow, in beats per minute.
    pub tempo: f32,
}

/// The state of a replay or a death review.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ReplayReport {
    pub tick: u32,
    pub end: u32,
    pub paused: bool,
    pub speed: f32,
    /// `player`, `free` or `orbit`.
    pub camera: &'static str,
    pub rules_differ: bool,
}

/// The player's inventory, with the number of bombs in a field of its own.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct InventoryReport {
    #[serde(flatten)]
    pub pouch: Inventory,
    pub bombs: u32,
}
