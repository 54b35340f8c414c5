//! Floors: how they are laid out, furnished and stored.

mod casting;
mod flaws;
mod floor;
mod furnish;
mod grid;
mod planting;
mod template;

pub use flaws::{Flaw, Part};
pub use floor::{Door, Floor, Link, Offer, Placement, Room, RoomId, RoomKind, Spawn, Tree};
pub use grid::{Cell, Grid};
pub use template::{DOOR_WIDTH, ROOM_SIZE, RoomTemplate, RoomTerms, Side, TreeArea, WALL_HEIGHT};

use crate::{
    content::{Content, Difficulty, Generator, Mode, Realm},
    seed::Seed,
};
use serde::{Deserialize, Serialize};

/// How many floors lie above this one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Depth(pub u32);

/// What is chosen before a run. With the content, it decides every floor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: Seed,
    pub mode: String,
    pub difficulty: String,
}

/// Why there is no floor.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FloorError {
    #[error("there is no {folder}/{name}.ron; there are: {known}")]
    Unknown { folder: &'static str, name: String, known: String },
    #[error("modes/{mode}.ron has {floors} floors")]
    TooDeep { mode: String, floors: usize },
    #[error("realms/{realm}.ron: generator: {cause}")]
    Layout { realm: String, cause: String },
    #[error("rooms/{room}.rgs {flaw}")]
    Room { room: String, flaw: String },
    #[error("realms/{realm}.ron: rooms: {cause}")]
    NoScene { realm: String, cause: String },
    #[error("augments/{0}.ron has no rarity at this depth")]
    EmptyPool(String),
}

/// All that goes into one floor. Change `generator` to try other parameters.
#[derive(Clone)]
pub struct Plan<'a> {
    pub generator: Generator,
    content: &'a Content,
    realm_name: &'a str,
    realm: &'a Realm,
    difficulty: &'a Difficulty,
    seed: Seed,
    depth: Depth,
}

impl Setup {
    pub fn new(seed: Seed, mode: &str, difficulty: &str) -> Self {
        Self { seed, mode: mode.to_owned(), difficulty: difficulty.to_owned() }
    }
}

impl<'a> Plan<'a> {
    pub fn new(content: &'a Content, setup: &Setup, depth: Depth) -> Result<Self, FloorError> {
        let mode: &Mode = look_up(&content.modes, "modes", &setup.mode)?;
        let too_deep = || FloorError::TooDeep { mode: setup.mode.clone(), floors: mode.floors.len() };
        Self::in_realm(content, setup, depth, mode.floors.get(depth.0 as usize).ok_or_else(too_deep)?)
    }

    /// The plan that the mode would have with this realm at this depth.
    pub fn in_realm(
        content: &'a Content,
        setup: &Setup,
        depth: Depth,
        realm_name: &'a str,
    ) -> Result<Self, FloorError> {
        let mode = look_up(&content.modes, "modes", &setup.mode)?;
        let difficulty = look_up(&content.difficulties, "difficulties", &setup.difficulty)?;
        let realm = look_up(&content.realms, "realms", realm_name)?;
        let Generator::Grid(grid) = &realm.generator;
        let grid = grid.sized_for(mode, difficulty, depth);
        let seed = setup.seed.derive("floor", depth.0.into());
        Ok(Self { generator: Generator::Grid(grid), content, realm_name, realm, difficulty, seed, depth })
    }

    pub fn generate(&self) -> Result<Floor, FloorError> {
        let Generator::Grid(grid) = &self.generator;
        let layout = (grid.lay_out(&mut self.seed.derive("layout", 0).dice()))
            .map_err(|cause| FloorError::Layout { realm: self.realm_name.to_owned(), cause })?;
        let scenes = casting::choose_scenes(self, &layout)
            .map_err(|cause| FloorError::NoScene { realm: self.realm_name.to_owned(), cause })?;
        furnish::furnish(self, &layout, &scenes)
    }

    /// A floor of the one room `rooms/<name>.rgs`, for trying it out.
    pub fn trial(&self, name: &str) -> Result<Floor, FloorError> {
        let flawed = |flaw: String| FloorError::Room { room: name.to_owned(), flaw };
        let template = self.content.rooms.get(name).ok_or_else(|| flawed("does not exist".into()))?;
        let layout = grid::Layout::single(template.likely_kind());
        let mut floor = furnish::furnish(self, &layout, &[(name, Side::default())])?;
        let inside = floor.rooms[0].placement.apply(template.entrance());
        floor.start =
            floor.ground.nearest_walkable(inside, 3).map_or(floor.start, |t| floor.ground.footing(t));
        Ok(floor)
    }

    /// The trees of a [`trial`](Self::trial), even of a room that cannot be played yet.
    pub fn trial_trees(&self, name: &str) -> Vec<Tree> {
        let layout = self.content.rooms.get(name).map(|room| grid::Layout::single(room.likely_kind()));
        layout.map_or_else(Vec::new, |layout| furnish::first_planting(self, &layout, name))
    }
}

pub(crate) fn look_up<'a, T>(
    shelf: &'a crate::content::Shelf<T>,
    folder: &'static str,
    name: &str,
) -> Result<&'a T, FloorError> {
    shelf.get(name).ok_or_else(|| FloorError::Unknown {
        folder,
        name: name.to_owned(),
        known: shelf.keys().map(String::as_str).collect::<Vec<_>>().join(", "),
    })
}
