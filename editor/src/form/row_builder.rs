//! Turns any reflected value into the rows of a form. No widget is made here.

use super::{
    outline::Outline,
    row_contents::Choices,
    row_location::{Location, visit_inlined_payload, visit_items},
    rows::{Cell, Control, Row, is_path_within},
    type_registry::variant_info,
};
use ashroot_content::{KnownIds, Part, Pattern, Stage};
use fyrox::core::reflect::prelude::*;

/// The label of a row that is shown by itself and has no field name.
const UNNAMED_LABEL: &str = "Kind";

struct RowBuilder<'a> {
    choices: Choices<'a>,
    /// The parts of the root value, if it is a pattern.
    parts: &'a [Part],
    outline: &'a Outline,
    rows: Vec<Row>,
}

/// Builds the rows for the parts of `root` at `paths`. An empty path stands for all of it.
pub fn build_rows(root: &dyn Reflect, paths: &[&str], known_ids: &KnownIds, outline: &Outline) -> Vec<Row> {
    let parts = root.as_any_raw().downcast_ref::<Pattern>().map_or(&[][..], |pattern| &pattern.parts);
    let choices = Choices { known_ids, parts: parts.iter().map(|part| part.name.clone()).collect() };
    let mut builder = RowBuilder { choices, parts, outline, rows: Vec::new() };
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
            let label = if variant_info(item).is_some() { UNNAMED_LABEL } else { &location.label };
            descend(item, Location { label: label.to_owned(), ..location.of_item(index) });
        });
        value.fields_ref(&mut |fields| {
            for field in fields {
                descend(field.value.field_value_as_reflect(), location.of_field(value, field));
            }
        });
    }

    fn add_fields(&mut self, value: &dyn Reflect, location: &Location) {
        let optional = self.outline.optional_fields(value, &location.path);
        let shows_optional = self.outline.is_full_group(&location.path);
        value.fields_ref(&mut |fields| {
            for field in fields {
                // The button ends a group's own fields, and so comes before its stages.
                if field.name == "stages" && !optional.is_empty() {
                    self.add_more_fields_button(location, optional.len(), shows_optional);
                }
                if shows_optional || !optional.iter().any(|name| name == field.name) {
                    let child = field.value.field_value_as_reflect();
                    self.add_value(child, location.of_field(value, field), Vec::new());
                }
            }
        });
        self.label_arguments(value, location);
    }

    fn add_more_fields_button(&mut self, group: &Location, count: usize, are_shown: bool) {
        let caption = if are_shown { "Fewer fields".to_owned() } else { format!("{count} more fields") };
        self.rows.push(Row {
            path: format!("{}.*", group.path),
            label: String::new(),
            tooltip: String::new(),
            depth: group.depth,
            cells: vec![group.cell(Control::MoreFieldsButton(caption))],
            note: String::new(),
            folded: None,
        });
    }

    /// If the rows that were added last are those of a `Do`, names its values after its part's parameters.
    fn label_arguments(&mut self, value: &dyn Reflect, location: &Location) {
        let Some(Stage::Do { part, .. }) = value.as_any_raw().downcast_ref() else { return };
        let Some(part) = self.parts.iter().find(|known| known.name == *part) else { return };
        let arguments = self.rows.iter().rev().take_while(|row| row.depth > location.depth).count();
        let first = self.rows.len() - arguments;
        for (row, parameter) in self.rows[first..].iter_mut().zip(&part.parameters) {
            row.label.clone_from(parameter);
        }
    }

    /// Adds a value's row and those of its children. `item_buttons` is empty unless the value is a list item.
    fn add_value(&mut self, value: &dyn Reflect, location: Location, item_buttons: Vec<Cell>) {
        let is_list_item = !item_buttons.is_empty();
        let mut contents = self.choices.row_contents(value, &location, is_list_item);
        let tooltip = contents.tooltip();
        let folded = contents.has_children.then(|| self.outline.is_folded(&location.path));
        let note = if is_list_item && folded == Some(true) {
            contents.summary.clone()
        } else {
            contents.bounds_note()
        };
        contents.cells.extend(item_buttons);
        self.rows.push(Row {
            path: location.path.clone(),
            label: contents.label,
            tooltip,
            depth: location.depth,
            cells: contents.cells,
            note,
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
}
