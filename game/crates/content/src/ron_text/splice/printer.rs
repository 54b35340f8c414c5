//! Lays out values that the file has no text for yet.

use super::{
    defaults::Defaults,
    list_item::ItemText,
    syntax::{Member, Node, Shape},
};
use std::collections::BTreeMap;

/// One level of indentation.
pub(super) const INDENT: &str = "    ";
/// A record or a list that is longer than this many bytes gets a line for each member.
const MAX_INLINE_LENGTH: usize = 80;

#[derive(Default)]
pub(super) struct Printer<'a> {
    /// The text of list items by their compact RON. An item that turns up in another list is given this text.
    pub movable_items: BTreeMap<&'a str, ItemText>,
    /// Tells which fields to leave out. With `None`, all are written.
    pub defaults: Option<Defaults<'a>>,
}

impl Printer<'_> {
    /// Prints a value as a whole file, where a record always gets a line for each field.
    pub fn print_file(&self, value: &Node) -> String {
        let text = if value.shape == Shape::Record {
            multiline_record(value.name, &self.print_members(value, INDENT), "")
        } else {
            self.print(value, "")
        };
        text + "\n"
    }

    /// Prints a value that begins on a line with the given indentation.
    pub fn print(&self, value: &Node, indent: &str) -> String {
        let name = value.name;
        let inner_indent = format!("{indent}{INDENT}");
        match value.shape {
            Shape::Leaf => value.text().strip_suffix(".0").unwrap_or(value.text()).to_owned(),
            Shape::Tuple => format!("{name}({})", self.print_members(value, indent).join(", ")),
            Shape::List if value.members.is_empty() => "[]".to_owned(),
            Shape::List => {
                let items = value.members.iter().map(|item| self.print_item(&item.value, &inner_indent));
                let lines: String = items.map(|item| item.on_own_line(&inner_indent)).collect();
                format!("[{lines}\n{indent}]")
            }
            Shape::Record => {
                let fields = self.print_members(value, &inner_indent);
                let inline = fields.join(", ");
                if fits_inline(&inline) {
                    format!("{name}({inline})")
                } else {
                    multiline_record(name, &fields, indent)
                }
            }
        }
    }

    /// The text for an item that is new to its list.
    pub fn print_item(&self, item: &Node, indent: &str) -> ItemText {
        match self.movable_items.get(item.text()) {
            Some(moved) => moved.clone(),
            None => {
                ItemText { body: self.print(item, indent), indent: indent.to_owned(), ..ItemText::default() }
            }
        }
    }

    fn print_members(&self, value: &Node, indent: &str) -> Vec<String> {
        let is_default = |member: &Member| {
            value.shape == Shape::Record
                && self.defaults.as_ref().is_some_and(|defaults| defaults.is_default(value, member))
        };
        let members = value.members.iter().filter(|member| !is_default(member)).map(|member| {
            let text = self.print(&member.value, indent);
            if member.key.is_empty() { text } else { format!("{}: {text}", member.key) }
        });
        members.collect()
    }
}

pub(super) fn fits_inline(text: &str) -> bool {
    text.len() <= MAX_INLINE_LENGTH && !text.contains('\n')
}

fn multiline_record(name: &str, fields: &[String], indent: &str) -> String {
    let lines: String = fields.iter().map(|field| format!("\n{indent}{INDENT}{field},")).collect();
    format!("{name}({lines}\n{indent})")
}
