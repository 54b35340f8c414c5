//! Judges a price, by comparing what a point is worth with the median.

use crate::estimate::Estimate;
use serde::Serialize;

/// A price is flagged only if a point seems to be worth this many times more or less than the median,
const TOLERANCE: f64 = 2.0;
/// and is sure to be worth this many times more or less.
const SURE_MISPRICING: f64 = 1.5;
/// A price is fair if a point is sure to be within this factor of the median. The two kinds of verdict overlap, so
/// that more fights settle every price in the end.
const SURE_FAIRNESS: f64 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Fair,
    /// A point does over twice what the median one does, and that is more than noise.
    Underpriced,
    /// A point does less than half.
    Overpriced,
    /// More fights are needed to tell.
    Unsure,
    /// It is sure to do little for the bot, but a person would make better use of it.
    Unjudged,
}

impl Verdict {
    pub fn is_mispriced(self) -> bool {
        matches!(self, Self::Underpriced | Self::Overpriced)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Fair => "fair",
            Self::Underpriced => "underpriced",
            Self::Overpriced => "overpriced",
            Self::Unsure => "unsure",
            Self::Unjudged => "unjudged",
        }
    }

    pub(super) fn new(per_point: Estimate, median: Estimate, has_blind_spot: bool) -> Self {
        let Estimate { value, low, high } = per_point;
        if value > median.value * TOLERANCE && low > median.high * SURE_MISPRICING {
            Self::Underpriced
        } else if value < median.value / TOLERANCE && high < median.low / SURE_MISPRICING {
            if has_blind_spot { Self::Unjudged } else { Self::Overpriced }
        } else if low > median.value / SURE_FAIRNESS
            && high < median.value * SURE_FAIRNESS
            && median.low > 0.0
        {
            Self::Fair
        } else {
            Self::Unsure
        }
    }
}
