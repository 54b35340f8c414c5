//! An entry of the journal: a row in the list, and the details that are shown while it is selected.

use crate::ui::{action::MenuAction, images::portraits::PortraitSubject, journal_tab::JournalTab};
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
    pub portrait: Option<PortraitSubject>,
    /// The run whose equipment is shown beside the entry.
    pub run: Option<RunSummary>,
    pub button: Option<EntryButton>,
}

#[derive(Clone)]
pub(super) struct EntryButton {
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
    pub fn new(title: &str, note: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            title: title.to_owned(),
            note: note.into(),
            heading: title.to_owned(),
            detail: detail.into(),
            ..Self::default()
        }
    }

    /// The details that a tab shows while it has no entries.
    pub fn for_empty_tab(tab: JournalTab) -> Self {
        let detail = match tab {
            JournalTab::Saves => "A run that you leave waits here.",
            JournalTab::History => "Each run that ends is listed here, with its replay.",
            JournalTab::Practice => "Any boss or pattern of bullets that you meet can be practised here.",
            JournalTab::Story => "What is said on your way down is written here.",
            JournalTab::Inventory
            | JournalTab::Abilities
            | JournalTab::Map
            | JournalTab::Bestiary
            | JournalTab::Feats
            | JournalTab::Found => "",
        };
        Self::new("Nothing yet", "", detail)
    }

    pub fn with_portrait(self, subject: PortraitSubject) -> Self {
        Self { portrait: Some(subject), ..self }
    }

    pub fn with_model(self, prefab_id: &str) -> Self {
        self.with_portrait(PortraitSubject::Model(prefab_id.to_owned()))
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
