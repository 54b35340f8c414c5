//! Compares the old and the new value, and rewrites only the text of the parts that differ.

use super::{
    defaults::Defaults,
    list_item::{ItemText, movable_items},
    printer::{INDENT, Printer, fits_inline},
    syntax::{Gap, Member, Node, Shape, indent_at, split_gap},
};
use crate::ron_text::tokens::comments_in;

pub(super) struct Splicer<'a> {
    printer: Printer<'a>,
}

impl<'a> Splicer<'a> {
    pub fn new(written: &Node, old: &Node<'a>, new: &Node, defaults: Defaults<'a>) -> Self {
        let movable_items = movable_items(written, old, new);
        Self { printer: Printer { movable_items, defaults: Some(defaults) } }
    }

    /// The text that replaces `written`. `indent` is the indentation of the line on which the value begins.
    pub fn rewrite(&self, written: &Node, old: &Node, new: &Node, indent: &str) -> String {
        if old.text() == new.text() {
            return written.text().to_owned();
        }
        let same_shape = written.shape == old.shape && old.shape == new.shape;
        match new.shape {
            Shape::List if same_shape => self.rewrite_list(written, old, new, indent),
            Shape::Record | Shape::Tuple if same_shape && old.keys().eq(new.keys()) => {
                self.rewrite_members(written, old, new, indent)
            }
            Shape::Leaf | Shape::List | Shape::Record | Shape::Tuple => self.replace(written, new, indent),
        }
    }

    /// Prints the new value from scratch. Comments that would be lost are put above it.
    fn replace(&self, written: &Node, new: &Node, indent: &str) -> String {
        let printed = self.printer.print(new, indent);
        let lost_comments = written.comments().into_iter().filter(|comment| !printed.contains(comment));
        lost_comments.map(|comment| format!("{comment}\n{indent}")).collect::<String>() + &printed
    }

    /// Rewrites a record or a tuple whose old and new values have the same members.
    fn rewrite_members(&self, written: &Node, old: &Node, new: &Node, indent: &str) -> String {
        let source = written.source;
        let name = if old.name == new.name { written.name } else { new.name };
        let mut text = name.to_owned();
        let mut copied_to = written.span.start + written.name.len();
        for (index, member) in written.members.iter().enumerate() {
            let values = if new.shape == Shape::Record {
                old.field(member.key).zip(new.field(member.key))
            } else {
                old.child(index).zip(new.child(index))
            };
            if let Some((old_value, new_value)) = values {
                text += &source[copied_to..member.value.span.start];
                text += &self.rewrite(&member.value, old_value, new_value, indent_at(source, member.start));
                copied_to = member.value.span.end;
            }
        }
        // A field that was left to its default has to be written once it changes.
        let mut added = Vec::new();
        for (old_field, new_field) in old.members.iter().zip(&new.members) {
            if old_field.value.text() != new_field.value.text() && written.field(new_field.key).is_none() {
                added.push(new_field);
            }
        }
        if added.is_empty() {
            return text + &source[copied_to..written.span.end];
        }
        let members_end = written.members.last().map_or(written.content_start(), |last| last.end);
        text + &source[copied_to..members_end] + &self.append_fields(written, members_end, &added, indent)
    }

    /// The text from `members_end`, where a record's last field ends, to the end of the record, with fields added.
    fn append_fields(&self, record: &Node, members_end: usize, added: &[&Member], indent: &str) -> String {
        let last = record.members.last();
        let Gap { trailing, leading: closing } = split_gap(&record.source[members_end..record.span.end]);
        let inner_indent =
            last.map_or(format!("{indent}{INDENT}"), |last| indent_at(record.source, last.start).to_owned());
        let comma = if last.is_some_and(|last| last.end == last.value.span.end) { "," } else { "" };
        let fields = added
            .iter()
            .map(|field| format!("{}: {}", field.key, self.printer.print(&field.value, &inner_indent)));
        let fields = if closing.starts_with('\n') {
            fields.map(|field| format!("\n{inner_indent}{field},")).collect()
        } else {
            let space = if last.is_some() { " " } else { "" };
            format!("{space}{}", fields.collect::<Vec<_>>().join(", "))
        };
        format!("{comma}{trailing}{fields}{closing}")
    }

