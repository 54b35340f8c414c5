//! Room scenes: new ones, and how the rules read them.

mod outline;
mod reader;
mod starter;

pub use reader::{Finding, RoomReading};
pub use starter::new_room;
pub(crate) use starter::{empty_room, plain_scene};
