//! Every attack that is under way: the enemies' bullets and special attacks, and the players' shots, bombs and patches.

use crate::{
    bullet::{BulletPool, PatternEmitter},
    event::EnemyDamageSource,
    special_attack::SpecialAttacks,
    threat::{BOMB_IDS, ThreatState},
};
use ashroot_content::augment::Attributes;
use ashroot_core::{
    ids::{EnemyId, PlayerId, ThreatId},
    math::Vec3,
    rng::Rng,
    time::Ticks,
};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// How many changes of attacker are remembered. No special attack outlives so many.
const ATTRIBUTION_LENGTH: usize = 512;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Projectiles {
    /// The projectiles that enemies have fired.
    pub bullets: BulletPool,
    pub special_attacks: SpecialAttacks,
    /// The projectiles that players, their reactions and their companions have fired.
    pub shots: Vec<Shot>,
    /// The bombs that players have thrown.
    pub bombs: Vec<Bomb>,
    pub patches: Vec<StatusPatch>,
    pub death_emitters: Vec<DeathEmitter>,
    /// Counts down the time in which enemies and their attacks stand still.
    pub time_stop: Ticks,
    pub(crate) special_attack_sources: ThreatSources,
    bombs_thrown: u32,
}

/// A pattern that is fired from where an enemy has died.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DeathEmitter {
    pub(crate) emitter: PatternEmitter,
    /// The id of that enemy's kind.
    pub(crate) kind: String,
    pub feet: Vec3,
    pub(crate) rng: Rng,
}

/// What a weapon's own fields make of its shot.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct ShotFlight {
    pub(crate) gravity: f32,
    /// Radians a second.
    pub(crate) guidance: f32,
    pub(crate) knockback: f32,
    pub leg: Leg,
}

/// Whether a shot comes back, and which way it is going.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Leg {
    #[default]
    OneWay,
    Outward,
    Homeward,
}

/// A projectile that a player has fired.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shot {
    pub owner: PlayerId,
    pub position: Vec3,
    pub velocity: Vec3,
    pub radius: f32,
    pub damage: f32,
    pub age: Ticks,
    /// The age at which it disappears.
    pub lifetime: Ticks,
    /// The id of a file in `shot_types/`.
    pub shot_type: Option<String>,
    pub source: EnemyDamageSource,
    /// Whether it is still on the line on which it left the weapon.
    pub is_from_muzzle: bool,
    pub flight: ShotFlight,
    pub(crate) is_on_beat: bool,
    /// How many more enemies it passes through.
    pub(crate) pierces: u32,
    /// How many more solids it bounces off.
    pub(crate) bounces: u32,
    /// Radians a second that it turns towards an enemy.
    pub(crate) homing: f32,
    /// Metres round each impact within which other enemies take half of its damage.
    pub(crate) blast_radius: f32,
    pub(crate) enemies_hit: Vec<EnemyId>,
}

/// What a new shot is made from.
pub(crate) struct ShotSpec {
    pub owner: PlayerId,
    pub position: Vec3,
    pub velocity: Vec3,
    pub radius: f32,
    pub damage: f32,
    /// Metres that it flies.
    pub range: f32,
    pub source: EnemyDamageSource,
}

/// A player's bomb, whose fuse is burning.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Bomb {
    pub owner: PlayerId,
    pub position: Vec3,
    /// Where it was thrown from.
    pub from: Vec3,
    /// Counts down to the explosion.
    pub fuse: Ticks,
    pub full_fuse: Ticks,
    /// The id of its file in `items/`.
    pub item: String,
    pub radius: f32,
    pub(crate) damage: f32,
    pub(crate) threat: ThreatState,
}

/// Ground that a reaction has left, which gives enemies a status effect. It does nothing to players.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct StatusPatch {
    pub owner: PlayerId,
    pub position: Vec3,
    pub radius: f32,
    /// The id of the shot type whose status effect it gives.
    pub shot_type: String,
    pub time_left: Ticks,
}

/// Which kind of enemy is behind each special attack. Ids are given out in order, so it stores only the first id of
/// each consecutive batch from one kind of enemy.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct ThreatSources(VecDeque<(ThreatId, String)>);

impl Projectiles {
    /// With too many shots in the air the oldest is removed, since a new shot must never fail to leave the weapon.
    pub(crate) fn add_shot(&mut self, shot: Shot) {
        if self.shots.len() >= Shot::MAX_COUNT {
            self.shots.remove(0);
        }
        self.shots.push(shot);
    }

    pub(crate) fn new_bomb_threat(&mut self) -> ThreatState {
        self.bombs_thrown = self.bombs_thrown.wrapping_add(1);
        ThreatState::new(ThreatId(self.bombs_thrown | BOMB_IDS))
    }

    pub(crate) fn stop_time(&mut self, seconds: f32) {
        self.time_stop = self.time_stop.max(Ticks::from_seconds(seconds));
    }

    pub(crate) fn clear_enemy_attacks(&mut self) {
        self.bullets.clear();
        self.death_emitters.clear();
        self.special_attacks.all.clear();
    }
}

impl DeathEmitter {
    /// From 0 to 1 over its wind-up, and 1 while it fires.
    pub fn wind_up(&self) -> f32 {
        self.emitter.wind_up_progress()
    }
}

impl Shot {
    /// No more than this many are in the air at once, so that no build stalls the game.
    pub const MAX_COUNT: usize = 512;

    pub(crate) fn new(
        ShotSpec { owner, position, velocity, radius, damage, range, source }: ShotSpec,
    ) -> Self {
        Self {
            owner,
            position,
            velocity,
            radius,
            damage,
            age: Ticks(0),
            lifetime: Ticks::from_seconds(range / velocity.norm()),
            shot_type: None,
            source,
            is_from_muzzle: false,
            flight: ShotFlight::default(),
            is_on_beat: false,
            pierces: 0,
            bounces: 0,
            homing: 0.0,
            blast_radius: 0.0,
            enemies_hit: Vec::new(),
        }
    }

    /// The same shot, with what a player's attributes add. The fraction of a count is the chance of one more.
    pub(crate) fn with_attributes(self, attributes: &Attributes, rng: &mut Rng) -> Self {
        let mut roll_count = |amount: f32| amount as u32 + u32::from(rng.chance(amount.fract()));
        let pierces = roll_count(attributes.pierce);
        let bounces = roll_count(attributes.ricochet);
        let is_critical = roll_count(attributes.critical_chance) > 0;
        Self {
            radius: self.radius * attributes.shot_size,
            damage: if is_critical { self.damage * 2.0 } else { self.damage },
            source: if is_critical { EnemyDamageSource::Critical } else { self.source },
            pierces,
            bounces,
            homing: attributes.homing.to_radians(),
            blast_radius: attributes.blast_radius,
            ..self
        }
    }
}

impl ThreatSources {
    /// Records that a kind of enemy has sent the threats from `first` up to, but not including, `next`.
    pub fn record(&mut self, first: ThreatId, next: ThreatId, kind: &str) {
        if first != next && self.0.back().is_none_or(|(_, last_kind)| last_kind != kind) {
            self.0.drain(..self.0.len().saturating_sub(ATTRIBUTION_LENGTH));
            self.0.push_back((first, kind.to_owned()));
        }
    }

    /// The id of the kind of enemy that sent a threat, or an empty text if that is forgotten.
    pub fn source_of(&self, threat: ThreatId) -> &str {
        self.0.iter().rfind(|(first, _)| *first <= threat).map_or("", |(_, kind)| kind)
    }
}
