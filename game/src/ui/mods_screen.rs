//! The screen on which the player turns mods on and off, and puts them in order.

use super::{
    action::MenuAction,
    widgets::{
        UiWriter, declare_widgets,
        list::{List, ListWidgets},
        rich_text::with_keys,
    },
};
use crate::{
    assets::InstalledMods,
    input::{ButtonPrompts, MenuInput},
};
use std::path::PathBuf;

pub(super) const ROW_COUNT: usize = 7;
const KEY_HINTS: &str = "{accept}  on or off      {tabs}  earlier or later      {cancel}  back";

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
        let all = self.mods.as_ref().map_or(&[][..], |mods| &mods.all);
        for (row, index) in widgets.rows.iter().zip(self.list.update(ui, &widgets.list, all.len())) {
            let state = match &all[index] {
                entry if !entry.is_on => "Off",
                entry if entry.problem.is_some() => "Left out",
                _ => "On",
            };
            ui.set_text(row.name, &all[index].name);
            ui.set_text(row.state, state);
            ui.set_visible(row.move_up, index > 0);
            ui.set_visible(row.move_down, index + 1 < all.len());
        }
        let about = match all
            .get(self.list.selected)
            .map(|entry| entry.problem.as_ref().filter(|_| entry.is_on))
        {
            Some(Some(problem)) => format!("This mod is left out, because it has an error. {problem}"),
            _ if self.mods.is_none() => {
                "No installed mods are loaded: this is an exported game, or it was started with --no-mods."
                    .to_owned()
            }
            _ => format!(
                "Mods load from the top down, and where two change the same thing, the lower one wins.\n\
                 To install one, put its folder or its zip file in {}",
                self.folder.display()
            ),
        };
        ui.set_text(widgets.about, about);
        ui.set_rich_text(widgets.key_hints, with_keys(prompts, KEY_HINTS));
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
