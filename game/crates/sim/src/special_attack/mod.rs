//! The enemies' attacks that are not bullets: lobbed bombs, lasers, rushes, quakes and stomps. Each is telegraphed
//! first, and then becomes active.

mod shape;

pub use shape::{AttackShape, LaserAim, SpecialAttackKind};

use crate::threat::{MAX_PLAYERS, SPECIAL_ATTACK_IDS, ThreatState};
use ashroot_core::{
    ids::{EnemyId, PlayerId, ThreatId},
    math::{Vec3, horizontal, normalize_or_zero, yaw_of},
    time::Ticks,
};
use ashroot_level::space::Cylinder;
use serde::{Deserialize, Serialize};

/// No more than this many special attacks go on at once.
const CAPACITY: usize = 256;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SpecialAttack {
    pub owner: EnemyId,
    pub shape: AttackShape,
    pub age: Ticks,
    /// The age at which it begins to hurt.
    pub telegraph: Ticks,
    /// For how long it hurts.
    pub duration: Ticks,
    pub damage: f32,
    pub(crate) threat: ThreatState,
    /// For each player, the age at which it last hit them or their shield.
    pub(crate) last_hit: [Option<Ticks>; MAX_PLAYERS],
}

/// All the special attacks of a fight.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SpecialAttacks {
    pub(crate) all: Vec<SpecialAttack>,
    /// How many have been started in the run.
    started: u32,
}

/// The seconds for which a special attack is telegraphed, and then active.
#[derive(Clone, Copy)]
pub(crate) struct AttackTiming {
    pub telegraph: f32,
    pub duration: f32,
}

impl SpecialAttack {
    /// An aimed attack stops following its target this long before it becomes active.
    pub const AIM_LOCK: Ticks = Ticks(36);

    pub fn id(&self) -> ThreatId {
        self.threat.id
    }

    pub fn is_active(&self) -> bool {
        self.age >= self.telegraph
    }

    /// From 0 to 1 over the telegraph.
    pub fn wind_up_progress(&self) -> f32 {
        (self.age.seconds() / self.telegraph.seconds()).clamp(f32::EPSILON, 1.0)
    }

    pub fn is_aim_locked(&self) -> bool {
        self.age + Self::AIM_LOCK >= self.telegraph
    }

    /// Where the attack comes from now. See [`AttackShape::origin`].
    pub fn origin(&self) -> Vec3 {
        self.shape.origin(self.age.seconds())
    }

    /// How long it has been in a player's view or on their threat ring.
    pub fn time_shown(&self, player: PlayerId) -> Ticks {
        self.threat.warning(player).time_shown()
    }

    /// Whether it will be active in `seconds`, or will become so within `lead` seconds more.
    pub fn is_active_in(&self, seconds: f32, lead: f32) -> bool {
        let active_ages = self.telegraph.seconds() - lead..=(self.telegraph + self.duration).seconds();
        active_ages.contains(&(self.age.seconds() + seconds))
    }

    /// Whether a body is within `margin` of what the attack will cover in `seconds`.
    pub fn covers(&self, body: Cylinder, feet: Vec3, seconds: f32, margin: f32) -> bool {
        let seconds_active = (seconds - self.telegraph.since(self.age).seconds()).max(0.0);
        self.shape.predict(seconds, seconds_active).covers(body, feet, margin)
    }

    /// Whether it is a bomb that a body will be within `margin` of touching in `seconds`.
    pub fn is_bomb_touched(&self, body: Cylinder, feet: Vec3, seconds: f32, margin: f32) -> bool {
        let age = self.age.seconds() + seconds;
        self.shape.kind() == SpecialAttackKind::Lob
            && age <= self.telegraph.seconds()
            && body
                .sweep_sphere(feet, self.shape.origin(age), Vec3::zeros(), AttackShape::BOMB_RADIUS + margin)
                .is_some()
    }

    /// Explodes a bomb that a player who stands at `feet` has touched. One that is in the air explodes where it is.
    pub(crate) fn detonate(&mut self, feet: Vec3) {
        self.telegraph = self.age;
        let position = self.origin();
        if let AttackShape::Lob { target, flight, .. } = &mut self.shape
            && self.age < *flight
        {
            *target = Vec3::new(position.x, feet.y, position.z);
            *flight = self.age;
        }
    }

    /// Whether this enemy has to keep the attack going. A bomb needs nobody once it is thrown.
    fn is_channelled_by(&self, enemy: EnemyId) -> bool {
        self.owner == enemy && self.shape.kind() != SpecialAttackKind::Lob
    }
}

impl SpecialAttacks {
    pub fn iter(&self) -> impl Iterator<Item = &SpecialAttack> {
        self.all.iter()
    }

    /// The velocity of an enemy that is rushing.
    pub fn rush_velocity(&self, enemy: EnemyId) -> Option<Vec3> {
        self.channelled_by(enemy).filter(|attack| attack.is_active()).find_map(|attack| match attack.shape {
            AttackShape::Rush { remaining, speed, .. } => {
                Some(normalize_or_zero(horizontal(remaining)) * speed)
            }
            _ => None,
        })
    }

    /// The attacks that an enemy has to keep going.
    pub(crate) fn channelled_by(&self, enemy: EnemyId) -> impl Iterator<Item = &SpecialAttack> {
        self.iter().filter(move |attack| attack.is_channelled_by(enemy))
    }

    /// Ends the attacks that an enemy has to keep going.
    pub(crate) fn interrupt(&mut self, enemy: EnemyId) {
        self.all.retain(|attack| !attack.is_channelled_by(enemy));
    }

    /// The yaw that an enemy must face for its laser or its rush.
    pub(crate) fn required_yaw(&self, enemy: EnemyId) -> Option<f32> {
        self.channelled_by(enemy).find_map(|attack| match attack.shape {
            AttackShape::Laser { yaw, .. } => Some(yaw),
            AttackShape::Rush { remaining, .. } => Some(yaw_of(remaining)),
            AttackShape::Lob { .. } | AttackShape::Quake { .. } | AttackShape::Stomp { .. } => None,
        })
    }

    /// The id that the next attack will have.
    pub(crate) fn next_id(&self) -> ThreatId {
        ThreatId(self.started.wrapping_add(1) | SPECIAL_ATTACK_IDS)
    }

    pub(crate) fn start(&mut self, owner: EnemyId, shape: AttackShape, timing: AttackTiming, damage: f32) {
        let threat = ThreatState::new(self.next_id());
        self.started = self.started.wrapping_add(1);
        if self.all.len() < CAPACITY {
            self.all.push(SpecialAttack {
                owner,
                shape,
                age: Ticks(0),
                telegraph: Ticks::from_seconds(timing.telegraph),
                duration: Ticks::from_seconds(timing.duration).max(Ticks(1)),
                damage,
                threat,
                last_hit: Default::default(),
            });
        }
    }
}
