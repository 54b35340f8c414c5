//! Realms and room lists: what a floor is made of.

use super::{
    encounters::{Goal, HazardChoice, Waves},
    generators::Generator,
    terrain::Terrain,
};
use crate::{prelude::*, presentation::Look, room_kind::RoomKind};

/// A place: how its floor is laid out, what lives and grows there, and how it looks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "4693ab91-1edf-42ee-8385-783c5ee90a3c")]
#[serde(deny_unknown_fields)]
pub struct Realm {
    /// The realm's name, which is shown on arrival.
    #[serde(serialize_with = "cosmetic")]
    pub title: String,
    /// The generator that lays out the realm's rooms, with its parameters.
    pub generator: Generator,
    /// The shape of the ground, where the generator cuts it from rock.
    #[serde(default)]
    pub terrain: Terrain,
    /// The room list that the realm's rooms are drawn from.
    #[reflect(tag = "room_lists")]
    pub rooms: String,
    /// The tree styles that each tree is drawn from.
    #[reflect(tag = "trees")]
    pub trees: Vec<Choice>,
    /// How many trees a room has, as far as its tree areas have space.
    #[reflect(min_value = 1.0, max_value = 30.0)]
    pub trees_per_room: Count,
    /// The kinds of enemy that each enemy is drawn from.
    #[reflect(tag = "enemies")]
    pub enemies: Vec<Choice>,
    /// The enemy in the boss room, unless the spawn marker of that room names another.
    #[reflect(tag = "enemies")]
    pub boss: String,
    /// The chance that an enemy is an elite, in a mode with builds.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    #[serde(default)]
    pub elite_chance: f32,
    /// The ornaments for the realm's enemies. Each kind of enemy wears one of them on its node `Crest`.
    #[reflect(tag = "prefabs")]
    #[serde(default, serialize_with = "cosmetic")]
    pub crests: Vec<String>,
    /// How many fights become optional challenges for a relic, in a mode with builds.
    #[reflect(min_value = 0.0, max_value = 3.0)]
    #[serde(default)]
    pub challenge_rooms: u32,
    /// What the player must do to leave the floor.
    #[serde(default)]
    pub goal: Goal,
    /// How enemies come to a fight, in waves.
    #[serde(default)]
    pub waves: Waves,
    /// The hazards that are scattered through the realm's fights, besides those that scenes mark.
    #[serde(default)]
    pub hazards: Vec<HazardChoice>,
    /// How many hazards are drawn for each fight, as far as the room has level ground.
    #[reflect(min_value = 0.0, max_value = 12.0)]
    #[serde(default)]
    pub hazards_per_room: Count,
    /// The hazards that stand in a circle round each treasure, unless its scene marks its own; 12 at most.
    #[reflect(tag = "hazards")]
    #[serde(default)]
    pub treasure_guards: Vec<String>,
    /// How many treasure rooms are locked. Only rooms with one door can be. Each key is found in a fight.
    #[reflect(min_value = 0.0, max_value = 10.0)]
    #[serde(default)]
    pub locked_rooms: u32,
    /// How many chests are scattered over a floor.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    #[serde(default)]
    pub chests: Count,
    /// How many groups of pots are scattered over a floor.
    #[reflect(min_value = 0.0, max_value = 20.0)]
    #[serde(default)]
    pub pots: Count,
    /// The share of full health that an altar costs. If it is above 0, a floor that has no altar turns a
    /// treasure room into one.
    #[reflect(min_value = 0.0, max_value = 0.9)]
    #[serde(default)]
    pub altar_price: f32,
    /// Whether the map shows only the ground that has been near the player.
    #[serde(default)]
    pub fog_of_war: bool,
    /// The augment pool for treasure rooms.
    #[reflect(tag = "augments")]
    pub treasure_pool: String,
    /// The augment pool for secret rooms and shops. In a mode without builds, bosses and altars use it too.
    #[reflect(tag = "augments")]
    pub boss_pool: String,
    /// The realm's sky, light and colors.
    #[serde(serialize_with = "cosmetic")]
    pub look: Look,
}

/// The scenes in `rooms/` that may serve as each kind of room.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7de5662d-e95f-48ec-ac51-be6c50583a4a")]
#[serde(deny_unknown_fields)]
pub struct RoomList {
    /// The scenes for the room in which a floor begins.
    #[reflect(tag = "rooms")]
    pub start: Vec<Choice>,
    /// The scenes for rooms with enemies. Each needs at least 5 spawn markers.
    #[reflect(tag = "rooms")]
    pub combat: Vec<Choice>,
    /// The scenes for rooms with an augment. Each needs 1 loot marker.
    #[reflect(tag = "rooms")]
    pub treasure: Vec<Choice>,
    /// The scenes for the boss's room. Each needs 1 spawn marker and 3 loot markers.
    #[reflect(tag = "rooms")]
    pub boss: Vec<Choice>,
    /// The scenes that the `halls` generator places once each, before all others. A scene's markers say what
    /// kind of room it is.
    #[reflect(tag = "rooms")]
    #[serde(default)]
    pub required: Vec<String>,
}

impl RoomList {
    /// The entries for one kind of room.
    pub fn entries_for(&self, kind: RoomKind) -> &[Choice] {
        match kind {
            RoomKind::Start => &self.start,
            RoomKind::Combat | RoomKind::Shop | RoomKind::Challenge => &self.combat,
            RoomKind::Treasure | RoomKind::Altar | RoomKind::Secret => &self.treasure,
            RoomKind::Boss => &self.boss,
        }
    }

    /// Whether any entry names this scene.
    pub fn has(&self, scene: &str) -> bool {
        let listed = RoomKind::ALL.iter().flat_map(|&kind| self.entries_for(kind)).map(|choice| &choice.name);
        listed.chain(&self.required).any(|id| id == scene)
    }

    pub fn entries_for_mut(&mut self, kind: RoomKind) -> &mut Vec<Choice> {
        match kind {
            RoomKind::Start => &mut self.start,
            RoomKind::Combat | RoomKind::Shop | RoomKind::Challenge => &mut self.combat,
            RoomKind::Treasure | RoomKind::Altar | RoomKind::Secret => &mut self.treasure,
            RoomKind::Boss => &mut self.boss,
        }
    }
}

impl Definition for Realm {
    const FOLDER: &'static str = "realms";
}

impl Definition for RoomList {
    const FOLDER: &'static str = "room_lists";
}
