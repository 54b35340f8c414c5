//! What the player fights with: weapons, the types of shot that they fire, and shots in the air.

mod shot;
mod shot_type;
mod weapon;

pub use shot::{Shot, Source};
pub use shot_type::{Ailment, ShotType};
pub use weapon::{FireMode, Weapon};
