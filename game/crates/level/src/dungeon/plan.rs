//! The inputs of floor generation: the definitions behind one floor.

use super::{
    error::{FloorError, look_up},
    floor::Room,
    generator,
    room_picker::RoomPicker,
    run_setup::RunSetup,
};
use ashroot_content::{Content, Difficulty, Generator, Mode, Realm, RoomList, RoomTemplate};
use ashroot_core::{ids::Depth, rng::Rng, seed::Seed};
use std::sync::LazyLock;

/// The most rooms that depth can add to a floor.
const MAX_ROOMS_FROM_DEPTH: u32 = 400;

/// All that decides one floor. [`Self::generate`] makes the floor.
#[derive(Clone)]
pub struct FloorPlan<'a> {
    /// The realm's generator, scaled for the depth and the difficulty. Change it to try other parameters.
    pub generator: Generator,
    pub(super) content: &'a Content,
    pub(super) realm_id: &'a str,
    pub(super) realm: &'a Realm,
    pub(super) mode: &'a Mode,
    pub(super) difficulty: &'a Difficulty,
    /// The seed of this floor, which is derived from the seed of the run.
    pub(super) seed: Seed,
    pub(super) depth: Depth,
    /// The depth that decides the floor's size and its scenes. It is less than `depth` only when an endless mode
    /// has outgrown its generator.
    pub(super) layout_depth: Depth,
    /// Waves that are added to every fight.
    pub(super) extra_waves: u32,
}

impl<'a> FloorPlan<'a> {
    /// The floor that a run has at `depth`.
    pub fn new(content: &'a Content, setup: &RunSetup, depth: Depth) -> Result<Self, FloorError> {
        let mode = look_up(&content.modes, "modes", &setup.mode)?;
        let Some(realm_id) = mode.realm_at(depth) else {
            return Err(FloorError::TooDeep { mode: setup.mode.clone(), floors: mode.floors.len() });
        };
        Self::in_realm(content, setup, depth, realm_id)
    }

    /// The floor that a run would have if its mode had this realm at `depth`.
    pub fn in_realm(
        content: &'a Content,
        setup: &RunSetup,
        depth: Depth,
        realm_id: &'a str,
    ) -> Result<Self, FloorError> {
        let mode = look_up(&content.modes, "modes", &setup.mode)?;
        let difficulty = look_up(&content.difficulties, "difficulties", &setup.difficulty)?;
        let realm = look_up(&content.realms, "realms", realm_id)?;
        Ok(Self::from_definitions(content, realm_id, realm, mode, difficulty, depth, setup.seed))
    }

    /// `realm` need not be in `content` yet, so that it can be validated while it is loaded.
    pub(crate) fn from_definitions(
        content: &'a Content,
        realm_id: &'a str,
        realm: &'a Realm,
        mode: &'a Mode,
        difficulty: &'a Difficulty,
        depth: Depth,
        run_seed: Seed,
    ) -> Self {
        Self {
            generator: scaled_generator(realm, mode, difficulty, depth),
            content,
            realm_id,
            realm,
            mode,
            difficulty,
            seed: run_seed.derive("floor", depth.0.into()),
            depth,
            layout_depth: depth,
            extra_waves: mode.extra_waves_at(depth),
        }
    }

    /// The generator that this floor would have at another depth.
    pub(super) fn generator_at(&self, depth: Depth) -> Generator {
        scaled_generator(self.realm, self.mode, self.difficulty, depth)
    }

    pub(super) fn room_picker(&self) -> RoomPicker<'a> {
        // While content is being validated, a room list that has errors of its own is missing from its table.
        static EMPTY_LIST: LazyLock<RoomList> = LazyLock::new(RoomList::default);
        let list = self.content.room_lists.get(&self.realm.rooms).unwrap_or(&EMPTY_LIST);
        RoomPicker::new(self.content, list, self.layout_depth)
    }

    /// The template of a room's scene. A cavern has none.
    pub(super) fn template(&self, room: &Room) -> Option<&'a RoomTemplate> {
        self.content.rooms.get(room.scene.as_ref()?)
    }

    /// The random stream that one pass, named by `label`, has for one room.
    pub(super) fn room_rng(&self, label: &str, room: &Room) -> Rng {
        self.seed.derive(label, room.id.0 as u64).rng()
    }
}

fn scaled_generator(realm: &Realm, mode: &Mode, difficulty: &Difficulty, depth: Depth) -> Generator {
    let rooms_from_depth = depth.0.saturating_mul(mode.rooms_per_depth).min(MAX_ROOMS_FROM_DEPTH);
    generator::scale(&realm.generator, rooms_from_depth as i32 + difficulty.extra_rooms, depth)
}
