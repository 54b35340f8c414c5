//! Room scenes: making new ones, and reading them into the form that the rules use.

mod arena_parts;
mod hulls;
mod markers;
mod new_room;
mod platforms;
mod reader;
mod references;
mod triggers;

pub(crate) use new_room::empty_room;
pub use new_room::{empty_scene, new_room};
pub use reader::{ParsedRoom, RoomDiagnostic};
pub(crate) use references::references_in_scene;
pub use references::rename_in_scene;
