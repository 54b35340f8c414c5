//! Validates one parsed file: first the bounds and ids that its fields declare, and then the rules of its kind.

use crate::{room_kind::RoomKind, spelling::suggestion, values::Choice};
use ashroot_core::range::{Count, Span};
use fyrox_core::reflect::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use std::{
    any::Any,
    collections::{BTreeMap, BTreeSet},
};

/// The value of one kind of RON file.
pub(crate) trait Definition: Serialize + DeserializeOwned + Reflect + Default {
    /// The folder of `data/` that holds files of this kind.
    const FOLDER: &'static str;

    /// Checks the rules that attributes cannot state, as far as the file alone decides them. It is called only
    /// once every field is within its bounds. Rules that involve other files are in `cross_checks`.
    fn validate(&self, _validator: &mut Validator) {}

    /// Checks a valid definition against the valid files of its own kind that were loaded before it.
    fn validate_among(&self, _others: &BTreeMap<String, Self>, _validator: &mut Validator) {}
}

/// The ids of the files in each folder, whether or not the files are valid.
pub type KnownIds = BTreeMap<String, BTreeSet<String>>;

pub(crate) const REVERSED_RANGE: &str = "min is greater than max; lower min or raise max";

/// Collects the errors in content, one file at a time.
#[derive(Default)]
pub struct Validator {
    /// The id of the file that is being validated.
    pub file_id: String,
    /// The ids of all files, valid or not.
    pub known_ids: KnownIds,
    /// The room scenes that passed their checks for earlier files, each with the kind of room it was checked as.
    pub valid_rooms: Vec<(String, RoomKind)>,
    errors: Vec<FieldError>,
}

/// An error in the file that is being validated.
pub(crate) struct FieldError {
    /// The path of the field, such as `groups[0].speed`.
    pub field: String,
    pub message: String,
}

/// What a field's attribute declares. It also applies to everything inside the field that declares nothing itself.
#[derive(Clone, Copy, Default)]
struct Constraints<'a> {
    /// The smallest and the largest number that are allowed.
    bounds: Option<(f64, f64)>,
    /// The folder that ids refer to. Empty if the field holds no ids.
    folder: &'a str,
}

/// A value that is reached by walking through a definition.
pub(crate) struct Field<'a> {
    value: &'a dyn Any,
    path: &'a str,
    constraints: Constraints<'a>,
}

impl Validator {
    pub(crate) fn new(known_ids: KnownIds) -> Self {
        Self { known_ids, ..Self::default() }
    }

    /// Reports an error in a field. An empty path stands for the whole file.
    pub fn error(&mut self, field: impl Into<String>, message: impl ToString) {
        self.errors.push(FieldError { field: field.into(), message: message.to_string() });
    }

    /// Reports an error in a field unless `condition` is true.
    pub fn require(&mut self, condition: bool, field: impl Into<String>, message: impl ToString) {
        if !condition {
            self.error(field, message);
        }
    }

    /// Reports an error if a list has more than `max` entries.
    pub fn require_at_most<T>(&mut self, max: usize, list: &[T], field: &str) {
        let message =
            format!("the list has more than {max} entries; remove {}", list.len().saturating_sub(max));
        self.require(list.len() <= max, field, message);
    }

    /// Whether no error has been found in this file so far.
    pub fn is_clean(&self) -> bool {
        self.errors.is_empty()
    }

    /// Describes the first field of `value` that breaks its own bounds. Ids are not checked.
    pub fn first_out_of_bounds(value: &dyn Reflect) -> Option<String> {
        let mut first = None;
        for_each_field(value, &mut |field| {
            if first.is_none() {
                first = field.bounds_error().map(|message| format!("{}: {message}", field.path));
            }
        });
        first
    }

    /// Whether a folder has a file with this id, valid or not.
    pub(crate) fn knows(&self, folder: &str, id: &str) -> bool {
        self.known_ids.get(folder).is_some_and(|ids| ids.contains(id))
    }

    /// Begins on a new file, by checking all that the attributes of its fields declare.
    pub(crate) fn begin_file(&mut self, id: &str, definition: &dyn Reflect) {
        id.clone_into(&mut self.file_id);
        for_each_field(definition, &mut |field| {
            if let Some(message) = field.bounds_error().or_else(|| self.id_error(field)) {
                self.error(field.path, message);
            }
        });
    }