    fn rewrite_list(&self, written: &Node, old: &Node, new: &Node, indent: &str) -> String {
        let source = written.source;
        let old_indices = self.match_items(&old.members, &new.members);
        let rewrite_item = |old_index: usize, new_index: usize| {
            let item = &written.members[old_index];
            let indent = indent_at(source, item.start);
            self.rewrite(&item.value, &old.members[old_index].value, &new.members[new_index].value, indent)
        };

        // If no item came, went or moved, all the text between the items stays.
        if old_indices.iter().copied().eq((0..old.members.len()).map(Some)) {
            let mut text = String::new();
            let mut copied_to = written.span.start;
            for (index, item) in written.members.iter().enumerate() {
                text += &source[copied_to..item.start];
                text += &rewrite_item(index, index);
                copied_to = item.value.span.end;
            }
            return text + &source[copied_to..written.span.end];
        }

        let closing_bracket = written.span.end - 1;
        let first_start = written.members.first().map_or(closing_bracket, |first| first.start);
        let first_gap = split_gap(&source[written.content_start()..first_start]);
        let inner_indent = if first_gap.leading.starts_with('\n') && !written.members.is_empty() {
            indent_at(source, first_start).to_owned()
        } else {
            format!("{indent}{INDENT}")
        };
        let items = old_indices.iter().enumerate().map(|(new_index, old_index)| match *old_index {
            Some(old_index) => {
                ItemText { body: rewrite_item(old_index, new_index), ..ItemText::copy(written, old_index) }
            }
            None => self.printer.print_item(&new.members[new_index].value, &inner_indent),
        });
        let items: Vec<ItemText> = items.collect();
        if let Some(inline) = inline_list(written, &items) {
            return inline;
        }

        let mut text = format!("[{}", first_gap.trailing);
        for item in &items {
            text += &item.on_own_line(&inner_indent);
        }
        let last_gap =
            written.members.last().map_or(first_gap, |last| split_gap(&source[last.end..closing_bracket]));
        for comment in comments_in(last_gap.leading) {
            text += &format!("\n{inner_indent}{comment}");
        }
        format!("{text}\n{indent}]")
    }

    /// For each new item of a list, the index of the old item that it is or was changed from.
    fn match_items(&self, old: &[Member], new: &[Member]) -> Vec<Option<usize>> {
        let is_equal = |from: usize, to: usize| old[from].value.text() == new[to].value.text();
        let is_movable = |item: &Member| self.printer.movable_items.contains_key(item.value.text());
        let suffix_length = (1..=old.len().min(new.len()))
            .take_while(|back| is_equal(old.len() - back, new.len() - back))
            .count();

        let in_common_prefix =
            |from: usize, to: usize| from == to && (0..=to).all(|index| is_equal(index, index));
        let in_common_suffix =
            |from: usize, to: usize| old.len() - from == new.len() - to && old.len() - from <= suffix_length;
        // A node that is changed into the like of one of its own children has been edited, and keeps its comments.
        let is_own_child = |from: usize, to: usize| {
            old[from].value.descendants().into_iter().any(|node| node.text() == new[to].value.text())
        };
        let may_be_edited = |from: usize, to: usize| {
            !is_movable(&old[from]) && (!is_movable(&new[to]) || is_own_child(from, to))
        };
        let is_same_variant =
            |from: usize, to: usize| may_be_edited(from, to) && old[from].value.name == new[to].value.name;
        // The surest matches are made first.
        let tests: [&dyn Fn(usize, usize) -> bool; 5] =
            [&in_common_prefix, &in_common_suffix, &is_equal, &is_same_variant, &may_be_edited];

        let mut old_indices = vec![None; new.len()];
        let mut is_taken = vec![false; old.len()];
        for test in tests {
            for (to, old_index) in old_indices.iter_mut().enumerate() {
                if old_index.is_none()
                    && let Some(from) = (0..old.len()).find(|&from| !is_taken[from] && test(from, to))
                {
                    *old_index = Some(from);
                    is_taken[from] = true;
                }
            }
        }
        old_indices
    }
}

/// The list on one line, if it has no comments and either is empty, or was on one line and still fits.
fn inline_list(written: &Node, items: &[ItemText]) -> Option<String> {
    let has_comments = !written.comments().is_empty() || items.iter().any(ItemText::has_comments);
    let was_inline = !written.text().contains('\n') && !written.members.is_empty();
    let inline = items.iter().map(|item| item.body.as_str()).collect::<Vec<_>>().join(", ");
    let stays_inline = items.is_empty() || (was_inline && fits_inline(&inline));
    (!has_comments && stays_inline).then(|| format!("[{inline}]"))
}
