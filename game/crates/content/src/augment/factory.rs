//! What a stat is, and how points become an effect on it.

use crate::{
    Hero, Weapon,
    augment::{Bonus, Effect, Points, REGISTRY, Stats},
};

/// A line of a rune, as `[x0, y0, x1, y1]` in a square from -1 to 1 with Y up.
pub type Stroke = [f32; 4];

/// All that the game knows about one stat.
pub struct StatFactory {
    /// Its name in pools and in JSON.
    pub id: &'static str,
    /// Its name for players.
    pub label: &'static str,
    /// What follows an amount of it.
    pub unit: &'static str,
    /// Its rune on icons.
    pub rune: &'static [Stroke],
    /// The stat's value for players.
    pub show: fn(&Stats) -> String,
    /// Adds an amount to the first stats; the second are the bare ones.
    pub(super) apply: fn(&mut Stats, &Stats, f32),
    /// For names: adjectives and nouns as a boon, and epithets as a bane.
    pub(super) adjectives: &'static [&'static str],
    pub(super) nouns: &'static [&'static str],
    pub(super) curses: &'static [&'static str],
}

impl StatFactory {
    /// Whether a bare hero has any of it to lose.
    pub fn can_fall(&self) -> bool {
        self.is_changed_by(-5.0)
    }

    /// Whether it is counted, so that a fraction of one does nothing.
    pub fn is_whole(&self) -> bool {
        !self.is_changed_by(0.5)
    }

    /// Turns points into an effect, at `price` points for each unit of the stat.
    pub fn make(&self, cost: Points, price: f32) -> Effect {
        Effect { stat: self.id.to_owned(), amount: cost.0 as f32 / price, cost }
    }

    fn is_changed_by(&self, amount: f32) -> bool {
        let mut hero = Hero::default();
        (hero.health, hero.run_speed, hero.sword.damage, hero.dash.recharge) = (1.0, 1.0, 1.0, 1.0);
        (hero.mana.most, hero.mana.regeneration) = (1.0, 1.0);
        let bare = Stats::bare(&hero, &Weapon { damage: 1.0, rate: 1.0, ..Weapon::default() });
        bare.with([], &[Bonus { stat: self.id.into(), amount }]) != bare
    }
}

/// The factory of a stat, by its id.
pub fn factory(id: &str) -> Option<&'static StatFactory> {
    REGISTRY.iter().find(|factory| factory.id == id)
}
