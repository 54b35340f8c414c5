//! Loading content and mods, and the errors for content that is wrong.

mod errors;
mod flaws;
mod hot_reload;
mod limits;
mod models;
mod mods;
mod muzzles;
mod patches;
mod room_geometry;
mod rooms;
mod scene_round_trip;
mod triggers;
mod typos_and_encodings;
mod zipped_mods;
