//! Decides which controls and which text a value's own row has.

use super::{
    row_location::{Location, visit_inlined_payload},
    rows::{Cell, Control},
    type_registry::{VariantInfo, default_item, list_length, variant_info},
};
use ashroot_content::{FormulaText, KnownIds, Rgb, program::VARIABLES};
use fyrox::core::reflect::prelude::*;

/// How much of a list item's name is repeated in its label.
const MAX_ITEM_NAME_CHARS: usize = 28;

/// The contents of a value's own row, which comes before the rows of its children.
pub struct RowContents {
    pub label: String,
    doc: String,
    pub cells: Vec<Cell>,
    pub has_children: bool,
    /// The main values among the children, to show while they are folded away.
    pub summary: String,
}

/// The names that a dropdown can offer.
pub struct Choices<'a> {
    pub known_ids: &'a KnownIds,
    /// The parts of the pattern that is shown.
    pub parts: Vec<String>,
}

impl Choices<'_> {
    pub fn row_contents(&self, value: &dyn Reflect, location: &Location, is_list_item: bool) -> RowContents {
        let mut contents = RowContents {
            label: location.label.clone(),
            doc: location.doc.clone() + &formula_hint(value),
            cells: Vec::new(),
            has_children: false,
            summary: String::new(),
        };
        if let Some(cell) = self.single_cell(value, location) {
            contents.cells.push(cell);
        } else if let Some(variant) = variant_info(value) {
            self.fill_enum_row(&mut contents, value, &variant, location);
        } else if let Some(length) = list_length(value) {
            contents.cells.push(add_button(value, location));
            contents.has_children = length > 0;
        } else {
            self.fill_struct_row(&mut contents, value, location, is_list_item);
        }
        contents
    }

    fn fill_enum_row(
        &self,
        contents: &mut RowContents,
        value: &dyn Reflect,
        variant: &VariantInfo,
        location: &Location,
    ) {
        let options = variant.enum_type.variant_names.iter().map(|name| name.to_string()).collect();
        contents.cells.push(location.cell(dropdown_of_names(options, &variant.name)));
        contents.doc += &format!("\n{}: {}", variant.name, variant.doc);
        value.fields_ref(&mut |fields| {
            // A stage that has only a number takes one row.
            if let [field] = fields
                && let payload = field.value.field_value_as_reflect()
                && payload.as_any_raw().is::<FormulaText>()
            {
                contents.cells.extend(self.single_cell(payload, &location.of_field(value, field)));
                contents.doc += &formula_hint(payload);
            } else {
                contents.has_children = !fields.is_empty();
                contents.summary = fields.iter().filter_map(field_summary).collect::<Vec<_>>().join(", ");
            }
        });
        visit_inlined_payload(value, location, &mut |payload, payload_location| {
            let length = list_length(payload);
            if length.is_some() {
                contents.cells.push(add_button(payload, &payload_location));
            }
            contents.has_children = length != Some(0);
        });
    }

    fn fill_struct_row(
        &self,
        contents: &mut RowContents,
        value: &dyn Reflect,
        location: &Location,
        is_list_item: bool,
    ) {
        value.fields_ref(&mut |fields| {
            let mut field_cells = Vec::new();
            for field in fields {
                let field_location = location.of_field(value, field);
                let cell = self.single_cell(field.value.field_value_as_reflect(), &field_location);
                field_cells.push((cell, field_location));
            }
            match &field_cells[..] {
                [] => contents.cells.push(location.cell(Control::Unsupported(value.type_name()))),
                // A range, or an id with its weight, is clear on one row and without labels.
                [(Some(first_cell), first), (Some(second_cell), second)]
                    if first.label == "Min" || first_cell.control.is_dropdown() =>
                {
                    contents.cells.extend([first_cell.clone(), second_cell.clone()]);
                    contents.doc +=
                        &format!("\n{}: {}\n{}: {}", first.label, first.doc, second.label, second.doc);
                    contents.doc += &formula_hint(fields[0].value.field_value_as_reflect());
                }
                [(first_cell, _), ..] => {
                    contents.has_children = true;
                    let text = first_cell.as_ref().and_then(|cell| cell.control.text()).map(str::to_owned);
                    let variant = variant_info(fields[0].value.field_value_as_reflect());
                    if is_list_item && let Some(name) = text.or(variant.map(|variant| variant.name)) {
                        let short_name: String = name.chars().take(MAX_ITEM_NAME_CHARS).collect();
                        contents.label += &format!("   {short_name}");
                    }
                }
            }
        });
    }

    /// The cell for a value that one control can edit, or None for any other value.
    fn single_cell(&self, value: &dyn Reflect, location: &Location) -> Option<Cell> {
        let value = value.as_any_raw();
        let control = if let Some(text) = value.downcast_ref::<String>() {
            match location.constraints.folder.as_str() {
                "" if location.path.ends_with("Do@part") => dropdown_of_names(self.parts.clone(), text),
                "" => Control::Text(text.clone()),
                folder => dropdown_of_names(
                    self.known_ids.get(folder).into_iter().flatten().cloned().collect(),
                    text,
                ),
            }
        } else if let Some(formula) = value.downcast_ref::<FormulaText>() {
            match formula {
                FormulaText::Number(number) => Control::Number(number.to_string()),
                FormulaText::Text(text) => Control::Text(text.clone()),
            }
        } else if let Some(&checked) = value.downcast_ref::<bool>() {
            Control::Checkbox(checked)
        } else if let Some(&color) = value.downcast_ref::<Rgb>() {
            Control::Color(color)
        } else if let Some(number) = value.downcast_ref::<f32>() {
            Control::Number(number.to_string())
        } else if let Some(number) = value.downcast_ref::<u32>() {
            Control::Number(number.to_string())
        } else if let Some(number) = value.downcast_ref::<i32>() {
            Control::Number(number.to_string())
        } else {
            return None;
        };
        Some(location.cell(control))
    }
}

