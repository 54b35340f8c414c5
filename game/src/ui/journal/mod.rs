//! The journal: tabs over a list, all about the entry that is chosen, and the equipment beside them.

mod belongings;
mod bestiary;
mod equipment;
mod portrait;
mod records;

use super::{
    Action, Scene, Sheet, Sheets,
    list::{self, List, index_in},
};
use crate::{input::Nudge, ui::ScreenName};
use ashroot_keep::Summary;
use fyrox::gui::UiContainer;
use portrait::{Portraits, Sitter};

pub(super) const WIDGETS: &[&str] = &["tab_0", "back"];
pub(super) const PAGE_WIDGETS: &[&str] = &["row_0", "row_0_text", "detail", "act", "earlier", "later"];
pub(super) const EQUIPMENT_WIDGETS: &[&str] = &["equipment"];
pub(super) const ROWS: usize = 12;

#[derive(Clone, Copy, Debug, Default, PartialEq, strum_macros::EnumString, strum_macros::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Tab {
    Inventory,
    Abilities,
    Map,
    Bestiary,
    #[default]
    History,
    Story,
    Saves,
    Practice,
    Feats,
    Found,
}

#[derive(Default)]
pub(crate) struct Journal {
    pub tab: Tab,
    /// Whether it was opened in a run, and not from the title.
    is_in_run: bool,
    list: List,
    portraits: Portraits,
    /// As of the last frame: the entries of the tab, and what the chosen one does.
    count: usize,
    action: Option<Action>,
}

#[derive(Clone, Default)]
struct Entry {
    /// The two ends of its row.
    title: String,
    note: String,
    /// What is shown while it is chosen. The detail is rich text.
    heading: String,
    detail: String,
    picture: Option<Sitter>,
    /// The run whose equipment goes with it.
    run: Option<Summary>,
    /// With the label of its button.
    action: Option<(&'static str, Action)>,
}

/// How many entries a tab has, and what makes each. A history may be long, so only those on show are made.
type Entries<'a> = (usize, Box<dyn Fn(usize) -> Entry + 'a>);

impl Journal {
    /// Without a tab, it opens where it was last. Returns the dialog that shows it.
    pub fn open(&mut self, tab: Option<Tab>, is_in_run: bool) -> ScreenName {
        let last = Some(self.tab).filter(|tab| *tab != Tab::Map && is_in_run == self.is_in_run);
        self.is_in_run = is_in_run;
        let tab = tab.or(last).filter(|tab| self.tabs().contains(tab)).unwrap_or(self.tabs()[0]);
        if std::mem::replace(&mut self.tab, tab) != tab {
            self.list.rewind();
        }
        self.action = None;
        if tab == Tab::Map { ScreenName::Map } else { ScreenName::Journal }
    }

    /// After a change of the files.
    pub fn forget_pictures(&mut self) {
        self.portraits = Portraits::default();
    }

    pub fn present(&mut self, sheets: &Sheets, uis: &UiContainer, scene: &Scene) {
        let [cover, pen, beside] =
            [Sheet::Journal, Sheet::Pages, Sheet::Equipment].map(|it| sheets.pen(it, uis));
        list::tabs(cover, self.tabs().iter().map(|tab| format!("{tab:?}")).collect(), self.place());
        let (count, entry) = self.entries(scene);
        for (name, index) in self.list.present(pen, count) {
            let entry = entry(index);
            pen.write(&format!("{name}_text"), entry.title);
            pen.write(&format!("{name}_note"), entry.note);
        }
        let mut entry = if count > 0 { entry(self.list.chosen) } else { records::none_in(self.tab) };
        // Nothing here leads out of a run.
        entry.action.take_if(|_| self.is_in_run);
        pen.write("detail_title", entry.heading);
        pen.write_rich("detail", entry.detail);
        pen.picture("portrait", entry.picture.and_then(|sitter| self.portraits.of(&sitter, scene)));
        pen.show("act", entry.action.is_some());
        entry.action.iter().for_each(|(label, _)| pen.write("act_text", *label));
        let act = entry
            .action
            .as_ref()
            .map_or(String::new(), |it| format!("{{accept}}  {}      ", it.0.to_lowercase()));
        cover.write_rich("keys", super::keyed(scene.prompts, &(act + "{tabs}  page      {cancel}  back")));
        (self.count, self.action) = (count, entry.action.map(|(_, action)| action));
        match (self.is_in_run, &entry.run) {
            (true, _) => equipment::of_run(beside, scene, &mut self.portraits),
            (false, run) => equipment::of_record(beside, scene, run.as_ref(), &mut self.portraits),
        }
    }

    pub fn press(&mut self, button: &str) -> Option<Action> {
        self.list.press(button, self.count);
        match button {
            "act" => self.action.clone(),
            "back" => Some(Action::Back),
            _ => Some(Action::Journal(Some(*self.tabs().get(index_in(button, "tab")?.0)?))),
        }
    }

    pub fn nudge(&mut self, nudge: Nudge) -> Option<Action> {
        let tabs = self.tabs();
        let beside = |steps: usize| Some(Action::Journal(Some(tabs[(self.place() + steps) % tabs.len()])));
        match nudge {
            Nudge::Left | Nudge::PreviousTab => beside(tabs.len() - 1),
            Nudge::Right | Nudge::NextTab => beside(1),
            Nudge::Accept => self.action.clone(),
            Nudge::Back => Some(Action::Back),
            _ => {
                self.list.nudge(nudge, self.count);
                None
            }
        }
    }

    fn tabs(&self) -> &'static [Tab] {
        use Tab::*;
        match self.is_in_run {
            true => &[Inventory, Abilities, Map, Bestiary, History, Story],
            false => &[History, Saves, Practice, Bestiary, Story, Feats, Found],
        }
    }

    fn place(&self) -> usize {
        self.tabs().iter().position(|tab| *tab == self.tab).unwrap_or(0)
    }

    fn entries<'a>(&self, scene: &Scene<'a>) -> Entries<'a> {
        let entries = match self.tab {
            Tab::Saves => return records::saves(scene),
            Tab::History => return records::history(scene),
            Tab::Inventory => belongings::inventory(scene),
            Tab::Abilities => belongings::abilities(scene),
            Tab::Map => Vec::new(),
            Tab::Bestiary => bestiary::entries(scene),
            Tab::Story => records::story(scene),
            Tab::Practice => records::drills(scene.content, &scene.survey.profile),
            Tab::Feats => records::feats(scene.content, &scene.survey.profile),
            Tab::Found => records::finds(scene.content, &scene.survey.profile),
        };
        (entries.len(), Box::new(move |at| entries[at].clone()))
    }
}

impl Entry {
    fn new(title: &str, note: impl Into<String>, detail: String) -> Self {
        Self {
            title: title.to_owned(),
            note: note.into(),
            heading: title.to_owned(),
            detail,
            ..Self::default()
        }
    }

    fn of(self, sitter: Sitter) -> Self {
        Self { picture: Some(sitter), ..self }
    }
}
