//! Loading content and mods, and the errors for content that is wrong.

mod errors;
mod hot_reload;
mod limits;
mod mods;
mod muzzles;
mod room_geometry;
mod rooms;
mod scene_round_trip;
mod typos_and_encodings;
mod zipped_mods;
