//! Everything about a run that changes. This is data; the functions in `systems` change it.

mod arena;
mod barriers;
mod enemy;
mod floor_state;
mod fog_of_war;
mod loot;
mod platforms;
mod player;
mod projectiles;
mod triggers;

pub use arena::ArenaState;
pub(crate) use barriers::Barriers;
pub use enemy::{Enemies, Enemy, EnemyStatus, OpenWeakPoint};
pub(crate) use enemy::{GRAVITY, Intent};
pub use floor_state::{Fight, FloorState, RoomState};
pub use fog_of_war::FogOfWar;
pub use loot::{Loot, Pedestal, Pickup};
pub(crate) use platforms::Platforms;
pub use player::{
    ActiveEffects, Companion, EYE_HEIGHT, Flow, Gear, Inventory, Orb, PlacedShield, Player, RunStats,
    SwordArc, TimedBonus,
};
pub(crate) use player::{HazardWarning, Situation, choose_target, living, living_mut};
pub(crate) use projectiles::ShotSpec;
pub use projectiles::{Bomb, DeathEmitter, Leg, Projectiles, Shot, ShotFlight, StatusPatch};
pub use triggers::{TriggerId, TriggerStates};

use crate::event::Outcome;
use ashroot_core::{hash::hash_of, ids::PlayerId, time::Ticks};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct World {
    pub now: Ticks,
    /// In the order of their ids. There is at least one.
    pub players: Vec<Player>,
    pub enemies: Enemies,
    pub projectiles: Projectiles,
    pub floor_state: FloorState,
    pub loot: Loot,
    pub progress: Progress,
    pub outcome: Option<Outcome>,
    /// Whether the run is practice, or has been changed by a command or by new rules.
    pub unranked: bool,
}

/// The figures of a run that all its players share. Each player has [`RunStats`] of their own.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    pub floors_cleared: u32,
    pub rooms_cleared: u32,
    /// The sum of the prices of all that the floors so far have had for sale.
    pub total_shop_prices: u32,
    pub peak_bullets: usize,
    /// When a player last hurt an enemy, found a room, opened a lock, took an offer or went down a floor.
    pub last_progress: Ticks,
}

impl World {
    pub fn player(&self, id: PlayerId) -> &Player {
        &self.players[id.index()]
    }

    /// The hash of the world alone, which is far quicker to take than that of the whole run.
    pub fn hash(&self) -> u64 {
        hash_of(self)
    }
}
