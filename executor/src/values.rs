//! How the values of options are read.

use ashroot::settings::Settings;
use ashroot_sim::tryout::{Storm, Subject};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use std::{path::PathBuf, str::FromStr};
use strum::VariantNames;

pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

pub fn size(text: &str) -> Result<[u32; 2], String> {
    let side = |text: &str| text.parse().ok().filter(|pixels| Settings::WINDOW_SIDE.contains(pixels));
    let sides = text.split_once(['x', 'X']).and_then(|(width, height)| Some([side(width)?, side(height)?]));
    sides.ok_or("expected a width and a height from 64 to 8192, such as 1280x720".into())
}

pub fn subject(text: &str) -> Result<Subject, &'static str> {
    if let Some(size) = text.strip_prefix("storm:").or((text == "storm").then_some("100000")) {
        let size = size.parse().ok().filter(|size| (1..=Storm::MOST).contains(size));
        return size.map(Subject::Storm).ok_or("a storm has 1 to 1000000 bullets, such as storm:5000");
    }
    let file = format!("{}.ron", text.trim_start_matches("data/").trim_end_matches(".ron"));
    let subject = if text == "range" { Some(Subject::Range) } else { Subject::of_file(&file) };
    subject
        .ok_or("expected `range`, `storm`, or a name in enemies/, behaviors/, patterns/, trees/ or realms/")
}

pub fn setting(text: &str) -> Result<(String, String), String> {
    text.split_once('=')
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .ok_or("expected NAME=VALUE".into())
}

pub fn file_ending_in(text: &str, extensions: &[&str]) -> Result<PathBuf, String> {
    let path = PathBuf::from(text);
    let known = path
        .extension()
        .is_some_and(|ending| extensions.iter().any(|known| ending.eq_ignore_ascii_case(known)));
    known.then_some(path).ok_or(format!("the name must end in .{}", extensions.join(" or .")))
}

/// Takes `NAME`, `NAME.ron`, and either of them after `patterns/`.
pub fn pattern_name(text: &str) -> Result<String, std::convert::Infallible> {
    let file = text.rsplit_once("patterns/").map_or(text, |(_, file)| file);
    Ok(file.strip_suffix(".ron").unwrap_or(file).to_owned())
}
