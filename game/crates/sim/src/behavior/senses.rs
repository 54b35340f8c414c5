//! What goes into a tick of a behaviour tree, and what comes out.

use crate::{
    bullet::BulletPool,
    content::{Content, Difficulty},
    dungeon::Room,
    enemy::EnemyId,
    math::Vec3,
    menace::{SpecialAttackKind, SpecialAttacks},
    seed::Rng,
    space::{Body, NavGrid, CollisionWorld},
    time::Ticks,
};

/// What an enemy knows.
pub(crate) struct Senses<'a> {
    pub content: &'a Content,
    pub difficulty: &'a Difficulty,
    pub terrain: CollisionWorld<'a>,
    pub ground: &'a NavGrid,
    pub room: &'a Room,
    pub now: Ticks,
    pub id: EnemyId,
    pub body: Body,
    /// Its kind's, in metres.
    pub range: f32,
    /// What multiplies its rate of attack.
    pub pace: f32,
    /// The direction of the stretch of its round that it is on.
    pub leg: Option<Vec3>,
    /// Whether healing would do anything for it, and for any other.
    pub is_wounded: bool,
    pub has_wounded_ally: bool,
    /// Enemies in the room.
    pub crowd: usize,
    pub health_share: f32,
    /// The ground the player stands on, or last stood on.
    pub player: Vec3,
    /// False while it is behind the player and enough others attack from there.
    pub may_attack: bool,
    /// The player is running into where a volley would be before it could have been seen.
    pub is_rushed: bool,
}

/// What its brain wants of it this tick.
pub(crate) struct Orders<'a> {
    pub dice: &'a mut Rng,
    pub swarm: &'a mut BulletPool,
    pub menaces: &'a mut SpecialAttacks,
    /// The direction to walk in.
    pub walk: Vec3,
    /// The furthest that any attack's wind-up has come.
    pub charge: f32,
    pub acts: Vec<Act>,
}

/// Something that it has done, which the run has to report or carry out.
pub(crate) enum Act {
    /// Of this pattern.
    WindUp(String),
    /// `first` is the id of its first bullet.
    Volley {
        pattern: String,
        first: crate::sight::ThreatId,
    },
    Menace(SpecialAttackKind),
    Ward {
        health: f32,
        seconds: f32,
    },
    /// A share of full health.
    Regenerate(f32),
    HealAlly(f32),
    Summon {
        enemy: String,
        count: u32,
    },
}
