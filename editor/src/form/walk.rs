//! Turns any reflected value into rows. No widget is made here.

use super::{
    parts::{item_for, variants_of},
    rows::{Cell, Control, Row, Rule},
};
use ashroot_sim::content::{KnownIds, Rgb};
use fyrox::core::reflect::prelude::*;
use std::collections::BTreeSet;

pub struct Walker<'a> {
    pub names: &'a KnownIds,
    pub folded: &'a BTreeSet<String>,
    pub rows: Vec<Row>,
}

/// Where in a value the walk is.
#[derive(Clone, Default)]
struct Place {
    path: String,
    label: String,
    doc: String,
    rule: Rule,
    depth: usize,
}

impl Walker<'_> {
    /// Adds the rows of the part of `root` at `path`, which is empty for all of it.
    pub fn part(&mut self, root: &dyn Reflect, path: &str) {
        match path {
            "" if variants_of(root).is_none() => self.fields(root, &Place::default()),
            _ => self.seek(root, Place { label: "Kind".to_owned(), ..Place::default() }, path),
        }
    }

    fn seek(&mut self, value: &dyn Reflect, place: Place, path: &str) {
        if place.path == path {
            return self.value(value, Place { depth: 0, ..place }, Vec::new());
        }
        let mut descend = |value: &dyn Reflect, inner: Place| {
            let rest = path.strip_prefix(&inner.path);
            if rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '['])) {
                self.seek(value, inner, path);
            }
        };
        items(value, &mut |index, item| {
            descend(item, Place { label: "Kind".to_owned(), ..place.item(index) })
        });
        value.fields_ref(&mut |fields| {
            fields
                .iter()
                .for_each(|field| descend(field.value.field_value_as_reflect(), place.field(value, field)))
        });
    }

    fn fields(&mut self, value: &dyn Reflect, place: &Place) {
        value.fields_ref(&mut |fields| {
            for field in fields {
                self.value(field.value.field_value_as_reflect(), place.field(value, field), Vec::new());
            }
        });
    }

    /// `extras` are the buttons of a list item.
    fn value(&mut self, value: &dyn Reflect, place: Place, extras: Vec<Cell>) {
        let (mut cells, mut doc, mut label) = (Vec::new(), place.doc.clone(), place.label.clone());
        let (length, mut opens) = (length_of(value), false);
        if let Some(cell) = self.simple(value, &place) {
            cells.push(cell);
        } else if let Some((variants, name, about)) = variants_of(value) {
            let options: Vec<String> = variants.names.iter().map(|name| name.to_string()).collect();
            let chosen = options.iter().position(|option| *option == name).unwrap_or_default();
            cells.push(place.cell(Control::Pick { options, chosen }));
            doc = format!("{doc}\n{name}: {about}");
            value.fields_ref(&mut |fields| opens = !fields.is_empty());
            unwrapped(value, &place, &mut |inner, place| {
                cells.extend(length_of(inner).map(|_| adder(inner, &place)));
                opens = length_of(inner) != Some(0);
            });
        } else if let Some(length) = length {
            cells.push(adder(value, &place));
            opens = length > 0;
        } else {
            value.fields_ref(&mut |fields| {
                let places = fields
                    .iter()
                    .map(|field| (field.value.field_value_as_reflect(), place.field(value, field)));
                let simple: Vec<_> =
                    places.map(|(value, place)| (self.simple(value, &place), place)).collect();
                match &simple[..] {
                    [] => cells.push(place.cell(Control::Missing(value.type_name()))),
                    // A span, or a name with its weight, needs no labels to be understood.
                    [(Some(first), one), (Some(second), other)]
                        if one.label == "Min" || matches!(first.control, Control::Pick { .. }) =>
                    {
                        cells.extend([first.clone(), second.clone()]);
                        doc = format!("{doc}\n{}: {}\n{}: {}", one.label, one.doc, other.label, other.doc);
                    }
                    [(first, _), ..] => {
                        opens = true;
                        if let Some(name) = first.as_ref().and_then(Cell::word).filter(|_| !extras.is_empty())
                        {
                            label = format!("{label}   {}", name.chars().take(28).collect::<String>());
                        }
                    }
                }
            });
        }
        let range = cells
            .iter()
            .rev()
            .find(|cell| matches!(cell.control, Control::Number(_)))
            .and_then(|cell| cell.rule.range());
        let tip =
            format!("{}{}", doc.trim(), range.map(|range| format!("\nAllowed: {range}")).unwrap_or_default());
        let folded = opens.then(|| self.folded.contains(&place.path));
        cells.extend(extras);
        self.rows.push(Row { path: place.path.clone(), label, tip, depth: place.depth, cells, folded });
        if folded == Some(false) {
            let inner = Place { depth: place.depth + 1, ..place };
            if !unwrapped(value, &inner, &mut |value, place| self.insides(value, &place)) {
                self.insides(value, &inner);
            }
        }
    }

    fn insides(&mut self, value: &dyn Reflect, place: &Place) {
        items(value, &mut |index, item| {
            let buttons = [Control::Raise(index), Control::Remove(index)].map(|button| place.cell(button));
            self.value(item, place.item(index), buttons.into());
        });
        self.fields(value, place);
    }

    /// The one control of a value that needs no more.
    fn simple(&self, value: &dyn Reflect, place: &Place) -> Option<Cell> {
        let any = value.as_any_raw();
        let control = if let Some(text) = any.downcast_ref::<String>() {
            match place.rule.folder.as_str() {
                "" => Control::Text(text.clone()),
                folder => {
                    let mut options: Vec<String> =
                        self.names.get(folder).into_iter().flatten().cloned().collect();
                    // A name that is not there is still what the file says.
                    let chosen = options.iter().position(|option| option == text).unwrap_or_else(|| {
                        options.push(text.clone());
                        options.len() - 1
                    });
                    Control::Pick { options, chosen }
                }
            }
        } else if let Some(&flag) = any.downcast_ref::<bool>() {
            Control::Flag(flag)
        } else if let Some(&color) = any.downcast_ref::<Rgb>() {
            Control::Color(color)
        } else {
            let number = any.downcast_ref::<f32>().map(f32::to_string);
            let whole = || {
                any.downcast_ref::<u32>()
                    .map(u32::to_string)
                    .or(any.downcast_ref::<i32>().map(i32::to_string))
            };
            Control::Number(number.or_else(whole)?)
        };
        Some(place.cell(control))
    }
}

