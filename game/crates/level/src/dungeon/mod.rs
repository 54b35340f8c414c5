//! Floors: how they are laid out, furnished and stored.

mod carving;
mod casting;
mod flaws;
mod floor;
mod furnish;
mod generator;
mod layout;

pub use carving::{Rock, Square, Tiling};
pub use flaws::{Flaw, Part, find_unknown_ids, room_error_messages, validate_room};
pub use floor::{Door, Exit, Floor, Link, LinkId, Lock, PedestalSpawn, Placement, Room, RoomId, Spawn, Tree};
pub use generator::Cell;
pub(crate) use generator::Failure;

use ashroot_content::{Content, Difficulty, Generator, Mode, Realm, RoomKind, RoomList, RoomTemplate};
use ashroot_core::{ids::Depth, seed::Seed};
use casting::Casting;
use layout::Layout;
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// How many layouts a floor gets, should noise leave a cavern unfit for play.
const LAYOUTS: u64 = 6;

/// What is chosen before a run. With the content, it decides every floor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    pub seed: Seed,
    pub mode: String,
    pub difficulty: String,
}

/// Why there is no floor.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FloorError {
    #[error("there is no {folder}/{name}.ron; there are: {known}")]
    Unknown { folder: &'static str, name: String, known: String },
    #[error("modes/{mode}.ron has {floors} floors")]
    TooDeep { mode: String, floors: usize },
    #[error("realms/{realm}.ron: generator: {cause}")]
    Layout { realm: String, cause: String },
    #[error("rooms/{room}.rgs {flaw}")]
    Room { room: String, flaw: String },
    #[error("a room cut from the rock {flaw}")]
    Cavern { flaw: String },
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
    mode: &'a Mode,
    difficulty: &'a Difficulty,
    seed: Seed,
    depth: Depth,
    /// The depth that decides the floor's size and its scenes. See [`Self::as_deep_as_possible`].
    layout_depth: Depth,
    /// Waves added to every fight.
    extra_waves: u32,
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
        Self::in_realm(content, setup, depth, mode.realm_at(depth).ok_or_else(too_deep)?)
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
        Ok(Self::of(content, (realm_name, realm), mode, difficulty, depth, setup.seed))
    }

    /// The floor of a run.
    pub fn generate(&self) -> Result<Floor, FloorError> {
        self.as_deep_as_possible(|plan| {
            let mut joined = plan.clone();
            if let Generator::Caves(caves) = &mut joined.generator {
                caves.corridors = true;
            }
            joined.build()
        })
    }

    /// The same floor, but with the parameters that are for previews only.
    pub fn preview(&self) -> Result<Floor, FloorError> {
        self.as_deep_as_possible(Self::build)
    }

    /// An endless mode comes to ask more than its generator can make. Its floor is then laid out as the deepest
    /// one that can be made, which is searched for between here and the first loop, which `check` has proved.
    fn as_deep_as_possible(
        &self,
        build: impl Fn(&Self) -> Result<Floor, FloorError>,
    ) -> Result<Floor, FloorError> {
        let failure = match build(self) {
            Err(failure) if self.mode.endless && self.generator == self.generator_at(self.depth) => failure,
            outcome => return outcome,
        };
        let (mut best, mut untried) =
            (Err(failure), self.depth.0 % self.mode.floors.len() as u32..self.depth.0);
        while !untried.is_empty() {
            let layout_depth = Depth(untried.start.midpoint(untried.end));
            match build(&Self { generator: self.generator_at(layout_depth), layout_depth, ..self.clone() }) {
                Ok(floor) => (best, untried.start) = (Ok(floor), layout_depth.0 + 1),
                Err(_) => untried.end = layout_depth.0,
            }
        }
        best
    }

    fn generator_at(&self, depth: Depth) -> Generator {
        sized_generator(self.realm, self.mode, self.difficulty, depth)
    }

    fn build(&self) -> Result<Floor, FloorError> {
        let (mut plan, mut layouts) = (self.clone(), 1);
        loop {
            let mut layout =
                generator::lay_out(&self.generator, &self.casting(), plan.seed).map_err(|failure| {
                    let realm = self.realm_name.to_owned();
                    match failure {
                        Failure::Generator(cause) => FloorError::Layout { realm, cause },
                        Failure::Rooms(cause) => FloorError::NoScene { realm, cause },
                    }
                })?;
            if self.realm.altar_price > 0.0 {
                layout.consecrate();
            }
            if self.mode.builds.enabled {
                let kinds = [RoomKind::Shop]
                    .into_iter()
                    .chain((0..self.realm.challenge_rooms).map(|_| RoomKind::Challenge));
                layout.set_aside(kinds, self.content, &mut plan.seed.derive("set aside", 0).rng());
            }
            match furnish::furnish(&plan, &layout) {
                Err(FloorError::Cavern { .. }) if layouts < LAYOUTS => {
                    plan.seed = self.seed.derive("again", layouts)
                }
                outcome => return outcome,
            }
            layouts += 1;
        }
    }

    /// A floor of the one room `rooms/<name>.rgs`, for trying it out.
    pub fn trial(&self, name: &str) -> Result<Floor, FloorError> {
        let flawed = |flaw: String| FloorError::Room { room: name.to_owned(), flaw };
        let template = self.content.rooms.get(name).ok_or_else(|| flawed("does not exist".into()))?;
        let mut floor = furnish::furnish(self, &Layout::single(name, template))?;
        let inside = floor.rooms[0].placement.apply(template.entrance());
        floor.start =
            floor.nav_grid.nearest_walkable(inside, 3).map_or(floor.start, |t| floor.nav_grid.footing(t));
        Ok(floor)
    }

    /// The trees of a [`trial`](Self::trial), even of a room that cannot be played yet.
    pub fn trial_trees(&self, name: &str) -> Vec<Tree> {
        let layout = self.content.rooms.get(name).map(|template| Layout::single(name, template));
        layout.map_or_else(Vec::new, |layout| furnish::first_planting(self, &layout))
    }

    pub(crate) fn of(
        content: &'a Content,
        (realm_name, realm): (&'a str, &'a Realm),
        mode: &'a Mode,
        difficulty: &'a Difficulty,
        depth: Depth,
        seed: Seed,
    ) -> Self {
        Self {
            generator: sized_generator(realm, mode, difficulty, depth),
            content,
            realm_name,
            realm,
            mode,
            difficulty,
            seed: seed.derive("floor", depth.0.into()),
            depth,
            layout_depth: depth,
            extra_waves: mode.extra_waves_at(depth),
        }
    }

    /// Fails unless a floor can be expected of every seed.
    pub(crate) fn prove(&self) -> Result<(), Failure> {
        generator::prove(&self.generator, &self.casting())
    }

    fn casting(&self) -> Casting<'a> {
        // While content is checked, a list with faults of its own is on no shelf.
        static NONE: LazyLock<RoomList> = LazyLock::new(RoomList::default);
        Casting::new(
            self.content,
            self.content.room_lists.get(&self.realm.rooms).unwrap_or(&NONE),
            self.layout_depth,
        )
    }

    fn template(&self, room: &Room) -> Option<&'a RoomTemplate> {
        self.content.rooms.get(room.scene.as_ref()?)
    }
}

fn sized_generator(realm: &Realm, mode: &Mode, difficulty: &Difficulty, depth: Depth) -> Generator {
    let extra_rooms = depth.0.saturating_mul(mode.rooms_per_depth).min(400) as i32 + difficulty.extra_rooms;
    generator::sized_for(&realm.generator, extra_rooms, depth)
}

pub fn look_up<'a, T>(
    shelf: &'a ashroot_content::Table<T>,
    folder: &'static str,
    name: &str,
) -> Result<&'a T, FloorError> {
    shelf.get(name).ok_or_else(|| FloorError::Unknown {
        folder,
        name: name.to_owned(),
        known: shelf.keys().map(String::as_str).collect::<Vec<_>>().join(", "),
    })
}
