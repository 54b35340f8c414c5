//! Applies the use of a control to a reflected value.

use super::{
    pattern_edits,
    type_registry::{default_item, list_length, variant_info},
};
use crate::store::Constraints;
use ashroot_content::{FormulaText, KnownIds, Pattern, Rgb};
use fyrox::core::reflect::prelude::*;

const FIELD_IS_GONE: &str = "This field no longer exists.";

/// A change to the field at a reflection path.
#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub path: String,
    pub constraints: Constraints,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Sets a number, a formula, a text, an id or an enum's variant from its text.
    SetText(String),
    SetBool(bool),
    SetColor(Rgb),
    /// Moves a number up or down by one step.
    Step {
        up: bool,
    },
    AddItem,
    MoveItemUp(usize),
    RemoveItem(usize),
}

impl Edit {
    /// Fails if the field's type cannot hold the new value. A number that is only out of bounds is accepted.
    pub fn apply(&self, root: &mut dyn Reflect, known_ids: &KnownIds) -> Result<(), String> {
        if self.path.is_empty() {
            return self.apply_to_field(root, known_ids);
        }
        let mut result = Err(FIELD_IS_GONE.to_owned());
        root.resolve_path_mut(&self.path, &mut |found| {
            if let Ok(field) = found {
                result = self.apply_to_field(field, known_ids);
            }
        });
        result?;
        if let Some(pattern) = root.as_any_raw_mut().downcast_mut::<Pattern>() {
            pattern_edits::complete_edit(pattern, self);
        }
        Ok(())
    }

    fn apply_to_field(&self, field: &mut dyn Reflect, known_ids: &KnownIds) -> Result<(), String> {
        match &self.change {
            Change::SetText(text) => {
                let value = self.parse_like(field, text, known_ids)?;
                set_field(field, value)?;
            }
            Change::SetBool(checked) => set_field(field, Box::new(*checked))?,
            Change::SetColor(color) => set_field(field, Box::new(*color))?,
            Change::Step { up } => {
                step_number(field, if *up { 1 } else { -1 }, self.constraints.is_whole);
                self.constraints.enforce(field, known_ids);
            }
            Change::AddItem => self.add_item(field, known_ids),
            Change::MoveItemUp(index) => move_item_up(field, *index),
            Change::RemoveItem(index) => remove_item(field, *index),
        }
        Ok(())
    }

    /// Parses `text` as a value of the same type as `old`.
    fn parse_like(
        &self,
        old: &dyn Reflect,
        text: &str,
        known_ids: &KnownIds,
    ) -> Result<Box<dyn Reflect>, String> {
        let old_value = old.as_any_raw();
        let trimmed = text.trim();
        let error = |expected: &str| format!("\"{text}\" is not {expected}");
        if old_value.is::<String>() {
            Ok(Box::new(text.to_owned()))
        } else if old_value.is::<FormulaText>() {
            // A formula with an error is kept, as a number out of bounds is, so that nothing typed is lost.
            let Ok(formula) = trimmed.parse::<FormulaText>();
            if trimmed.is_empty() || formula.number().is_some_and(|number| !number.is_finite()) {
                return Err(error("a finite number or a formula"));
            }
            Ok(Box::new(formula))
        } else if old_value.is::<f32>() {
            let number = trimmed.parse::<f32>().ok().filter(|number| number.is_finite());
            Ok(Box::new(number.ok_or(error("a finite number"))?))
        } else if old_value.is::<u32>() {
            Ok(Box::new(trimmed.parse::<u32>().map_err(|_| error("a whole number in its range"))?))
        } else if old_value.is::<i32>() {
            Ok(Box::new(trimmed.parse::<i32>().map_err(|_| error("a whole number"))?))
        } else {
            let variant = variant_info(old).and_then(|info| (info.enum_type.make_variant)(text));
            let mut variant = variant.ok_or(error("one of the choices"))?;
            pattern_edits::fill_new_variant(&mut *variant);
            copy_matching_fields(old, &mut *variant);
            self.constraints.enforce(&mut *variant, known_ids);
            Ok(variant)
        }
    }

    fn add_item(&self, field: &mut dyn Reflect, known_ids: &KnownIds) {
        let mut blank_item = default_item(field);
        if let Some(item) = &mut blank_item {
            self.constraints.enforce(&mut **item, known_ids);
        }
        field.as_list_mut(&mut |list| {
            let Some(list) = list else { return };
            let length = list.reflect_len();
            // A copy of the last item is nearer to what is wanted than a blank one.
            let copy_of_last =
                length.checked_sub(1).and_then(|last| list.reflect_index(last)?.try_clone_box());
            if let Some(item) = copy_of_last.or(blank_item.take()) {
                let _ = list.reflect_insert(length, item);
            }
        });
    }
}

fn set_field(field: &mut dyn Reflect, value: Box<dyn Reflect>) -> Result<(), String> {
    field.set(value).map(drop).map_err(|_| FIELD_IS_GONE.to_owned())
}

fn move_item_up(field: &mut dyn Reflect, index: usize) {
    field.as_list_mut(&mut |list| {
        if let Some(list) = list
            && (1..list.reflect_len()).contains(&index)
            && let Some(item) = list.reflect_remove(index)
        {
            let _ = list.reflect_insert(index - 1, item);
        }
    });
}

fn remove_item(field: &mut dyn Reflect, index: usize) {
    field.as_list_mut(&mut |list| {
        if let Some(list) = list
            && index < list.reflect_len()
        {
            list.reflect_remove(index);
        }
    });
}

/// Gives a new variant the old one's lists, or its only field, so that a behavior node keeps its children.
fn copy_matching_fields(old: &dyn Reflect, new: &mut dyn Reflect) {
    new.fields_mut(&mut |new_fields| {
        old.fields_ref(&mut |old_fields| {
            // Fields are paired from the end, where every variant that has children keeps them.
            for (new_field, old_field) in new_fields.iter_mut().rev().zip(old_fields.iter().rev()) {
                let old_value = old_field.value.field_value_as_reflect();
                // The numbers of two kinds of stage seldom have the same unit.
                let is_formula = old_value.as_any_raw().is::<FormulaText>();
                let is_worth_keeping =
                    list_length(old_value).is_some() || (old_fields.len() == 1 && !is_formula);
                if is_worth_keeping && let Some(copy) = old_value.try_clone_box() {
                    // This fails, and changes nothing, if the two types differ.
                    let _ = new_field.value.field_value_as_reflect_mut().set(copy);
                }
            }
        });
    });
}

/// Moves a whole number by 1, and any other by a step of its second digit. `direction` is 1 or -1.
fn step_number(field: &mut dyn Reflect, direction: i32, is_whole: bool) {
    let value = field.as_any_raw_mut();
    if let Some(number) = value.downcast_mut::<u32>() {
        *number = number.saturating_add_signed(direction);
    } else if let Some(number) = value.downcast_mut::<i32>() {
        *number = number.saturating_add(direction);
    } else if let Some(FormulaText::Number(number)) = value.downcast_mut() {
        if is_whole {
            *number = number.round() + direction as f32;
        } else {
            step_number(number, direction, false);
        }
    } else if let Some(number) = value.downcast_mut::<f32>()
        && number.is_finite()
    {
        let direction = f64::from(direction);
        // The small bias gives a power of ten the finer step on the way down: 10 goes to 9.9, not to 9.
        let magnitude = f64::from(number.abs()).max(0.1) * (1.0 + 1e-4 * direction);
        let step = 10_f64.powf(magnitude.log10().floor() - 1.0).max(0.01);
        *number = (((f64::from(*number) / step).round() + direction) * step) as f32;
    }
}
