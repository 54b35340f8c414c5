//! What the game tells whoever started it, once a frame.

use super::{Session, viewer::Viewer};
use crate::Camera;
use ashroot_sim::loot::Pouch;
use serde::Serialize;
use std::collections::BTreeMap;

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
    Journal,
    /// A replay, or a death review.
    Replay,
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
    /// How many of each boost are in effect.
    pub boosts: BTreeMap<String, u32>,
    /// How often a run has been written to disk, as a save or a replay.
    pub saves: u32,
    /// What the player was last told of their files, or of a feat.
    pub notice: Option<String>,
    pub replay: Option<Watching>,
}

/// Where a replay or a death review stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Watching {
    pub tick: u32,
    pub end: u32,
    pub paused: bool,
    pub speed: f32,
    /// `player`, `free` or `orbit`.
    pub camera: &'static str,
    pub rules_differ: bool,
}

/// The pouch, with its bombs counted apart.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Carried {
    #[serde(flatten)]
    pub pouch: Pouch,
    pub bombs: u32,
}

impl Session {
    pub fn report(&self, screen: ScreenName, camera: Camera) -> Report {
        let (state, player) = (self.run.state(), &self.run.state().player);
        Report {
            screen,
            loading: self.is_loading(),
            seed: self.run.setup().seed.0,
            difficulty: self.run.setup().difficulty.clone(),
            mode: self.run.setup().mode.clone(),
            realm: self.run.floor().realm.clone(),
            room: state.room.0,
            unranked: state.unranked,
            pouch: Carried {
                bombs: self.run.content().bomb().map_or(0, |bomb| player.pouch.count(bomb)),
                pouch: player.pouch.clone(),
            },
            weapon: self.run.weapon_name().to_owned(),
            shot_type: self.run.hero().shot_types.get(usize::from(player.shot_type())).cloned(),
            relics: player.gear.relics.clone(),
            aiming: player.is_aiming,
            shielded: player.is_shielded,
            tick: state.now.0,
            position: player.body.feet.into(),
            yaw: player.yaw.to_degrees().rem_euclid(360.0),
            pitch: player.pitch.to_degrees(),
            health: player.health,
            mana: player.mana,
            camera,
            threats: state.ring.marks(),
            shots: state.tally.shots,
            enemies: state.enemies.len(),
            bullets: state.bullets.len(),
            worn: player.worn.iter().map(|augment| augment.name.clone()).collect(),
            meter: self.meter.as_ref().map(|meter| meter.rate),
            reloads: 0,
            fault: None,
            boosts: player.gear.boosts.clone(),
            saves: 0,
            notice: None,
            replay: self.viewer.as_ref().map(Viewer::report),
        }
    }
}