impl RowContents {
    pub fn tooltip(&self) -> String {
        let last_text_box = self.cells.iter().rev().find(|cell| cell.control.is_text_box());
        match last_text_box.and_then(|cell| cell.constraints.range_text()) {
            Some(range) => format!("{}\nAllowed: {range}", self.doc.trim()),
            None => self.doc.trim().to_owned(),
        }
    }

    /// The bounds of the row's numbers. They give way to a formula or a dropdown, and are in the tooltip too.
    pub fn bounds_note(&self) -> String {
        let last = self.cells.last().filter(|_| self.cells.iter().all(|cell| cell.control.is_number()));
        last.and_then(|cell| cell.constraints.range_text()).unwrap_or_default()
    }
}

fn dropdown_of_names(mut options: Vec<String>, name: &str) -> Control {
    let selected = options.iter().position(|option| option == name).unwrap_or_else(|| {
        // An unknown name is still shown, because it is what the file says.
        options.push(name.to_owned());
        options.len() - 1
    });
    Control::Dropdown { options, selected }
}

/// A variant's field in a few words, if it is a text, or a formula other than 0.
fn field_summary(field: &FieldRef) -> Option<String> {
    let value = field.value.field_value_as_reflect().as_any_raw();
    if let Some(text) = value.downcast_ref::<String>() {
        return Some(text.clone());
    }
    let formula = value.downcast_ref::<FormulaText>().filter(|formula| formula.number() != Some(0.0))?;
    Some(format!("{} {formula}", field.name.rsplit('@').next()?))
}

/// The line of a tooltip that says that a field takes a formula. It is empty for any other value.
fn formula_hint(value: &dyn Reflect) -> String {
    if value.as_any_raw().is::<FormulaText>() {
        format!("\nA number, or a formula. Its variables are {}.", VARIABLES.join(", "))
    } else {
        String::new()
    }
}

fn add_button(list: &dyn Reflect, location: &Location) -> Cell {
    let is_registered = default_item(list).is_some();
    location.cell(if is_registered { Control::AddButton } else { Control::Unsupported(list.type_name()) })
}
