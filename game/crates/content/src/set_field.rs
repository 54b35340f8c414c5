//! Sets one field of a value from text, as `--set` does.

use crate::{Noise, Validator, Walk, ron_text::parse};
use ashroot_core::range::{Count, Span};
use fyrox_core::reflect::prelude::*;
use std::str::FromStr;
use strum::VariantNames;

/// `path` is field names with dots between them. `owner` names the value in messages.
pub fn set_field(value: &mut dyn Reflect, owner: &str, path: &str, text: &str) -> Result<(), String> {
    descend(value, owner, path, &mut |field| {
        assign(field, text).map_err(|form| format!("{path} must be {form}, not \"{text}\""))
    })?;
    Validator::first_out_of_bounds(value).map_or(Ok(()), Err)
}

fn descend(
    value: &mut dyn Reflect,
    owner: &str,
    path: &str,
    arrive: &mut dyn FnMut(&mut dyn Reflect) -> Result<(), String>,
) -> Result<(), String> {
    let (name, rest) = path.split_once('.').map_or((path, None), |(name, rest)| (name, Some(rest)));
    let mut outcome = Ok(());
    value.fields_mut(&mut |fields| {
        let names = fields.iter().map(|field| field.name).collect::<Vec<_>>().join(", ");
        let field = fields.iter_mut().find(|field| field.name == name);
        outcome = match (field.map(|field| field.value.field_value_as_reflect_mut()), rest) {
            (Some(field), Some(rest)) => descend(field, name, rest, arrive),
            (Some(field), None) => arrive(field),
            (None, _) if names.is_empty() => Err(format!("{owner} has no parts")),
            (None, _) => Err(format!("{owner} has no \"{name}\"; it has {names}")),
        };
    });
    outcome
}

/// On failure, says what form the text should have.
fn assign(field: &mut dyn Reflect, text: &str) -> Result<(), String> {
    let mut outcome = Err("set part by part, with a dot".to_owned());
    let (min, max) = text.split_once("..").unwrap_or((text, text));
    field.as_any_mut(&mut |any| {
        let mut try_as = |attempt: Option<Result<(), String>>| outcome = attempt.unwrap_or(outcome.clone());
        try_as(put(any, text.parse::<u32>().ok(), "a whole number"));
        try_as(put(any, text.parse::<f32>().ok(), "a number"));
        try_as(put(any, text.parse::<bool>().ok(), "true or false"));
        let span = min.parse().ok().zip(max.parse().ok()).map(|(min, max)| Span::new(min, max));
        try_as(put(any, span, "a number, or a range such as 0.3..0.7"));
        let count = min.parse().ok().zip(max.parse().ok()).map(|(min, max)| Count::new(min, max));
        try_as(put(any, count, "a whole number, or a range such as 2..5"));
        try_as(put(
            any,
            parse::<Vec<String>>("", text).ok().filter(Vec::is_empty),
            "[]; name prefabs in the realm's file",
        ));
        try_as(variant::<Walk>(any, text));
        try_as(variant::<Noise>(any, text));
    });
    outcome
}

/// None if the field is of another type.
fn put<T: 'static>(
    field: &mut dyn std::any::Any,
    value: Option<T>,
    form: &str,
) -> Option<Result<(), String>> {
    let field = field.downcast_mut::<T>()?;
    Some(value.map(|value| *field = value).ok_or_else(|| form.to_owned()))
}

/// A variant may be spelt `SemiEulerian`, `semi_eulerian` or `semi-eulerian`.
fn variant<T: FromStr + VariantNames + 'static>(
    field: &mut dyn std::any::Any,
    text: &str,
) -> Option<Result<(), String>> {
    let name = T::VARIANTS.iter().find(|name| name.eq_ignore_ascii_case(&text.replace(['_', '-'], "")));
    put(field, name.and_then(|name| name.parse::<T>().ok()), &format!("one of {}", T::VARIANTS.join(", ")))
}
