//! Writes figures and their confidence intervals as text.

use crate::estimate::Estimate;

#[derive(Clone, Copy, Debug)]
pub enum NumberFormat {
    /// One decimal: `1.5`.
    Plain,
    /// One decimal and a sign: `+1.5`.
    Signed,
    /// A factor: `1.50×`.
    Factor,
    /// A fraction as a whole percentage: `15%`.
    Percent,
    /// A fraction as a percentage with one decimal: `15.0%`.
    PrecisePercent,
}

impl NumberFormat {
    pub fn format(self, value: f64) -> String {
        // Adding 0 turns a negative zero into a plain one.
        match self {
            Self::Plain => format!("{value:.1}"),
            Self::Signed => format!("{:+.1}", (value * 10.0).round() / 10.0 + 0.0),
            Self::Factor => format!("{value:.2}\u{d7}"),
            Self::Percent => format!("{:.0}%", value * 100.0),
            Self::PrecisePercent => format!("{:.1}%", (value * 1000.0).round() / 10.0 + 0.0),
        }
    }

    /// Writes the confidence interval, such as "12 to 31%".
    pub(crate) fn format_interval(self, estimate: Estimate) -> String {
        format!(
            "{} to {}",
            self.format(estimate.low).trim_end_matches(['%', '\u{d7}']),
            self.format(estimate.high)
        )
    }

    /// Writes the value with its interval in brackets, or a dash if there was too little data.
    pub fn format_estimate(self, estimate: Option<Estimate>) -> String {
        match estimate {
            Some(estimate) => format!("{} ({})", self.format(estimate.value), self.format_interval(estimate)),
            None => "-".to_owned(),
        }
    }
}
