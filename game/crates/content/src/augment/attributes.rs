//! The player's attributes, and their values before anything changes them.

use crate::{
    effects::Attribute,
    rules::{Hero, Weapon},
};
use serde::{Deserialize, Serialize};

/// The player's attributes, each within its limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Attributes {
    /// The damage of one shot.
    pub damage: f32,
    /// The fire rate, in shots a second.
    pub fire_rate: f32,
    /// The share of incoming damage that is stopped. Below zero it adds damage.
    pub defense: f32,
    pub max_health: f32,
    /// The running speed, in metres a second.
    pub speed: f32,
    /// Multiplies the bonus of a chain on the beat, and is 1 with no augment. Below 1 it also weakens shots off
    /// the beat.
    pub flow: f32,
    /// How many enemies a shot passes through.
    pub pierce: f32,
    /// How many solids a shot bounces off.
    pub ricochet: f32,
    /// How fast a shot turns towards an enemy, in degrees a second.
    pub homing: f32,
    /// The chance that a shot does double damage.
    pub critical_chance: f32,
    /// How many projectiles are fired in addition to the weapon's own.
    pub extra_projectiles: f32,
    /// The radius within which a shot does damage where it ends, in metres.
    pub blast_radius: f32,
    /// Multiplies the weapon's shot radius.
    pub shot_size: f32,
    /// Multiplies the weapon's shot speed.
    pub shot_speed: f32,
    /// How many dashes can be stored. It is always a whole number.
    pub dash_charges: f32,
    /// How many dashes are regained each second.
    pub dash_recharge: f32,
    pub air_jumps: f32,
    pub max_mana: f32,
    /// The mana that is gained each second.
    pub mana_regeneration: f32,
    /// The damage of one swing of the sword.
    pub sword_damage: f32,
    /// How far a shot flies, in metres.
    pub range: f32,
    /// The angle by which a shot may stray from the aim, in degrees.
    pub spread: f32,
    /// Multiplies the health that a healing item restores.
    pub potion_healing: f32,
    /// A copy of [`Hero::haste`]: the share of a change in speed that also applies to the fire rate.
    pub(super) haste: f32,
}

impl Attributes {
    /// The attributes of a hero who holds a weapon, without any augment or bonus.
    pub fn base(hero: &Hero, weapon: &Weapon) -> Self {
        Self {
            damage: weapon.damage,
            fire_rate: weapon.rate,
            defense: 0.0,
            max_health: hero.health,
            speed: hero.run_speed,
            flow: 1.0,
            pierce: 0.0,
            ricochet: 0.0,
            homing: 0.0,
            critical_chance: 0.0,
            extra_projectiles: 0.0,
            blast_radius: 0.0,
            shot_size: 1.0,
            shot_speed: 1.0,
            dash_charges: hero.dash.charges as f32,
            dash_recharge: 1.0 / hero.dash.recharge,
            air_jumps: 0.0,
            max_mana: hero.mana.most,
            mana_regeneration: hero.mana.regeneration,
            sword_damage: hero.sword.damage,
            range: weapon.range,
            spread: weapon.spread,
            potion_healing: 1.0,
            haste: hero.haste,
        }
    }

    pub fn value(mut self, attribute: Attribute) -> f32 {
        *self.value_mut(attribute)
    }

    pub(super) fn value_mut(&mut self, attribute: Attribute) -> &mut f32 {
        match attribute {
            Attribute::Damage => &mut self.damage,
            Attribute::FireRate => &mut self.fire_rate,
            Attribute::Defense => &mut self.defense,
            Attribute::Health => &mut self.max_health,
            Attribute::Speed => &mut self.speed,
            Attribute::Flow => &mut self.flow,
            Attribute::Pierce => &mut self.pierce,
            Attribute::Ricochet => &mut self.ricochet,
            Attribute::Homing => &mut self.homing,
            Attribute::Critical => &mut self.critical_chance,
            Attribute::Projectiles => &mut self.extra_projectiles,
            Attribute::BlastRadius => &mut self.blast_radius,
            Attribute::ShotSize => &mut self.shot_size,
            Attribute::ShotSpeed => &mut self.shot_speed,
            Attribute::Dashes => &mut self.dash_charges,
            Attribute::DashRecharge => &mut self.dash_recharge,
            Attribute::AirJumps => &mut self.air_jumps,
            Attribute::Mana => &mut self.max_mana,
            Attribute::ManaGain => &mut self.mana_regeneration,
            Attribute::SwordDamage => &mut self.sword_damage,
            Attribute::Range => &mut self.range,
            Attribute::Spread => &mut self.spread,
            Attribute::PotionHealing => &mut self.potion_healing,
        }
    }

    /// Multiplies the damage of a shot that is not on the beat.
    pub fn off_beat_damage_factor(&self) -> f32 {
        1.0 - (1.0 - self.flow).max(0.0) / 2.0
    }
}
