//! Turns any reflected value into the rows of a form. No widget is made here.

use super::{
    rows::{Cell, Control, Row, is_path_within, single_line},
    type_registry::{VariantInfo, default_item, list_length, variant_info},
};
use crate::store::Constraints;
use ashroot_content::{KnownIds, Rgb};
use fyrox::core::reflect::prelude::*;
use std::collections::BTreeSet;

/// The label of a row that is shown by itself and has no field name.
const UNNAMED_LABEL: &str = "Kind";
/// How much of a list item's name is repeated in its label.
const MAX_ITEM_NAME_CHARS: usize = 28;

struct RowBuilder<'a> {
    known_ids: &'a KnownIds,
    folded_paths: &'a BTreeSet<String>,
    rows: Vec<Row>,
}

/// Where a value lies inside the root value, and what it inherits from the fields that lead to it.
#[derive(Clone, Default)]
struct Location {
    path: String,
    label: String,
    doc: String,
    constraints: Constraints,
    depth: usize,
}

/// The contents of a value's own row, which comes before the rows of its children.
struct RowContents {
    label: String,
    doc: String,
    cells: Vec<Cell>,
    has_children: bool,
}

/// Builds the rows for the parts of `root` at `paths`. An empty path stands for all of it.
pub fn build_rows(
    root: &dyn Reflect,
    paths: &[&str],
    known_ids: &KnownIds,
    folded_paths: &BTreeSet<String>,
) -> Vec<Row> {
    let mut builder = RowBuilder { known_ids, folded_paths, rows: Vec::new() };
    for path in paths {
        if path.is_empty() && variant_info(root).is_none() {
            builder.add_fields(root, &Location::default());
        } else {
            let location = Location { label: UNNAMED_LABEL.to_owned(), ..Location::default() };
            builder.find_and_add(root, location, path);
        }
    }
    builder.rows
}

