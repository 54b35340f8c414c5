//! What the game tells whoever started it, once a frame.

use super::{App, viewer::Viewer};
use crate::{settings::Camera, ui::ScreenName};
use ashroot_sim::loot::Inventory;
use fyrox::gui::UiContainer;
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
    /// Whether the window is minimised or covered.
    pub idle: bool,
    /// The buttons on show, each with the pixel at its middle.
    pub buttons: BTreeMap<String, [i32; 2]>,
    /// The button or the setting that has the focus, or the journal's page.
    pub focus: Option<String>,
    /// Whether prompts name a gamepad's buttons.
    pub gamepad: bool,
    /// The tutorial's lesson as it is written on screen; empty after the last.
    pub lesson: Option<String>,
    /// The words that are being said.
    pub line: Option<String>,
    /// Beats a minute.
    pub tempo: f32,
}

/// Where a replay or a death review stands.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
pub struct Carried {
    #[serde(flatten)]
    pub pouch: Inventory,
    pub bombs: u32,
}

impl App {
    pub(super) fn report(&self, uis: &UiContainer) -> Report {
        let (session, kit, screen) = (&self.session, &self.kit, self.layers.open);
        let buttons = kit.sheets.buttons(uis, screen);
        let (state, player) = (session.run.world(), &session.run.world().player);
        Report {
            screen,
            loading: session.is_loading(),
            seed: session.run.setup().seed.0,
            difficulty: session.run.setup().difficulty.clone(),
            mode: session.run.setup().mode.clone(),
            realm: session.run.floor().realm.clone(),
            room: state.room.0,
            unranked: state.unranked,
            pouch: Carried {
                bombs: session.run.content().bomb().map_or(0, |bomb| player.inventory.count(bomb)),
                pouch: player.inventory.clone(),
            },
            weapon: session.run.weapon_id().to_owned(),
            shot_type: session.run.hero().shot_types.get(usize::from(player.shot_type())).cloned(),
            relics: player.gear.relics.clone(),
            aiming: player.is_aiming,
            shielded: player.is_shielded,
            tick: state.now.0,
            position: player.body.feet.into(),
            yaw: player.yaw.to_degrees().rem_euclid(360.0),
            pitch: player.pitch.to_degrees(),
            health: player.health,
            mana: player.mana,
            camera: kit.settings.camera,
            threats: state.ring.mark_count(),
            shots: state.stats.shots,
            enemies: state.enemies.len(),
            bullets: state.bullets.len(),
            worn: player.augments.iter().map(|augment| augment.name.clone()).collect(),
            meter: session.meter.as_ref().map(|meter| meter.rate),
            reloads: self.reloader.as_ref().map_or(0, |reloader| reloader.reloads),
            fault: self.reloader.as_ref().and_then(|reloader| reloader.fault.clone()),
            boosts: player.gear.boosts.clone(),
            saves: self.keeping.saves,
            notice: self.notice.1.clone(),
            replay: session.viewer.as_ref().map(Viewer::report),
            idle: self.display.is_idle,
            focus: match screen {
                ScreenName::Title | ScreenName::Paused | ScreenName::Death | ScreenName::Victory => {
                    Some(self.menus.focus())
                }
                ScreenName::Settings => Some(self.board.focus()),
                ScreenName::Journal | ScreenName::Map => Some(self.journal.tab.into()),
                _ => None,
            }
            .map(str::to_owned),
            buttons: buttons
                .iter()
                .map(|(name, place)| (name.to_string(), place.center().map(|it| it as i32).into()))
                .collect(),
            gamepad: kit.devices.is_on_pad,
            lesson: session.tutorial.as_ref().map(|tutorial| {
                kit.devices.prompts(&kit.settings).fill(tutorial.lesson().map_or("", |lesson| &lesson.text))
            }),
            line: session.narrator.as_ref().and_then(|narrator| Some(narrator.line()?.0.text.clone())),
            tempo: player.flow.tempo(&session.run.hero().flow),
        }
    }
}
