//! Where a value lies inside the value that a form shows, and how to reach its children.

use super::{
    rows::{Cell, Control, single_line},
    type_registry::{list_length, variant_info},
};
use crate::store::Constraints;
use fyrox::core::reflect::prelude::*;

/// Where a value lies inside the root value, and what it inherits from the fields that lead to it.
#[derive(Clone, Default)]
pub struct Location {
    pub path: String,
    pub label: String,
    pub doc: String,
    pub constraints: Constraints,
    pub depth: usize,
}

impl Location {
    pub fn cell(&self, control: Control) -> Cell {
        Cell { path: self.path.clone(), constraints: self.constraints.clone(), control }
    }

    pub fn of_item(&self, index: usize) -> Self {
        Self { path: format!("{}[{index}]", self.path), label: (index + 1).to_string(), ..self.clone() }
    }

    pub fn of_field(&self, owner: &dyn Reflect, field: &FieldRef) -> Self {
        // A variant's fields are named `Variant@field`. An unnamed one is `Variant@0`, and has no doc of its own.
        let (name, doc) = match field.name.rsplit('@').next().unwrap_or_default() {
            "0" => (field.display_name, variant_info(owner).map_or("", |variant| variant.doc)),
            name => (name, field.doc),
        };
        let mut label = name.replace('_', " ");
        label[..1].make_ascii_uppercase();
        let path = if self.path.is_empty() {
            field.name.to_owned()
        } else {
            format!("{}.{}", self.path, field.name)
        };
        Self {
            path,
            label,
            doc: single_line(doc),
            constraints: self.constraints.inside(owner).for_field(field),
            depth: self.depth,
        }
    }
}

/// Visits a variant's unnamed field if that is a list or a struct of more than two fields, and returns whether
/// it did. Such a payload gets no row of its own: its children go straight under the variant's row.
pub fn visit_inlined_payload(
    variant: &dyn Reflect,
    location: &Location,
    visit: &mut dyn FnMut(&dyn Reflect, Location),
) -> bool {
    let mut is_inlined = false;
    variant.fields_ref(&mut |fields| {
        let Some(field) = fields.iter().find(|field| field.name.ends_with("@0")) else { return };
        let payload = field.value.field_value_as_reflect();
        let mut field_count = 0;
        payload.fields_ref(&mut |payload_fields| field_count = payload_fields.len());
        is_inlined = field_count > 2 || list_length(payload).is_some();
        if is_inlined {
            visit(payload, location.of_field(variant, field));
        }
    });
    is_inlined
}

/// Visits each item with its index, if the value is a list.
pub fn visit_items(value: &dyn Reflect, visit: &mut dyn FnMut(usize, &dyn Reflect)) {
    value.as_list(&mut |list| {
        let Some(list) = list else { return };
        for index in 0..list.reflect_len() {
            if let Some(item) = list.reflect_index(index) {
                visit(index, item);
            }
        }
    });
}
