//! Rows of controls, as plain data.

use ashroot_sim::content::Rgb;
use fyrox::core::reflect::prelude::*;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// A path as reflection writes it, such as `groups[0].speed` or `Sequence@0[1]`.
    pub path: String,
    pub label: String,
    pub tip: String,
    pub depth: usize,
    pub cells: Vec<Cell>,
    /// Whether the rows under it are folded away; none if it has none.
    pub folded: Option<bool>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub path: String,
    pub rule: Rule,
    pub control: Control,
}

/// What a field declares. As in `check`, it holds for all inside the field that declares nothing itself.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Rule {
    pub bounds: Option<(f64, f64)>,
    /// Where its names are from.
    pub folder: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Number(String),
    Text(String),
    /// A name from a folder, or a variant of an enum.
    Pick {
        options: Vec<String>,
        chosen: usize,
    },
    Flag(bool),
    Color(Rgb),
    Add,
    /// Swaps the item at this index with the one before.
    Raise(usize),
    Remove(usize),
    /// A type that nothing can edit.
    Missing(&'static str),
}

impl Rule {
    pub fn within(&self, field: &FieldMetadata) -> Self {
        let folder = if field.tag.is_empty() { &self.folder } else { field.tag };
        Self { bounds: field.min_value.zip(field.max_value).or(self.bounds), folder: folder.to_owned() }
    }

    /// Such as "0.3 to 5".
    pub fn range(&self) -> Option<String> {
        self.bounds.map(|(min, max)| format!("{} to {}", min as f32, max as f32))
    }
}

impl Cell {
    /// What it says, if that is a word.
    pub fn word(&self) -> Option<&str> {
        match &self.control {
            Control::Text(text) => Some(text),
            Control::Pick { options, chosen } => Some(&options[*chosen]),
            _ => None,
        }
    }
}

/// A reflection path as faults write it: `Sequence@0[1].Repeat@times` is `Sequence[1].Repeat.times`.
pub fn as_field(path: &str) -> String {
    path.replace("@0", "").replace('@', ".")
}
