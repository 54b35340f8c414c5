//! The numbers of a pattern as a designer writes them: plainly, or as a formula in quotes.

use crate::prelude::*;
use serde::{Deserializer, de};
use std::{convert::Infallible, fmt, str::FromStr};

/// A number, or a formula in double quotes such as `"6 + 4 * rank"`.
#[derive(Clone, Debug, PartialEq, Serialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "c0d3175b-62f5-4957-ab04-16da56b688f8")]
#[reflect(hide_all)]
#[serde(untagged)]
pub enum FormulaText {
    Number(f32),
    Text(String),
}

/// A range from which a number is rolled at random. Each end is a number, or a formula in double quotes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "7cebf63c-dbc1-4522-93c4-2e23072d047e")]
#[serde(rename = "Span", deny_unknown_fields)]
pub struct FormulaSpan {
    /// The smallest number that can be rolled.
    pub min: FormulaText,
    /// The largest number that can be rolled.
    pub max: FormulaText,
}

/// A range from which a whole number is rolled at random, both bounds included. Each end is a whole number, or
/// a formula in double quotes, whose result is rounded down.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Reflect, TypeUuidProvider)]
#[type_uuid(id = "3da85947-f9b1-44bd-a33a-925b8ed4b84b")]
#[serde(rename = "Count", deny_unknown_fields)]
pub struct FormulaCount {
    /// The smallest whole number that can be rolled.
    pub min: FormulaText,
    /// The largest whole number that can be rolled.
    pub max: FormulaText,
}

impl FormulaText {
    /// The number, unless this is a formula.
    pub fn number(&self) -> Option<f32> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
        }
    }
}

impl FormulaSpan {
    pub fn exactly(number: f32) -> Self {
        Self { min: number.into(), max: number.into() }
    }
}

impl FormulaCount {
    pub fn exactly(number: f32) -> Self {
        Self { min: number.into(), max: number.into() }
    }
}

impl Default for FormulaText {
    fn default() -> Self {
        Self::Number(0.0)
    }
}

impl From<f32> for FormulaText {
    fn from(number: f32) -> Self {
        Self::Number(number)
    }
}

/// Text that is only a number gives that number.
impl FromStr for FormulaText {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(text.trim().parse().map_or_else(|_| Self::Text(text.to_owned()), Self::Number))
    }
}

impl fmt::Display for FormulaText {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

impl<'de> Deserialize<'de> for FormulaText {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NumberOrText)
    }
}

struct NumberOrText;

impl de::Visitor<'_> for NumberOrText {
    type Value = FormulaText;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a number, or a formula in double quotes")
    }

    fn visit_i64<E>(self, number: i64) -> Result<FormulaText, E> {
        Ok(FormulaText::Number(number as f32))
    }

    fn visit_u64<E>(self, number: u64) -> Result<FormulaText, E> {
        Ok(FormulaText::Number(number as f32))
    }

    fn visit_f64<E>(self, number: f64) -> Result<FormulaText, E> {
        Ok(FormulaText::Number(number as f32))
    }

    fn visit_str<E>(self, text: &str) -> Result<FormulaText, E> {
        let Ok(formula) = text.parse();
        Ok(formula)
    }
}
