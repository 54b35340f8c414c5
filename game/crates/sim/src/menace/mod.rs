//! Attacks that are not bullets: lobbed bombs, beams, rushes and quakes. Each is told first, and then acts.

mod form;
mod skills;

pub use form::{LaserAim, AttackShape, SpecialAttackKind};
pub use skills::{Laser, Lob, Quake, Rush};

use crate::{
    bullet::ThreatState,
    enemy::EnemyId,
    math::{Vec3, horizontal, normalize_or_zero, yaw_of},
    sight::ThreatId,
    space::Cylinder,
    time::Ticks,
};
use serde::{Deserialize, Serialize};

/// More than this many at once are not begun.
const CAPACITY: usize = 256;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SpecialAttack {
    pub owner: EnemyId,
    pub shape: AttackShape,
    pub age: Ticks,
    /// The age at which it begins to hurt, and for how long it does.
    pub telegraph: Ticks,
    pub duration: Ticks,
    pub(crate) damage: f32,
    pub(crate) tag: ThreatState,
    /// The age at which it last hurt the player.
    pub(crate) struck_at: Option<Ticks>,
}

/// All of a fight's.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SpecialAttacks {
    pub(crate) all: Vec<SpecialAttack>,
    begun: u32,
}

impl SpecialAttack {
    /// What is aimed stops following the player this long before it acts.
    pub const AIM_LOCK: Ticks = Ticks(36);

    pub fn is_active(&self) -> bool {
        self.age >= self.telegraph
    }

    /// From 0 to 1 over its tell.
    pub fn charge(&self) -> f32 {
        (self.age.seconds() / self.telegraph.seconds()).clamp(f32::EPSILON, 1.0)
    }

    pub fn is_aim_locked(&self) -> bool {
        self.age + Self::AIM_LOCK >= self.telegraph
    }

    /// How long it has been in view or on the ring.
    pub fn shown(&self) -> Ticks {
        Ticks(self.tag.shown.into())
    }

    /// Whether it will be acting `ahead` seconds from now, or will begin within `lead` more.
    pub(crate) fn is_active_in(&self, ahead: f32, lead: f32) -> bool {
        (self.telegraph.seconds() - lead..=(self.telegraph + self.duration).seconds())
            .contains(&(self.age.seconds() + ahead))
    }

    /// Whether a figure is within `margin` of where it acts, or will have come to in `ahead` seconds.
    pub(crate) fn covers(&self, figure: Cylinder, feet: Vec3, ahead: f32, margin: f32) -> bool {
        let acting = (ahead - self.telegraph.since(self.age).seconds()).max(0.0);
        self.shape.after(ahead, acting).covers(figure, feet, margin)
    }

    /// Whether it is a bomb that a figure is within `margin` of setting off, `ahead` seconds from now.
    pub(crate) fn is_tripped(&self, figure: Cylinder, feet: Vec3, ahead: f32, margin: f32) -> bool {
        let age = self.age.seconds() + ahead;
        self.shape.kind() == SpecialAttackKind::Bomb
            && age <= self.telegraph.seconds()
            && figure.sweep_sphere(feet, self.shape.origin(age), Vec3::zeros(), AttackShape::BOMB_RADIUS + margin).is_some()
    }

    /// Bursts a bomb now, for one who stands at `feet` and has touched it. In the air it bursts where it is.
    pub(crate) fn set_off(&mut self, feet: Vec3) {
        self.telegraph = self.age;
        let here = self.shape.origin(self.age.seconds());
        if let AttackShape::Bomb { target: at, flight, .. } = &mut self.shape
            && self.age < *flight
        {
            (*at, *flight) = (Vec3::new(here.x, feet.y, here.z), self.age);
        }
    }
}

impl SpecialAttacks {
    pub fn iter(&self) -> impl Iterator<Item = &SpecialAttack> {
        self.all.iter()
    }

    /// Those that an enemy has to keep up. A bomb needs nobody.
    pub(crate) fn held_by(&self, owner: EnemyId) -> impl Iterator<Item = &SpecialAttack> {
        self.iter().filter(move |menace| menace.owner == owner && menace.shape.kind() != SpecialAttackKind::Bomb)
    }

    /// The id that the next one will have. Bullets count up from zero, and hazards from the top bit.
    pub(crate) fn next_id(&self) -> ThreatId {
        ThreatId(self.begun.wrapping_add(1) | 3 << 30)
    }

    /// Ends those that an enemy has to keep up.
    pub(crate) fn cut(&mut self, owner: EnemyId) {
        self.all.retain(|menace| menace.owner != owner || menace.shape.kind() == SpecialAttackKind::Bomb);
    }

    /// `tell` and `lasts` are seconds.
    pub(crate) fn begin(&mut self, owner: EnemyId, form: AttackShape, (tell, lasts): (f32, f32), damage: f32) {
        let tag = ThreatState::new(self.next_id());
        self.begun = self.begun.wrapping_add(1);
        let (tell, lasts) = (Ticks::from_seconds(tell), Ticks::from_seconds(lasts).max(Ticks(1)));
        let menace = SpecialAttack { owner, shape: form, age: Ticks(0), telegraph: tell, duration: lasts, damage, tag, struck_at: None };
        self.all.extend((self.all.len() < CAPACITY).then_some(menace));
    }

    /// The way that an enemy must face for what it keeps up.
    pub(crate) fn facing(&self, owner: EnemyId) -> Option<f32> {
        self.held_by(owner).find_map(|menace| match menace.shape {
            AttackShape::Laser { yaw, .. } => Some(yaw),
            AttackShape::Rush { remaining: way, .. } => Some(yaw_of(way)),
            _ => None,
        })
    }

    /// The velocity of an enemy that is rushing.
    pub fn rush_velocity(&self, owner: EnemyId) -> Option<Vec3> {
        self.held_by(owner).filter(|menace| menace.is_active()).find_map(|menace| match menace.shape {
            AttackShape::Rush { remaining: way, speed, .. } => Some(normalize_or_zero(horizontal(way)) * speed),
            _ => None,
        })
    }
}
