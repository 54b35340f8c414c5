//! Attacks that are not bullets: lobbed bombs, beams, rushes and quakes. Each is told first, and then acts.

mod form;
mod skills;

pub use form::{Aim, Form, Kind};
pub use skills::{Laser, Lob, Quake, Rush};

use crate::{
    bullet::Tag,
    enemy::EnemyId,
    math::{Vec3, level, unit, yaw_of},
    sight::Danger,
    space::Figure,
    time::Ticks,
};
use serde::{Deserialize, Serialize};

/// More than this many at once are not begun.
const CAPACITY: usize = 256;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Menace {
    pub owner: EnemyId,
    pub form: Form,
    pub age: Ticks,
    /// The age at which it begins to hurt, and for how long it does.
    pub tell: Ticks,
    pub lasts: Ticks,
    pub(crate) damage: f32,
    pub(crate) tag: Tag,
    /// The age at which it last hurt the player.
    pub(crate) struck_at: Option<Ticks>,
}

/// All of a fight's.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Menaces {
    pub(crate) all: Vec<Menace>,
    begun: u32,
}

impl Menace {
    /// What is aimed stops following the player this long before it acts.
    pub const LOCK: Ticks = Ticks(36);

    pub fn is_active(&self) -> bool {
        self.age >= self.tell
    }

    /// From 0 to 1 over its tell.
    pub fn charge(&self) -> f32 {
        (self.age.seconds() / self.tell.seconds()).clamp(f32::EPSILON, 1.0)
    }

    pub fn is_locked(&self) -> bool {
        self.age + Self::LOCK >= self.tell
    }

    /// How long it has been in view or on the ring.
    pub fn shown(&self) -> Ticks {
        Ticks(self.tag.shown.into())
    }

    /// Whether it will be acting `ahead` seconds from now, or will begin within `lead` more.
    pub(crate) fn acts(&self, ahead: f32, lead: f32) -> bool {
        (self.tell.seconds() - lead..=(self.tell + self.lasts).seconds())
            .contains(&(self.age.seconds() + ahead))
    }

    /// Whether a figure is within `margin` of where it acts, or will have come to in `ahead` seconds.
    pub(crate) fn covers(&self, figure: Figure, feet: Vec3, ahead: f32, margin: f32) -> bool {
        let acting = (ahead - self.tell.since(self.age).seconds()).max(0.0);
        self.form.after(ahead, acting).covers(figure, feet, margin)
    }

    /// Whether it is a bomb that a figure is within `margin` of setting off, `ahead` seconds from now.
    pub(crate) fn is_tripped(&self, figure: Figure, feet: Vec3, ahead: f32, margin: f32) -> bool {
        let age = self.age.seconds() + ahead;
        self.form.kind() == Kind::Bomb
            && age <= self.tell.seconds()
            && figure.struck(feet, self.form.source(age), Vec3::zeros(), Form::BOMB_RADIUS + margin).is_some()
    }

    /// Bursts a bomb now, for one who stands at `feet` and has touched it. In the air it bursts where it is.
    pub(crate) fn set_off(&mut self, feet: Vec3) {
        self.tell = self.age;
        let here = self.form.source(self.age.seconds());
        if let Form::Bomb { at, flight, .. } = &mut self.form
            && self.age < *flight
        {
            (*at, *flight) = (Vec3::new(here.x, feet.y, here.z), self.age);
        }
    }
}

impl Menaces {
    pub fn iter(&self) -> impl Iterator<Item = &Menace> {
        self.all.iter()
    }

    /// Those that an enemy has to keep up. A bomb needs nobody.
    pub(crate) fn held_by(&self, owner: EnemyId) -> impl Iterator<Item = &Menace> {
        self.iter().filter(move |menace| menace.owner == owner && menace.form.kind() != Kind::Bomb)
    }

    /// The id that the next one will have. Bullets count up from zero, and hazards from the top bit.
    pub(crate) fn next_id(&self) -> Danger {
        Danger(self.begun.wrapping_add(1) | 3 << 30)
    }

    /// Ends those that an enemy has to keep up.
    pub(crate) fn cut(&mut self, owner: EnemyId) {
        self.all.retain(|menace| menace.owner != owner || menace.form.kind() == Kind::Bomb);
    }

    /// `tell` and `lasts` are seconds.
    pub(crate) fn begin(&mut self, owner: EnemyId, form: Form, (tell, lasts): (f32, f32), damage: f32) {
        let tag = Tag::new(self.next_id());
        self.begun = self.begun.wrapping_add(1);
        let (tell, lasts) = (Ticks::from_seconds(tell), Ticks::from_seconds(lasts).max(Ticks(1)));
        let menace = Menace { owner, form, age: Ticks(0), tell, lasts, damage, tag, struck_at: None };
        self.all.extend((self.all.len() < CAPACITY).then_some(menace));
    }

    /// The way that an enemy must face for what it keeps up.
    pub(crate) fn facing(&self, owner: EnemyId) -> Option<f32> {
        self.held_by(owner).find_map(|menace| match menace.form {
            Form::Beam { yaw, .. } => Some(yaw),
            Form::Rush { way, .. } => Some(yaw_of(way)),
            _ => None,
        })
    }

    /// The velocity of an enemy that is rushing.
    pub fn rush_of(&self, owner: EnemyId) -> Option<Vec3> {
        self.held_by(owner).filter(|menace| menace.is_active()).find_map(|menace| match menace.form {
            Form::Rush { way, speed, .. } => Some(unit(level(way)) * speed),
            _ => None,
        })
    }
}