impl Place {
    fn cell(&self, control: Control) -> Cell {
        Cell { path: self.path.clone(), rule: self.rule.clone(), control }
    }

    fn item(&self, index: usize) -> Self {
        Self { path: format!("{}[{index}]", self.path), label: (index + 1).to_string(), ..self.clone() }
    }

    fn field(&self, owner: &dyn Reflect, field: &FieldRef) -> Self {
        // A variant's fields are named `Variant@field`. Its single value is `Variant@0`, and has no doc of its own.
        let (name, doc) = match field.name.rsplit('@').next().unwrap_or_default() {
            "0" => (field.display_name, variants_of(owner).map_or("", |(.., doc)| doc)),
            name => (name, field.doc),
        };
        let mut label = name.replace('_', " ");
        label[..1].make_ascii_uppercase();
        let path = if self.path.is_empty() {
            field.name.to_owned()
        } else {
            format!("{}.{}", self.path, field.name)
        };
        let doc = doc.split_whitespace().collect::<Vec<_>>().join(" ");
        Self { path, label, doc, rule: self.rule.within(field), depth: self.depth }
    }
}

fn adder(list: &dyn Reflect, place: &Place) -> Cell {
    place.cell(if item_for(list).is_some() { Control::Add } else { Control::Missing(list.type_name()) })
}

/// Calls `then` with a variant's single value if that is a list or a whole record, which needs no heading of its own.
fn unwrapped(variant: &dyn Reflect, place: &Place, then: &mut dyn FnMut(&dyn Reflect, Place)) -> bool {
    let mut found = false;
    variant.fields_ref(&mut |fields| {
        for field in fields.iter().filter(|field| field.name.ends_with("@0")) {
            let value = field.value.field_value_as_reflect();
            value.fields_ref(&mut |inner| found = inner.len() > 2);
            found |= length_of(value).is_some();
            if found {
                then(value, place.field(variant, field));
            }
        }
    });
    found
}

pub(super) fn length_of(value: &dyn Reflect) -> Option<usize> {
    let mut length = None;
    value.as_list(&mut |list| length = list.map(|list| list.reflect_len()));
    length
}

fn items(value: &dyn Reflect, each: &mut dyn FnMut(usize, &dyn Reflect)) {
    value.as_list(&mut |list| {
        (0..)
            .map_while(|index| Some((index, list?.reflect_index(index)?)))
            .for_each(|(index, item)| each(index, item));
    });
}
