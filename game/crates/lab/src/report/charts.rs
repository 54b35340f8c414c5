//! Small charts in SVG, each as wide as the cell that it stands in.

use crate::{Estimate, Unit};
use maud::{Markup, html};

/// Maps values to a chart's width. Those beyond its ends are drawn at the ends.
#[derive(Clone, Copy)]
pub struct Scale {
    low: f64,
    high: f64,
}

/// A figure, and its interval in small type.
pub fn figure(unit: Unit, estimate: Option<Estimate>) -> Markup {
    html! {
        @match estimate {
            Some(it) => { (unit.of(it.value)) " " small { (unit.interval(it)) } }
            None => small title="Too few to measure" { "\u{2013}" }
        }
    }
}

impl Scale {
    pub fn new(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    /// From 0 to the greatest of the values.
    pub fn up_to(values: impl IntoIterator<Item = f64>) -> Self {
        Self::new(0.0, values.into_iter().fold(f64::MIN_POSITIVE, f64::max))
    }

    /// A bar from the scale's low end, with whiskers if there is an interval.
    pub fn bar(self, value: f64, interval: Option<Estimate>) -> Markup {
        html! {
            svg.strip aria-hidden="true" {
                rect.track width="100%" y="3" height="12" rx="2" {}
                rect.bar width=(self.at(value)) y="3" height="12" rx="2" {}
                @if let Some(it) = interval { (self.whiskers(it)) }
            }
        }
    }

    /// A dot with whiskers, a line at `mark`, and perhaps a band.
    pub fn dot(self, estimate: Option<Estimate>, mark: f64, band: Option<[f64; 2]>) -> Markup {
        html! {
            svg.strip aria-hidden="true" {
                @if let Some([from, to]) = band {
                    rect.band x=(self.at(from)) width=(self.at(self.low + to - from)) y="-4" height="26" {}
                }
                line.mark x1=(self.at(mark)) x2=(self.at(mark)) y1="-4" y2="22" {}
                @if let Some(it) = estimate { (self.whiskers(it)) circle cx=(self.at(it.value)) cy="9" r="4.5" {} }
            }
        }
    }

    /// A share of the width.
    pub fn at(self, value: f64) -> String {
        format!("{:.2}%", ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0) * 100.0)
    }

    fn whiskers(self, Estimate { low, high, .. }: Estimate) -> Markup {
        html! {
            line x1=(self.at(low)) x2=(self.at(high)) y1="9" y2="9" {}
            @for end in [low, high].into_iter().filter(|end| (self.low..=self.high).contains(end)) {
                line x1=(self.at(end)) x2=(self.at(end)) y1="5" y2="13" {}
            }
        }
    }
}
