//! Finds the line of a field in RON text.

use super::parse::normalize;
use ron2::ast::{Expr, StructBody, StructField, parse_document};

/// The line of a field, given a path such as `groups[0].speed`. If the text leaves the field out, it is the line
/// of the nearest value that would contain it.
pub(crate) fn line_of_field(text: &str, path: &str) -> Option<usize> {
    let text = normalize(text);
    let document = parse_document(&text).ok()?;
    let mut value = document.value.as_ref()?;
    for step in path.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
        match child(value, step) {
            Some(next) => value = next,
            None => break,
        }
    }
    Some(value.span().start.line)
}

fn child<'a, 'b>(parent: &'a Expr<'b>, step: &str) -> Option<&'a Expr<'b>> {
    let field_named = |fields: &'a [StructField<'b>]| {
        fields.iter().find(|field| field.name.name == step).map(|field| &field.value)
    };
    match parent {
        Expr::Seq(list) => list.items.get(step.parse::<usize>().ok()?).map(|item| &item.expr),
        Expr::AnonStruct(record) => field_named(&record.fields),
        Expr::Struct(variant) if variant.name.name == step => Some(parent),
        Expr::Struct(record) => match record.body.as_ref()? {
            StructBody::Fields(body) => field_named(&body.fields),
            // Paths pass through a variant's single value without naming it.
            StructBody::Tuple(body) => child(&body.elements.first()?.expr, step),
        },
        _ => None,
    }
}
