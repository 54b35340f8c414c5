//! The journal: tabs over a list of entries, the details of the selected entry, and the equipment beside them.
//!
//! The files beside this one make the entries of each tab.

mod abilities;
mod bestiary;
mod entry;
mod equipment;
mod heroes_and_heat;
mod history;
mod inventory;
mod practice;
mod progress;
mod story;

pub(super) use equipment::EquipmentWidgets;

use super::{
    action::MenuAction,
    journal_tab::JournalTab,
    menu_context::MenuContext,
    screen_file::ScreenFile,
    screen_name::ScreenName,
    screens::LoadedScreens,
    widgets::{
        UiWriter, declare_widgets,
        list::{List, ListWidgets},
        rich_text::key_hints,
        tabs::{TabWidgets, tab_index, update_tabs},
    },
};
use crate::input::MenuInput;
use ashroot_language::{StoredNames, tr};
use entry::{Entries, Entry};
use fyrox::gui::UiContainer;

const TABS_IN_RUN: &[JournalTab] = &[
    JournalTab::Inventory,
    JournalTab::Abilities,
    JournalTab::Map,
    JournalTab::Bestiary,
    JournalTab::History,
    JournalTab::Story,
];
const TABS_ON_TITLE: &[JournalTab] = &[
    JournalTab::History,
    JournalTab::Saves,
    JournalTab::Practice,
    JournalTab::Bestiary,
    JournalTab::Story,
    JournalTab::Feats,
    JournalTab::Found,
];
/// The title screen's choices for the next run open these by themselves.
const TABS_OF_NEXT_RUN: &[JournalTab] = &[JournalTab::Heroes, JournalTab::Heat];
pub(super) const MAX_TABS: usize = TABS_ON_TITLE.len();
pub(super) const ROW_COUNT: usize = 12;

declare_widgets! {
    /// The widgets of `journal.ui`.
    pub(super) struct JournalWidgets {
        required tabs: Vec<TabWidgets> = "tab_",
        optional key_hints = "keys",
    }
    required_buttons = ["back"];
}

declare_widgets! {
    /// The widgets of `pages.ui`.
    pub(super) struct PageWidgets {
        required list: ListWidgets,
        required rows: Vec<RowWidgets> = "row_",
        optional heading = "detail_title",
        required detail,
        optional portrait,
        required action_button = "act",
        optional action_text = "act_text",
    }
    required_buttons = ["earlier", "later"];
}

declare_widgets! {
    pub(super) struct RowWidgets {
        required title = "{}_text",
        optional note = "{}_note",
        optional icon = "{}_icon",
    }
}

#[derive(Default)]
pub(crate) struct Journal {
    pub tab: JournalTab,
    /// Whether the journal was opened in a run, and not from the title screen.
    is_in_run: bool,
    is_for_next_run: bool,
    list: List,
    /// How many entries the tab had in the last frame.
    entry_count: usize,
    /// What the button of the selected entry did in the last frame.
    selected_action: Option<MenuAction>,
}

impl Journal {
    /// Opens a tab, or for `None` the one that was open last. Returns the screen that shows it.
    pub fn open(&mut self, tab: Option<JournalTab>, is_in_run: bool) -> ScreenName {
        let last_tab = (self.tab != JournalTab::Map && is_in_run == self.is_in_run).then_some(self.tab);
        self.is_in_run = is_in_run;
        self.is_for_next_run = !is_in_run && tab.is_some_and(|tab| TABS_OF_NEXT_RUN.contains(&tab));
        let tab = tab.or(last_tab).filter(|tab| self.tabs().contains(tab)).unwrap_or(self.tabs()[0]);
        if self.tab != tab {
            self.tab = tab;
            self.list.select_first();
        }
        self.selected_action = None;
        if tab == JournalTab::Map { ScreenName::Map } else { ScreenName::Journal }
    }

    pub fn update(&mut self, screens: &LoadedScreens, uis: &UiContainer, context: &MenuContext) {
        let page_ui = screens.writer(ScreenFile::Pages, uis);
        let entries = self.entries(context);
        self.entry_count = entries.count;
        self.update_list(page_ui, &entries, context);

        let mut selected = if entries.count > 0 {
            (entries.get)(self.list.selected)
        } else {
            Entry::for_empty_tab(self.tab, context.language)
        };
        if self.is_in_run {
            // Every entry's button would lead out of the run.
            selected.button = None;
        }
        Self::update_details(page_ui, &selected, context);
        self.update_tabs_and_hints(screens.writer(ScreenFile::Journal, uis), &selected, context);

        let equipment_ui = screens.writer(ScreenFile::Equipment, uis);
        match &selected.run {
            _ if self.is_in_run => equipment::show_current_run(equipment_ui, context),
            Some(summary) => equipment::show_past_run(equipment_ui, context, summary),
            None => equipment::show_next_run(equipment_ui, context),
        }
        self.selected_action = selected.button.map(|button| button.action);
    }

