//! Finds out which fields may be left out of a file, by leaving each out once and reading what comes back.

use super::syntax::{Member, Node};
use std::{cell::RefCell, collections::BTreeMap};

/// Reads RON, and returns its value as compact RON with every field written. `None` if it cannot be read.
pub type Reread<'a> = &'a dyn Fn(&str) -> Option<String>;

pub(super) struct Defaults<'a> {
    reread: Reread<'a>,
    /// The default of each field that has been tried, by its key and the names in its record. `None` if it has none.
    known: RefCell<BTreeMap<String, Option<String>>>,
}

impl<'a> Defaults<'a> {
    pub fn new(reread: Reread<'a>) -> Self {
        Self { reread, known: RefCell::default() }
    }

    /// Whether a field of a record in compact RON has the value that it would get if it were left out.
    pub fn is_default(&self, record: &Node, field: &Member) -> bool {
        let names: Vec<&str> = [field.key, record.name].into_iter().chain(record.keys()).collect();
        let mut known = self.known.borrow_mut();
        let default = known.entry(names.join(" ")).or_insert_with(|| self.default_of(field));
        default.as_deref() == Some(field.value.text())
    }

    fn default_of(&self, field: &Member) -> Option<String> {
        let Node { source, span, .. } = &field.value;
        let complete = (self.reread)(&[&source[..field.start], &source[field.end..]].concat())?;
        let default = complete.strip_prefix(&source[..span.start])?.strip_suffix(&source[span.end..])?;
        Some(default.to_owned())
    }
}
