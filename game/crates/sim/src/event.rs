//! What happened in a tick. The picture, the sound, the lab and the tests all read these.

use crate::special_attack::SpecialAttackKind;
use ashroot_content::{Content, title_of};
use ashroot_core::{
    ids::{EnemyId, PlayerId, ThreatId},
    math::Vec3,
};
use ashroot_level::{
    dungeon::{Lock, RoomId},
    loot::{ContainerKind, Item, Offer},
};
use serde::{Deserialize, Serialize};

/// Where an event has a `player`, that is who did it, or to whom it happened.
#[rustfmt::skip]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event {
    // What a player does.
    /// A beat of the player's rhythm fell in this tick.
    Beat { player: PlayerId },
    Jumped { player: PlayerId },
    /// The player caught a ledge, and began to pull up onto it.
    PulledUp { player: PlayerId },
    Landed { player: PlayerId, speed: f32 },
    Dashed { player: PlayerId },
    DashEnded { player: PlayerId },
    /// The player fired their weapon. `chain` is 0 for a shot off the beat.
    Fired { player: PlayerId, chain: u32 },
    SwungSword { player: PlayerId },
    RaisedShield { player: PlayerId },
    /// The player chose another item or shot type.
    SwitchedSelection { player: PlayerId },
    /// An item took effect.
    UsedItem { player: PlayerId, item: String },
    /// A reaction happened. `source` is the path of its file, such as `relics/draupnir`.
    Reacted { player: PlayerId, source: String },
    CompanionThrew { player: PlayerId, position: Vec3 },
    /// A shot or the sword destroyed a breakable bullet.
    BrokeBullet { player: PlayerId, position: Vec3 },
    /// The sword sent a bullet back.
    Parried { player: PlayerId, position: Vec3 },
    /// A shot `is_wasted` if it has hit no enemy, and will not bounce.
    ShotHitWall { player: PlayerId, position: Vec3, is_wasted: bool },
    BombThrown { player: PlayerId, position: Vec3 },
    EnteredRoom { player: PlayerId, room: RoomId },
    /// The map took the player to another room.
    Travelled { player: PlayerId },
    PickedUp { player: PlayerId, item: Item, position: Vec3 },
    TookOffer { player: PlayerId, offer: Offer, position: Vec3 },
    Salvaged { player: PlayerId, amber: u32, position: Vec3 },

    // What happens to a player.
    /// A threat passed through the player, because it had not been shown for long enough.
    HitForgiven { player: PlayerId, threat: ThreatId },
    /// A bullet only just missed.
    Grazed { player: PlayerId, position: Vec3 },
    /// The player's shield, or one of their orbs, stopped an attack.
    Blocked { player: PlayerId, position: Vec3, by_shield: bool },
    /// The player lost health to a threat that came from the direction `from`.
    PlayerHurt { player: PlayerId, damage: f32, from: Vec3, cause: PlayerDamageCause },
    Healed { player: PlayerId, health: f32 },
    /// The player fell into a pit, and is back at its edge.
    Fell { player: PlayerId },
    /// A hazard threw the player into the air.
    Launched { player: PlayerId },
    /// A hazard scattered the player's inventory.
    Snared { player: PlayerId, position: Vec3 },

    // What an enemy does.
    EnemyAppeared { id: EnemyId, position: Vec3 },
    /// The enemy is the first of its kind in the run.
    EnemyIntroduced { id: EnemyId },
    /// An enemy began the wind-up of a bullet pattern.
    WindUp { id: EnemyId, position: Vec3, pattern: String },
    /// An enemy fired bullets of a pattern.
    Volley { id: EnemyId, position: Vec3, pattern: String },
    /// Some bullets fired others. The position is that of one of them.
    BulletsSplit { position: Vec3 },
    /// Some bullets aimed anew, and have to be shown again before they may hurt. The position is that of one of them.
    BulletsAimed { position: Vec3 },
    SpecialAttackTelegraphed { id: EnemyId, position: Vec3, kind: SpecialAttackKind },
    SpecialAttackFired { position: Vec3, kind: SpecialAttackKind },
    EnemyShielded { id: EnemyId, position: Vec3 },
    /// `from` is the position of the healer, which may be the enemy itself.
    EnemyHealed { id: EnemyId, position: Vec3, from: Vec3, health: f32 },
    /// The enemy at this position called others.
    Summoned { position: Vec3 },
    PhaseChanged { id: EnemyId, position: Vec3 },

    // What happens to an enemy.
    EnemyHurt { player: PlayerId, id: EnemyId, position: Vec3, damage: f32, source: EnemyDamageSource },
    /// An enemy got the status effect of a shot type.
    StatusApplied { player: PlayerId, id: EnemyId, position: Vec3, shot_type: String },
    /// An enemy's shield, or a boss's entrance, stopped an attack.
    Deflected { position: Vec3 },
    /// A shot hit a weak point. The `EnemyHurt` before this has its damage.
    HitWeakPoint { player: PlayerId, id: EnemyId, position: Vec3 },
    BrokeWeakPoint { player: PlayerId, id: EnemyId, position: Vec3 },
    EnemyDied { player: PlayerId, id: EnemyId, position: Vec3 },

    // What happens on the floor.
    /// A shot exploded, or a reaction affected an area. This cannot hurt a player.
    ShotExploded { position: Vec3, radius: f32 },
    /// A reaction's lightning leapt to an enemy.
    LightningArced { from: Vec3, to: Vec3 },
    BombExploded { position: Vec3 },
    /// Spikes came up in a room that has a player in it.
    SpikesRose { position: Vec3 },
    /// A fight began, and shut its room's doors.
    DoorsClosed,
    /// A wave after the first appeared.
    WaveSpawned,
    /// A fight was won, and its room's doors opened.
    DoorsOpened,
    /// A locked door, a seal or a cracked wall opened.
    Unlocked { lock: Lock, position: Vec3 },
    /// A player set off a trigger volume, a switch or a breakable. `index` counts the triggers of the room's scene.
    Triggered { player: PlayerId, room: RoomId, index: usize },
    /// A chest opened, or a pot broke.
    ContainerOpened { kind: ContainerKind, position: Vec3 },
    /// The boss's room is about to change.
    ArenaShook,
    ArenaChanged,
    /// The players went down to a new floor.
    Descended,
    Ended(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won,
    /// Every player is dead.
    Died,
}

