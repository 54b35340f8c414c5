//! What a player has found that changes how they fight: a weapon, relics, engravings, boosts and orbs.

use ashroot_content::{
    Bonus, Content, Effects, Hero, ItemEffect, Synergy, Weapon,
    augment::{Augment, Engraving},
};
use ashroot_core::{
    math::{Vec3, heading, up},
    time::Ticks,
};
use ashroot_level::loot::WeaponDrop;
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, f32::consts::TAU};

/// Weapons, relics and boosts are named by their ids. One whose file is gone does nothing.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Gear {
    /// None while the player holds the hero's own weapon.
    pub(crate) weapon: Option<String>,
    /// The name, rarity and affixes of the weapon in hand, if it has any.
    pub affixes: Option<Augment>,
    pub engravings: Vec<Engraving>,
    pub relics: Vec<String>,
    /// How many of each boost item have been picked up.
    pub boosts: BTreeMap<String, u32>,
    pub orbs: Vec<Orb>,
    pub timed_bonuses: Vec<TimedBonus>,
}

/// A ball that circles a player, hurts enemies and stops bullets.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Orb {
    pub hits_left: u32,
    pub(crate) damage: f32,
    /// Counts down after a hit, so that one pass through an enemy is one hit.
    pub(crate) cooldown: Ticks,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TimedBonus {
    pub bonus: Bonus,
    pub stacks: u32,
    pub time_left: Ticks,
}

impl Gear {
    /// The weapon in hand.
    pub fn weapon<'a>(&self, hero: &Hero, content: &'a Content) -> &'a Weapon {
        &content.weapons[self.weapon_id(hero, content)]
    }

    pub fn weapon_id<'a>(&'a self, hero: &'a Hero, content: &Content) -> &'a str {
        self.weapon.as_ref().filter(|id| content.weapons.contains_key(*id)).unwrap_or(&hero.weapon)
    }

    /// The weapon in hand, as it would lie on a pedestal.
    pub fn weapon_drop(&self, hero: &Hero, content: &Content) -> WeaponDrop {
        WeaponDrop { id: self.weapon_id(hero, content).to_owned(), affixes: self.affixes.clone() }
    }

    /// Where an orb is, this many seconds into a run.
    pub fn orb_position(&self, orb: usize, feet: Vec3, seconds: f32) -> Vec3 {
        feet + up(1.1)
            + heading(seconds * 3.0 + orb as f32 * TAU / self.orbs.len() as f32) * Orb::ORBIT_RADIUS
    }

    /// The synergies that the relics and the weapon in hand make, with their ids.
    pub fn synergies<'a>(&self, hero: &Hero, content: &'a Content) -> Vec<(&'a String, &'a Synergy)> {
        let weapon = self.weapon_id(hero, content);
        content.synergies.iter().filter(|(_, synergy)| synergy.is_complete(&self.relics, weapon)).collect()
    }

    /// The effects of the hero, the weapon, the relics and their synergies, each with a path such as `relics/draupnir`.
    pub(super) fn files_with_effects<'a>(
        &self,
        hero: &'a Hero,
        content: &'a Content,
    ) -> Vec<(String, Effects<'a>)> {
        let weapon =
            (format!("weapons/{}", self.weapon_id(hero, content)), self.weapon(hero, content).effects());
        let relics = self
            .relics
            .iter()
            .filter_map(|id| Some((format!("relics/{id}"), content.relics.get(id)?.effects())));
        let synergies = self
            .synergies(hero, content)
            .into_iter()
            .map(|(id, synergy)| (format!("synergies/{id}"), synergy.effects()));
        [("hero".to_owned(), hero.effects()), weapon].into_iter().chain(relics).chain(synergies).collect()
    }

    /// The timed bonuses and the boosts, each times its count.
    pub(super) fn stacked_bonuses(&self, content: &Content) -> Vec<Bonus> {
        let times =
            |bonus: &Bonus, count: u32| Bonus { amount: bonus.amount * count as f32, ..bonus.clone() };
        let mut bonuses: Vec<Bonus> =
            self.timed_bonuses.iter().map(|timed| times(&timed.bonus, timed.stacks)).collect();
        for (id, &count) in &self.boosts {
            if let Some(ItemEffect::Boost(boost)) = content.items.get(id).map(|item| &item.effect) {
                bonuses.extend(boost.iter().map(|bonus| times(bonus, count)));
            }
        }
        bonuses
    }
}

impl Orb {
    /// Metres from the player.
    pub const ORBIT_RADIUS: f32 = 2.4;
    pub const RADIUS: f32 = 0.3;
}
