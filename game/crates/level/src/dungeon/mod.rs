//! Floor generation. A floor is made in these steps:
//!
//! 1. A [`FloorPlan`] gathers all that decides the floor: its realm, mode, difficulty, depth and seed.
//! 2. One of the generators in `generator/` makes a layout: the rooms' rectangles and kinds, and the links between
//!    them. A room is either a scene from `rooms/`, chosen by `room_picker`, or a cavern that is carved from rock.
//! 3. `carving/` cuts the caverns and corridors out of the rock, unless the rooms stand wall to wall.
//! 4. The passes in `furnish/` add solids, the nav grid, locks, loot, hazards and enemies, which gives a [`Floor`].
//!
//! `generate` runs these steps. Apart from them, `validate` checks that a room scene can be played.

mod carving;
mod cell;
mod error;
mod floor;
mod furnish;
mod generate;
mod generator;
mod layout;
mod plan;
mod random;
mod rock;
mod room_graph;
mod room_picker;
mod run_setup;
mod scene_space;
mod validate;

pub use cell::Cell;
pub(crate) use error::LayoutError;
pub use error::{FloorError, look_up};
pub use floor::{
    Door, EnemySpawn, Exit, Floor, Link, LinkId, Lock, PedestalSpawn, Placement, Room, RoomId, Tree,
};
pub use plan::FloorPlan;
pub use rock::{Decoration, Rock, Square};
pub use run_setup::RunSetup;
pub use validate::{RoomElement, RoomError, find_flaws, find_unknown_ids, validate_room};
