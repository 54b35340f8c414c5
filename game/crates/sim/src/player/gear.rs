//! What the player has found that changes how they fight.

use crate::{
    augment::Bonus,
    content::{Content, Hero, Weapon},
    loot::ItemEffect,
    math::{Vec3, heading, up},
    time::Ticks,
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, f32::consts::TAU};

/// Things are named by their file stems. One whose file is gone does nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Gear {
    /// None while it is the hero's own.
    pub(crate) weapon: Option<String>,
    pub relics: Vec<String>,
    /// How many of each item that is a boost have been picked up.
    pub boosts: BTreeMap<String, u32>,
    pub orbs: Vec<Orb>,
    pub timed_bonuses: Vec<TimedBonus>,
}

/// A bullet that circles the player.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Orb {
    /// Hits until it is spent.
    pub hits_left: u32,
    pub(crate) damage: f32,
    /// Counts down after a hit, so that one pass is one hit.
    pub(crate) resting: Ticks,
}

/// A change to a stat that will pass.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TimedBonus {
    pub bonus: Bonus,
    pub time_left: Ticks,
}

impl Gear {
    /// The one in hand, and its stem.
    pub fn weapon<'a>(&self, hero: &Hero, content: &'a Content) -> (&'a str, &'a Weapon) {
        let held =
            self.weapon.iter().chain([&hero.weapon]).find_map(|name| content.weapons.get_key_value(name));
        held.map(|(name, weapon)| (name.as_str(), weapon)).expect("a hero's weapon is on its shelf")
    }

    /// Where an orb is, this many seconds into a run.
    pub fn orb_position(&self, orb: usize, feet: Vec3, seconds: f32) -> Vec3 {
        feet + up(1.1) + heading(seconds * 3.0 + orb as f32 * TAU / self.orbs.len() as f32) * Orb::ORBIT_RADIUS
    }

    pub(super) fn bonuses(&self, hero: &Hero, content: &Content) -> Vec<Bonus> {
        let mut all = self.weapon(hero, content).1.bonuses.clone();
        all.extend(
            self.relics
                .iter()
                .filter_map(|name| content.relics.get(name))
                .flat_map(|relic| relic.bonuses.clone()),
        );
        all.extend(self.timed_bonuses.iter().map(|surge| surge.bonus.clone()));
        for (name, &count) in &self.boosts {
            if let Some(ItemEffect::Boost(bonuses)) = content.items.get(name).map(|item| &item.effect) {
                all.extend(
                    bonuses
                        .iter()
                        .map(|bonus| Bonus { amount: bonus.amount * count as f32, ..bonus.clone() }),
                );
            }
        }
        all
    }
}

impl Orb {
    /// Metres from the player, and from its middle to its edge.
    pub const ORBIT_RADIUS: f32 = 2.4;
    pub const RADIUS: f32 = 0.3;
}
