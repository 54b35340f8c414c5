//! The registry of stats. A new stat is a new entry here, and a line in a pool.

use super::{Effect, Points, Stats};

/// A line of a rune, as `[x0, y0, x1, y1]` in a square from -1 to 1 with Y up.
pub type Stroke = [f32; 4];

/// All that the game knows about one stat.
#[non_exhaustive]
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
    /// Turns points into an effect, at `price` points for each unit of the stat.
    pub fn make(&self, cost: Points, price: f32) -> Effect {
        Effect { stat: self.id.to_owned(), amount: cost.0 as f32 / price, cost }
    }
}

/// The factory of a stat, by its id.
pub fn factory(id: &str) -> Option<&'static StatFactory> {
    REGISTRY.iter().find(|factory| factory.id == id)
}

pub static REGISTRY: &[StatFactory] = &[
    StatFactory {
        id: "attack_damage",
        label: "Damage",
        unit: "%",
        rune: &[[0.0, -1.0, 0.0, 1.0], [-0.7, 0.3, 0.0, 1.0], [0.7, 0.3, 0.0, 1.0]],
        show: |stats| format!("{:.2}", stats.damage),
        apply: |stats, bare, amount| stats.damage += bare.damage * amount / 100.0,
        adjectives: &["Savage", "Keen", "Wolfish", "Biting"],
        nouns: &["Fang", "Thorn", "Spearhead", "Tusk"],
        curses: &["Blunt Edges", "Mercy", "Rust"],
    },
    StatFactory {
        id: "attack_rate",
        label: "Fire rate",
        unit: "%",
        rune: &[[0.4, 1.0, -0.5, 0.2], [-0.5, 0.2, 0.5, -0.2], [0.5, -0.2, -0.4, -1.0]],
        show: |stats| format!("{:.2}/s", stats.rate),
        apply: |stats, bare, amount| stats.rate += bare.rate * amount / 100.0,
        adjectives: &["Restless", "Frenzied", "Storming", "Eager"],
        nouns: &["Hailstone", "Spark", "Spindle", "Wasp"],
        curses: &["Long Winters", "Slumber", "Delay"],
    },
    StatFactory {
        id: "defense",
        label: "Defense",
        unit: "%",
        rune: &[[0.0, -1.0, 0.0, 1.0], [-0.7, 0.9, 0.0, 0.1], [0.7, 0.9, 0.0, 0.1]],
        show: |stats| format!("{:.0}%", stats.defense * 100.0),
        apply: |stats, _, amount| stats.defense += amount / 100.0,
        adjectives: &["Ironclad", "Warded", "Stubborn", "Oaken"],
        nouns: &["Scale", "Bulwark", "Clasp", "Shield-boss"],
        curses: &["Bare Skin", "Mistletoe", "Cracks"],
    },
    StatFactory {
        id: "health",
        label: "Health",
        unit: "",
        rune: &[[0.0, 1.0, 0.7, 0.0], [0.7, 0.0, 0.0, -1.0], [0.0, -1.0, -0.7, 0.0], [-0.7, 0.0, 0.0, 1.0]],
        show: |stats| format!("{:.1}", stats.max_health),
        apply: |stats, _, amount| stats.max_health += amount,
        adjectives: &["Hale", "Giant's", "Evergreen", "Hearty"],
        nouns: &["Apple", "Heartwood", "Acorn", "Mead-horn"],
        curses: &["Withering", "Thin Blood", "the Barrow"],
    },
    StatFactory {
        id: "movement_speed",
        label: "Speed",
        unit: "%",
        rune: &[[-0.7, 0.8, 0.0, 0.0], [0.0, 0.0, -0.7, -0.8], [0.1, 0.8, 0.8, 0.0], [0.8, 0.0, 0.1, -0.8]],
        show: |stats| format!("{:.1} m/s", stats.speed),
        apply: |stats, bare, amount| stats.speed += bare.speed * amount / 100.0,
        adjectives: &["Fleet", "Windborne", "Roving", "Nimble"],
        nouns: &["Feather", "Spur", "Horseshoe", "Wing"],
        curses: &["Fetters", "the Mire", "Deep Snow"],
    },
    StatFactory {
        id: "flow",
        label: "Flow",
        unit: "%",
        rune: &[
            [-0.8, -0.6, -0.4, 0.6],
            [-0.4, 0.6, 0.0, -0.6],
            [0.0, -0.6, 0.4, 0.6],
            [0.4, 0.6, 0.8, -0.6],
        ],
        show: |stats| format!("{:.0}%", stats.flow * 100.0),
        apply: |stats, _, amount| stats.flow += amount / 100.0,
        adjectives: &["Singing", "Tidal", "Skald's", "Measured"],
        nouns: &["Drum", "Harp-string", "Verse", "Bell"],
        curses: &["Discord", "Stumbling", "Lost Time"],
    },
];
