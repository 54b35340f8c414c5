//! The player: body, health, augments and trigger.

mod flow;
mod movement;
mod trigger;

pub use flow::Flow;

use crate::{
    augment::{Augment, Stats},
    bullet::Target,
    content::{Hero, Weapon},
    input::Input,
    loot::{Item, Pouch},
    math::{Vec3, direction, up},
    space::{Body, Figure},
    time::Ticks,
};
use serde::{Deserialize, Serialize};

/// Metres from the feet to the eye.
pub const EYE_HEIGHT: f32 = 1.65;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub body: Body,
    pub yaw: f32,
    pub pitch: f32,
    pub health: f32,
    pub mana: f32,
    pub worn: Vec<Augment>,
    /// With `worn` on.
    pub stats: Stats,
    /// Stored dashes; the fraction is the one being recharged.
    pub dashes: f32,
    /// Counts down a dash.
    pub dashing: Ticks,
    /// Counts down the safe time after a hit or a dash.
    pub grace: Ticks,
    pub flow: Flow,
    pub pouch: Pouch,
    /// What the ground multiplies running speed by.
    pub mire: f32,
    /// Counts down the time in which a launch cannot be steered against.
    thrown: Ticks,
    bare: Stats,
    slots: usize,
    /// The height of the ground last stood on.
    footing: f32,
    coyote: Ticks,
    jump_wanted: Ticks,
    dash_wanted: Ticks,
    dash_direction: Vec3,
    trigger: trigger::Trigger,
    /// Last tick's input, to tell a press from a hold.
    pub(crate) held: Input,
}

impl Player {
    pub(crate) fn new(hero: &Hero, weapon: &Weapon) -> Self {
        let bare = Stats::bare(hero, weapon);
        Self {
            body: Body::new(Figure::PLAYER, Vec3::zeros()),
            yaw: 0.0,
            pitch: 0.0,
            health: bare.max_health,
            mana: 0.0,
            worn: Vec::new(),
            stats: bare,
            dashes: hero.dash.charges as f32,
            dashing: Ticks(0),
            grace: Ticks(0),
            flow: Flow::default(),
            pouch: Pouch::default(),
            mire: 1.0,
            thrown: Ticks(0),
            bare,
            slots: hero.augment_slots as usize,
            footing: 0.0,
            coyote: Ticks(0),
            jump_wanted: Ticks(0),
            dash_wanted: Ticks(0),
            dash_direction: Vec3::zeros(),
            trigger: trigger::Trigger::default(),
            held: Input::default(),
        }
    }

    pub fn eye(&self) -> Vec3 {
        self.body.feet + up(EYE_HEIGHT)
    }

    pub fn aim(&self) -> Vec3 {
        direction(self.yaw, self.pitch)
    }

    /// What enemy bullets can hit and graze.
    pub fn target(&self, hero: &Hero) -> Target {
        let figure = Figure { radius: hero.hurt_radius, height: EYE_HEIGHT };
        Target { feet: self.body.feet, figure, graze: hero.mana.graze_reach }
    }

    /// The index of the worn augment that taking another would replace; none while a slot is free.
    pub fn replaced_by_taking(&self, slot: u8) -> Option<usize> {
        (self.worn.len() >= self.slots).then(|| usize::from(slot).min(self.slots - 1))
    }

    /// The stats that taking `augment` would give.
    pub fn stats_after_taking(&self, augment: &Augment, slot: u8) -> Stats {
        let replaced = self.replaced_by_taking(slot);
        let kept = self.worn.iter().enumerate().filter(|(index, _)| Some(*index) != replaced);
        self.bare.wearing(kept.map(|(_, worn)| worn).chain([augment]))
    }

    /// Puts an augment on, keeping the share of health, and returns the one it replaces.
    pub(crate) fn take(&mut self, augment: Augment, slot: u8) -> Option<Augment> {
        let share = self.health / self.stats.max_health;
        self.stats = self.stats_after_taking(&augment, slot);
        self.health = share * self.stats.max_health;
        match self.replaced_by_taking(slot) {
            Some(index) => Some(std::mem::replace(&mut self.worn[index], augment)),
            None => {
                self.worn.push(augment);
                None
            }
        }
    }

    /// Takes on a changed hero or weapon, keeping the share of health.
    pub(crate) fn retune(&mut self, hero: &Hero, weapon: &Weapon) {
        let before = self.stats.max_health;
        (self.bare, self.slots) = (Stats::bare(hero, weapon), hero.augment_slots as usize);
        self.worn.truncate(self.slots);
        self.stats = self.bare.wearing(&self.worn);
        self.health *= self.stats.max_health / before;
        self.dashes = self.dashes.min(hero.dash.charges as f32);
    }

    /// Stands the player somewhere, at rest.
    pub(crate) fn place(&mut self, feet: Vec3) {
        self.body = Body::new(Figure::PLAYER, feet);
        self.footing = feet.y;
        self.dashing = Ticks(0);
    }

    /// Where enemies aim: a jump does not draw their fire upwards.
    pub(crate) fn footing(&self) -> Vec3 {
        Vec3::new(self.body.feet.x, self.footing, self.body.feet.z)
    }

    pub(crate) fn can_be_hurt(&self) -> bool {
        !self.dashing.is_running() && !self.grace.is_running()
    }

    pub(crate) fn gain_mana(&mut self, mana: f32, hero: &Hero) {
        self.mana = (self.mana + mana).min(hero.mana.most);
    }

    pub(crate) fn receive(&mut self, item: Item, hero: &Hero) {
        match self.pouch.pocket(item) {
            Some(count) => *count += 1,
            None => self.health = (self.health + hero.potion).min(self.stats.max_health),
        }
    }

    /// Takes a hit, and returns the health lost.
    pub(crate) fn hurt(&mut self, damage: f32, hero: &Hero) -> f32 {
        let lost = damage * (1.0 - self.stats.defense);
        // Rounding must not leave a sliver of health that the bar cannot show.
        self.health = if self.health - lost < 1e-3 { 0.0 } else { self.health - lost };
        self.grace = Ticks::from_seconds(hero.grace);
        lost
    }
}
