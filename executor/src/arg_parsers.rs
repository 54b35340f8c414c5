//! Parsers for the values of command-line arguments.

use ashroot::settings::Settings;
use ashroot_bot::sandbox::{BulletStorm, Subject};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::{ops::RangeInclusive, path::PathBuf, str::FromStr};
use strum::VariantNames;

/// Accepts the name of any variant of an enum.
pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

pub fn number_in(text: &str, range: RangeInclusive<f32>) -> Result<f32, String> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or(format!("expected a number from {} to {}", range.start(), range.end()))
}

pub fn window_size(text: &str) -> Result<[u32; 2], String> {
    let parse_side =
        |text: &str| text.parse().ok().filter(|pixels| Settings::WINDOW_SIZE_RANGE.contains(pixels));
    let sides = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some([parse_side(width)?, parse_side(height)?]));
    sides.ok_or("expected a width and a height from 64 to 8192, such as 1280x720".into())
}

/// Parses the value of `--try`.
pub fn sandbox_subject(text: &str) -> Result<Subject, &'static str> {
    let storm_size = if text == "storm" { Some("100000") } else { text.strip_prefix("storm:") };
    if let Some(size) = storm_size {
        let size = size.parse().ok().filter(|size| (1..=BulletStorm::MAX_BULLETS).contains(size));
        return size.map(Subject::Storm).ok_or("a storm has 1 to 1000000 bullets, such as storm:5000");
    }
    let file = format!("{}.ron", text.trim_start_matches("data/").trim_end_matches(".ron"));
    let subject = if text == "range" { Some(Subject::FiringRange) } else { Subject::of_file(&file) };
    subject
        .ok_or("expected `range`, `storm`, or a name in enemies/, behaviors/, patterns/, trees/, realms/, weapons/, relics/ or items/")
}

pub fn name_and_value(text: &str) -> Result<(String, String), String> {
    text.split_once('=')
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .ok_or("expected NAME=VALUE".into())
}

pub fn file_ending_in(text: &str, extensions: &[&str]) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    let is_allowed = path
        .extension()
        .is_some_and(|extension| extensions.iter().any(|allowed| extension.eq_ignore_ascii_case(allowed)));
    is_allowed.then_some(path).ok_or(format!("the name must end in .{}", extensions.join(" or .")))
}

/// Accepts `NAME`, `NAME.ron`, and either of them after `patterns/`.
pub fn pattern_id(text: &str) -> Result<String, std::convert::Infallible> {
    let file = text.rsplit_once("patterns/").map_or(text, |(_, file)| file);
    Ok(file.strip_suffix(".ron").unwrap_or(file).to_owned())
}
