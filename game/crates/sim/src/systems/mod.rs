//! The systems: functions that each borrow the parts of the world that they change. `tick.rs` calls them in order.

pub mod beat;
pub mod bombs;
pub mod breakables;
pub mod bullets;
pub mod companions;
pub mod director;
pub mod enemy_ai;
pub mod enemy_damage;
pub mod enemy_death;
mod enemy_movement;
pub mod fights;
pub mod floors;
pub mod hazards;
pub mod items;
pub mod locks;
pub mod offers;
pub mod orbs;
pub mod pedestals;
pub mod pickups;
pub mod player_damage;
pub mod player_movement;
pub mod reaction_effects;
pub mod reactions;
pub mod rooms;
pub mod shield;
pub mod shots;
pub mod spawning;
pub mod special_attacks;
pub mod sword;
pub mod triggers;
pub mod warnings;
pub mod weapons;

/// Whatever falls below this height has left the floor, and is put back.
const OUT_OF_BOUNDS_HEIGHT: f32 = -30.0;
