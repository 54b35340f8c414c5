//! Seeds: how they are read from text, derived from one another, and turned into random numbers.

use crate::rng::Rng;
use crate::text::is_invisible;
use serde::{Deserialize, Serialize};
use std::{convert::Infallible, fmt, str::FromStr};
use unicode_normalization::UnicodeNormalization;
use xxhash_rust::xxh3::{xxh3_64, xxh3_64_with_seed};

/// The number that decides everything random about a run, a floor, a tree or an augment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A seed for one purpose. It is unrelated to the seed of any other label or index.
    pub fn derive(self, label: &str, index: u64) -> Self {
        let labelled = xxh3_64_with_seed(label.as_bytes(), self.0);
        Self(xxh3_64_with_seed(&index.to_le_bytes(), labelled))
    }

    /// Gives seed texts that look alike one spelling. It drops invisible characters, uses ASCII quotes, dashes
    /// and single spaces, and puts accents, ligatures and wide letters in Unicode's form NFKC.
    pub fn normalize(text: &str) -> String {
        let is_kept = |&character: &char| {
            character.is_whitespace() || !(character.is_control() || is_invisible(character))
        };
        let text: String = text.chars().filter(is_kept).nfkc().map(to_ascii_punctuation).collect();
        text.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The seed that is `steps` further on in a series of consecutive seeds.
    pub fn offset(self, steps: u64) -> Self {
        Self(self.0.wrapping_add(steps))
    }

    pub fn rng(self) -> Rng {
        Rng::new(self.0)
    }
}

impl Rng {
    /// Draws a new seed.
    pub fn seed(&mut self) -> Seed {
        Seed(self.next_u64())
    }
}

/// Undoes the replacements that phones and word processors make, such as curly quotes.
fn to_ascii_punctuation(character: char) -> char {
    match character {
        '\u{2018}' | '\u{2019}' | '\u{2bc}' => '\'',
        '\u{201c}' | '\u{201d}' => '"',
        '\u{2010}'..='\u{2013}' | '\u{2212}' => '-',
        // The blank Braille pattern.
        '\u{2800}' => ' ',
        _ => character,
    }
}

/// A number is its own seed. Any other text is hashed.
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