    pub fn on_click(&mut self, button: &str) -> Option<MenuAction> {
        self.list.on_click(button, self.entry_count);
        match button {
            "act" => self.selected_action.clone(),
            "back" => Some(MenuAction::Back),
            _ => {
                let tab = self.tabs().get(tab_index(button)?)?;
                Some(MenuAction::Journal(Some(*tab)))
            }
        }
    }

    pub fn on_menu_input(&mut self, input: MenuInput) -> Option<MenuAction> {
        let tabs = self.tabs();
        let open_tab = |index: usize| Some(MenuAction::Journal(Some(tabs[index % tabs.len()])));
        match input {
            MenuInput::Left | MenuInput::PreviousTab => open_tab(self.open_tab_index() + tabs.len() - 1),
            MenuInput::Right | MenuInput::NextTab => open_tab(self.open_tab_index() + 1),
            MenuInput::Accept => self.selected_action.clone(),
            MenuInput::Back => Some(MenuAction::Back),
            _ => {
                self.list.on_menu_input(input, self.entry_count);
                None
            }
        }
    }

    fn update_list(&mut self, ui: UiWriter, entries: &Entries, context: &MenuContext) {
        let widgets: &PageWidgets = ui.widgets();
        let visible_entries = self.list.update(ui, &widgets.list, entries.count, context.language);
        for (row, index) in widgets.rows.iter().zip(visible_entries) {
            let entry = (entries.get)(index);
            ui.set_texture(row.icon, entry.icon.and_then(|icon| context.icons.get(&icon)));
            ui.set_text(row.title, entry.title);
            ui.set_text(row.note, entry.note);
        }
    }

    fn update_details(ui: UiWriter, entry: &Entry, context: &MenuContext) {
        let widgets: &PageWidgets = ui.widgets();
        let portrait =
            entry.portrait.as_ref().or(entry.icon.as_ref()).and_then(|icon| context.icons.get(icon));
        ui.set_text(widgets.heading, &entry.heading);
        ui.set_rich_text(widgets.detail, entry.detail.clone());
        ui.set_texture(widgets.portrait, portrait);
        ui.set_visible(widgets.action_button, entry.button.is_some());
        if let Some(button) = &entry.button {
            ui.set_text(widgets.action_text, tr!(context.language, button.label));
        }
    }

    fn update_tabs_and_hints(&self, ui: UiWriter, selected: &Entry, context: &MenuContext) {
        let widgets: &JournalWidgets = ui.widgets();
        let titles: Vec<String> =
            self.tabs().iter().map(|tab| tr!(context.language, format!("tab-{tab:?}"))).collect();
        update_tabs(ui, &widgets.tabs, &titles, self.open_tab_index());
        let action = selected.button.as_ref().map(|button| format!("{}.keys", button.label));
        let hints = Vec::from_iter(action.as_deref().into_iter().chain(["keys-page", "keys-back"]));
        ui.set_rich_text(widgets.key_hints, key_hints(context.prompts, &hints));
    }

    fn tabs(&self) -> &'static [JournalTab] {
        if self.is_in_run {
            TABS_IN_RUN
        } else if self.is_for_next_run {
            TABS_OF_NEXT_RUN
        } else {
            TABS_ON_TITLE
        }
    }

    fn open_tab_index(&self) -> usize {
        self.tabs().iter().position(|tab| *tab == self.tab).unwrap_or(0)
    }

    fn entries<'a>(&self, context: &MenuContext<'a>) -> Entries<'a> {
        let &MenuContext { content, language, .. } = context;
        let names = StoredNames { language, content };
        let profile = &context.save_listing.profile;
        match self.tab {
            JournalTab::Saves => history::saves(context.save_listing, names),
            JournalTab::History => history::finished_runs(profile, names),
            JournalTab::Inventory => inventory::entries(context.view, context.prompts).into(),
            JournalTab::Abilities => abilities::entries(context.view, context.prompts).into(),
            JournalTab::Map => Vec::new().into(),
            JournalTab::Bestiary => {
                bestiary::entries(content, profile, context.run_meta, context.prompts).into()
            }
            JournalTab::Story => story::entries(content, profile, language).into(),
            JournalTab::Practice => practice::entries(content, profile, language).into(),
            JournalTab::Feats => progress::feats(context).into(),
            JournalTab::Heroes => heroes_and_heat::heroes(context).into(),
            JournalTab::Heat => heroes_and_heat::conditions(context).into(),
            JournalTab::Found => progress::discoveries(context).into(),
        }
    }
}
