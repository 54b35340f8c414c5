//! The player's numbers with augments on.

use super::{Augment, factory};
use crate::content::{Hero, Weapon};
use serde::{Deserialize, Serialize};

/// Final, clamped stats.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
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
}

impl Stats {
    /// The least share of the hero's speed that augments leave.
    pub const SLOWEST: f32 = 0.6;

    pub fn bare(hero: &Hero, weapon: &Weapon) -> Self {
        let (damage, rate) = (weapon.damage, weapon.rate);
        Self { damage, rate, defense: 0.0, max_health: hero.health, speed: hero.run_speed, flow: 1.0 }
    }

    /// These bare stats with augments on. Amounts add up, and then the total is clamped.
    pub fn wearing<'a>(self, worn: impl IntoIterator<Item = &'a Augment>) -> Self {
        let mut stats = self;
        for effect in worn.into_iter().flat_map(|augment| &augment.effects) {
            if let Some(factory) = factory(&effect.stat) {
                (factory.apply)(&mut stats, &self, effect.amount);
            }
        }
        // No augment kills or immobilises its wearer, or makes damage heal.
        Self {
            damage: stats.damage.clamp(self.damage * 0.2, self.damage * 20.0),
            rate: stats.rate.clamp(self.rate * 0.25, self.rate * 6.0),
            defense: stats.defense.clamp(-2.0, 0.8),
            max_health: stats.max_health.clamp(self.max_health * 0.2, self.max_health * 20.0),
            speed: stats.speed.clamp(self.speed * Self::SLOWEST, self.speed * 1.8),
            flow: stats.flow.clamp(0.0, 20.0),
        }
    }

    /// What multiplies a shot that is not on the beat.
    pub fn off_beat(&self) -> f32 {
        1.0 - (1.0 - self.flow).max(0.0) / 2.0
    }
}
