//! Finds the smallest changes that turn one value into another, so that an edited file can be stored as a patch.

use super::{Change, Operation, path};
use crate::ron_text::{Node, Shape};

/// Both values are compact RON.
pub(super) fn changes_between(old: &str, new: &str) -> Option<Vec<Change>> {
    let mut changes = Vec::new();
    compare(&Node::parse(old)?, &Node::parse(new)?, "", &mut changes);
    Some(changes)
}

fn compare(old: &Node, new: &Node, path: &str, changes: &mut Vec<Change>) {
    if old.text() == new.text() {
        return;
    }
    let is_same_variant = old.shape == new.shape && old.name == new.name;
    match (&old.members[..], &new.members[..]) {
        _ if is_same_variant && old.shape == Shape::List => compare_lists(old, new, path, changes),
        (olds, news) if is_same_variant && old.shape == Shape::Record && old.keys().eq(new.keys()) => {
            for (old, new) in olds.iter().zip(news) {
                let field = if path.is_empty() { old.key.to_owned() } else { format!("{path}.{}", old.key) };
                compare(&old.value, &new.value, &field, changes);
            }
        }
        ([old], [new]) if is_same_variant && old.value.shape == Shape::Record && old.key.is_empty() => {
            compare(&old.value, &new.value, path, changes);
        }
        _ => changes.push(Change::new(Operation::Set, path, new.text())),
    }
}

/// Takes the new list for the old one with some items changed, some removed, and others added at its end.
fn compare_lists(old: &Node, new: &Node, path: &str, changes: &mut Vec<Change>) {
    let mut new_items = new.members.iter().map(|member| &member.value).peekable();
    let mut removals = Vec::new();
    for (index, item) in old.members.iter().map(|member| &member.value).enumerate() {
        let is_same_item = |candidate: &&Node| match path::name_of(item) {
            Some(name) => path::name_of(candidate) == Some(name),
            None => {
                let is_changed_in_place = item.shape != Shape::Leaf && old.members.len() == new.members.len();
                is_changed_in_place || candidate.text() == item.text()
            }
        };
        match new_items.next_if(is_same_item) {
            Some(new_item) => compare(item, new_item, &path::of_item(path, old, index), changes),
            None => removals.push(Change::new(Operation::Remove, path, item.text())),
        }
    }
    changes.extend(removals);
    changes.extend(new_items.map(|item| Change::new(Operation::Add, path, item.text())));
}
