//! A form that owns its value, for the settings of a panel or a dialog. These are not saved in any file.

use super::{Form, FormEvent};
use crate::{store::Constraints, widgets::Widget};
use ashroot_content::KnownIds;
use fyrox::{
    core::reflect::Reflect,
    gui::{UserInterface, message::UiMessage},
};
use std::borrow::Borrow;

/// The field names of `T` become captions and widget names, and their doc comments become tooltips.
pub struct SettingsForm<T> {
    pub value: T,
    form: Form,
}

impl<T: Reflect> SettingsForm<T> {
    pub fn new(value: T, form: Form) -> Self {
        Self { value, form }
    }

    pub fn root(&self) -> Widget {
        self.form.root()
    }

    /// Shows the settings. One that names a file which no longer exists moves to another file.
    pub fn show(&mut self, ui: &mut UserInterface, known_ids: &KnownIds) {
        Constraints::default().enforce(&mut self.value, known_ids);
        self.form.show(ui, &self.value, &[""], known_ids, &[]);
    }

    pub fn focus(&self, ui: &UserInterface, path: &str) {
        self.form.focus(ui, path);
    }

    /// Returns whether a setting has changed. `get_names` is called only for a message that concerns this form.
    pub fn on_message<N: Borrow<KnownIds>>(
        &mut self,
        message: &UiMessage,
        ui: &mut UserInterface,
        get_names: impl FnOnce() -> N,
    ) -> bool {
        let Some(event) = self.form.on_message(message, ui) else { return false };
        let known_ids = get_names();
        let has_changed = match event {
            FormEvent::Edited(edit) => edit.apply(&mut self.value, known_ids.borrow()).is_ok(),
            FormEvent::FoldToggled => false,
        };
        self.show(ui, known_ids.borrow());
        has_changed
    }
}
