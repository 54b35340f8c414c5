//! A syntax tree of RON text, whose nodes are slices of that text.

use crate::ron_text::tokens::{comments_in, first_line_break, tokenize};
use ron2::{
    Span,
    ast::{Expr, StructBody, StructField, TupleElement, parse_document},
};
use std::ops::Range;

/// One value in a RON text.
pub(crate) struct Node<'a> {
    /// The whole text that the value is part of.
    pub source: &'a str,
    pub span: Range<usize>,
    pub shape: Shape,
    /// The name before the value's bracket. Empty if there is none.
    pub name: &'a str,
    pub members: Vec<Member<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shape {
    Leaf,
    Record,
    Tuple,
    List,
}

/// A field of a record, an element of a tuple or an item of a list.
pub(crate) struct Member<'a> {
    /// The field's name. Empty in a tuple or a list.
    pub key: &'a str,
    /// The offset at which the key begins, or the value if there is no key.
    pub start: usize,
    pub value: Node<'a>,
    /// The offset at which the comma ends, or the value if there is no comma.
    pub end: usize,
}

/// The white space and comments between two members.
#[derive(Clone, Copy)]
pub(super) struct Gap<'a> {
    /// The rest of the first member's line.
    pub trailing: &'a str,
    /// The text that leads up to the second member.
    pub leading: &'a str,
}

impl<'a> Node<'a> {
    pub fn parse(source: &'a str) -> Option<Self> {
        Some(Self::from_expr(source, parse_document(source).ok()?.value.as_ref()?))
    }

    pub fn text(&self) -> &'a str {
        &self.source[self.span.clone()]
    }

    pub fn field(&self, key: &str) -> Option<&Self> {
        self.members.iter().find(|member| member.key == key).map(|member| &member.value)
    }

    pub fn child(&self, index: usize) -> Option<&Self> {
        self.members.get(index).map(|member| &member.value)
    }

    pub fn keys(&self) -> impl Iterator<Item = &'a str> {
        self.members.iter().map(|member| member.key)
    }

    /// The offset just after the opening bracket.
    pub fn content_start(&self) -> usize {
        let head_end = self.members.first().map_or(self.span.end, |first| first.start);
        let head = tokenize(&self.source[self.span.start..head_end]);
        let bracket = head.iter().find(|token| token.is_opening_bracket());
        bracket.map_or(head_end, |bracket| self.span.start + bracket.end_offset())
    }

    /// Every comment within this value, in order.
    pub fn comments(&self) -> Vec<&'a str> {
        let mut comments = Vec::new();
        let mut from = self.span.start;
        for Member { value, .. } in &self.members {
            comments.extend(comments_in(&self.source[from..value.span.start]));
            comments.extend(value.comments());
            from = value.span.end;
        }
        if self.shape != Shape::Leaf {
            comments.extend(comments_in(&self.source[from..self.span.end]));
        }
        comments
    }

    /// This node and every node within it.
    pub fn descendants(&self) -> Vec<&Self> {
        std::iter::once(self)
            .chain(self.members.iter().flat_map(|member| member.value.descendants()))
            .collect()
    }

    fn from_expr(source: &'a str, expr: &Expr) -> Self {
        let field =
            |field: &StructField| Member::new(source, Some(&field.name.span), &field.value, field.comma);
        let element = |element: &TupleElement| Member::new(source, None, &element.expr, element.comma);
        let fields = |fields: &[StructField]| (Shape::Record, fields.iter().map(field).collect());
        let elements = |elements: &[TupleElement]| (Shape::Tuple, elements.iter().map(element).collect());
        let (shape, members) = match expr {
            Expr::Seq(list) => {
                let items = list.items.iter().map(|item| Member::new(source, None, &item.expr, item.comma));
                (Shape::List, items.collect())
            }
            Expr::AnonStruct(record) => fields(&record.fields),
            // A record that leaves every field to its default.
            Expr::Unit(_) => fields(&[]),
            Expr::Tuple(tuple) => elements(&tuple.elements),
            Expr::Struct(named) => match &named.body {
                Some(StructBody::Fields(body)) => fields(&body.fields),
                Some(StructBody::Tuple(body)) if body.elements.is_empty() => fields(&[]),
                Some(StructBody::Tuple(body)) => elements(&body.elements),
                None => (Shape::Leaf, Vec::new()),
            },
            _ => (Shape::Leaf, Vec::new()),
        };
        let name = if let Expr::Struct(named) = expr { &source[byte_range(&named.name.span)] } else { "" };
        Self { source, span: byte_range(expr.span()), shape, name, members }
    }
}

impl<'a> Member<'a> {
    fn new(source: &'a str, key: Option<&Span>, value: &Expr, comma: Option<Span>) -> Self {
        Self {
            key: key.map_or("", |key| &source[byte_range(key)]),
            start: key.unwrap_or(value.span()).start_offset,
            value: Node::from_expr(source, value),
            end: comma.unwrap_or(*value.span()).end_offset,
        }
    }
}

fn byte_range(span: &Span) -> Range<usize> {
    span.start_offset..span.end_offset
}

/// Splits the text between two members at its first line break.
pub(super) fn split_gap(gap: &str) -> Gap<'_> {
    let (trailing, leading) = gap.split_at(first_line_break(gap).unwrap_or(0));
    Gap { trailing, leading }
}

/// The indentation of the line that has the byte at `offset`.
pub(super) fn indent_at(source: &str, offset: usize) -> &str {
    let line_start = source[..offset].rfind('\n').map_or(0, |line_break| line_break + 1);
    let line = &source[line_start..];
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}
