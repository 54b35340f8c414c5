//! RON text as a tree of slices of it.

use ron2::ast::{Expr, StructBody, StructField, TupleElement, parse_document};
use std::ops::Range;

/// A value, with the whole text that it stands in.
pub(super) struct Value<'a> {
    pub source: &'a str,
    pub span: Range<usize>,
    pub shape: Shape,
    /// The name before its bracket, if any.
    pub name: &'a str,
    pub members: Vec<Member<'a>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Leaf,
    Record,
    Tuple,
    List,
}

/// A field, an element or an item.
pub(super) struct Member<'a> {
    /// Empty unless it is a field.
    pub key: &'a str,
    /// Where its key begins, or else its value.
    pub start: usize,
    pub value: Value<'a>,
    /// Where its comma ends, or else its value.
    pub end: usize,
}

impl<'a> Value<'a> {
    pub fn parse(source: &'a str) -> Option<Self> {
        Some(Self::of(source, parse_document(source).ok()?.value.as_ref()?))
    }

    pub fn text(&self) -> &'a str {
        &self.source[self.span.clone()]
    }

    pub fn field(&self, key: &str) -> Option<&Self> {
        self.members.iter().find(|member| member.key == key).map(|member| &member.value)
    }

    /// Where the text between its brackets begins.
    pub fn inside(&self) -> usize {
        let head =
            &self.source[self.span.start..self.members.first().map_or(self.span.end, |first| first.start)];
        let mut from = 0;
        loop {
            let rest = &head[from..];
            match rest.chars().next() {
                Some('(' | '[') | None => return self.span.start + from + 1,
                Some(other) => from += comment_at(rest).map_or(other.len_utf8(), str::len),
            }
        }
    }

    /// Every comment within it, in order.
    pub fn comments(&self) -> Vec<&'a str> {
        let (mut all, mut from) = (Vec::new(), self.span.start);
        for Member { value, .. } in &self.members {
            all.extend(comments_in(&self.source[from..value.span.start]));
            all.extend(value.comments());
            from = value.span.end;
        }
        if self.shape != Shape::Leaf {
            all.extend(comments_in(&self.source[from..self.span.end]));
        }
        all
    }

    /// It, and all within it.
    pub fn descendants(&self) -> Vec<&Self> {
        std::iter::once(self)
            .chain(self.members.iter().flat_map(|member| member.value.descendants()))
            .collect()
    }

    fn of(source: &'a str, expr: &Expr) -> Self {
        let range = |span: &ron2::Span| span.start_offset..span.end_offset;
        let member = |key: Option<&ron2::Span>, expr: &Expr, comma: Option<&ron2::Span>| Member {
            key: key.map_or("", |key| &source[range(key)]),
            start: key.unwrap_or(expr.span()).start_offset,
            value: Self::of(source, expr),
            end: comma.unwrap_or(expr.span()).end_offset,
        };
        let fields = |fields: &[StructField]| {
            (
                Shape::Record,
                fields.iter().map(|it| member(Some(&it.name.span), &it.value, it.comma.as_ref())).collect(),
            )
        };
        let elements = |elements: &[TupleElement]| {
            (Shape::Tuple, elements.iter().map(|it| member(None, &it.expr, it.comma.as_ref())).collect())
        };
        let (shape, members) = match expr {
            Expr::Seq(list) => {
                (Shape::List, list.items.iter().map(|it| member(None, &it.expr, it.comma.as_ref())).collect())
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
        let name = if let Expr::Struct(named) = expr { &source[range(&named.name.span)] } else { "" };
        Self { source, span: range(expr.span()), shape, name, members }
    }
}

/// The comments in text that holds no strings.
pub(super) fn comments_in(mut gap: &str) -> Vec<&str> {
    let mut all = Vec::new();
    while let Some(slash) = gap.find('/') {
        let comment = comment_at(&gap[slash..]);
        all.extend(comment);
        gap = &gap[slash + comment.map_or(1, str::len)..];
    }
    all
}

/// Splits the text between two members into what ends the line of the first, and what leads to the second.
pub(super) fn split_gap(gap: &str) -> (&str, &str) {
    let mut at = 0;
    while let Some(next) = gap[at..].chars().next() {
        if next == '\n' {
            return gap.split_at(at);
        }
        at += comment_at(&gap[at..]).map_or(next.len_utf8(), str::len);
    }
    ("", gap)
}

/// The comment that `text` begins with.
fn comment_at(text: &str) -> Option<&str> {
    if text.starts_with("//") {
        return text.split('\n').next();
    }
    let (mut depth, mut at) = (u32::from(text.starts_with("/*")), 2);
    // Block comments nest.
    while depth > 0 {
        (depth, at) = match text.as_bytes().get(at..at + 2)? {
            b"/*" => (depth + 1, at + 2),
            b"*/" if depth == 1 => return Some(&text[..at + 2]),
            b"*/" => (depth - 1, at + 2),
            _ => (depth, at + 1),
        };
    }
    None
}