impl RowBuilder<'_> {
    /// Descends from `value` to the part at `path`, and adds the rows of that part.
    fn find_and_add(&mut self, value: &dyn Reflect, location: Location, path: &str) {
        if location.path == path {
            self.add_value(value, Location { depth: 0, ..location }, Vec::new());
            return;
        }
        let mut descend = |child: &dyn Reflect, child_location: Location| {
            if is_path_within(path, &child_location.path) {
                self.find_and_add(child, child_location, path);
            }
        };
        visit_items(value, &mut |index, item| {
            descend(item, Location { label: UNNAMED_LABEL.to_owned(), ..location.of_item(index) });
        });
        value.fields_ref(&mut |fields| {
            for field in fields {
                descend(field.value.field_value_as_reflect(), location.of_field(value, field));
            }
        });
    }

    fn add_fields(&mut self, value: &dyn Reflect, location: &Location) {
        value.fields_ref(&mut |fields| {
            for field in fields {
                self.add_value(
                    field.value.field_value_as_reflect(),
                    location.of_field(value, field),
                    Vec::new(),
                );
            }
        });
    }

    /// Adds a value's row and those of its children. `item_buttons` is empty unless the value is a list item.
    fn add_value(&mut self, value: &dyn Reflect, location: Location, item_buttons: Vec<Cell>) {
        let is_list_item = !item_buttons.is_empty();
        let mut contents = self.row_contents(value, &location, is_list_item);
        let tooltip = contents.tooltip();
        let folded = contents.has_children.then(|| self.folded_paths.contains(&location.path));
        contents.cells.extend(item_buttons);
        self.rows.push(Row {
            path: location.path.clone(),
            label: contents.label,
            tooltip,
            depth: location.depth,
            cells: contents.cells,
            folded,
        });
        if folded == Some(false) {
            let indented = Location { depth: location.depth + 1, ..location };
            let has_payload = visit_inlined_payload(value, &indented, &mut |payload, payload_location| {
                self.add_children(payload, &payload_location);
            });
            if !has_payload {
                self.add_children(value, &indented);
            }
        }
    }

    fn add_children(&mut self, value: &dyn Reflect, location: &Location) {
        visit_items(value, &mut |index, item| {
            let buttons = vec![
                location.cell(Control::MoveUpButton(index)),
                location.cell(Control::RemoveButton(index)),
            ];
            self.add_value(item, location.of_item(index), buttons);
        });
        self.add_fields(value, location);
    }

    fn row_contents(&self, value: &dyn Reflect, location: &Location, is_list_item: bool) -> RowContents {
        let mut contents = RowContents {
            label: location.label.clone(),
            doc: location.doc.clone(),
            cells: Vec::new(),
            has_children: false,
        };
        if let Some(cell) = self.single_cell(value, location) {
            contents.cells.push(cell);
        } else if let Some(variant) = variant_info(value) {
            fill_enum_row(&mut contents, value, &variant, location);
        } else if let Some(length) = list_length(value) {
            contents.cells.push(add_button(value, location));
            contents.has_children = length > 0;
        } else {
            self.fill_struct_row(&mut contents, value, location, is_list_item);
        }
        contents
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
                }
                [(first_cell, _), ..] => {
                    contents.has_children = true;
                    if is_list_item
                        && let Some(name) = first_cell.as_ref().and_then(|cell| cell.control.text())
                    {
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
                "" => Control::Text(text.clone()),
                folder => self.id_dropdown(folder, text),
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

    fn id_dropdown(&self, folder: &str, id: &str) -> Control {
        let mut options: Vec<String> = self.known_ids.get(folder).into_iter().flatten().cloned().collect();
        let selected = match options.iter().position(|option| option == id) {
            Some(index) => index,
            // An unknown id is still shown, because it is what the file says.
            None => {
                options.push(id.to_owned());
                options.len() - 1
            }
        };
        Control::Dropdown { options, selected }
    }
}

impl RowContents {
    fn tooltip(&self) -> String {
        let last_number = self.cells.iter().rev().find(|cell| cell.control.is_number());
        match last_number.and_then(|cell| cell.constraints.range_text()) {
            Some(range) => format!("{}\nAllowed: {range}", self.doc.trim()),
            None => self.doc.trim().to_owned(),
        }
    }
}

impl Location {
    fn cell(&self, control: Control) -> Cell {
        Cell { path: self.path.clone(), constraints: self.constraints.clone(), control }
    }

    fn of_item(&self, index: usize) -> Self {
        Self { path: format!("{}[{index}]", self.path), label: (index + 1).to_string(), ..self.clone() }
    }

    fn of_field(&self, owner: &dyn Reflect, field: &FieldRef) -> Self {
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
            constraints: self.constraints.for_field(field),
            depth: self.depth,
        }
    }
}

fn fill_enum_row(
    contents: &mut RowContents,
    value: &dyn Reflect,
    variant: &VariantInfo,
    location: &Location,
) {
    let options: Vec<String> = variant.enum_type.variant_names.iter().map(|name| name.to_string()).collect();
    let selected = options.iter().position(|option| *option == variant.name).unwrap_or_default();
    contents.cells.push(location.cell(Control::Dropdown { options, selected }));
    contents.doc += &format!("\n{}: {}", variant.name, variant.doc);
    value.fields_ref(&mut |fields| contents.has_children = !fields.is_empty());
    visit_inlined_payload(value, location, &mut |payload, payload_location| {
        let length = list_length(payload);
        if length.is_some() {
            contents.cells.push(add_button(payload, &payload_location));
        }
        contents.has_children = length != Some(0);
    });
}

fn add_button(list: &dyn Reflect, location: &Location) -> Cell {
    let is_registered = default_item(list).is_some();
    location.cell(if is_registered { Control::AddButton } else { Control::Unsupported(list.type_name()) })
}

/// Visits a variant's unnamed field if that is a list or a struct of more than two fields, and returns whether
/// it did. Such a payload gets no row of its own: its children go straight under the variant's row.
fn visit_inlined_payload(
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
fn visit_items(value: &dyn Reflect, visit: &mut dyn FnMut(usize, &dyn Reflect)) {
    value.as_list(&mut |list| {
        let Some(list) = list else { return };
        for index in 0..list.reflect_len() {
            if let Some(item) = list.reflect_index(index) {
                visit(index, item);
            }
        }
    });
}
