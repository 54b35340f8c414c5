//! An entry of the journal: a row in the list, and the details that are shown while it is selected.

use crate::ui::{action::MenuAction, images::icon_cache::Icon, journal_tab::JournalTab};
use ashroot_language::{Language, tr};
use ashroot_save::RunSummary;

#[derive(Clone, Default)]
pub(super) struct Entry {
    /// The text at the left end of the row.
    pub title: String,
    /// The text at the right end of the row.
    pub note: String,
    /// The text over the details.
    pub heading: String,
    /// Rich text.
    pub detail: String,
    pub icon: Option<Icon>,
    /// The picture over the details. Without one, the icon is shown there.
    pub portrait: Option<Icon>,
    /// The run whose equipment is shown beside the entry.
    pub run: Option<RunSummary>,
    pub button: Option<EntryButton>,
}

#[derive(Clone)]
pub(super) struct EntryButton {
    /// The id of its message, whose attribute `keys` is its key hint.
    pub label: &'static str,
    pub action: MenuAction,
}

/// The entries of a tab. A history may be long, so an entry is made only when it is shown.
pub(super) struct Entries<'a> {
    pub count: usize,
    pub get: Box<dyn Fn(usize) -> Entry + 'a>,
}

impl Entry {
    /// The title is the heading too.
    pub fn new(title: String, note: impl Into<String>, detail: impl Into<String>) -> Self {
        Self { heading: title.clone(), title, note: note.into(), detail: detail.into(), ..Self::default() }
    }

    /// The details that a tab shows while it has no entries.
    pub fn for_empty_tab(tab: JournalTab, language: &Language) -> Self {
        let detail = match tab {
            JournalTab::Saves | JournalTab::History | JournalTab::Practice | JournalTab::Story => {
                tr!(language, format!("tab-{tab:?}.empty"))
            }
            _ => String::new(),
        };
        Self::new(tr!(language, "journal-empty"), "", detail)
    }

    pub fn with_icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn with_model(self, prefab_id: &str) -> Self {
        Self { portrait: Some(Icon::Model(prefab_id.to_owned())), ..self }
    }

    pub fn with_button(self, label: &'static str, action: MenuAction) -> Self {
        Self { button: Some(EntryButton { label, action }), ..self }
    }
}

impl From<Vec<Entry>> for Entries<'_> {
    fn from(entries: Vec<Entry>) -> Self {
        Self { count: entries.len(), get: Box::new(move |index| entries[index].clone()) }
    }
}
