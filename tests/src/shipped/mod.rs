//! Checks of the content in `data/` as a whole. The rules themselves are tested in `tests/rules/`, on fixtures.

mod augments;
mod bosses;
mod enemies;
mod fairness;
mod loot;
mod patterns;
mod ramp;
mod relics;
mod rooms;
mod trees;
mod weapons;

use crate::support::content;
use ashroot_rules_tests::support::Yard;

/// A yard with the shipped content, and a hero who has enough health to outlast any test.
fn shipped_yard() -> Yard {
    Yard::from_content(content()).hero(|hero| hero.health = 1000.0)
}
