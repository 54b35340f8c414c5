//! Sets one parameter of a generator from text, as `--set` does.

use super::{caves::Noise, trails::Walk};
use crate::{ron_text::parse, validator::Validator};
use ashroot_core::range::{Count, Span};
use fyrox_core::reflect::prelude::*;
use std::{any::Any, str::FromStr};
use strum::VariantNames;

/// Sets the field at `path`, which is field names joined by dots. Messages call the whole value `owner`.
pub(super) fn set_field(value: &mut dyn Reflect, owner: &str, path: &str, text: &str) -> Result<(), String> {
    with_field(value, owner, path, &mut |field| {
        let mut result = Ok(());
        field.as_any_mut(&mut |field| result = assign(field, text));
        result.map_err(|expected| format!("{path} must be {expected}, not \"{text}\""))
    })?;
    Validator::first_out_of_bounds(value).map_or(Ok(()), Err)
}

/// Finds the field at `path`, and calls `action` on it.
fn with_field(
    value: &mut dyn Reflect,
    owner: &str,
    path: &str,
    action: &mut dyn FnMut(&mut dyn Reflect) -> Result<(), String>,
) -> Result<(), String> {
    let (name, rest) = path.split_once('.').map_or((path, None), |(name, rest)| (name, Some(rest)));
    let mut result = Ok(());
    value.fields_mut(&mut |fields| {
        let names = fields.iter().map(|field| field.name).collect::<Vec<_>>().join(", ");
        let field = fields.iter_mut().find(|field| field.name == name);
        result = match (field.map(|field| field.value.field_value_as_reflect_mut()), rest) {
            (Some(field), Some(rest)) => with_field(field, name, rest, action),
            (Some(field), None) => action(field),
            (None, _) if names.is_empty() => Err(format!("{owner} has no fields; set it without a dot")),
            (None, _) => Err(format!("{owner} has no \"{name}\"; it has {names}")),
        };
    });
    result
}

/// Parses `text` as the field's type. An error describes the text that was expected.
fn assign(field: &mut dyn Any, text: &str) -> Result<(), String> {
    if let Some(number) = field.downcast_mut::<u32>() {
        *number = text.parse().map_err(|_| "a whole number")?;
    } else if let Some(number) = field.downcast_mut::<f32>() {
        *number = text.parse().map_err(|_| "a number")?;
    } else if let Some(flag) = field.downcast_mut::<bool>() {
        *flag = text.parse().map_err(|_| "true or false")?;
    } else if let Some(range) = field.downcast_mut::<Span>() {
        let (min, max) = parse_range(text).ok_or("a number, or a range such as 0.3..0.7")?;
        *range = Span::new(min, max);
    } else if let Some(range) = field.downcast_mut::<Count>() {
        let (min, max) = parse_range(text).ok_or("a whole number, or a range such as 2..5")?;
        *range = Count::new(min, max);
    } else if let Some(prefabs) = field.downcast_mut::<Vec<String>>() {
        let empty_list = parse::<Vec<String>>("", text).ok().filter(Vec::is_empty);
        *prefabs = empty_list.ok_or("[] (prefabs can only be listed in the realm's file)")?;
    } else if let Some(graph) = field.downcast_mut::<Walk>() {
        *graph = parse_variant(text)?;
    } else if let Some(noise) = field.downcast_mut::<Noise>() {
        *noise = parse_variant(text)?;
    } else {
        return Err("set one field at a time, with a dot before the field's name".to_owned());
    }
    Ok(())
}

/// Parses `min..max`, or one number that is both bounds.
fn parse_range<T: FromStr>(text: &str) -> Option<(T, T)> {
    let (min, max) = text.split_once("..").unwrap_or((text, text));
    min.parse().ok().zip(max.parse().ok())
}

/// A variant may be spelt `SemiEulerian`, `semi_eulerian` or `semi-eulerian`.
fn parse_variant<T: FromStr + VariantNames>(text: &str) -> Result<T, String> {
    let name = T::VARIANTS.iter().find(|name| name.eq_ignore_ascii_case(&text.replace(['_', '-'], "")));
    name.and_then(|name| name.parse().ok()).ok_or_else(|| format!("one of {}", T::VARIANTS.join(", ")))
}
