//! What happened in a tick. The picture, the sound and the tests all read this.

use super::{Means, Outcome};
use crate::{
    arsenal::Source,
    dungeon::{Lock, RoomId},
    enemy::EnemyId,
    loot::{CacheKind, Item, Ware},
    math::Vec3,
    menace,
    sight::Danger,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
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
    Swung,
    RaisedShield,
    /// The shield, or an orb, has stopped something.
    Blocked {
        at: Vec3,
        by_shield: bool,
    },
    Healed {
        health: f32,
    },
    /// The player has chosen another item or type of shot.
    Switched,
    /// An item has done what it does.
    Used {
        item: String,
    },
    /// A relic has answered something.
    Reacted {
        relic: String,
    },
    /// A shot or a relic has burst. It cannot hurt the player.
    Burst {
        at: Vec3,
        radius: f32,
    },
    Arced {
        from: Vec3,
        to: Vec3,
    },
    /// The companion has thrown something.
    Threw {
        at: Vec3,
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
        pattern: String,
    },
    /// An enemy has begun to tell an attack that is not bullets.
    Menaced {
        id: EnemyId,
        at: Vec3,
        kind: menace::Kind,
    },
    /// Its tell is over, and it acts.
    Unleashed {
        at: Vec3,
        kind: menace::Kind,
    },
    Warded {
        id: EnemyId,
        at: Vec3,
    },
    /// `from` is the healer, which may be itself.
    EnemyHealed {
        id: EnemyId,
        at: Vec3,
        from: Vec3,
        health: f32,
    },
    Summoned {
        at: Vec3,
    },
    /// A shield or a ward has stopped the player's attack.
    Deflected {
        at: Vec3,
    },
    /// An enemy has got the ailment of a type of shot.
    Afflicted {
        id: EnemyId,
        at: Vec3,
        shot_type: String,
    },
    Volley {
        id: EnemyId,
        at: Vec3,
    },
    EnemyHurt {
        id: EnemyId,
        at: Vec3,
        damage: f32,
        source: Source,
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
    Took {
        ware: Ware,
        at: Vec3,
    },
    Salvaged {
        amber: u32,
        at: Vec3,
    },
    /// The bullets from `first` on are of this pattern, until the next such event.
    Sent {
        pattern: String,
        first: Danger,
    },
    /// Says who is behind the `Struck` that follows. `by` is the stem of an enemy, a hazard or an item.
    Blamed {
        means: Means,
        by: String,
    },
    /// The run has a new floor.
    Descended,
    Ended(Outcome),
}