    /// Takes the errors that were found in the current file.
    pub(crate) fn end_file(&mut self) -> Vec<FieldError> {
        std::mem::take(&mut self.errors)
    }

    fn id_error(&self, field: &Field) -> Option<String> {
        let folder = field.constraints.folder;
        let id = field.id().filter(|id| !self.knows(folder, id))?;
        let hint = suggestion(id, self.known_ids.get(folder).into_iter().flatten().map(String::as_str));
        Some(format!("{folder}/ has no \"{id}\"{hint}"))
    }
}

impl Field<'_> {
    /// The id that this field holds, if it refers to a folder.
    fn id(&self) -> Option<&str> {
        self.value
            .downcast_ref::<String>()
            .filter(|_| !self.constraints.folder.is_empty())
            .map(String::as_str)
    }

    pub fn folder_and_id(&self) -> Option<(&str, &str)> {
        Some((self.constraints.folder, self.id()?))
    }

    fn number(&self) -> Option<f32> {
        let float = self.value.downcast_ref::<f32>().copied();
        let unsigned = self.value.downcast_ref::<u32>().map(|&number| number as f32);
        let signed = self.value.downcast_ref::<i32>().map(|&number| number as f32);
        float.or(unsigned).or(signed)
    }

    /// What is wrong with a number, a range or a weighted list.
    fn bounds_error(&self) -> Option<String> {
        if let Some(number) = self.number() {
            return number_error(number, self.constraints.bounds);
        }
        let is_reversed = self.value.downcast_ref::<Span>().is_some_and(|range| range.min > range.max)
            || self.value.downcast_ref::<Count>().is_some_and(|range| range.min > range.max);
        if is_reversed {
            return Some(REVERSED_RANGE.to_owned());
        }
        let choices = self.value.downcast_ref::<Vec<Choice>>()?;
        let can_be_drawn = choices.iter().any(|choice| choice.weight > 0.0);
        (!can_be_drawn).then(|| "the list needs an entry with a weight above 0".to_owned())
    }
}

/// The first id in `value` that its folder lacks, as `folder/id`. Folders that `known_ids` does not list are
/// not checked.
pub(crate) fn first_unknown_id(value: &dyn Reflect, known_ids: &KnownIds) -> Option<String> {
    let mut first = None;
    for_each_field(value, &mut |field| {
        let folder = field.constraints.folder;
        if first.is_none()
            && let Some(id) = field.id()
            && known_ids.get(folder).is_some_and(|ids| !ids.contains(id))
        {
            first = Some(format!("{folder}/{id}"));
        }
    });
    first
}

pub(crate) fn number_error(number: f32, bounds: Option<(f64, f64)>) -> Option<String> {
    let Some((min, max)) = bounds.map(|(min, max)| (min as f32, max as f32)) else {
        return (!number.is_finite()).then(|| format!("{number} is not a finite number"));
    };
    if !number.is_finite() {
        Some(format!("{number} is not a finite number; {min} to {max} is allowed"))
    } else if !(min..=max).contains(&number) {
        Some(format!("{number} is outside the allowed {min} to {max}"))
    } else {
        None
    }
}

/// A field's name as it stands in a path. Reflection names a variant's fields `Variant@field`, and its single value
/// `Variant@0`.
pub(crate) fn field_name(reflected: &str) -> String {
    reflected.trim_end_matches("@0").replace('@', ".")
}

/// Visits a value and then everything inside it, depth first.
pub(crate) fn for_each_field(value: &dyn Reflect, visit: &mut dyn FnMut(&Field)) {
    walk(value, "", Constraints::default(), visit);
}

fn walk(value: &dyn Reflect, path: &str, constraints: Constraints, visit: &mut dyn FnMut(&Field)) {
    value.as_any(&mut |value| visit(&Field { value, path, constraints }));
    value.as_list(&mut |list| {
        let Some(list) = list else { return };
        for (index, item) in (0..).map_while(|index| list.reflect_index(index)).enumerate() {
            walk(item, &format!("{path}[{index}]"), constraints, visit);
        }
    });
    value.fields_ref(&mut |fields| {
        for field in fields {
            let name = field_name(field.name);
            let path = if path.is_empty() { name } else { format!("{path}.{name}") };
            let constraints = Constraints {
                bounds: field.min_value.zip(field.max_value).or(constraints.bounds),
                folder: if field.tag.is_empty() { constraints.folder } else { field.tag },
            };
            walk(field.value.field_value_as_reflect(), &path, constraints, visit);
        }
    });
}
