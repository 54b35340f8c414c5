//! What the player fights with: weapons, the types of shot that they fire, and shots in the air.

mod shot;
mod shot_type;
mod weapon;

pub use shot::{Shot, DamageSource};
pub use shot_type::{StatusEffect, ShotType};
pub use weapon::{FireMode, Weapon};
