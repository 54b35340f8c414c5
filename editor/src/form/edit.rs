//! What using a control does to a reflected value.

use super::{
    parts::{item_for, variants_of},
    rows::Rule,
    walk::length_of,
};
use ashroot_sim::content::{KnownIds, Rgb};
use fyrox::core::reflect::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Edit {
    pub path: String,
    pub rule: Rule,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A number, a text, a name or a variant.
    Enter(String),
    /// A number goes up or down by a step.
    Nudge {
        up: bool,
    },
    Flag(bool),
    Color(Rgb),
    Add,
    Raise(usize),
    Remove(usize),
}

impl Edit {
    /// Fails, with the reason, on what the field's type cannot hold. A number out of bounds it can.
    pub fn apply(&self, root: &mut dyn Reflect, names: &KnownIds) -> Result<(), String> {
        if self.path.is_empty() {
            return self.change(root, names);
        }
        let mut outcome = Err("is no longer there".to_owned());
        root.resolve_path_mut(&self.path, &mut |found| {
            if let Ok(value) = found {
                outcome = self.change(value, names);
            }
        });
        outcome
    }

    fn change(&self, value: &mut dyn Reflect, names: &KnownIds) -> Result<(), String> {
        let new: Box<dyn Reflect> = match &self.change {
            Change::Enter(text) => self.entered(text, value, names)?,
            Change::Flag(flag) => Box::new(*flag),
            Change::Color(color) => Box::new(*color),
            Change::Nudge { up } => {
                nudge(value, if *up { 1.0 } else { -1.0 });
                conform(value, &self.rule, names);
                return Ok(());
            }
            Change::Add | Change::Raise(_) | Change::Remove(_) => {
                self.change_list(value, names);
                return Ok(());
            }
        };
        value.set(new).map(drop).map_err(|_| "is no longer there".to_owned())
    }

    fn entered(
        &self,
        text: &str,
        value: &mut dyn Reflect,
        names: &KnownIds,
    ) -> Result<Box<dyn Reflect>, String> {
        let (any, number) = (value.as_any_raw(), text.trim());
        let not = |what: &str| format!("\"{text}\" is not {what}");
        Ok(if any.is::<String>() {
            Box::new(text.to_owned())
        } else if any.is::<f32>() {
            Box::new(
                number
                    .parse::<f32>()
                    .ok()
                    .filter(|number| number.is_finite())
                    .ok_or(not("a finite number"))?,
            )
        } else if any.is::<u32>() {
            Box::new(number.parse::<u32>().map_err(|_| not("a whole number in its range"))?)
        } else if any.is::<i32>() {
            Box::new(number.parse::<i32>().map_err(|_| not("a whole number"))?)
        } else {
            let mut new =
                variants_of(value).and_then(|(variants, ..)| (variants.make)(text)).ok_or(not("a choice"))?;
            inherit(&mut *new, value);
            conform(&mut *new, &self.rule, names);
            new
        })
    }

    fn change_list(&self, value: &mut dyn Reflect, names: &KnownIds) {
        let mut blank = item_for(value);
        blank.iter_mut().for_each(|item| conform(&mut **item, &self.rule, names));
        value.as_list_mut(&mut |list| {
            let Some(list) = list else { return };
            let length = list.reflect_len();
            let (index, item) = match self.change {
                Change::Raise(index) if (1..length).contains(&index) => {
                    (index - 1, list.reflect_remove(index))
                }
                Change::Remove(index) if index < length => return drop(list.reflect_remove(index)),
                // A copy of the last item is nearer to what is wanted than a blank one.
                Change::Add => (
                    length,
                    length
                        .checked_sub(1)
                        .and_then(|last| list.reflect_index(last)?.try_clone_box())
                        .or(blank.take()),
                ),
                _ => return,
            };
            item.into_iter().for_each(|item| drop(list.reflect_insert(index, item)));
        });
    }
}

/// Brings a made-up value within what its fields declare: numbers into their bounds, and names to ones that exist.
pub fn conform(value: &mut dyn Reflect, rule: &Rule, names: &KnownIds) {
    let any = value.as_any_raw_mut();
    if let (Some(text), Some(known)) = (any.downcast_mut::<String>(), names.get(&rule.folder))
        && !known.contains(text)
    {
        *text = known.first().cloned().unwrap_or_default();
    }
    if let Some((min, max)) = rule.bounds {
        any.downcast_mut::<f32>()
            .into_iter()
            .for_each(|number| *number = number.clamp(min as f32, max as f32));
        any.downcast_mut::<u32>()
            .into_iter()
            .for_each(|number| *number = (*number).clamp(min as u32, max as u32));
        any.downcast_mut::<i32>()
            .into_iter()
            .for_each(|number| *number = (*number).clamp(min as i32, max as i32));
    }
    value.as_list_mut(&mut |list| {
        let Some(list) = list else { return };
        for index in 0..list.reflect_len() {
            list.reflect_index_mut(index).into_iter().for_each(|item| conform(item, rule, names));
        }
    });
    value.fields_mut(&mut |fields| {
        for field in fields {
            let (rule, is_weight) = (rule.within(field), field.name == "weight");
            // Nobody adds an entry in order that it is never drawn.
            if let Some(weight @ 0.0) =
                field.value.field_value_as_any_mut().downcast_mut::<f32>().filter(|_| is_weight)
            {
                *weight = 1.0;
            }
            conform(field.value.field_value_as_reflect_mut(), &rule, names);
        }
    });
}

/// Gives a new variant what the old one had of the same types, so that a node keeps its children.
fn inherit(new: &mut dyn Reflect, old: &dyn Reflect) {
    new.fields_mut(&mut |fields| {
        // From the end, where every variant that has children has them.
        old.fields_ref(&mut |others| {
            for (field, other) in fields.iter_mut().rev().zip(others.iter().rev()) {
                let other = other.value.field_value_as_reflect();
                if let Some(copy) =
                    other.try_clone_box().filter(|_| length_of(other).is_some() || others.len() == 1)
                {
                    drop(field.value.field_value_as_reflect_mut().set(copy));
                }
            }
        });
    });
}

/// Moves a whole number by 1, and any other by a step of its second digit.
fn nudge(value: &mut dyn Reflect, way: f32) {
    let any = value.as_any_raw_mut();
    any.downcast_mut::<u32>()
        .into_iter()
        .for_each(|number| *number = number.saturating_add_signed(way as i32));
    any.downcast_mut::<i32>().into_iter().for_each(|number| *number = number.saturating_add(way as i32));
    if let Some(number) = any.downcast_mut::<f32>().filter(|number| number.is_finite()) {
        let step = 10_f64
            .powf((f64::from(number.abs()).max(0.1) * (1.0 + 1e-4 * f64::from(way))).log10().floor() - 1.0)
            .max(0.01);
        *number = (((f64::from(*number) / step).round() + f64::from(way)) * step) as f32;
    }
}
