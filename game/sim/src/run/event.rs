//! What happened in a tick. The picture, the sound and the tests all read this.

use super::Outcome;
use crate::{
    dungeon::{Lock, RoomId},
    enemy::EnemyId,
    loot::{CacheKind, Item},
    math::Vec3,
    sight::Danger,
};

#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Event {
    Beat,
    Jumped,
    Landed {
        speed: f32,
    },
    Dashed,
    /// The player shot; `chain` is 0 off the beat.
    Fired {
        chain: u32,
    },
    /// A shot of the player's met a solid.
    Missed {
        at: Vec3,
    },
    /// A danger is in view or on the ring. It comes each tick; for a bullet, only until that may hurt.
    Shown {
        danger: Danger,
    },
    /// A danger passed through the player, since it had not been shown for long enough.
    Forgiven {
        danger: Danger,
    },
    /// A bullet only just missed.
    Grazed {
        at: Vec3,
    },
    /// Names the cause of the `Hurt` that follows.
    Struck {
        by: Danger,
    },
    /// The player lost health to a danger that came from the direction `from`.
    Hurt {
        damage: f32,
        from: Vec3,
    },
    EnemyAppeared {
        id: EnemyId,
        at: Vec3,
    },
    WindUp {
        id: EnemyId,
        at: Vec3,
    },
    Volley {
        id: EnemyId,
        at: Vec3,
    },
    EnemyHurt {
        id: EnemyId,
        at: Vec3,
        damage: f32,
    },
    PhaseChanged {
        id: EnemyId,
        at: Vec3,
    },
    EnemyDied {
        id: EnemyId,
        at: Vec3,
    },
    Entered {
        room: RoomId,
    },
    DoorsShut,
    /// A wave after the first has appeared.
    Wave,
    DoorsOpened,
    Unlocked {
        lock: Lock,
        at: Vec3,
    },
    /// A chest has opened, or a pot has broken.
    Opened {
        kind: CacheKind,
        at: Vec3,
    },
    PickedUp {
        item: Item,
        at: Vec3,
    },
    /// The player has tossed a bomb there.
    Lit {
        at: Vec3,
    },
    Blast {
        at: Vec3,
    },
    /// Spikes in the player's room have come up.
    Rose {
        at: Vec3,
    },
    Launched,
    Snared {
        at: Vec3,
    },
    /// The map has taken the player to another room.
    Travelled,
    TookAugment {
        at: Vec3,
    },
    /// The run has a new floor.
    Descended,
    Ended(Outcome),
}
