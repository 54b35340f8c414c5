//! What happened in a tick. The picture, the sound and the tests all read this.

use super::{DamageKind, Outcome};
use crate::{
    arsenal::DamageSource,
    dungeon::{Lock, RoomId},
    enemy::EnemyId,
    loot::{ContainerKind, Item, Offer},
    math::Vec3,
    menace,
    sight::ThreatId,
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
    SwungSword,
    RaisedShield,
    /// The shield, or an orb, has stopped something.
    Blocked {
        position: Vec3,
        by_shield: bool,
    },
    Healed {
        health: f32,
    },
    /// The player has chosen another item or type of shot.
    SwitchedSelection,
    /// An item has done what it does.
    UsedItem {
        item: String,
    },
    /// A relic has answered something.
    RelicTriggered {
        relic: String,
    },
    /// A shot or a relic has burst. It cannot hurt the player.
    Burst {
        position: Vec3,
        radius: f32,
    },
    Arced {
        from: Vec3,
        to: Vec3,
    },
    /// The companion has thrown something.
    CompanionThrew {
        position: Vec3,
    },
    /// A shot of the player's met a solid.
    ShotHitWall {
        position: Vec3,
    },
    /// A danger is in view or on the ring. It comes each tick; for a bullet, only until that may hurt.
    ThreatShown {
        threat: ThreatId,
    },
    /// A danger passed through the player, since it had not been shown for long enough.
    HitForgiven {
        threat: ThreatId,
    },
    /// A bullet only just missed.
    Grazed {
        position: Vec3,
    },
    /// Names the cause of the `Hurt` that follows.
    Struck {
        by: ThreatId,
    },
    /// The player lost health to a danger that came from the direction `from`.
    Hurt {
        damage: f32,
        from: Vec3,
    },
    EnemyAppeared {
        id: EnemyId,
        position: Vec3,
    },
    WindUp {
        id: EnemyId,
        position: Vec3,
        pattern: String,
    },
    /// An enemy has begun to tell an attack that is not bullets.
    SpecialAttackTelegraphed {
        id: EnemyId,
        position: Vec3,
        kind: menace::SpecialAttackKind,
    },
    /// Its tell is over, and it acts.
    SpecialAttackFired {
        position: Vec3,
        kind: menace::SpecialAttackKind,
    },
    EnemyShielded {
        id: EnemyId,
        position: Vec3,
    },
    /// `from` is the healer, which may be itself.
    EnemyHealed {
        id: EnemyId,
        position: Vec3,
        from: Vec3,
        health: f32,
    },
    Summoned {
        position: Vec3,
    },
    /// A shield or a ward has stopped the player's attack.
    Deflected {
        position: Vec3,
    },
    /// An enemy has got the ailment of a type of shot.
    StatusApplied {
        id: EnemyId,
        position: Vec3,
        shot_type: String,
    },
    Volley {
        id: EnemyId,
        position: Vec3,
    },
    EnemyHurt {
        id: EnemyId,
        position: Vec3,
        damage: f32,
        source: DamageSource,
    },
    PhaseChanged {
        id: EnemyId,
        position: Vec3,
    },
    EnemyDied {
        id: EnemyId,
        position: Vec3,
    },
    EnteredRoom {
        room: RoomId,
    },
    DoorsClosed,
    /// A wave after the first has appeared.
    WaveSpawned,
    DoorsOpened,
    Unlocked {
        lock: Lock,
        position: Vec3,
    },
    /// A chest has opened, or a pot has broken.
    ContainerOpened {
        kind: ContainerKind,
        position: Vec3,
    },
    PickedUp {
        item: Item,
        position: Vec3,
    },
    /// The player has tossed a bomb there.
    BombThrown {
        position: Vec3,
    },
    BombExploded {
        position: Vec3,
    },
    /// Spikes in the player's room have come up.
    SpikesRose {
        position: Vec3,
    },
    Launched,
    Snared {
        position: Vec3,
    },
    /// The map has taken the player to another room.
    Travelled,
    TookOffer {
        offer: Offer,
        position: Vec3,
    },
    Salvaged {
        amber: u32,
        position: Vec3,
    },
    /// The bullets from `first` on are of this pattern, until the next such event.
    BulletsFired {
        pattern: String,
        first: ThreatId,
    },
    /// Says who is behind the `Struck` that follows. `by` is the stem of an enemy, a hazard or an item.
    Blamed {
        means: DamageKind,
        by: String,
    },
    /// The run has a new floor.
    Descended,
    Ended(Outcome),
}
