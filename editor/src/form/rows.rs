//! The rows of a form and their controls, as plain data.

use crate::store::Constraints;
use ashroot_content::Rgb;

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The reflection path of the row's value, such as `groups[0].speed` or `Sequence@0[1]`.
    pub path: String,
    pub label: String,
    pub tooltip: String,
    /// How many levels the row is indented.
    pub depth: usize,
    pub cells: Vec<Cell>,
    /// Small text after the value: a number's bounds, or a summary of the children that are folded away.
    pub note: String,
    /// Whether the row's children are folded away. None if it has no children.
    pub folded: Option<bool>,
}

/// One control, and the value that it edits.
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub path: String,
    pub constraints: Constraints,
    pub control: Control,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Control {
    Number(String),
    /// Free text, or a formula.
    Text(String),
    /// Chooses an id from a folder, or a variant of an enum.
    Dropdown {
        options: Vec<String>,
        selected: usize,
    },
    Checkbox(bool),
    Color(Rgb),
    /// Adds an item to a list.
    AddButton,
    /// Swaps the list item at this index with the one before it.
    MoveUpButton(usize),
    /// Removes the list item at this index.
    RemoveButton(usize),
    /// Shows or hides the optional fields of a group of bullets. The text is its caption.
    MoreFieldsButton(String),
    /// Names a type that no control can edit.
    Unsupported(&'static str),
}

impl Row {
    /// Whether this is a list item that begins with a dropdown.
    pub fn is_item_with_dropdown(&self) -> bool {
        matches!(&self.cells[..], [first, .., last]
            if first.control.is_dropdown() && matches!(last.control, Control::RemoveButton(_)))
    }
}

impl Control {
    pub fn is_button(&self) -> bool {
        matches!(self, Self::AddButton | Self::MoveUpButton(_) | Self::RemoveButton(_))
    }

    pub fn is_number(&self) -> bool {
        matches!(self, Self::Number(_))
    }

    pub fn is_text_box(&self) -> bool {
        matches!(self, Self::Number(_) | Self::Text(_))
    }

    pub fn is_dropdown(&self) -> bool {
        matches!(self, Self::Dropdown { .. })
    }

    /// The text that the control shows, if its value is a text or a choice.
    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Dropdown { options, selected } => Some(&options[*selected]),
            _ => None,
        }
    }
}

/// Spells a reflection path as diagnostics do: `Sequence@0[1].Repeat@times` becomes `Sequence[1].Repeat.times`.
pub fn diagnostic_path(path: &str) -> String {
    path.replace("@0", "").replace('@', ".")
}

/// Whether `path` is `ancestor` itself, or leads to a field or an item inside it.
pub fn is_path_within(path: &str, ancestor: &str) -> bool {
    path.strip_prefix(ancestor).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}

/// Joins the lines of a doc comment into one.
pub fn single_line(doc: &str) -> String {
    doc.split_whitespace().collect::<Vec<_>>().join(" ")
}