/// What hurt an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum EnemyDamageSource {
    Shot,
    /// A shot that does double damage.
    Critical,
    Sword,
    Orb,
    Burn,
    /// A bomb, an exploding shot or a reaction.
    Blast,
    Companion,
}

/// What hurt a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerDamageCause {
    pub threat: ThreatId,
    pub kind: ThreatKind,
    /// The id of the enemy, the hazard or the item that is behind the threat.
    pub source_id: String,
    /// For a bullet, the id of its pattern. It is empty for any other threat.
    pub pattern: String,
}

/// The kind of threat that hurt a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThreatKind {
    Bullet,
    SpecialAttack(SpecialAttackKind),
    Hazard,
    OwnBomb,
    Fall,
}

impl Event {
    /// A smaller heal than this, such as that of lifesteal, has no sound or picture of its own.
    pub const NOTABLE_HEAL: f32 = 0.5;

    /// The player who did it, or to whom it happened. None for an event that concerns all players alike.
    pub fn player(&self) -> Option<PlayerId> {
        match *self {
            Self::Beat { player }
            | Self::Jumped { player }
            | Self::PulledUp { player }
            | Self::Landed { player, .. }
            | Self::Dashed { player }
            | Self::DashEnded { player }
            | Self::Fired { player, .. }
            | Self::SwungSword { player }
            | Self::RaisedShield { player }
            | Self::SwitchedSelection { player }
            | Self::UsedItem { player, .. }
            | Self::Reacted { player, .. }
            | Self::CompanionThrew { player, .. }
            | Self::ShotHitWall { player, .. }
            | Self::BombThrown { player, .. }
            | Self::EnteredRoom { player, .. }
            | Self::Travelled { player }
            | Self::PickedUp { player, .. }
            | Self::TookOffer { player, .. }
            | Self::Salvaged { player, .. }
            | Self::BrokeBullet { player, .. }
            | Self::Parried { player, .. }
            | Self::HitForgiven { player, .. }
            | Self::Grazed { player, .. }
            | Self::Blocked { player, .. }
            | Self::PlayerHurt { player, .. }
            | Self::Healed { player, .. }
            | Self::Fell { player }
            | Self::Launched { player }
            | Self::Triggered { player, .. }
            | Self::Snared { player, .. }
            | Self::EnemyHurt { player, .. }
            | Self::HitWeakPoint { player, .. }
            | Self::BrokeWeakPoint { player, .. }
            | Self::StatusApplied { player, .. }
            | Self::EnemyDied { player, .. } => Some(player),
            Self::EnemyAppeared { .. }
            | Self::EnemyIntroduced { .. }
            | Self::WindUp { .. }
            | Self::Volley { .. }
            | Self::BulletsSplit { .. }
            | Self::BulletsAimed { .. }
            | Self::SpecialAttackTelegraphed { .. }
            | Self::SpecialAttackFired { .. }
            | Self::EnemyShielded { .. }
            | Self::EnemyHealed { .. }
            | Self::Summoned { .. }
            | Self::PhaseChanged { .. }
            | Self::Deflected { .. }
            | Self::ShotExploded { .. }
            | Self::LightningArced { .. }
            | Self::BombExploded { .. }
            | Self::SpikesRose { .. }
            | Self::DoorsClosed
            | Self::WaveSpawned
            | Self::DoorsOpened
            | Self::Unlocked { .. }
            | Self::ContainerOpened { .. }
            | Self::ArenaShook
            | Self::ArenaChanged
            | Self::Descended
            | Self::Ended(_) => None,
        }
    }

    /// Whether the event is this player's own, or concerns all players alike.
    pub fn concerns(&self, player: PlayerId) -> bool {
        self.player().is_none_or(|owner| owner == player)
    }
}

impl PlayerDamageCause {
    /// In English, such as "Fenrir's rush". The history stores this, and `StoredNames::killer` translates it.
    pub fn describe(&self, content: &Content) -> String {
        let enemy = content.enemies.get(&self.source_id).map_or("An enemy", |enemy| &enemy.title);
        match self.kind {
            ThreatKind::Bullet => format!("{enemy}'s bullet"),
            ThreatKind::SpecialAttack(kind) => format!("{enemy}'s {}", kind.title()),
            ThreatKind::Hazard => title_of(&self.source_id),
            ThreatKind::OwnBomb => "Your own bomb".to_owned(),
            ThreatKind::Fall => "A fall".to_owned(),
        }
    }
}
