//! The text of list items. When an item is moved or removed, its comments go with it.

use super::syntax::{Node, Shape, indent_at, split_gap};
use crate::ron_text::tokens::comments_in;
use std::collections::BTreeMap;

/// The text of a list item, with the comments that belong to it.
#[derive(Clone, Default)]
pub(super) struct ItemText {
    /// The text from the end of the previous item's line up to this item.
    pub leading: String,
    pub body: String,
    /// The rest of the item's last line, after its comma.
    pub trailing: String,
    /// The indentation of the line that the item begins on.
    pub indent: String,
}

impl ItemText {
    /// Copies an item out of a list.
    pub fn copy(list: &Node, index: usize) -> Self {
        let source = list.source;
        let item = &list.members[index];
        let previous_end =
            index.checked_sub(1).map_or(list.content_start(), |previous| list.members[previous].end);
        let next_start = list.members.get(index + 1).map_or(list.span.end - 1, |next| next.start);
        let indent = indent_at(source, item.start);
        let mut leading = split_gap(&source[previous_end..item.start]).leading.to_owned();
        // Comments between the item and its comma are moved above the item.
        for comment in comments_in(&source[item.value.span.end..item.end]) {
            leading += &format!("{comment}\n{indent}");
        }
        Self {
            leading,
            body: item.value.text().to_owned(),
            trailing: split_gap(&source[item.end..next_start]).trailing.to_owned(),
            indent: indent.to_owned(),
        }
    }

    pub fn has_comments(&self) -> bool {
        self.leading.contains('/') || self.trailing.contains('/')
    }

    /// The item on a new line at `indent`, with its comma.
    pub fn on_own_line(&self, indent: &str) -> String {
        let leading = if self.leading.starts_with('\n') {
            self.leading.clone()
        } else {
            format!("\n{}{}", self.indent, self.leading.trim_start())
        };
        let text = format!("{leading}{},{}", self.body, self.trailing);
        // Indenting a string that spans lines would change its value.
        let can_reindent = self.body.lines().all(|line| line.matches('"').count().is_multiple_of(2));
        let reindent = |line: &str| match line.strip_prefix(&self.indent) {
            Some(rest) if can_reindent && !line.is_empty() => format!("{indent}{rest}"),
            _ => line.to_owned(),
        };
        text.split('\n').map(reindent).collect::<Vec<_>>().join("\n")
    }
}

/// The file's list items that may have moved, by their compact RON. They are those that occur exactly once in
/// both the old and the new value: of two equal items, there is no telling whose comments are meant.
pub(super) fn movable_items<'a>(written: &Node, old: &Node<'a>, new: &Node) -> BTreeMap<&'a str, ItemText> {
    let counts = [count_texts(old), count_texts(new)];
    let is_unique = |text: &str| counts.iter().all(|counts| counts.get(text) == Some(&1));
    let mut items = BTreeMap::new();
    let mut pending = vec![(written, old)];
    while let Some((written_parent, old_parent)) = pending.pop() {
        for (index, member) in written_parent.members.iter().enumerate() {
            let old_value =
                if member.key.is_empty() { old_parent.child(index) } else { old_parent.field(member.key) };
            let Some(old_value) = old_value else { continue };
            let compact = old_value.text();
            if written_parent.shape == Shape::List && is_unique(compact) {
                items.insert(compact, ItemText::copy(written_parent, index));
            }
            pending.push((&member.value, old_value));
        }
    }
    items
}

/// How many of the nodes of a tree have each text.
fn count_texts<'a>(tree: &Node<'a>) -> BTreeMap<&'a str, usize> {
    let mut counts = BTreeMap::new();
    for node in tree.descendants() {
        *counts.entry(node.text()).or_default() += 1;
    }
    counts
}
