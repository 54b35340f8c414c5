//! Small SVG charts, each one table row high and as wide as its cell.
//!
//! They are not drawn with `plotters`, whose pictures have a fixed size and fixed colors. These are measured in per
//! cent of the cell, and take their colors from the style sheet, which has a light and a dark theme.

use crate::{estimate::Estimate, number_format::NumberFormat};
use maud::{Markup, html};

/// Maps values to positions in a chart. Values beyond its ends are drawn at the ends.
#[derive(Clone, Copy)]
pub struct Scale {
    low: f64,
    high: f64,
}

/// A figure, and its interval in small type.
pub fn figure(format: NumberFormat, estimate: Option<Estimate>) -> Markup {
    html! {
        @match estimate {
            Some(estimate) => { (format.format(estimate.value)) " " small { (format.format_interval(estimate)) } }
            None => small title="Too few to measure" { "\u{2013}" }
        }
    }
}

impl Scale {
    pub fn new(low: f64, high: f64) -> Self {
        Self { low, high }
    }

    /// A scale from 0 to the greatest of the values.
    pub fn up_to(values: impl IntoIterator<Item = f64>) -> Self {
        Self::new(0.0, values.into_iter().fold(f64::MIN_POSITIVE, f64::max))
    }

    /// A bar from the scale's low end, with whiskers if there is an interval.
    pub fn bar(self, value: f64, interval: Option<Estimate>) -> Markup {
        html! {
            svg.strip aria-hidden="true" {
                rect.track width="100%" y="3" height="12" rx="2" {}
                rect.bar width=(self.percent(value)) y="3" height="12" rx="2" {}
                @if let Some(estimate) = interval { (self.whiskers(estimate)) }
            }
        }
    }

    /// A dot with whiskers, a vertical line at `reference`, and a shaded band if one is given.
    pub fn dot(self, estimate: Option<Estimate>, reference: f64, band: Option<[f64; 2]>) -> Markup {
        html! {
            svg.strip aria-hidden="true" {
                @if let Some([from, to]) = band {
                    rect.band x=(self.percent(from)) width=(self.percent(self.low + to - from)) y="-4" height="26" {}
                }
                line.mark x1=(self.percent(reference)) x2=(self.percent(reference)) y1="-4" y2="22" {}
                @if let Some(estimate) = estimate { (self.whiskers(estimate)) circle cx=(self.percent(estimate.value)) cy="9" r="4.5" {} }
            }
        }
    }

    /// Where a value lies on the scale, as a CSS percentage.
    pub fn percent(self, value: f64) -> String {
        format!("{:.2}%", ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0) * 100.0)
    }

    fn whiskers(self, Estimate { low, high, .. }: Estimate) -> Markup {
        html! {
            line x1=(self.percent(low)) x2=(self.percent(high)) y1="9" y2="9" {}
            @for end in [low, high].into_iter().filter(|end| (self.low..=self.high).contains(end)) {
                line x1=(self.percent(end)) x2=(self.percent(end)) y1="5" y2="13" {}
            }
        }
    }
}
