//! The reasons why a floor cannot be generated.

use super::floor::Room;
use ashroot_content::Table;

/// Why a floor could not be generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FloorError {
    #[error("there is no {folder}/{name}.ron; there are: {known}")]
    Unknown { folder: &'static str, name: String, known: String },
    #[error("modes/{mode}.ron has {floors} floors")]
    TooDeep { mode: String, floors: usize },
    #[error("the heat_ladder of modes/{mode}.ron has {steps} steps")]
    TooHot { mode: String, steps: usize },
    #[error("realms/{realm}.ron: generator: {cause}")]
    Layout { realm: String, cause: String },
    #[error("rooms/{room}.rgs {cause}")]
    Room { room: String, cause: String },
    #[error("a room cut from the rock {cause}")]
    Cavern { cause: String },
    #[error("realms/{realm}.ron: rooms: {cause}")]
    NoScene { realm: String, cause: String },
    #[error("augments/{0}.ron has no rarity at this depth")]
    EmptyPool(String),
}

/// Why a generator made no layout. Each variant is named for the field of the realm that needs fixing.
#[derive(Clone, Debug)]
pub(crate) enum LayoutError {
    Generator(String),
    Rooms(String),
}

impl FloorError {
    /// An error in one room. `cause` is a phrase that follows the room's name, such as "has no doorway".
    pub(super) fn in_room(room: &Room, cause: &str) -> Self {
        match &room.scene {
            Some(scene) => Self::Room { room: scene.clone(), cause: cause.to_owned() },
            None => Self::Cavern { cause: cause.to_owned() },
        }
    }

    pub(super) fn in_layout(realm_id: &str, error: LayoutError) -> Self {
        let realm = realm_id.to_owned();
        match error {
            LayoutError::Generator(cause) => Self::Layout { realm, cause },
            LayoutError::Rooms(cause) => Self::NoScene { realm, cause },
        }
    }
}

/// The definition `id` in the table that was loaded from `folder`, or an error that lists the ids that exist.
pub fn look_up<'a, T>(table: &'a Table<T>, folder: &'static str, id: &str) -> Result<&'a T, FloorError> {
    table.get(id).ok_or_else(|| FloorError::Unknown {
        folder,
        name: id.to_owned(),
        known: table.keys().map(String::as_str).collect::<Vec<_>>().join(", "),
    })
}
