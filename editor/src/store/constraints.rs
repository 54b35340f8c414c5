//! The limits that a field declares in its `#[reflect]` attribute, and how to bring a value within them.

use ashroot_content::{FormulaCount, FormulaText, KnownIds};
use fyrox::core::reflect::prelude::*;

/// As in `ashroot check`, a field's constraints hold for everything inside it that declares none of its own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Constraints {
    /// The smallest and largest number allowed.
    pub bounds: Option<(f64, f64)>,
    /// The folder whose ids a text may name. It is empty for free text.
    pub folder: String,
    /// Whether a number that could be a formula has to be whole.
    pub is_whole: bool,
}

impl Constraints {
    /// The constraints of a field that lies inside a value with these constraints.
    pub fn for_field(&self, field: &FieldMetadata) -> Self {
        let folder = if field.tag.is_empty() { &self.folder } else { field.tag };
        let bounds = field.min_value.zip(field.max_value).or(self.bounds);
        Self { bounds, folder: folder.to_owned(), is_whole: self.is_whole }
    }

    /// The constraints of the fields of `value`, before their own attributes.
    pub fn inside(&self, value: &dyn Reflect) -> Self {
        Self { is_whole: value.as_any_raw().is::<FormulaCount>(), ..self.clone() }
    }

    /// The bounds in words, such as "0.3 to 5".
    pub fn range_text(&self) -> Option<String> {
        self.bounds.map(|(min, max)| format!("{} to {}", min as f32, max as f32))
    }

    /// Clamps the numbers in a made-up value to their bounds, and replaces unknown ids with ones that exist.
    pub fn enforce(&self, value: &mut dyn Reflect, known_ids: &KnownIds) {
        self.replace_unknown_id(value, known_ids);
        self.clamp_number(value);
        value.as_list_mut(&mut |list| {
            let Some(list) = list else { return };
            for index in 0..list.reflect_len() {
                if let Some(item) = list.reflect_index_mut(index) {
                    self.enforce(item, known_ids);
                }
            }
        });
        value.fields_mut(&mut |fields| {
            for field in fields {
                let constraints = self.for_field(field);
                // Nobody adds an entry so that it is never drawn.
                if field.name == "weight"
                    && let Some(weight) = field.value.field_value_as_any_mut().downcast_mut::<f32>()
                    && *weight == 0.0
                {
                    *weight = 1.0;
                }
                constraints.enforce(field.value.field_value_as_reflect_mut(), known_ids);
            }
        });
    }

    fn replace_unknown_id(&self, value: &mut dyn Reflect, known_ids: &KnownIds) {
        if let Some(id) = value.as_any_raw_mut().downcast_mut::<String>()
            && let Some(known_ids) = known_ids.get(&self.folder)
            && !known_ids.contains(id)
        {
            *id = known_ids.first().cloned().unwrap_or_default();
        }
    }

    fn clamp_number(&self, value: &mut dyn Reflect) {
        let Some((min, max)) = self.bounds else { return };
        let value = value.as_any_raw_mut();
        if let Some(number) = value.downcast_mut::<f32>() {
            *number = number.clamp(min as f32, max as f32);
        } else if let Some(FormulaText::Number(number)) = value.downcast_mut() {
            *number = number.clamp(min as f32, max as f32);
        } else if let Some(number) = value.downcast_mut::<u32>() {
            *number = (*number).clamp(min as u32, max as u32);
        } else if let Some(number) = value.downcast_mut::<i32>() {
            *number = (*number).clamp(min as i32, max as i32);
        }
    }
}
