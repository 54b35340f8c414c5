//! The screen on which the player turns mods on and off, and puts them in order.

use super::{
    action::MenuAction,
    widgets::{
        UiWriter, declare_widgets,
        list::{List, ListWidgets},
        rich_text::key_hints,
    },
};
use crate::{
    assets::InstalledMods,
    input::{ButtonPrompts, MenuInput},
};
use ashroot_language::tr;
use std::path::PathBuf;

pub(super) const ROW_COUNT: usize = 7;

declare_widgets! {
    pub(super) struct ModsWidgets {
        required list: ListWidgets,
        required rows: Vec<RowWidgets> = "row_",
        required about,
        optional key_hints = "keys",
    }
    required_buttons = ["back"];
}

declare_widgets! {
    pub(super) struct RowWidgets {
        required name = "{}_text",
        required state = "{}_value",
        optional move_up = "{}_up",
        optional move_down = "{}_down",
    }
}

#[derive(Default)]
pub(crate) struct ModsScreen {
    /// `None` if no installed mods are loaded.
    pub mods: Option<InstalledMods>,
    /// The folder that mods are installed in.
    pub folder: PathBuf,
    /// Whether the player has changed `mods` since the app last loaded them.
    pub has_changed: bool,
    list: List,
}

impl ModsScreen {
    pub fn update(&mut self, ui: UiWriter, prompts: ButtonPrompts) {
        let widgets: &ModsWidgets = ui.widgets();
        let language = prompts.language;
        let all = self.mods.as_ref().map_or(&[][..], |mods| &mods.all);
        for (row, index) in widgets.rows.iter().zip(self.list.update(ui, &widgets.list, all.len(), language))
        {
            let state = match &all[index] {
                entry if !entry.is_on => "off",
                entry if entry.problem.is_some() => "mod-left-out",
                _ => "on",
            };
            ui.set_text(row.name, &all[index].name);
            ui.set_text(row.state, tr!(language, state));
            ui.set_visible(row.move_up, index > 0);
            ui.set_visible(row.move_down, index + 1 < all.len());
        }
        let about =
            match all.get(self.list.selected).map(|entry| entry.problem.as_ref().filter(|_| entry.is_on)) {
                Some(Some(problem)) => tr!(language, "mod-left-out.about", error = problem.to_string()),
                _ if self.mods.is_none() => tr!(language, "mods-none"),
                _ => tr!(language, "mods-about", folder = self.folder.display().to_string()),
            };
        ui.set_text(widgets.about, about);
        ui.set_rich_text(widgets.key_hints, key_hints(prompts, &["keys-on-off", "keys-order", "keys-back"]));
    }

    pub fn selected_name(&self) -> Option<&str> {
        Some(&self.mods.as_ref()?.all.get(self.list.selected)?.name)
    }

    pub fn on_menu_input(&mut self, input: MenuInput) -> Option<MenuAction> {
        match input {
            MenuInput::Back => return Some(MenuAction::Back),
            MenuInput::Accept | MenuInput::Left | MenuInput::Right => self.toggle(),
            MenuInput::PreviousTab => self.move_selected(-1),
            MenuInput::NextTab => self.move_selected(1),
            _ => self.list.on_menu_input(input, self.count()),
        }
        None
    }

    pub fn on_click(&mut self, button: &str) -> Option<MenuAction> {
        match self.list.on_click(button, self.count()) {
            Some("_up") => self.move_selected(-1),
            Some("_down") => self.move_selected(1),
            Some("_switch") => self.toggle(),
            _ => {}
        }
        (button == "back").then_some(MenuAction::Back)
    }

    fn count(&self) -> usize {
        self.mods.as_ref().map_or(0, |mods| mods.all.len())
    }

    fn toggle(&mut self) {
        if let Some(entry) = self.mods.as_mut().and_then(|mods| mods.all.get_mut(self.list.selected)) {
            entry.is_on = !entry.is_on;
            self.has_changed = true;
        }
    }

    fn move_selected(&mut self, step: isize) {
        let target = self.list.selected.checked_add_signed(step).filter(|&target| target < self.count());
        if let Some((mods, target)) = self.mods.as_mut().zip(target) {
            mods.all.swap(self.list.selected, target);
            self.list.selected = target;
            self.has_changed = true;
        }
    }
}
