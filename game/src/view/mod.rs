//! Draws a run: one Fyrox scene for each floor, kept in step with the rules.
//!
//! Start at `floor_view.rs`, which owns all the other parts. The view reads the run and never changes it.
//! A part has up to three kinds of method: `observe` reads the events of a tick, `update` advances by one
//! frame, and `draw` only adds billboards.

mod ability_models;
mod accessibility;
mod animation;
mod backdrop;
mod bullet_flashes;
mod bullets;
mod camera_rig;
mod clip_player;
mod colors;
mod companion;
mod containers;
mod damage_numbers;
mod death_trace;
mod debris;
mod effects;
mod enemies;
mod enemy_effects;
mod enemy_entrance;
mod enemy_health_bars;
mod enemy_view;
mod environment;
mod exit;
mod field_of_view;
mod first_person_weapon;
mod floor_view;
mod frame_info;
mod gates;
mod hazards;
mod horizon;
mod instance_pool;
mod lamps;
mod mesh_cache;
mod pedestals;
mod phase_parts;
mod pickups;
mod player;
mod player_animation;
mod player_body;
mod player_effects;
mod portrait_studio;
mod prefab_instance;
mod preview_run;
mod preview_scene;
mod required_prefabs;
mod scene_clock;
mod scenery;
mod scenery_cell;
mod shared_effects;
mod shots;
mod sparks;
mod special_attacks;
mod static_mesh;
mod static_pieces;
mod threat_colors;
mod triggers;
mod weather;

pub(crate) use accessibility::Accessibility;
pub(crate) use death_trace::draw_death_trace;
pub(crate) use floor_view::FloorView;
pub(crate) use frame_info::{CameraRequest, FrameInfo, Viewpoint};
pub(crate) use portrait_studio::PortraitStudio;
pub(crate) use preview_run::player_stand_in;
pub use preview_scene::{OrbitCamera, PreviewScene};
pub(crate) use required_prefabs::REQUIRED_PREFABS;
pub(crate) use static_mesh::add_room_plants;
pub use static_mesh::static_meshes;
pub use static_pieces::sign_position;
