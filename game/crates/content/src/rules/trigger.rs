//! What a room's scripts mean to the rules: things that a player sets off, and what then happens.

use ashroot_core::{geometry::Solid, math::Vec3};
use serde::{Deserialize, Serialize};

/// Something in a room that fires once, with all that it does. Positions are in the scene's coordinates.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trigger {
    pub cause: TriggerCause,
    /// The solids that stand until it fires.
    pub gates: Vec<Solid>,
    pub spawns: Vec<TriggerSpawn>,
    pub loot: Vec<TriggerLoot>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum TriggerCause {
    /// A player's middle comes into a box. Its axes lead from its center to the middles of three faces.
    Volume { center: Vec3, half_axes: [Vec3; 3] },
    /// A player presses the control that takes things, within [`Trigger::SWITCH_REACH`].
    Switch { position: Vec3 },
    /// Its solids take so many shots or sword blows, or one bomb.
    Breakable { solids: Vec<Solid>, hits: u32 },
}

/// An enemy that a trigger brings.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TriggerSpawn {
    pub position: Vec3,
    /// The ids of the enemies to draw from. If empty, it draws from the realm's.
    pub enemies: Vec<String>,
    pub waypoints: Vec<Vec3>,
}

/// Something that a trigger throws on the ground.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TriggerLoot {
    pub position: Vec3,
    /// [`Self::AMBER`], [`Self::KEY`], or the id of a file in `items/`.
    pub item: String,
    pub count: u32,
}

impl Trigger {
    pub const MAX_IN_A_ROOM: usize = 32;
    /// The metres from a player's middle within which a switch can be pressed.
    pub const SWITCH_REACH: f32 = 2.2;

    pub fn new(cause: TriggerCause) -> Self {
        Self { cause, gates: Vec::new(), spawns: Vec::new(), loot: Vec::new() }
    }

    /// The solids that are gone once it has fired: its gates, and itself if it is a breakable.
    pub fn barriers(&self) -> impl Iterator<Item = &Solid> {
        let own = match &self.cause {
            TriggerCause::Breakable { solids, .. } => solids.as_slice(),
            TriggerCause::Volume { .. } | TriggerCause::Switch { .. } => &[],
        };
        own.iter().chain(&self.gates)
    }
}

impl TriggerCause {
    /// Whether a player whose middle is at `point` is inside the volume, or within reach of the switch.
    pub fn is_reached_from(&self, point: Vec3) -> bool {
        match self {
            Self::Volume { center, half_axes } => {
                half_axes.iter().all(|axis| (point - center).dot(axis).abs() <= axis.norm_squared())
            }
            Self::Switch { position } => (point - position).norm() <= Trigger::SWITCH_REACH,
            Self::Breakable { .. } => false,
        }
    }
}

impl TriggerLoot {
    pub const AMBER: &str = "amber";
    pub const KEY: &str = "key";
}
