//! Uniques: the augments of a pool that a designer has written by hand.

use super::effect::{Augment, Effect, Points};
use crate::prelude::*;
use ashroot_core::rng::Rng;

/// What players read in place of a rarity's name.
pub const UNIQUE_RARITY: &str = "Unique";

/// A hand-written augment. The forge cannot change it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "990c1819-3787-48b8-a67d-656a1aa89c02")]
#[serde(deny_unknown_fields, default)]
pub struct Unique {
    /// The augment's name, as players see it.
    #[serde(serialize_with = "cosmetic")]
    pub name: String,
    /// The color of its name, rim and light.
    #[serde(serialize_with = "cosmetic")]
    pub color: Rgb,
    /// The rune on its icon: points from -1 to 1 with spaces between them, and a semicolon between lines.
    #[serde(serialize_with = "cosmetic")]
    pub icon: String,
    /// The share of the pool's rolls that give this augment. 0 turns it off.
    #[reflect(min_value = 0.0, max_value = 1.0)]
    pub chance: f32,
    /// The first floor on which it is found, counted from 1.
    #[reflect(min_value = 1.0, max_value = 100.0)]
    pub first_floor: u32,
    /// The points that it is worth. Its price in a shop and its salvage follow from them.
    #[reflect(min_value = 6.0, max_value = 60.0)]
    pub points: u32,
    /// Its 1 to 6 effects. At least one is a boon.
    pub effects: Vec<UniqueEffect>,
}

/// One effect of a unique.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "ecd9ee36-eb7b-4d73-a5c8-84a79503130f")]
#[serde(deny_unknown_fields)]
pub struct UniqueEffect {
    /// The id of the stat, such as `attack_damage`.
    #[reflect(tag = "stats")]
    pub stat: String,
    /// The range that the amount is rolled from, in the stat's unit. It is above 0 for a boon, and below for a bane.
    #[reflect(min_value = -10000.0, max_value = 10000.0)]
    pub amount: Span,
}

impl Default for Unique {
    fn default() -> Self {
        Self {
            name: "Nameless".to_owned(),
            color: Rgb::new(110, 235, 215),
            icon: "0,1 0.6,-0.8 -0.95,0.3 0.95,0.3 -0.6,-0.8 0,1".to_owned(),
            chance: 0.02,
            first_floor: 1,
            points: 20,
            effects: vec![UniqueEffect::default()],
        }
    }
}

impl Default for UniqueEffect {
    fn default() -> Self {
        Self { stat: "attack_damage".to_owned(), amount: Span::new(30.0, 40.0) }
    }
}

impl UniqueEffect {
    pub fn is_boon(&self) -> bool {
        self.amount.min > 0.0
    }
}

impl Unique {
    /// Rolls its amounts. Each bane gives one point back, and the boons share what they all cost.
    pub fn roll(&self, rng: &mut Rng) -> Augment {
        let (boons, banes): (Vec<_>, Vec<_>) = self.effects.iter().partition(|effect| effect.is_boon());
        let boon_points = self.points as usize + banes.len();
        let boon_costs = (0..boons.len()).map(|index| ((boon_points + index) / boons.len()) as i32);
        let costs = boon_costs.chain(std::iter::repeat(-1));
        let effects = boons.iter().chain(&banes).zip(costs).map(|(effect, cost)| {
            let Span { min, max } = effect.amount;
            let amount = rng.span(effect.amount);
            let has_whole_ends = min.fract() == 0.0 && max.fract() == 0.0;
            Effect {
                stat: effect.stat.clone(),
                amount: if has_whole_ends { amount.round() } else { amount },
                cost: Points(cost),
            }
        });
        Augment {
            name: self.name.clone(),
            rarity: UNIQUE_RARITY.to_owned(),
            color: self.color,
            icon: self.icon.clone(),
            baseline: Points(self.points as i32),
            effects: effects.collect(),
        }
    }
}
