//! Validates one parsed file: first what its fields declare, then its kind's own rules.

use crate::{Choice, Content, RoomKind, suggestion};
use ashroot_core::range::{Count, Span};
use fyrox_core::reflect::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use std::collections::{BTreeMap, BTreeSet};

/// A kind of RON file.
pub(crate) trait Definition: Serialize + DeserializeOwned + Reflect + Default {
    /// The folder of `data/` that holds files of this kind.
    const FOLDER: &'static str;

    /// Rules that span fields or files. Called only once every field is within its bounds.
    fn audit(&self, _content: &Content, _audit: &mut Validator) {}
}

/// The file stems in each folder, whether or not the files are sound.
pub type KnownIds = BTreeMap<String, BTreeSet<String>>;

/// The tag of a field that names a stat. Stats are listed in [`KnownIds`] as if they were files.
pub const STATS: &str = "stats";

/// What is wrong with one file.
#[derive(Default)]
pub struct Validator {
    /// The name that other files know it by.
    pub stem: String,
    /// Every file, sound or not.
    pub names: KnownIds,
    /// The scenes that earlier files have had inspected and found fit, each with its kind.
    pub fit_rooms: Vec<(String, RoomKind)>,
    /// Field paths and messages.
    pub(crate) found: Vec<(String, String)>,
    /// The first name that is not in a folder that is listed.
    pub(crate) unknown: Option<String>,
}

/// What a field declares. It holds for all inside the field that declares nothing itself.
#[derive(Clone, Copy, Default)]
struct Rule<'a> {
    bounds: Option<(f64, f64)>,
    folder: &'a str,
}

impl Validator {
    pub fn fault(&mut self, field: impl Into<String>, message: impl ToString) {
        self.found.push((field.into(), message.to_string()));
    }

    pub fn require(&mut self, holds: bool, field: impl Into<String>, message: impl ToString) {
        if !holds {
            self.fault(field, message);
        }
    }

    pub fn is_clean(&self) -> bool {
        self.found.is_empty()
    }

    /// The first field of `value` that breaks its own bounds, with the reason.
    pub fn first_out_of_bounds(value: &dyn Reflect) -> Option<String> {
        let mut audit = Self::default();
        audit.walk(value, "", Rule::default(), &KnownIds::new());
        // Without the names of any files, every name would be unknown.
        audit.found.retain(|(_, message)| !message.contains("/ has no "));
        audit.found.first().map(|(field, message)| format!("{field}: {message}"))
    }

    /// Fails with the first name in `value` that is not in its folder, if `names` lists that.
    pub(crate) fn check_names(value: &dyn Reflect, names: &KnownIds) -> Result<(), String> {
        let mut audit = Self::default();
        audit.walk(value, "", Rule::default(), names);
        audit.unknown.map_or(Ok(()), |name| Err(format!("its content lacks {name}")))
    }

    /// The field paths and messages of one file's faults.
    pub(crate) fn inspect(
        &mut self,
        thing: &impl Definition,
        stem: &str,
        names: &KnownIds,
        checks: &mut dyn FnMut(&mut Self),
    ) -> Vec<(String, String)> {
        stem.clone_into(&mut self.stem);
        self.walk(thing, "", Rule::default(), names);
        if self.is_clean() {
            checks(self);
        }
        std::mem::take(&mut self.found)
    }

    fn walk(&mut self, value: &dyn Reflect, path: &str, rule: Rule, names: &KnownIds) {
        value.as_any(&mut |any| self.check(any, path, rule, names));
        value.as_list(&mut |list| {
            let Some(list) = list else { return };
            for (index, item) in (0..).map_while(|i| Some((i, list.reflect_index(i)?))) {
                self.walk(item, &format!("{path}[{index}]"), rule, names);
            }
        });
        value.fields_ref(&mut |fields| {
            for field in fields {
                // A variant's fields are named `Variant@field`, and its single value `Variant@0`.
                let step = field.name.trim_end_matches("@0").replace('@', ".");
                let path = if path.is_empty() { step } else { format!("{path}.{step}") };
                let rule = Rule {
                    bounds: field.min_value.zip(field.max_value).or(rule.bounds),
                    folder: if field.tag.is_empty() { rule.folder } else { field.tag },
                };
                self.walk(field.value.field_value_as_reflect(), &path, rule, names);
            }
        });
    }

    fn check(&mut self, value: &dyn std::any::Any, path: &str, rule: Rule, names: &KnownIds) {
        let number = (value.downcast_ref::<f32>().copied())
            .or(value.downcast_ref::<u32>().map(|&n| n as f32))
            .or(value.downcast_ref::<i32>().map(|&n| n as f32));
        if let Some(number) = number {
            let (min, max) = rule.bounds.map_or((f32::MIN, f32::MAX), |(a, b)| (a as f32, b as f32));
            if !number.is_finite() {
                let allowed =
                    rule.bounds.map_or_else(String::new, |_| format!("; {min} to {max} is allowed"));
                self.fault(path, format!("{number} is not a finite number{allowed}"));
            } else if !(min..=max).contains(&number) {
                self.fault(path, format!("{number} is outside the allowed {min} to {max}"));
            }
        }
        let backwards = value.downcast_ref::<Span>().is_some_and(|span| span.min > span.max)
            || value.downcast_ref::<Count>().is_some_and(|count| count.min > count.max);
        self.require(!backwards, path, "min is greater than max; it may be equal at most");
        if let Some(choices) = value.downcast_ref::<Vec<Choice>>() {
            let drawable = choices.iter().any(|choice| choice.weight > 0.0);
            self.require(drawable, path, "needs an entry with a weight above 0");
        }
        if let Some(name) = value.downcast_ref::<String>().filter(|_| !rule.folder.is_empty()) {
            let known = names.get(rule.folder).into_iter().flatten();
            if !known.clone().any(|stem| stem == name) {
                let (folder, hint) = (rule.folder, suggestion(name, known.map(String::as_str)));
                match folder {
                    STATS => self.fault(path, format!("there is no stat \"{name}\"{hint}")),
                    _ => self.fault(path, format!("{folder}/ has no \"{name}\"{hint}")),
                }
                self.unknown = self.unknown.take().or(names.get(folder).map(|_| format!("{folder}/{name}")));
            }
        }
    }
}
