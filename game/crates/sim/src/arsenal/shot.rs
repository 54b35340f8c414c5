//! One of the player's shots, in the air.

use crate::{
    augment::Stats,
    enemy::{Enemy, EnemyId},
    math::{Vec3, move_towards, normalize_or_zero},
    seed::Rng,
    time::{DT, Ticks},
};
use serde::{Deserialize, Serialize};

/// A homing shot turns only to enemies within this cosine of its way.
const SCENT: f32 = 0.75;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub position: Vec3,
    pub velocity: Vec3,
    pub radius: f32,
    pub damage: f32,
    pub age: Ticks,
    /// The age at which it is gone.
    pub lifetime: Ticks,
    /// The stem of a file in `shot_types/`.
    pub shot_type: Option<String>,
    pub source: DamageSource,
    /// Whether it is still on the line on which it left the weapon.
    pub is_from_muzzle: bool,
    /// How many more enemies it passes through, and solids it glances off.
    pub(crate) pierces: u32,
    pub(crate) bounces: u32,
    /// Radians a second.
    homing: f32,
    /// Metres round its end within which others take half of its damage.
    pub(crate) blast: f32,
    pub(crate) struck: Vec<EnemyId>,
}

/// What hurt an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DamageSource {
    Shot,
    /// A shot that does double damage.
    Critical,
    Sword,
    Orb,
    Burn,
    /// A bomb, a bursting shot or a relic.
    Blast,
    Companion,
}

impl Shot {
    /// More than this many at once are not fired, so that no build stalls the game.
    pub const MAX_COUNT: usize = 512;

    pub(crate) fn new(
        at: Vec3,
        velocity: Vec3,
        radius: f32,
        damage: f32,
        range: f32,
        source: DamageSource,
    ) -> Self {
        Self {
            position: at,
            velocity,
            radius,
            damage,
            age: Ticks(0),
            lifetime: Ticks::from_seconds(range / velocity.norm()),
            shot_type: None,
            source,
            is_from_muzzle: false,
            pierces: 0,
            bounces: 0,
            homing: 0.0,
            blast: 0.0,
            struck: Vec::new(),
        }
    }

    /// The same shot, with what the player's stats add. The fraction of a count is a chance of one more.
    pub(crate) fn with(self, stats: &Stats, dice: &mut Rng) -> Self {
        let mut count = |amount: f32| amount as u32 + u32::from(dice.chance(amount.fract()));
        let (pierces, bounces, is_critical) =
            (count(stats.pierce), count(stats.ricochet), count(stats.critical) > 0);
        Self {
            radius: self.radius * stats.shot_size,
            damage: self.damage * if is_critical { 2.0 } else { 1.0 },
            source: if is_critical { DamageSource::Critical } else { self.source },
            pierces,
            bounces,
            homing: stats.homing.to_radians(),
            blast: stats.blast,
            ..self
        }
    }

    /// Turns for one tick towards the enemy that lies most nearly ahead.
    pub(crate) fn home(&mut self, enemies: &[Enemy]) {
        let (way, speed) = (normalize_or_zero(self.velocity), self.velocity.norm());
        let fresh = enemies.iter().filter(|enemy| self.homing > 0.0 && !self.struck.contains(&enemy.id));
        let lines =
            fresh.map(|enemy| normalize_or_zero(enemy.body.center() - self.position)).filter(|line| line.dot(&way) > SCENT);
        if let Some(line) = lines.max_by(|a, b| a.dot(&way).total_cmp(&b.dot(&way))) {
            self.velocity = normalize_or_zero(move_towards(way, line, self.homing * DT)) * speed;
        }
    }
}
