//! Builds a floor of just the open room, as the Play button would, to see what grows in it and whether it works.

use crate::panels::preview_setup::{DEFAULT_DIFFICULTY, preview_setup};
use ashroot_content::{Content, RoomTemplate};
use ashroot_core::ids::Depth;
use ashroot_level::{
    dungeon::{FloorError, FloorPlan, Tree},
    trees::Bough,
};

/// The id that the open room gets among the saved ones. No file can have it.
const OPEN_ROOM_ID: &str = "/open";

#[derive(Default)]
pub struct RoomTestBuild {
    pub trees: Vec<Tree>,
    pub boughs: Vec<Bough>,
    /// Why the room cannot be played, if it cannot.
    pub error: Option<String>,
}

impl RoomTestBuild {
    pub fn build(content: &Content, room: &RoomTemplate, realm: &str, seed: &str) -> Self {
        let mut content = content.clone();
        content.rooms.insert(OPEN_ROOM_ID.to_owned(), room.clone());
        let setup = preview_setup(seed, DEFAULT_DIFFICULTY);
        let Ok(plan) = FloorPlan::in_realm(&content, &setup, Depth(0), realm) else { return Self::default() };
        match plan.single_room(OPEN_ROOM_ID) {
            Ok(mut floor) => {
                let room = floor.rooms.swap_remove(0);
                Self { trees: room.trees, boughs: room.boughs, error: None }
            }
            Err(FloorError::Room { cause: error, .. }) => {
                let (trees, boughs) = plan.single_room_plants(OPEN_ROOM_ID);
                Self { trees, boughs, error: Some(error) }
            }
            Err(error) => Self { error: Some(error.to_string()), ..Self::default() },
        }
    }
}
