//! The player: body, health, augments, gear and trigger.

mod flow;
mod gear;
mod movement;
mod trigger;

pub use flow::Flow;
pub use gear::{Gear, Orb, TimedBonus};
pub(crate) use trigger::Pull;

use crate::{
    augment::{Augment, Bonus, Stats},
    bullet::Hurtbox,
    content::{Content, Hero},
    input::Input,
    loot::Inventory,
    math::{Vec3, direction, up},
    run::Event,
    space::{Body, Cylinder},
    time::{DT, Ticks},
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
    pub augments: Vec<Augment>,
    /// With `worn` on, and all of `gear`.
    pub stats: Stats,
    /// Stored dashes; the fraction is the one being recharged.
    pub dashes: f32,
    /// Counts down a dash.
    pub dash_timer: Ticks,
    /// Counts down the safe time after a hit or a dash.
    pub invulnerable_timer: Ticks,
    pub flow: Flow,
    pub inventory: Inventory,
    pub gear: Gear,
    pub is_aiming: bool,
    pub is_shielded: bool,
    /// Counts down the time in which enemies do not know where they are.
    pub invisible_timer: Ticks,
    /// Counts down to the next swing of the sword.
    pub sword_cooldown: Ticks,
    /// What the ground multiplies running speed by.
    pub ground_speed_factor: f32,
    /// Counts down the time in which a launch cannot be steered against.
    thrown: Ticks,
    bare: Stats,
    /// What `gear` adds to `bare`.
    bonuses: Vec<Bonus>,
    air_jumps: u32,
    slots: usize,
    /// The height of the ground last stood on.
    ground_position: f32,
    coyote: Ticks,
    jump_wanted: Ticks,
    dash_wanted: Ticks,
    dash_direction: Vec3,
    trigger: trigger::Trigger,
    /// Last tick's input, to tell a press from a hold.
    pub(crate) held: Input,
}

impl Player {
    pub(crate) fn new(hero: &Hero, content: &Content) -> Self {
        let bare = Stats::bare(hero, &content.weapons[&hero.weapon]);
        let mut player = Self {
            body: Body::new(Cylinder::PLAYER, Vec3::zeros()),
            yaw: 0.0,
            pitch: 0.0,
            health: bare.max_health,
            mana: bare.max_mana,
            augments: Vec::new(),
            stats: bare,
            dashes: hero.dash.charges as f32,
            dash_timer: Ticks(0),
            invulnerable_timer: Ticks(0),
            flow: Flow::default(),
            inventory: Inventory::default(),
            ground_speed_factor: 1.0,
            thrown: Ticks(0),
            bare,
            slots: hero.augment_slots as usize,
            ground_position: 0.0,
            coyote: Ticks(0),
            jump_wanted: Ticks(0),
            dash_wanted: Ticks(0),
            dash_direction: Vec3::zeros(),
            trigger: trigger::Trigger::default(),
            held: Input::default(),
            gear: Gear::default(),
            is_aiming: false,
            is_shielded: false,
            invisible_timer: Ticks(0),
            sword_cooldown: Ticks(0),
            bonuses: Vec::new(),
            air_jumps: 0,
        };
        player.refit(hero, content);
        player
    }

    pub fn eye(&self) -> Vec3 {
        self.body.feet + up(EYE_HEIGHT)
    }

    pub fn aim(&self) -> Vec3 {
        direction(self.yaw, self.pitch)
    }

    /// What enemy bullets can hit and graze.
    pub fn hurtbox(&self, hero: &Hero) -> Hurtbox {
        let figure = Cylinder { radius: hero.hurt_radius, height: EYE_HEIGHT };
        Hurtbox { feet: self.body.feet, shape: figure, graze: hero.mana.graze_reach }
    }

    /// The index of the worn augment that taking another would replace; none while a slot is free.
    pub fn replaced_by_taking(&self, slot: u8) -> Option<usize> {
        (self.augments.len() >= self.slots).then(|| usize::from(slot).min(self.slots - 1))
    }

    /// The stats that taking `augment` would give.
    pub fn stats_after_taking(&self, augment: &Augment, slot: u8) -> Stats {
        self.stats_with(augment, self.replaced_by_taking(slot))
    }

