//! The journal: a list on the left, and on the right all about the entry that is chosen.

use super::{Action, Scene, canvas::Point, entries, screen::Screen};
use crate::files::Library;
use fyrox::{
    core::pool::Handle,
    gui::{UiContainer, UserInterface, message::UiMessage},
    keyboard::KeyCode,
};
use strum::VariantArray;

pub(super) const WIDGETS: &[&str] = &["row_0", "row_0_text", "detail", "act", "back", "earlier", "later"];

/// Each is also the name of its button, here and on the title screen.
#[derive(
    Clone, Copy, PartialEq, strum_macros::EnumString, strum_macros::Display, strum_macros::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Tab {
    Saves,
    History,
    Practice,
    Feats,
    Found,
}

pub(crate) struct Journal {
    screen: Screen,
    tab: Tab,
    chosen: usize,
    /// As of the last frame: the rows of the screen, the entries of the tab, and what the chosen one does.
    rows: usize,
    count: usize,
    action: Option<Action>,
}

impl Journal {
    pub fn new(library: &Library, uis: &mut UiContainer) -> Self {
        let screen = Screen::add("journal", library, &[], uis);
        Self { screen, tab: Tab::History, chosen: 0, rows: 1, count: 0, action: None }
    }

    pub fn read_again(&mut self, library: &Library, uis: &mut UiContainer) {
        self.screen.close(uis);
        self.screen = Screen::add("journal", library, &[], uis);
    }

    pub fn turn_to(&mut self, tab: Tab) {
        (self.tab, self.chosen, self.action) = (tab, 0, None);
    }

    pub fn present(&mut self, uis: &UiContainer, scene: Option<&Scene>, size: Point) {
        let pen = self.screen.pen(uis);
        pen.present(scene.is_some(), size);
        let Some(scene) = scene else { return };
        Tab::VARIANTS.iter().for_each(|tab| pen.show(&format!("{tab}_chosen"), *tab == self.tab));
        self.rows = (1..).find(|row| pen.node(&format!("row_{row}")).is_none()).unwrap_or(1);
        let (count, entry) = entries::of(self.tab, scene);
        (self.count, self.chosen) = (count, self.chosen.min(count.saturating_sub(1)));
        let page = self.chosen / self.rows;
        for (row, index) in (0..self.rows).zip(page * self.rows..) {
            pen.show(&format!("row_{row}"), index < count);
            pen.show(&format!("row_{row}_chosen"), index == self.chosen);
            if let Some(entry) = (index < count).then(|| entry(index)) {
                pen.write(&format!("row_{row}_text"), entry.title);
                pen.write(&format!("row_{row}_note"), entry.note);
            }
        }
        let entry = if count > 0 { entry(self.chosen) } else { entries::none_in(self.tab) };
        pen.write("detail_title", entry.heading);
        pen.write("detail", entry.detail);
        pen.show("act", entry.action.is_some());
        entry.action.iter().for_each(|(label, _)| pen.write("act_text", *label));
        self.action = entry.action.map(|(_, action)| action);
        let pages = count.div_ceil(self.rows);
        pen.write("page", if pages > 1 { format!("{} of {pages}", page + 1) } else { String::new() });
        pen.show("earlier", page > 0);
        pen.show("later", page + 1 < pages);
    }

    pub fn on_message(&mut self, message: &UiMessage, from: Handle<UserInterface>) -> Option<Action> {
        let key = match self.screen.clicked(message, from)? {
            "act" => KeyCode::Enter,
            "back" => KeyCode::Escape,
            "earlier" => KeyCode::PageUp,
            "later" => KeyCode::PageDown,
            button => {
                let row = button.strip_prefix("row_").and_then(|row| row.parse::<usize>().ok());
                self.chosen = row.map_or(self.chosen, |row| self.chosen / self.rows * self.rows + row);
                return button.parse().ok().map(Action::Journal);
            }
        };
        self.on_key(key)
    }

    pub fn on_key(&mut self, key: KeyCode) -> Option<Action> {
        let tabs = Tab::VARIANTS;
        let beside = |steps: usize| Some(Action::Journal(tabs[(self.tab as usize + steps) % tabs.len()]));
        self.chosen = match key {
            KeyCode::ArrowUp | KeyCode::KeyW => self.chosen.saturating_sub(1),
            KeyCode::ArrowDown | KeyCode::KeyS => self.chosen + 1,
            KeyCode::PageUp => self.chosen.saturating_sub(self.rows),
            KeyCode::PageDown => self.chosen + self.rows,
            KeyCode::ArrowLeft | KeyCode::KeyA => return beside(tabs.len() - 1),
            KeyCode::ArrowRight | KeyCode::KeyD => return beside(1),
            KeyCode::Enter | KeyCode::NumpadEnter => return self.action.clone(),
            KeyCode::Escape => return Some(Action::Title),
            _ => return None,
        };
        self.chosen = self.chosen.min(self.count.saturating_sub(1));
        None
    }
}
