//! Patches, with which a mod changes a few fields of a RON file and leaves the rest to other mods.
//!
//! A patch works on the file's value as compact RON, which has every field, so it can change one that the file
//! leaves to its default. The value is parsed as its type again after each change.

mod diff;
mod path;

use crate::{
    diagnostic::Diagnostic,
    file_kind::FileKind,
    ron_text::{Node, Shape, normalize, parse, splice_without_defaults, tidy},
};
use serde::de::IgnoredAny;

/// A patch's name is that of its target, with this in place of `.ron`.
const PATCH_ENDING: &str = ".patch.ron";
const USAGE: &str = "write Set(\"field\", value), Add(\"list\", item) or Remove(\"list\", item)";

/// The changes of one patch file, in order.
#[derive(Clone, Debug)]
pub struct Patch {
    /// The patch's file, as messages name it.
    pub file: String,
    changes: Vec<Change>,
}

/// The RON file that a patch is about.
#[derive(Clone, Copy)]
pub struct PatchedFile<'a> {
    pub kind: &'a FileKind,
    /// Its path inside `data/`.
    pub file: &'a str,
    pub text: &'a str,
}

#[derive(Clone, Debug)]
struct Change {
    operation: Operation,
    path: String,
    /// RON text.
    value: String,
    line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, strum_macros::EnumString)]
enum Operation {
    Set,
    Add,
    Remove,
}

impl Patch {
    /// The file that a patch of this name changes. It is `None` for any other file.
    pub fn target_of(file: &str) -> Option<String> {
        Some(format!("{}.ron", file.strip_suffix(PATCH_ENDING)?))
    }

    /// The name of a patch for a RON file.
    pub fn file_for(target: &str) -> Option<String> {
        Some(format!("{}{PATCH_ENDING}", target.strip_suffix(".ron")?))
    }

    pub fn parse(file: &str, text: &str) -> Result<Self, Diagnostic> {
        parse::<IgnoredAny>(file, text)?;
        let text = normalize(text);
        let list = Node::parse(&text).filter(|list| list.shape == Shape::List).ok_or_else(|| {
            Diagnostic::of_file(file, format!("a patch is a list of changes in square brackets; {USAGE}"))
        })?;
        let changes = list.members.iter().map(|member| {
            let line = 1 + text[..member.start].matches('\n').count();
            Change::read(&member.value, line)
                .ok_or_else(|| Diagnostic::on_line(file, line, format!("this is no change; {USAGE}")))
        });
        Ok(Self { file: file.to_owned(), changes: changes.collect::<Result<_, _>>()? })
    }

    /// Returns the target's text with the changes made. Its comments stay.
    pub fn apply(&self, target: PatchedFile) -> Result<String, Diagnostic> {
        let old = target.kind.compact(target.file, target.text)?;
        let mut new = old.clone();
        for change in &self.changes {
            new = change
                .apply(&new, target)
                .map_err(|message| Diagnostic::on_line(&self.file, change.line, message).at(&change.path))?;
        }
        let reread = |text: &str| target.reread(text).ok();
        let spliced = splice_without_defaults(target.text, &old, &new, &reread);
        Ok(spliced.filter(|text| reread(text).as_ref() == Some(&new)).or_else(|| tidy(&new)).unwrap_or(new))
    }

    /// The fields that both patches set, to different values.
    pub fn clashes_with<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a str> {
        let sets = |patch: &'a Self| patch.changes.iter().filter(|change| change.operation == Operation::Set);
        sets(self)
            .filter(move |own| sets(other).any(|theirs| theirs.path == own.path && theirs.value != own.value))
            .map(|change| change.path.as_str())
    }

    /// The text of a patch that gives the target the value of `new_text`. It is `None` if they have the same value.
    pub fn text_between(target: PatchedFile, new_text: &str) -> Result<Option<String>, Diagnostic> {
        let old = target.kind.compact(target.file, target.text)?;
        let new = target.kind.compact(target.file, new_text)?;
        if old == new {
            return Ok(None);
        }
        let apply_all = |changes: &Vec<Change>| {
            changes.iter().try_fold(old.clone(), |value, change| change.apply(&value, target)).ok()
        };
        // A list that has an item twice can defeat the search for small changes.
        let changes = diff::changes_between(&old, &new)
            .filter(|changes| apply_all(changes).as_ref() == Some(&new))
            .unwrap_or_else(|| vec![Change::new(Operation::Set, "", &new)]);
        let items = changes
            .iter()
            .map(|change| format!("{:?}({:?},{})", change.operation, change.path, change.value));
        let compact = format!("[{}]", items.collect::<Vec<_>>().join(","));
        Ok(Some(tidy(&compact).unwrap_or(compact)))
    }
}

impl PatchedFile<'_> {
    fn reread(self, text: &str) -> Result<String, String> {
        self.kind.compact(self.file, text).map_err(|error| error.message)
    }
}

impl Change {
    fn new(operation: Operation, path: &str, value: &str) -> Self {
        Self { operation, path: path.to_owned(), value: value.to_owned(), line: 0 }
    }

    fn read(node: &Node, line: usize) -> Option<Self> {
        let [path, value] = &node.members[..] else { return None };
        let path: String = ron::from_str(path.value.text()).ok()?;
        Some(Self { line, ..Self::new(node.name.parse().ok()?, &path, value.value.text()) })
    }

    /// Both the argument and the result are compact RON.
    fn apply(&self, compact: &str, target: PatchedFile) -> Result<String, String> {
        let root = Node::parse(compact).ok_or("the file cannot be patched")?;
        let node = path::find(&root, &self.path).map_err(|problem| format!("{} {problem}", target.file))?;
        let with_value = |value: &str| {
            target.reread(&[&compact[..node.span.start], value, &compact[node.span.end..]].concat())
        };
        if self.operation == Operation::Set {
            return with_value(&self.value);
        }
        if node.shape != Shape::List {
            return Err("this is no list; use Set".to_owned());
        }
        let mut items: Vec<&str> = node.members.iter().map(|item| item.value.text()).collect();
        if self.operation == Operation::Add {
            items.push(&self.value);
        } else {
            // The item is read as its type, so that it compares equal however it is written.
            let alone = with_value(&format!("[{}]", self.value))?;
            let root = Node::parse(&alone).ok_or("the file cannot be patched")?;
            let item = path::find(&root, &self.path)?.child(0).map(Node::text);
            items.retain(|other| Some(*other) != item);
        }
        with_value(&format!("[{}]", items.join(",")))
    }
}
