//! Realms and room lists: what a floor is made of.

use super::{Content, Look, prelude::*};
use crate::dungeon::{Depth, Grid, RoomKind};

/// A place: how its floor is laid out, what lives and grows there, and how it looks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4693ab91-1edf-42ee-8385-783c5ee90a3c")]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Realm {
    /// Shown on arrival.
    pub title: String,
    /// How rooms are laid out.
    pub generator: Generator,
    /// The list its rooms are drawn from.
    #[reflect(tag = "room_lists")]
    pub rooms: String,
    /// The styles each tree is drawn from.
    #[reflect(tag = "trees")]
    pub trees: Vec<Choice>,
    /// Trees in a room, as far as its tree areas have space.
    #[reflect(min_value = 1.0, max_value = 30.0)]
    pub trees_per_room: Count,
    /// The kinds each enemy is drawn from.
    #[reflect(tag = "enemies")]
    pub enemies: Vec<Choice>,
    /// The enemy in the boss room.
    #[reflect(tag = "enemies")]
    pub boss: String,
    /// The pool of a treasure room's augment.
    #[reflect(tag = "augments")]
    pub treasure_pool: String,
    /// The pool of the augments the boss leaves.
    #[reflect(tag = "augments")]
    pub boss_pool: String,
    /// Its sky, light and colours.
    pub look: Look,
}

/// A way of laying out rooms, with its parameters.
#[derive(
    Clone,
    Debug,
    PartialEq,
    Serialize,
    Deserialize,
    Reflect,
    TypeUuidProvider,
    AsRefStr,
    EnumString,
    VariantNames,
    EnumMessage,
)]
#[type_uuid(id = "c8b8ea09-cb75-4010-a178-46947e3ad94d")]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub enum Generator {
    /// Square rooms on a grid, found by a depth-first walk.
    Grid(Grid),
}

impl Generator {
    /// Sets a parameter by its name, as `--set` does.
    pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let Self::Grid(grid) = self;
        grid.set(name, value)
    }
}

impl Default for Generator {
    fn default() -> Self {
        Self::Grid(Grid::default())
    }
}

/// The scenes in `rooms/` that may serve as each kind of room.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7de5662d-e95f-48ec-ac51-be6c50583a4a")]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct RoomList {
    /// Where a floor begins.
    #[reflect(tag = "rooms")]
    pub start: Vec<Choice>,
    /// Rooms with enemies. Each needs 5 spawn markers.
    #[reflect(tag = "rooms")]
    pub combat: Vec<Choice>,
    /// Rooms with an augment. Each needs 1 loot marker.
    #[reflect(tag = "rooms")]
    pub treasure: Vec<Choice>,
    /// Arenas. Each needs 1 spawn marker and 3 loot markers.
    #[reflect(tag = "rooms")]
    pub boss: Vec<Choice>,
}

impl RoomList {
    /// The entries for one kind of room.
    pub fn of(&self, kind: RoomKind) -> &[Choice] {
        match kind {
            RoomKind::Start => &self.start,
            RoomKind::Combat => &self.combat,
            RoomKind::Treasure => &self.treasure,
            RoomKind::Boss => &self.boss,
        }
    }

    pub fn of_mut(&mut self, kind: RoomKind) -> &mut Vec<Choice> {
        match kind {
            RoomKind::Start => &mut self.start,
            RoomKind::Combat => &mut self.combat,
            RoomKind::Treasure => &mut self.treasure,
            RoomKind::Boss => &mut self.boss,
        }
    }
}

impl Kind for Realm {
    const FOLDER: &'static str = "realms";

    fn audit(&self, content: &Content, audit: &mut Audit) {
        let Generator::Grid(grid) = &self.generator;
        let uses = content
            .modes
            .values()
            .flat_map(|mode| (0..).zip(&mode.floors).map(move |(depth, realm)| (mode, depth, realm)));
        let stem = audit.stem.clone();
        let uses = uses.filter(|(_, _, realm)| **realm == stem);
        let mut grids = uses.clone().flat_map(|(mode, depth, _)| {
            content
                .difficulties
                .values()
                .map(move |difficulty| grid.sized_for(mode, difficulty, Depth(depth)))
        });
        if let Some(cause) = grids.find_map(|grid| grid.prove().err()) {
            audit.fault("generator", cause);
        }
        let list = content.room_lists.get(&self.rooms);
        if let Some(cause) = uses.clone().find_map(|(_, depth, _)| list?.prove(content, Depth(depth)).err()) {
            audit.fault("rooms", cause);
        }
    }
}

impl Kind for RoomList {
    const FOLDER: &'static str = "room_lists";

    fn audit(&self, content: &Content, audit: &mut Audit) {
        for kind in RoomKind::ALL {
            for (index, Choice { name, .. }) in self.of(kind).iter().enumerate() {
                // A scene that could not be read has been reported already.
                for flaw in content.rooms.get(name).iter().flat_map(|room| room.flaws(kind)) {
                    audit.fault(format!("{kind}[{index}].name"), format!("rooms/{name}.rgs {flaw}"));
                }
            }
        }
    }
}
