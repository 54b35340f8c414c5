//! The random number generator, which gives the same numbers on every machine.

use crate::range::{Count, Span};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One stream of random numbers, made by [`Seed::rng`](crate::seed::Seed::rng). No method panics, whatever
/// range it is given.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    pub(crate) fn next_u64(&mut self) -> u64 {
        self.0.random()
    }

    #[inline]
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// A number from `-limit` to `limit`.
    pub fn plus_minus(&mut self, limit: f32) -> f32 {
        self.between(-limit, limit)
    }

    /// A number within a range.
    pub fn span(&mut self, range: Span) -> f32 {
        self.between(range.min, range.max)
    }

    /// A whole number within a range, both bounds included.
    pub fn count(&mut self, range: Count) -> u32 {
        self.0.random_range(range.min..=range.max.max(range.min))
    }

    /// True with the given probability, from 0 to 1.
    #[inline]
    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.random::<f32>() < probability
    }

    /// Either 1 or -1.
    pub fn sign(&mut self) -> f32 {
        if self.chance(0.5) { 1.0 } else { -1.0 }
    }

    /// One of `items`, each as likely as the others. An empty list gives `None` and draws no number.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        // A `u32` is drawn so that the result does not depend on the width of `usize`.
        let last = items.len().checked_sub(1)? as u32;
        items.get(self.0.random_range(0..=last) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// The id of one definition in a table, drawn in proportion to its weight.
    pub fn weighted_id<'a, T>(
        &mut self,
        table: &'a BTreeMap<String, T>,
        weight: impl Fn(&str, &T) -> f32,
    ) -> Option<&'a str> {
        let entries: Vec<(&String, &T)> = table.iter().collect();
        self.weighted(&entries, |(id, definition)| weight(id, definition)).map(|(id, _)| id.as_str())
    }

    /// One of `items`, drawn in proportion to its weight. `None` if no weight is above zero.
    pub fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> f32) -> Option<&'a T> {
        let candidates = items.iter().filter(|item| weight(item) > 0.0);
        let total_weight = candidates.clone().map(&weight).sum();
        let mut remaining = self.between(0.0, total_weight);
        // If rounding leaves some weight over, the last candidate is chosen.
        let mut chosen = None;
        for item in candidates {
            chosen = Some(item);
            remaining -= weight(item);
            if remaining < 0.0 {
                break;
            }
        }
        chosen
    }
}
