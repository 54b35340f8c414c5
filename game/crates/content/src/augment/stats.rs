//! The player's numbers, with all that changes them.

use crate::{
    Hero, Weapon,
    augment::{Augment, factory},
    prelude::*,
};

/// Final, clamped stats.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stats {
    /// Health a shot takes.
    pub damage: f32,
    /// Shots a second.
    pub rate: f32,
    /// The share of damage stopped. Below zero it adds damage.
    pub defense: f32,
    pub max_health: f32,
    /// Metres a second.
    pub speed: f32,
    /// Scales the chain's bonus; 1 with no augment. Below 1 it also weakens shots off the beat.
    pub flow: f32,
    /// Enemies that a shot passes through, and solids that it glances off.
    pub pierce: f32,
    pub ricochet: f32,
    /// Degrees a second that a shot turns towards an enemy.
    pub homing: f32,
    /// The chance that a shot does double damage.
    pub critical: f32,
    /// Projectiles beside the weapon's own.
    pub projectiles: f32,
    /// Metres round the end of a shot within which it hurts.
    pub blast: f32,
    /// These multiply the weapon's.
    pub shot_size: f32,
    pub shot_speed: f32,
    /// Always whole.
    pub dash_charges: f32,
    /// Dashes a second.
    pub dash_recharge: f32,
    pub air_jumps: f32,
    pub max_mana: f32,
    /// Each second.
    pub mana_regeneration: f32,
    /// Health that a swing takes.
    pub sword: f32,
    /// The hero's.
    haste: f32,
}

/// A change to one stat by a weapon, an item or a relic.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "d6902066-d521-4f71-b763-6d80f3837bc2")]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    /// The id of its factory, such as `attack_damage`.
    #[reflect(tag = "stats")]
    pub stat: String,
    /// In the stat's own unit, as on an augment.
    #[reflect(min_value = -1000.0, max_value = 1000.0)]
    pub amount: f32,
}

impl Stats {
    /// The least share of the hero's speed that augments leave.
    pub const SLOWEST: f32 = 0.6;

    pub fn bare(hero: &Hero, weapon: &Weapon) -> Self {
        Self {
            damage: weapon.damage,
            rate: weapon.rate,
            defense: 0.0,
            max_health: hero.health,
            speed: hero.run_speed,
            flow: 1.0,
            pierce: 0.0,
            ricochet: 0.0,
            homing: 0.0,
            critical: 0.0,
            projectiles: 0.0,
            blast: 0.0,
            shot_size: 1.0,
            shot_speed: 1.0,
            dash_charges: hero.dash.charges as f32,
            dash_recharge: 1.0 / hero.dash.recharge,
            air_jumps: 0.0,
            max_mana: hero.mana.most,
            mana_regeneration: hero.mana.regeneration,
            sword: hero.sword.damage,
            haste: hero.haste,
        }
    }

    /// These bare stats with augments on.
    pub fn wearing<'a>(self, worn: impl IntoIterator<Item = &'a Augment>) -> Self {
        self.with(worn, &[])
    }

    /// These bare stats with augments and bonuses. Amounts add up, and then each total is clamped.
    pub fn with<'a>(self, worn: impl IntoIterator<Item = &'a Augment>, bonuses: &[Bonus]) -> Self {
        let mut stats = self;
        let mut apply = |stat: &str, amount| {
            factory(stat).into_iter().for_each(|it| (it.apply)(&mut stats, &self, amount))
        };
        worn.into_iter()
            .flat_map(|augment| &augment.effects)
            .for_each(|effect| apply(&effect.stat, effect.amount));
        bonuses.iter().for_each(|bonus| apply(&bonus.stat, bonus.amount));
        // Nothing kills or immobilises the player, makes damage heal, or takes away the last dash.
        let between = |stat: f32, bare: f32, least: f32, most: f32| stat.clamp(bare * least, bare * most);
        let speed = between(stats.speed, self.speed, Self::SLOWEST, 1.8);
        stats.rate += stats.rate * self.haste * (speed / self.speed - 1.0);
        Self {
            damage: between(stats.damage, self.damage, 0.2, 20.0),
            rate: between(stats.rate, self.rate, 0.25, 6.0),
            defense: stats.defense.clamp(-2.0, 0.8),
            max_health: between(stats.max_health, self.max_health, 0.2, 20.0),
            speed,
            flow: stats.flow.clamp(0.0, 20.0),
            pierce: stats.pierce.clamp(0.0, 8.0),
            ricochet: stats.ricochet.clamp(0.0, 6.0),
            homing: stats.homing.clamp(0.0, 720.0),
            critical: stats.critical.clamp(0.0, 1.0),
            projectiles: stats.projectiles.clamp(0.0, 8.0).floor(),
            blast: stats.blast.clamp(0.0, 6.0),
            shot_size: stats.shot_size.clamp(0.3, 4.0),
            shot_speed: stats.shot_speed.clamp(0.3, 4.0),
            // Patterns are proved with the hero's own dashes, so those are the least.
            dash_charges: stats.dash_charges.clamp(self.dash_charges, 6.0).floor(),
            dash_recharge: between(stats.dash_recharge, self.dash_recharge, 1.0, 3.0),
            air_jumps: stats.air_jumps.clamp(0.0, 2.0).floor(),
            max_mana: between(stats.max_mana, self.max_mana, 0.2, 10.0),
            mana_regeneration: between(stats.mana_regeneration, self.mana_regeneration, 0.2, 6.0),
            sword: between(stats.sword, self.sword, 0.2, 20.0),
            haste: self.haste,
        }
    }

    /// What multiplies a shot that is not on the beat.
    pub fn off_beat(&self) -> f32 {
        1.0 - (1.0 - self.flow).max(0.0) / 2.0
    }
}

/// For players, such as "+12.5% Damage".
impl std::fmt::Display for Bonus {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&super::describe(&self.stat, self.amount))
    }
}
