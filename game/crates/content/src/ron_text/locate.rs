//! Finds the line of a field in RON text.

use ron2::ast::{Expr, StructBody, StructField, parse_document};

/// The line of a path such as `groups[0].speed`, or of as much of it as the text spells out.
pub(crate) fn line_of(text: &str, path: &str) -> Option<usize> {
    let document = parse_document(text).ok()?;
    let mut here = document.value.as_ref()?;
    for step in path.split(['.', '[', ']']).filter(|step| !step.is_empty()) {
        match child(here, step) {
            Some(next) => here = next,
            None => break,
        }
    }
    Some(here.span().start.line)
}

fn child<'a, 'b>(parent: &'a Expr<'b>, step: &str) -> Option<&'a Expr<'b>> {
    let named = |fields: &'a [StructField<'b>]| {
        fields.iter().find(|field| field.name.name == step).map(|field| &field.value)
    };
    match parent {
        Expr::Seq(list) => list.items.get(step.parse::<usize>().ok()?).map(|item| &item.expr),
        Expr::AnonStruct(record) => named(&record.fields),
        Expr::Struct(variant) if variant.name.name == step => Some(parent),
        Expr::Struct(record) => match record.body.as_ref()? {
            StructBody::Fields(body) => named(&body.fields),
            // Paths pass through a variant's single value without naming it.
            StructBody::Tuple(body) => child(&body.elements.first()?.expr, step),
        },
        _ => None,
    }
}