    /// The stats with `augment` on, in the place of the worn one at an index if there is one.
    pub fn stats_with(&self, augment: &Augment, replaced: Option<usize>) -> Stats {
        let kept = self.augments.iter().enumerate().filter(|(index, _)| Some(*index) != replaced);
        self.bare.with(kept.map(|(_, worn)| worn).chain([augment]), &self.bonuses)
    }

    /// Puts an augment on, keeping the share of health, and returns the one it replaces.
    pub(crate) fn take(&mut self, augment: Augment, slot: u8) -> Option<Augment> {
        let share = self.health / self.stats.max_health;
        self.stats = self.stats_after_taking(&augment, slot);
        self.health = share * self.stats.max_health;
        match self.replaced_by_taking(slot) {
            Some(index) => Some(std::mem::replace(&mut self.augments[index], augment)),
            None => {
                self.augments.push(augment);
                None
            }
        }
    }

    /// Works the stats out again after any change of gear or content, keeping the share of health.
    pub(crate) fn refit(&mut self, hero: &Hero, content: &Content) {
        let before = self.stats.max_health;
        self.bare = Stats::bare(hero, self.gear.weapon(hero, content).1);
        (self.slots, self.bonuses) = (hero.augment_slots as usize, self.gear.bonuses(hero, content));
        self.augments.truncate(self.slots);
        self.stats = self.bare.with(&self.augments, &self.bonuses);
        self.health *= self.stats.max_health / before;
        self.dashes = self.dashes.min(self.stats.dash_charges);
    }

    /// Where the camera was in the last tick.
    pub fn camera_boom(&self) -> crate::sight::CameraBoom {
        self.held.boom
    }

    /// The index of the type of shot that is chosen.
    pub fn shot_type(&self) -> u8 {
        self.held.shot_type
    }

    /// What the damage stat multiplies the weapon's damage by.
    pub fn damage_factor(&self) -> f32 {
        self.stats.damage / self.bare.damage
    }

    /// Stands the player somewhere, at rest.
    pub(crate) fn place(&mut self, feet: Vec3) {
        self.body = Body::new(Cylinder::PLAYER, feet);
        self.ground_position = feet.y;
        self.dash_timer = Ticks(0);
    }

    /// Where enemies aim: a jump does not draw their fire upwards.
    pub(crate) fn ground_position(&self) -> Vec3 {
        Vec3::new(self.body.feet.x, self.ground_position, self.body.feet.z)
    }

    pub(crate) fn can_be_hurt(&self) -> bool {
        !self.dash_timer.is_running() && !self.invulnerable_timer.is_running()
    }

    pub(crate) fn gain_mana(&mut self, mana: f32) {
        self.mana = (self.mana + mana).clamp(0.0, self.stats.max_mana);
    }

    pub fn is_hurt(&self) -> bool {
        self.health < self.stats.max_health - 1e-3
    }

    pub(crate) fn heal(&mut self, health: f32, events: &mut Vec<Event>) {
        if self.is_hurt() && self.health > 0.0 {
            let health = health.min(self.stats.max_health - self.health);
            self.health += health;
            events.push(Event::Healed { health });
        }
    }

    /// Raises, holds or drops the shield; without it, mana comes back.
    pub(crate) fn hold_shield(&mut self, input: Input, hero: &Hero, events: &mut Vec<Event>) {
        let raises = !self.is_shielded && !self.held.shield && self.mana >= hero.shield.least;
        self.is_shielded = input.shield && self.mana > 0.0 && (self.is_shielded || raises);
        events.extend((self.is_shielded && raises).then_some(Event::RaisedShield));
        self.gain_mana(DT * if self.is_shielded { -hero.shield.drain } else { self.stats.mana_regeneration });
    }

    /// Takes a hit, and returns the health lost.
    pub(crate) fn hurt(&mut self, damage: f32, hero: &Hero) -> f32 {
        let lost = damage * (1.0 - self.stats.defense);
        // Rounding must not leave a sliver of health that the bar cannot show.
        self.health = if self.health - lost < 1e-3 { 0.0 } else { self.health - lost };
        self.invulnerable_timer = Ticks::from_seconds(hero.grace);
        lost
    }
}
