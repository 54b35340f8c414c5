//! Seeds, and the random streams made from them.

use crate::{
    range::{Count, Span},
    text::is_invisible,
};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, convert::Infallible, fmt, str::FromStr};
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// What decides a run, a floor, a tree or an augment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// The seed of one purpose, unrelated to that of any other label or index.
    pub fn derive(self, label: &str, index: u64) -> Self {
        let labelled = xxh3_64_with_seed(label.as_bytes(), self.0);
        Self(xxh3_64_with_seed(&index.to_le_bytes(), labelled))
    }

    /// One spelling for all that look alike: without what cannot be seen, with plain quotes, dashes and single
    /// spaces, and with accents, ligatures and wide letters in Unicode's form NFKC.
    pub fn normalize(text: &str) -> String {
        let is_seen =
            |letter: &char| letter.is_whitespace() || !(letter.is_control() || is_invisible(*letter));
        let text: String = text.chars().filter(is_seen).nfkc().map(plain_sign).collect();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The seed `steps` further on in a sweep.
    pub fn offset(self, steps: u64) -> Self {
        Self(self.0.wrapping_add(steps))
    }

    pub fn rng(self) -> Rng {
        Rng(Xoshiro256PlusPlus::seed_from_u64(self.0))
    }
}

/// The keyboard's sign for one that phones and word processors put in its place.
fn plain_sign(letter: char) -> char {
    match letter {
        '\u{2018}' | '\u{2019}' | '\u{2bc}' => '\'',
        '\u{201c}' | '\u{201d}' => '"',
        '\u{2010}'..='\u{2013}' | '\u{2212}' => '-',
        // Braille's blank.
        '\u{2800}' => ' ',
        _ => letter,
    }
}

/// A number stands for itself, and any other text for its hash.
impl FromStr for Seed {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        let text = Self::normalize(text);
        Ok(Self(text.parse().unwrap_or_else(|_| xxh3_64(text.as_bytes()))))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// One stream of random numbers. No method panics, whatever range it is given.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rng(Xoshiro256PlusPlus);

impl Rng {
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.random::<f32>()
    }

    /// A number from `-reach` to `reach`.
    pub fn plus_minus(&mut self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub fn span(&mut self, span: Span) -> f32 {
        self.between(span.min, span.max)
    }

    pub fn count(&mut self, count: Count) -> u32 {
        self.0.random_range(count.min..=count.max.max(count.min))
    }

    pub fn chance(&mut self, chance: f32) -> bool {
        self.0.random::<f32>() < chance
    }

    /// 1 or -1.
    pub fn sign(&mut self) -> f32 {
        if self.chance(0.5) { 1.0 } else { -1.0 }
    }

    pub fn seed(&mut self) -> Seed {
        Seed(self.0.random())
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        let last = items.len().checked_sub(1)? as u32;
        items.get(self.0.random_range(0..=last) as usize)
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }

    /// The stem of one file of a shelf, in proportion to its weight.
    pub fn weighted_id<'a, T>(
        &mut self,
        shelf: &'a BTreeMap<String, T>,
        weight: impl Fn(&str, &T) -> f32,
    ) -> Option<&'a str> {
        let files: Vec<(&String, &T)> = shelf.iter().collect();
        self.weighted(&files, |(name, thing)| weight(name, thing)).map(|(name, _)| name.as_str())
    }

    /// One of `items` in proportion to its weight; none if no weight is above zero.
    pub fn weighted<'a, T>(&mut self, items: &'a [T], weight: impl Fn(&T) -> f32) -> Option<&'a T> {
        let possible = items.iter().filter(|item| weight(item) > 0.0);
        let mut left = self.between(0.0, possible.clone().map(&weight).sum());
        let mut chosen = None;
        for item in possible {
            chosen = Some(item);
            left -= weight(item);
            if left < 0.0 {
                break;
            }
        }
        chosen
    }
}
