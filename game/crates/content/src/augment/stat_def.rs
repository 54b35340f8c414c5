//! What the game knows about one stat. The registry has one of these for each.

use super::stats::Stats;

/// A line of a rune, as `[x0, y0, x1, y1]` in a square from -1 to 1 with Y up.
pub type Stroke = [f32; 4];

/// How one stat is named, shown and changed.
pub struct StatDef {
    /// The stat's name in pools and in JSON.
    pub id: &'static str,
    /// The stat's name for players.
    pub label: &'static str,
    /// The text that follows an amount of the stat, such as `%`.
    pub unit: &'static str,
    /// The rune that stands for the stat on icons.
    pub rune: &'static [Stroke],
    /// Formats the stat's current value for players.
    pub format: fn(&Stats) -> String,
    /// Adds an amount to `stats`. A percentage is taken of the value in `base`.
    pub(super) apply: fn(stats: &mut Stats, base: &Stats, amount: f32),
    /// First words for the name of an augment that has this stat as a boon.
    pub(super) adjectives: &'static [&'static str],
    /// Second words for the name of an augment that has this stat as a boon.
    pub(super) nouns: &'static [&'static str],
    /// Endings for the name of an augment that has this stat as a bane.
    pub(super) curses: &'static [&'static str],
}
